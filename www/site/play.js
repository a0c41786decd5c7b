// The first screen: the board, saved after every click, with the site's prompt beside it.

import { h } from "../common/dom.js";
import { banner, closeButton } from "./notices.js";
import { promptFor } from "./prompts.js";
import { applySettings, changeSettings, settings, t } from "./settings.js";
import { currentGame, keep } from "./tab.js";

/** @import { State } from "../seega.js" */
/** @import { Save } from "./saves.js" */

/** @type {import("./view.js").View["mount"]} */
export async function mount(container) {
  const prompt = h("div", { slot: "prompt", class: "prompt", "aria-live": "polite" });
  const actions = h("div", { slot: "actions", class: "prompt" });
  // The empty board is laid out and painted while the rules download. Nobody plays on it yet.
  const board = h("seega-game", { id: "board", opponent: "human", locked: true }, prompt, actions);
  applySettings(board);
  container.append(h("h1", { class: "visually-hidden" }, t("name")), board);

  // Only a failure to load the rules rejects, and the element has words for that.
  const slot = await currentGame(() => banner(t("storage.set-aside"))).catch(() => undefined);
  if (!slot) return () => {};

  const { save } = slot;
  board.setAttribute("opponent", save.opponent === "computer" ? "computer" : "human");
  board.setAttribute("side", save.side);
  board.setAttribute("level", String(save.level));

  /** What the prompt was last written for. Writing it again would drop the focus inside it. */
  let prompted = "";

  const onChange = async () => {
    const { snapshot, state } = board;
    if (!snapshot || !state) return;
    if (JSON.stringify(snapshot) !== JSON.stringify(save.snapshot)) {
      Object.assign(save, { snapshot, changed: Date.now() });
      keep(slot);
    }
    const waiting = save.opponent === "link" && state.side !== save.side && !state.outcome;
    board.toggleAttribute("locked", waiting);
    board.setAttribute("controls", `players turns ${controlsFor(save, state)}`);

    const moment = `${state.history.length} ${state.outcome?.reason}`;
    if (moment === prompted) return;
    prompted = moment;
    const { says = [], offers = [] } =
      state.outcome || save.match || save.opponent === "link" ? await promptFor(save, state) : {};
    if (moment !== prompted) return;
    prompt.classList.toggle("card", waiting);
    prompt.replaceChildren(...says, ...(waiting ? [] : lessonsOffer(save, state)));
    actions.replaceChildren(...offers);
  };

  board.addEventListener("seega-change", onChange);
  board.snapshot = save.snapshot;
  await board.ready.catch(() => {});
  return () => board.removeEventListener("seega-change", onChange);
}

/**
 * In a game by link, the friend's turns are not taken back here, and the prompt is the status
 * while they are to play.
 * @param {Save} save
 * @param {State} state
 */
function controlsFor({ opponent, side }, state) {
  if (opponent !== "link") return state.outcome ? "status undo" : "status undo redo hint resign";
  if (state.outcome) return "status";
  const undo = state.entry.length || state.history.at(-1)?.side === side ? "undo" : "";
  return state.side === side ? `status resign ${undo}` : undo;
}

/**
 * A newcomer is offered the lessons until they take them, decline, or get on with a game.
 * @param {Save} save
 * @param {State} state
 */
function lessonsOffer({ opponent, side, match }, { history, outcome }) {
  if (!settings.get().offerLessons || outcome || match) return [];
  const link = h("a", { href: "#lessons" }, t("offer.accept"));
  const offer = h("div", { class: "offer" }, h("p", {}, t("offer"), " ", link));
  const decline = () => {
    changeSettings({ offerLessons: false });
    offer.remove();
  };
  offer.append(closeButton(decline, t("offer.decline")));
  if (!history.some((turn) => opponent === "human" || turn.side === side)) return [offer];
  decline();
  return [];
}
