// The two panels beside the board: the players, and the list of turns.
import { h } from "./dom.js";

/** @import { PlayedTurn, Side, State } from "../seega.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Words } from "./words.js" */

/** More pebbles than this would blur into a stripe. */
const PILE_LIMIT = 12;

/** @param {Side} side */
const pebble = (side) => h("i", { class: `pebble ${side}` });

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

export class TurnList {
  /** @type {string[]} What each item shows, so that only the changed tail is rebuilt. */
  #keys = [];
  /** @type {Element | undefined} */
  #current;
  #onChoose;
  element = h("ol", { class: "turns" });

  /** @param {(ply: number) => void} onChoose */
  constructor(onChoose) {
    this.#onChoose = onChoose;
    new ResizeObserver(() => this.#reveal()).observe(this.element);
  }

  /** @type {(turns: PlayedTurn[], ply: number, replay: boolean, words: Words) => void} */
  show(turns, ply, replay, words) {
    const list = this.element;
    const keys = turns.map(({ turn, side, skipped }) =>
      [turn, side, skipped, replay, words.lang].join(),
    );
    let kept = 0;
    while (kept < keys.length && keys[kept] === this.#keys[kept]) kept++;
    while (list.children.length > kept) list.lastChild?.remove();
    list.append(
      ...turns.slice(kept).map((turn, index) => this.#item(turn, kept + index + 1, replay, words)),
    );
    this.#keys = keys;
    list.setAttribute("aria-label", words.t("turns"));
    list.tabIndex = turns.length ? 0 : -1;

    const current = list.children[ply - 1];
    if (current === this.#current) return;
    this.#current?.removeAttribute("aria-current");
    this.#current = current;
    current?.setAttribute("aria-current", "step");
    // Measuring now would lay the page out once for every change before the next frame.
    requestAnimationFrame(() => this.#reveal());
  }

  /** Centres the current turn. `scrollIntoView` would move the host's page as well. */
  #reveal() {
    const [list, current] = [this.element, this.#current];
    if (!(current instanceof HTMLElement)) return;
    const left = current.offsetLeft - (list.clientWidth - current.offsetWidth) / 2;
    list.scrollTo(left, current.offsetTop - list.clientHeight / 2);
  }

  /** @type {(turn: PlayedTurn, ply: number, replay: boolean, words: Words) => HTMLElement} */
  #item(turn, ply, replay, words) {
    const parts = [h("small", {}, `${ply}`), pebble(turn.side), turn.turn, turn.skipped && " ↻"];
    const button = { type: "button", tabindex: -1, onclick: () => this.#onChoose(ply) };
    return h(
      "li",
      { title: words.turn(turn) },
      replay ? h("button", button, ...parts) : h("span", {}, ...parts),
    );
  }
}
