// One puzzle on the board. The engine judges every try and plays the defence.

import { h } from "../common/dom.js";
import { createCoach } from "./coach.js";
import { argumentFor, ask, button, squaresOf } from "./kit.js";

/**
 * @import { Kit } from "./kit.js"
 * @import { Book, Puzzle } from "./puzzle-book.js"
 */

/**
 * @param {Kit} kit
 * @param {Book} book
 * @param {Puzzle} puzzle
 */
export function puzzleBoard(kit, book, puzzle) {
  const { Game, t, words } = kit;
  const { position, gain, turns, grade } = puzzle;
  const start = ask(new Game({ position }), (game) => game.state());
  const goal = t("puzzle.goal", {
    side: words.side(start.side),
    gain: t("puzzle.gain", { count: gain }),
    turns: t("puzzle.turns", { count: turns }),
  });
  const title =
    kit.argument === "daily"
      ? t("puzzles.daily")
      : t("puzzle.new.label", { number: book.numberOf(puzzle) });
  const heading = h(
    "div",
    { class: "title-line" },
    h("h1", {}, title),
    h("span", { class: "muted grade" }, t(`puzzles.grade.${grade}`)),
    h("a", { href: "#puzzles" }, t("puzzles.all")),
  );
  const { board, say, reply } = createCoach(kit, {
    position,
    heading,
    onReady: setTask,
    onTurn: judge,
  });

  /** The right turns so far, to which a wrong one goes back. */
  let checkpoint = "";
  let sawSolution = false;

  const attempt = () => ask(Game.fromRecord(board.record), (game) => game.attempt({ gain, turns }));

  function turnsLeft() {
    const { history } = board.state ?? start;
    return turns - history.filter(({ side }) => side === start.side).length;
  }

  function setTask() {
    checkpoint = board.record;
    const left = turnsLeft();
    const text = left < turns ? `${goal} ${t("puzzle.keep-going", { count: left })}` : goal;
    say("task", text, button("clue", t("puzzle.clue"), showStone));
  }

  function retry() {
    board.record = checkpoint;
    setTask();
  }

  function showStone() {
    const [square] = squaresOf(attempt().solutions[0]);
    board.marks = { rings: [square] };
    const text = `${goal} ${t("puzzle.clue.text", { square })}`;
    say("task", text, button("solution", t("puzzle.solution"), showTurn));
  }

  function showTurn() {
    const [turn] = attempt().solutions;
    sawSolution = true;
    book.note(puzzle, "tried");
    board.marks = { arrows: [squaresOf(turn)] };
    say("task", t("puzzle.solution.text", { turn }));
  }

  function goOn() {
    const next = book.next(puzzle);
    kit.navigate(next ? `puzzles/${book.numberOf(next)}` : "puzzles");
  }

  async function judge() {
    board.marks = {};
    say("waiting", goal);
    const replies = [];
    let verdict = attempt();
    // The opponent plays more than once if the solver is blocked.
    for (; verdict.reply && turnsLeft(); verdict = attempt()) {
      replies.push(verdict.reply);
      await reply(verdict.reply);
      if (!board.isConnected) return;
    }
    if (verdict.status === "open") setTask();
    else if (verdict.status === "solved") succeed();
    else fail(replies);
  }

  function succeed() {
    if (!sawSolution) book.note(puzzle, "solved");
    const analyse = () => kit.navigate(`review/${argumentFor(kit, start, "try")}`);
    say(
      "right",
      t(sawSolution ? "puzzle.shown" : "puzzle.solved"),
      button("continue", t("puzzles.next"), goOn, "primary"),
      button("analyse", t("editor.analyse"), analyse),
    );
  }

  /** @param {string[]} replies */
  function fail(replies) {
    book.note(puzzle, "tried");
    say(
      "wrong",
      t(replies.length ? "puzzle.refuted" : "puzzle.failed", { replies }),
      button("retry", t("retry"), retry, "primary"),
      button("continue", t("puzzle.skip"), goOn),
    );
  }

  board.dataset.solver = start.side;
  return board;
}
