// The explorer: a board, and what the engine makes of its position from one search.

import { marksFor } from "../../board/marks.js";
import { announce, h } from "../../common/dom.js";
import { latestOnly } from "../../common/latest.js";
import { describeHint, describeValue } from "../../element/reasons/reasons.js";
import { engine } from "../../game/engine.js";
import { scoreFor } from "../../game/seat.js";
import { describeChances, percentFor, valueFor } from "../learn/chances.js";
import { actionButton, createBoard } from "../learn/board.js";
import { t, words } from "../shell/language.js";
import { createLines } from "./lines.js";
import { GRADES, placingGrade, placingMarks } from "./placings.js";
import "./analysis.css";

/** @import { Marks } from "../../board/scene.js" */
/** @import { Analysis, Side, State } from "../../seega.js" */

/**
 * @param {string} controls the board's
 * @param {AbortSignal} leaving
 * @param {Node[]} heading
 * @param {() => Marks | undefined} [drawings] arrows and rings to show in place of the engine's
 */
export function createExplorer(controls, leaving, heading = [], drawings) {
  const balance = h("div", { class: "balance estimate", dir: "ltr" });
  const voice = h("p", { class: "voice opinion", "aria-live": "polite" });
  const retry = actionButton("retry", t("try-again"), search);
  const lines = createLines((turn) => board.play(turn));
  const key = GRADES.map((grade) => h("li", { class: grade }, t(`grade.${grade}`)));
  const legend = h("ul", { class: "stack row legend", "aria-label": t("analysis.legend") }, ...key);
  const details = h("div", { slot: "panel", class: "explorer" }, legend, lines.element);
  const board = createBoard({ controls }, [...heading, balance, voice, retry], details);
  retry.hidden = legend.hidden = lines.element.hidden = true;

  const newSignal = latestOnly(leaving);
  /** The record that the analysis on show, or on its way, is about. */
  let searched = "";
  /** @type {Analysis | undefined} */
  let analysis;

  /** @type {Marks} The engine's. */
  let marks = {};

  function redraw(next = marks) {
    marks = next;
    board.marks = { ...marks, ...drawings?.() };
  }

  /** @type {(darksChance: number, isEstimate: boolean) => void} */
  function tilt(chance, isEstimate) {
    balance.style.setProperty("--chance", `${100 * chance}%`);
    balance.classList.toggle("estimate", isEstimate);
  }

  /** @type {(state: State, ...sentences: string[]) => void} */
  const say = ({ side }, ...sentences) =>
    announce(voice, [t("analysis.to-play", { side: words.side(side) }), ...sentences].join(" "));

  async function search() {
    const { record, state } = board;
    if (!state) return;
    const signal = newSignal();
    searched = record;
    analysis = undefined;
    redraw({});
    retry.hidden = true;
    lines.show([], []);
    if (state.outcome) {
      announce(voice, words.outcome(state));
      legend.hidden = true;
      return tilt(scoreFor(state.outcome.result, "dark"), false);
    }
    say(state);
    try {
      analysis = await engine.ask("analysis", record, signal);
      show();
    } catch {
      if (signal.aborted) return;
      searched = "";
      say(state, t("engine.failed"));
      retry.hidden = false;
    }
  }

  function show() {
    const { state } = board;
    if (!state || !analysis) return;
    const { hint, placings } = analysis;
    const [square] = state.entry;
    legend.hidden = !placings.length;
    lines.element.hidden = false;
    lines.show(analysis.lines, labelsOf(analysis, state.side), placings.length ? "pairs" : "lines");
    tilt(hint.chance, !hint.value);
    if (hint.value && placings.length) {
      const isLost = valueFor(hint.value, state.side) === "loss";
      const guide = square ? "second" : isLost ? "lost" : "first";
      redraw(placingMarks(placings, state, hint.value));
      return say(state, describeValue(words, hint), t(`analysis.${guide}`, { square }));
    }
    redraw(marksFor(hint.path, state.phase));
    say(state, describeHint(words, hint), ...(hint.value ? [] : [describeChances(hint.chance)]));
  }

  // A pick changes what is drawn, and needs no new search.
  board.addEventListener("seega-change", () => (board.record === searched ? show() : search()));
  return { board, redraw };
}

/** What each line is worth to the side to play. @type {(analysis: Analysis, side: Side) => string[]} */
function labelsOf({ hint, lines, chances, placings }, side) {
  return lines.map(({ turn, value }, at) => {
    const placing = placings.find((placing) => placing.turn === turn);
    if (placing) return t(`grade.${placingGrade(placing, side)}`);
    if (value) return t(`value.${valueFor(value, side)}`);
    // Beside a result that is known, an estimate could only seem to contradict it.
    return hint.value ? "?" : `≈${percentFor(chances[at], side)}`;
  });
}
