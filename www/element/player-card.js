import { h } from "../common/dom.js";

/** @import { Side, State } from "../seega.js" */
/** @import { Settings } from "./attributes.js" */
/** @import { Words } from "./words.js" */

/** More pebbles than this would blur into a stripe. */
const PILE_LIMIT = 12;

/** @param {Side} side */
export const pebble = (side) => h("i", { class: `pebble ${side}` });

/**
 * A side's name, over its stones in hand while placing and its captures afterwards.
 * @type {(side: Side, state: State, settings: Settings, words: Words) => HTMLElement}
 */
export function playerCard(side, state, { person, level, replay }, { t }) {
  const enemy = side === "dark" ? "light" : "dark";
  const placing = state.phase === "placing";
  const count = placing ? state.inHand[side] : state.lost[enemy];
  const seat = side === person ? t("you") : t("computer", { level });
  const name = person && !replay ? seat : state.tags[side === "dark" ? "Dark" : "Light"];
  return h(
    "div",
    {
      class: state.side === side && !state.outcome ? "player active" : "player",
      "data-side": side,
    },
    h("p", { class: "name" }, pebble(side), h("b", {}, t(side)), name && h("bdi", {}, name)),
    h(
      "p",
      { class: "tray" },
      h("span", {}, t(placing ? "in-hand" : "taken", { count })),
      h(
        "span",
        { class: "pile" },
        ...Array.from({ length: Math.min(count, PILE_LIMIT) }, () =>
          h("i", {}, pebble(placing ? side : enemy)),
        ),
      ),
    ),
  );
}
