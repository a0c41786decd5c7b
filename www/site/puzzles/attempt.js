// One puzzle on the board. The engine judges every try and plays the defence.

import { h } from "../../common/dom.js";
import { using } from "../../game/rules.js";
import { notePuzzle } from "../../store/progress.js";
import { createCoach } from "../learn/coach.js";
import { button } from "../learn/controls.js";
import { analyse, gameAt, startsAt } from "../learn/positions.js";
import { t } from "../learn/strings.js";
import { words } from "../shell/language.js";
import { navigate } from "../shell/router.js";
import { nextPuzzle, routeTo } from "./book.js";

/**
 * @import { Rules } from "../../game/rules.js"
 * @import { Snapshot } from "../../game/timeline.js"
 * @import { Context } from "../shell/view.js"
 * @import { Puzzle } from "./book.js"
 *
 * @typedef {object} Draft How far an attempt has come.
 * @property {Snapshot} [snapshot]
 * @property {"stone" | "turn"} [clue] how much of the next turn is on show
 * @property {boolean} [sawSolution] whether any turn has been shown
 */

/**
 * @param {Context} context
 * @param {Rules} rules
 * @param {Puzzle} puzzle
 * @param {string} title
 */
export function puzzleBoard(context, rules, puzzle, title) {
  const { position, gain, turns, grade } = puzzle;
  const solver = gameAt(rules, { position }).state.side;
  const goal = t("puzzle.goal", {
    side: words.side(solver),
    gain: t("puzzle.gain", { count: gain }),
    turns: t("puzzle.turns", { count: turns }),
  });
  const kept = /** @type {Draft | undefined} */ (context.draft);
  /** @type {Draft} */
  let draft = startsAt(rules, kept?.snapshot, position) ? kept : {};

  const { board, history, say, reply } = createCoach({
    position,
    snapshot: draft.snapshot,
    heading: h(
      "div",
      { class: "title-line" },
      h("h1", {}, title),
      h("span", { class: "muted grade" }, t(`puzzles.grade.${grade}`)),
      h("a", { href: "#puzzles" }, t("puzzles.all")),
    ),
    respond,
    signal: context.signal,
  });

  const judge = () =>
    using(rules.Game.fromRecord(board.record), (game) => game.attempt({ gain, turns }));
  const turnsLeft = () => turns - history().filter(({ side }) => side === solver).length;
  const lastOwnPly = () => history().findLastIndex(({ side }) => side === solver);

  /** @param {Draft} [changes] */
  function keep(changes) {
    draft = { ...draft, ...changes, snapshot: board.snapshot };
    context.keepDraft(draft);
  }

  async function respond() {
    board.marks = {};
    let verdict = judge();
    // The opponent plays more than once if the solver is blocked.
    for (; verdict.reply && turnsLeft(); verdict = judge()) {
      say("waiting", goal);
      await reply(verdict.reply);
      if (context.signal.aborted) return;
    }
    if (verdict.status === "open") setTask(verdict.solutions[0]);
    else if (verdict.status === "solved") succeed();
    else fail();
  }

  /** @param {string} solution */
  function setTask(solution) {
    const squares = rules.squaresOf(solution);
    if (draft.clue === "turn") {
      board.marks = { arrows: [squares] };
      say("task", t("puzzle.solution.text", { turn: solution }));
    } else if (draft.clue === "stone") {
      board.marks = { rings: [squares[0]] };
      const text = `${goal} ${t("puzzle.clue.text", { square: squares[0] })}`;
      say("task", text, button("solution", t("puzzle.solution"), showTurn));
    } else {
      const count = turnsLeft();
      const text = count < turns ? `${goal} ${t("puzzle.keep-going", { count })}` : goal;
      say("task", text, button("clue", t("puzzle.clue"), showStone));
    }
  }

  function showStone() {
    keep({ clue: "stone" });
    respond();
  }

  function showTurn() {
    keep({ clue: "turn", sawSolution: true });
    notePuzzle(position, "tried");
    respond();
  }

  function succeed() {
    if (!draft.sawSolution) notePuzzle(position, "solved");
    say(
      "right",
      t(draft.sawSolution ? "puzzle.shown" : "puzzle.solved"),
      button("continue", t("puzzles.next"), goOn, "primary"),
      button("analyse", t("editor.analyse"), () => analyse(rules, { position })),
    );
  }

  function fail() {
    notePuzzle(position, "tried");
    say(
      "wrong",
      whyItFailed(),
      button("retry", t("retry"), retry, "primary"),
      button("continue", t("puzzle.skip"), goOn),
    );
  }

  function whyItFailed() {
    const [{ skipped }, ...replies] = history().slice(lastOwnPly());
    if (!turnsLeft()) return t("puzzle.failed");
    if (skipped) return t("puzzle.blocked", { side: words.side(skipped) });
    return t("puzzle.refuted", { replies: replies.map(({ turn }) => turn) });
  }

  /** Goes back to just before the wrong turn. */
  function retry() {
    const rightTurns = history().slice(0, lastOwnPly());
    board.record = using(new rules.Game({ position }), (game) => {
      for (const { turn } of rightTurns) game.play(turn);
      return game.record();
    });
    respond();
  }

  function goOn() {
    const next = nextPuzzle(puzzle);
    navigate(next ? routeTo(next) : "puzzles");
  }

  board.dataset.solver = solver;
  board.addEventListener("seega-change", () => keep());
  // A clue is for one turn, and must be gone before the coach responds to that turn.
  board.addEventListener("seega-turn", () => keep({ clue: undefined }), { capture: true });
  context.onShare(() => ({ record: board.record, route: routeTo(puzzle) }));
  return board;
}
