// The graph of a game. Light's share of the chances rises from the bottom, and under it is the lead in stones.

import { h, svg } from "../../common/dom.js";
import { t } from "../shell/language.js";

/** @import { PlayedTurn, Review, State } from "../../seega.js" */

/** The chances take a height of 1, and the stones this much below them. */
const STONES_HEIGHT = 0.5;
/** A smaller lead than this never fills its half of the strip. */
const LEAST_SCALE = 4;

/** Light's lead before the game and after each turn. Stones in hand count. @param {State} start @param {PlayedTurn[]} history */
export function leadsOf({ phase, onBoard }, history) {
  const leads = [phase === "placing" ? 0 : onBoard.light - onBoard.dark];
  for (const [ply, { side, steps, sacrificed }] of history.entries()) {
    const gain = sacrificed ? -1 : steps.flatMap((step) => step.captures).length;
    leads.push(leads[ply] + (side === "light" ? gain : -gain));
  }
  return leads;
}

/**
 * An invisible slider lies over the drawing, so that pointers, keys and screen readers all work.
 * @param {number[]} leads
 * @param {(ply: number) => void} onSeek
 */
export function createGraph(leads, onSeek) {
  const [turns, height] = [leads.length - 1, 1 + STONES_HEIGHT];
  const [dark, light, guessed] = ["dark", "light", "guessed"].map((name) =>
    svg("path", { class: name }),
  );
  const middle = 1 + STONES_HEIGHT / 2;
  const level = svg("path", { class: "level", d: `M0 .5H${turns}M0 ${middle}H${turns}` });
  const box = {
    viewBox: `0 0 ${turns} ${height}`,
    preserveAspectRatio: "none",
    "aria-hidden": "true",
  };
  const dots = h("div");
  const cursor = h("div", { class: "cursor" });
  const slider = h("input", { type: "range", min: 0, max: turns, "aria-label": t("review.graph") });
  slider.addEventListener("input", () => onSeek(slider.valueAsNumber));
  const percent = (/** @type {number} */ ply) => `${(100 * ply) / turns}%`;

  const stone = (0.42 * STONES_HEIGHT) / Math.max(LEAST_SCALE, ...leads.map(Math.abs));
  const stones = Object.entries({ light: Math.max, dark: Math.min }).map(([side, ahead]) => {
    const steps = leads.map((lead, ply) => `H${ply - 0.5}V${middle - stone * ahead(lead, 0)}`);
    return svg("path", {
      class: `lead ${side}`,
      d: `M0 ${middle}${steps.join("")}H${turns}V${middle}Z`,
    });
  });
  const drawing = svg("svg", box, dark, light, guessed, ...stones, level);

  /** @type {(ply: number, chance: number) => HTMLElement} */
  function dot(ply, chance) {
    const element = h("div", { class: "dot" });
    Object.assign(element.style, { left: percent(ply), top: `${(100 * chance) / height}%` });
    return element;
  }

  return {
    elements: [
      h("div", { class: "graph", dir: "ltr" }, drawing, cursor, dots, slider),
      h("p", { class: "muted" }, t("review.graph.key")),
    ],

    focus: () => slider.focus({ preventScroll: true }),

    /** Each mistake gets a dot, and a veil lies over what is only estimated. @param {Review[]} reviews */
    show(reviews) {
      if (!reviews.length) return;
      const chances = [reviews[0].before, ...reviews.map((review) => review.after)];
      const curve = `M${chances.map((chance, ply) => `${ply} ${chance.toFixed(3)}`).join("L")}`;
      const veils = [reviews[0].best, ...reviews].map(({ value }, ply) =>
        value ? "" : `M${ply - 0.5} 0h1v1h-1Z`,
      );
      const mistakes = [...reviews.keys()].filter((ply) => reviews[ply].verdict !== "good");
      dark.setAttribute("d", `${curve}V0H0Z`);
      light.setAttribute("d", `${curve}V1H0Z`);
      guessed.setAttribute("d", veils.join(""));
      dots.replaceChildren(...mistakes.map((ply) => dot(ply, chances[ply])));
    },

    /** @type {(ply: number, description: string) => void} */
    point(ply, description) {
      cursor.style.left = percent(ply);
      slider.valueAsNumber = ply;
      slider.setAttribute("aria-valuetext", description);
    },
  };
}
