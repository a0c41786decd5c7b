// What a review found: the turns that decided the game, and each side's count of errors.

import { h } from "../../common/dom.js";
import { percentFor } from "../learn/chances.js";
import { t } from "../learn/strings.js";
import { words } from "../shell/language.js";

/** @import { Review, Side, State } from "../../seega.js" */

const MOST_DECIDING_TURNS = 5;
const ERRORS = ["mistake", "blunder"];

/**
 * The plies of the errors that moved the chances most, in the order they were played.
 * Of equal swings the later ones count, since the earlier ones were given back.
 * @param {Review[]} reviews
 */
export function decidingPlies(reviews) {
  const swing = (/** @type {number} */ ply) => Math.abs(reviews[ply].after - reviews[ply].before);
  return [...reviews.keys()]
    .filter((ply) => reviews[ply].verdict !== "good")
    .sort((a, b) => swing(b) - swing(a) || b - a)
    .slice(0, MOST_DECIDING_TURNS)
    .sort((a, b) => a - b);
}

/**
 * @param {State} end the state after the last turn
 * @param {(ply: number) => void} onChoose
 */
export function createVerdicts({ history, tags }, onChoose) {
  const list = h("ol", { class: "moments" });
  const tally = h("tbody");
  const columns = ERRORS.map((verdict) => h("th", { scope: "col" }, t(`review.${verdict}s`)));
  const table = h(
    "table",
    { class: "tally" },
    h("thead", {}, h("tr", {}, h("td"), ...columns)),
    tally,
  );
  /** @type {Map<number, HTMLElement>} */
  const items = new Map();

  /** @type {(ply: number, review: Review) => HTMLElement} */
  function moment(ply, { verdict, before, after }) {
    const { side, turn } = history[ply];
    const fall = `${percentFor(before, side)} → ${percentFor(after, side)}`;
    const choice = h(
      "button",
      { type: "button", class: verdict, onclick: () => onChoose(ply) },
      h("strong", {}, t(`review.${verdict}.short`, { side: words.side(side) })),
      h("span", { dir: "ltr" }, `${ply + 1}. ${turn}`),
      h("span", { class: "muted", dir: "ltr" }, fall),
    );
    return h("li", {}, choice);
  }

  /** @type {(side: Side, reviews: Review[]) => HTMLElement} */
  function row(side, reviews) {
    const own = reviews.filter((_, ply) => history[ply].side === side);
    const counts = ERRORS.map((error) => own.filter(({ verdict }) => verdict === error).length);
    const cells = counts.map((count) => h("td", {}, String(count)));
    const name = h("bdi", { class: "muted" }, tags[side === "dark" ? "Dark" : "Light"]);
    return h("tr", {}, h("th", { scope: "row" }, words.side(side), " ", name), ...cells);
  }

  return {
    elements: [list, table],

    /** @param {Review[]} reviews of the turns reviewed so far */
    show(reviews) {
      const plies = decidingPlies(reviews);
      // Buttons that stay are left in place: one of them may be under a finger or hold the focus.
      for (const [ply, item] of items) if (!plies.includes(ply)) item.remove();
      for (const ply of plies) {
        if (!items.has(ply)) items.set(ply, list.appendChild(moment(ply, reviews[ply])));
      }
      tally.replaceChildren(row("dark", reviews), row("light", reviews));
    },

    /** @param {number} current the ply on the board */
    point(current) {
      for (const [ply, item] of items) item.ariaCurrent = String(ply === current);
    },
  };
}
