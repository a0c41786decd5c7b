// The engine's choice and chances for the position on a board.

import { marksFor } from "../../board/marks.js";
import { h } from "../../common/dom.js";
import { engine } from "../../game/engine.js";
import { describeChances } from "../learn/chances.js";
import { button } from "../learn/controls.js";
import { t } from "../learn/strings.js";
import { words } from "../shell/language.js";

const DARK_SCORE = { dark: 1, draw: 0.5, light: 0 };

/**
 * @param {HTMLElementTagNameMap["seega-game"]} board
 * @param {AbortSignal} signal
 */
export function createOpinion(board, signal) {
  const balance = h("div", { class: "balance", dir: "ltr" });
  const voice = h("p", { class: "voice", "aria-live": "polite" });
  const retry = button("retry", t("retry"), update);
  retry.hidden = true;

  /** The record that the opinion on show, or on its way, is about. */
  let judged = "";
  let search = new AbortController();

  /** @param {number} chance Dark's */
  const tilt = (chance) => balance.style.setProperty("--chance", `${100 * chance}%`);

  /** Follows the board, and drops the search of the position before. */
  async function update() {
    const { record, state } = board;
    if (!state || record === judged) return;
    judged = record;
    search.abort();
    search = new AbortController();
    board.marks = {};
    retry.hidden = true;
    if (state.outcome) {
      voice.textContent = words.outcome(state);
      return tilt(DARK_SCORE[state.outcome.result]);
    }

    const toPlay = t("analysis.to-play", { side: words.side(state.side) });
    const dropped = AbortSignal.any([signal, search.signal]);
    voice.textContent = toPlay;
    try {
      const hint = await engine.hint(record, dropped);
      voice.textContent = `${toPlay} ${words.hint(hint)} ${describeChances(hint.chance)}`;
      board.marks = marksFor(hint.path, state.phase);
      tilt(hint.chance);
    } catch {
      if (dropped.aborted) return;
      judged = "";
      voice.textContent = `${toPlay} ${t("engine.failed")}`;
      retry.hidden = false;
    }
  }

  return { elements: [balance, voice, retry], update };
}
