// `#ladder`: the player's rating, and the ten opponents with the record against each.

import { h } from "../../common/dom.js";
import { emblem } from "../../element/emblems.js";
import { CHARACTERS } from "../../game/characters.js";
import { bringUpToDate } from "../../store/catalogue.js";
import { isProvisional } from "../../store/glicko.js";
import { results } from "../../store/results.js";
import { link, note, page } from "../pages/parts.js";
import { characterName } from "../play/names.js";
import { usualRules } from "../play/rules.js";
import { challenge } from "../play/start.js";
import { button } from "../shell/controls.js";
import { t, words } from "../shell/language.js";
import { ratingGraph } from "./graph.js";
import { MEDALS, earning, medalIcon, nextOpponent } from "./medals.js";
import { NEWCOMER, ratingHistory, ratingOf } from "./rating.js";
import "./ladder.css";
export { default as strings } from "./strings?languages";

/** @import { Character, Rules } from "../../seega.js" */
/** @import { LoggedResult } from "../../store/results.js" */

/** The graph shows so many of the latest games. */
const GRAPHED = 100;

/** @type {import("../shell/view.js").Mount} */
export async function mount() {
  await bringUpToDate();
  const log = results.get();
  const rules = usualRules();
  const { variant } = rules;
  const rungs = CHARACTERS.map((id) => rung(id, log, id === nextOpponent(log), rules));
  const content = [
    ratingCard(log),
    variant && note(t("ladder.variant", { variant: words.variant(variant) })),
    h("ol", { class: "stack rungs" }, ...rungs),
    note(t("medal.rules")),
    note(t("rating.rules")),
  ];
  const watch = variant ? `watch/tortoise/jackal/${variant}` : "watch";
  return page(t("view.ladder"), content, "ladder", link(watch, t("ladder.watch"), "button"));
}

/** @param {LoggedResult[]} log */
function ratingCard(log) {
  const steps = [NEWCOMER, ...ratingHistory(log).map(({ after }) => after)];
  const count = steps.length - 1;
  if (!count) return h("p", { class: "card row rating" }, t("rating.none"));
  const ratings = steps.slice(-GRAPHED - 1).map(({ rating }) => Math.round(rating));
  const settling = isProvisional(steps[count]) && ` · ${t("rating.settling")}`;
  const heading = h("h2", {}, t("rating.yours"), " ", h("b", {}, `${ratings.at(-1)}`));
  const facts = h("p", { class: "muted" }, t("rating.games", { count }), settling);
  return h("div", { class: "card row rating" }, h("div", {}, heading, facts), ratingGraph(ratings));
}

/** @type {(id: Character, log: LoggedResult[], isNext: boolean, rules: Partial<Rules>) => HTMLElement} */
function rung(id, log, isNext, rules) {
  const name = characterName(id);
  const scores = log.filter(({ character }) => character === id).map(({ score }) => score);
  const [won, drawn, lost] = [1, 0.5, 0].map(
    (score) => scores.filter((got) => got === score).length,
  );
  // Light is the easier side under the rated rules.
  const begin = () => challenge(id, { side: "light" }, { rules });
  const play = button(t("view.play"), begin, isNext ? "primary" : undefined);
  play.ariaLabel = t("ladder.play", { name });
  const rating = h("small", { class: "note" }, `${Math.round(ratingOf(id))}`);
  const record = h(
    "p",
    { class: won ? "note beaten" : "note" },
    t("ladder.record", { won, drawn, lost }),
  );
  const medals = MEDALS.filter((medal) => earning(log, id, medal)).map((medal) =>
    h(
      "span",
      { role: "img", "aria-label": t(`medal.${medal}`), title: t(`medal.${medal}`) },
      medalIcon(medal),
    ),
  );
  const about = [
    h("h2", {}, name, " ", rating, " ", ...medals),
    note(t(`style.${id}`)),
    !!scores.length && record,
  ];
  return h("li", { class: "card", "data-character": id }, emblem(id), h("div", {}, ...about), play);
}
