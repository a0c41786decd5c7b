// The first screen: the board, saved after every click, with the site's prompt beside it.

import { h } from "../../common/dom.js";
import { loadRules } from "../../game/rules.js";
import { askToPersist } from "../../store/persistence.js";
import { watch } from "../../store/storage.js";
import { changedElsewhere, hold, keepChange, resumeGame } from "../../store/tab.js";
import { applySettings } from "../shell/appearance.js";
import { t } from "../shell/language.js";
import { banner } from "../shell/notices.js";
import { lessonsOffer } from "./lessons-offer.js";
import { promptFor } from "./prompts.js";
import { firstGame } from "./start.js";

/** @import { State } from "../../seega.js" */
/** @import { Save, SummarisedSlot } from "../../store/games.js" */

/** @type {import("../shell/view.js").View["mount"]} */
export async function mount(container, { signal, onShare }) {
  const prompt = h("div", { slot: "prompt", class: "prompt", "aria-live": "polite" });
  const actions = h("div", { slot: "actions", class: "prompt" });
  // The empty board is laid out and painted while the rules download. Nobody plays on it yet.
  const board = h("seega-game", { id: "board", opponent: "human", locked: true }, prompt, actions);
  applySettings(board);
  container.append(h("h1", { class: "visually-hidden" }, t("name")), board);

  const rules = await loadRules();
  if (signal.aborted) return;
  let slot = resumeGame(rules, () => banner(t("storage.set-aside"))) ?? firstGame(rules);
  /** The board's next change is a stored game opening, and nobody's click. */
  let isOpening = false;
  /** What the prompt was last written for. Writing it again would drop the focus inside it. */
  let prompted = "";

  /** @param {SummarisedSlot} stored */
  function open(stored) {
    hold((slot = stored));
    const { opponent, side, level, snapshot } = stored.save;
    board.setAttribute("opponent", opponent === "computer" ? "computer" : "human");
    board.setAttribute("side", side);
    board.setAttribute("level", String(level));
    isOpening = true;
    board.snapshot = snapshot;
  }

  function onChange() {
    const { snapshot, state } = board;
    if (!snapshot || !state) return;
    if (!isOpening) {
      // If the computer has answered in two tabs at once, the first answer stands.
      const answered = isComputersTurn(slot) && changedElsewhere(rules);
      if (answered) return queueMicrotask(() => open(answered));
      slot = keepChange(slot, snapshot, state);
      if (state.outcome || slot.save.opponent === "link") askToPersist();
    }
    isOpening = false;
    dress(slot.save, state);
  }

  /** @type {(save: Save, state: State) => void} */
  function dress(save, state) {
    const isWaiting = save.opponent === "link" && state.side !== save.side && !state.outcome;
    board.toggleAttribute("locked", isWaiting);
    board.setAttribute("controls", `players turns ${controlsFor(save, state)}`);

    if (save.snapshot.record === prompted) return;
    prompted = save.snapshot.record;
    const { says = [], offers = [] } = promptFor(rules, save, state);
    prompt.classList.toggle("card", isWaiting);
    prompt.replaceChildren(...says, ...(isWaiting ? [] : lessonsOffer(save, state)));
    actions.replaceChildren(...offers);
  }

  board.addEventListener("seega-change", onChange, { signal });
  watch((key) => {
    const newer = changedElsewhere(rules);
    // While the other tab is in use, the computer answers there.
    if (newer && !(key && isComputersTurn(newer))) open(newer);
  }, signal);
  onShare(() => ({ record: slot.save.snapshot.record, save: slot.save }));
  open(slot);
  await board.ready;
}

/** @param {SummarisedSlot} slot */
const isComputersTurn = ({ save: { opponent, side, summary } }) =>
  opponent === "computer" && !summary.outcome && summary.toPlay !== side;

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
