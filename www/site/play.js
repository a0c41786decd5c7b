// The first screen: the board, saved after every click, with the site's prompt beside it.

import "../seega-game.js";
import { h } from "../element/dom.js";
import { banner, closeButton } from "./notices.js";
import { applySettings, changeSettings, settings, t } from "./settings.js";
import { currentGame, keep } from "./tab.js";

/** @import { State } from "../seega.js" */
/** @import { Save } from "./saves.js" */

/** @type {import("./view.js").View["mount"]} */
export async function mount(container) {
  const prompt = h("div", { slot: "prompt", class: "prompt", "aria-live": "polite" });
  const board = h("seega-game", { id: "board" }, prompt);
  applySettings(board);
  const show = () => container.append(h("h1", { class: "visually-hidden" }, t("name")), board);

  // Only a failure to load the rules rejects, and the element has words for that.
  const slot = await currentGame(() => banner(t("storage.set-aside"))).catch(() => undefined);
  if (!slot) {
    show();
    return () => {};
  }

  const { save } = slot;
  board.setAttribute("controls", "players status turns undo redo hint resign");
  board.setAttribute("opponent", save.opponent === "computer" ? "computer" : "human");
  board.setAttribute("side", save.side);
  board.setAttribute("level", String(save.level));
  board.snapshot = save.snapshot;

  /** What the prompt was last written for. Writing it again would drop the focus inside it. */
  let prompted = "";

  const onChange = async () => {
    const { snapshot, state } = board;
    if (!snapshot || !state) return;
    if (JSON.stringify(snapshot) !== JSON.stringify(save.snapshot)) {
      Object.assign(save, { snapshot, changed: Date.now() });
      keep(slot);
    }
    if (save.opponent === "link") restrictToOwnSide(board, save, state);

    const moment = `${state.history.length} ${state.outcome?.reason}`;
    if (moment === prompted) return;
    prompted = moment;
    const parts =
      state.outcome || save.match || save.opponent === "link"
        ? await (await import("./prompts.js")).promptFor(save, state)
        : lessonsOffer(save, state, prompt);
    if (moment === prompted) prompt.replaceChildren(...parts);
  };

  board.addEventListener("seega-change", onChange);
  show();
  await board.ready.catch(() => {});
  return () => board.removeEventListener("seega-change", onChange);
}

/**
 * In a game by link, the friend's turns are neither played nor taken back here.
 * @param {HTMLElement} board
 * @param {Save} save
 * @param {State} state
 */
function restrictToOwnSide(board, { side }, state) {
  const mayUndo = !state.outcome && (state.entry.length || state.history.at(-1)?.side === side);
  board.toggleAttribute("locked", state.side !== side && !state.outcome);
  board.setAttribute("controls", `players status turns resign${mayUndo ? " undo" : ""}`);
}

/**
 * A newcomer is offered the lessons until they take them, decline, or get on with a game.
 * @param {Save} save
 * @param {State} state
 * @param {HTMLElement} prompt
 */
function lessonsOffer({ opponent, side }, { history }, prompt) {
  if (!settings.get().offerLessons) return [];
  const decline = () => {
    changeSettings({ offerLessons: false });
    prompt.replaceChildren();
  };
  if (history.some((turn) => opponent === "human" || turn.side === side)) {
    decline();
    return [];
  }
  return [
    h("p", {}, t("offer"), " ", h("a", { href: "#lessons" }, t("offer.accept"))),
    closeButton(decline, t("offer.decline")),
  ];
}
