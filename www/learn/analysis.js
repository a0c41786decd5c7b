// A free board: the person plays both sides, and the engine shows its choice after every turn.

import { engine, isAborted } from "../game/engine.js";
import { h } from "../common/dom.js";
import { marksFor } from "../board/marks.js";
import { argumentFor, button, createBoard } from "./kit.js";
import { describeChances, playFrom } from "./opinion.js";

/**
 * @import { Kit } from "./kit.js"
 * @import { Subject } from "./review.js"
 */

/**
 * @param {HTMLElement} container
 * @param {Kit} kit
 * @param {Subject} subject
 * @param {string[]} tried the turns already tried from the subject's position
 */
export function mountAnalysis(container, kit, { code, end, state: start, ply }, tried) {
  const { t, words } = kit;
  let search = new AbortController();
  const stateOnShow = () => board.state ?? start;

  const voice = h("p", { class: "voice", "aria-live": "polite" });
  const balance = h("div", { class: "balance", dir: "ltr" });
  const playOn = button("play-on", t("review.play-on"), () => playFrom(kit, stateOnShow()));
  const edit = button("edit", t("analysis.edit"), () =>
    kit.navigate(`review/${argumentFor(kit, stateOnShow(), "edit")}`),
  );
  const back =
    end.history.length > 0 && h("a", { href: `#review/${code}/${ply}` }, t("analysis.back"));
  const board = createBoard(
    kit,
    {
      position: start.position,
      ending: start.ending,
      moves: tried.join(" "),
      controls: "undo redo turns",
    },
    h(
      "div",
      { slot: "prompt", class: "coach" },
      h("div", { class: "title-line" }, h("h1", {}, t("analysis.title")), back),
      balance,
      voice,
    ),
    h("div", { slot: "panel", class: "row tools" }, playOn, edit),
  );

  /** The record that the opinion on show, or on its way, is about. */
  let judged = "";

  async function judge() {
    const { record } = board;
    const state = stateOnShow();
    if (record === judged || !board.isConnected) return;
    judged = record;
    search.abort();
    search = new AbortController();
    kit.setArgument([code, ply, "try", ...state.history.map(({ turn }) => turn)].join("/"));
    board.marks = {};
    playOn.disabled = state.phase === "over";
    if (state.outcome) {
      voice.textContent = words.outcome(state);
      tilt({ dark: 1, draw: 0.5, light: 0 }[state.outcome.result]);
      return;
    }

    const toPlay = t("analysis.to-play", { side: words.side(state.side) });
    voice.textContent = toPlay;
    try {
      const hint = await engine.hint(record, search.signal);
      if (record !== judged) return;
      voice.textContent = `${toPlay} ${words.hint(hint)} ${describeChances(kit, hint.chance)}`;
      board.marks = marksFor(hint.path, state.phase);
      tilt(hint.chance);
    } catch (error) {
      if (!isAborted(error)) voice.textContent = words.error(error);
    }
  }

  /** @param {number} chance Dark's */
  function tilt(chance) {
    balance.style.setProperty("--chance", `${100 * chance}%`);
  }

  board.addEventListener("seega-change", judge);
  board.ready.then(judge);
  container.append(board);
  return () => search.abort();
}
