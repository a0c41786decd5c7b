// One puzzle on the board. The engine judges every try and plays the defence.

import { h } from "../element/dom.js";
import { createCoach } from "./coach.js";
import { ask, button, squaresOf } from "./kit.js";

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
  const solver = ask(new Game({ position }), (game) => game.state().side);
  const goal = t("puzzle.goal", {
    side: words.side(solver),
    gain: t("puzzle.gain", { count: gain }),
    turns: t("puzzle.turns", { count: turns }),
  });
  const title =
    kit.argument === "daily"
      ? t("puzzles.daily")
      : t("puzzle.new.label", { number: book.numberOf(puzzle) });
  const { board, say } = createCoach(
    kit,
    position,
    h(
      "div",
      { class: "title-line" },
      h("h1", {}, title),
      h("span", { class: "muted grade" }, t(`puzzles.grade.${grade}`)),
      h("a", { href: "#puzzles" }, t("puzzles.all")),
    ),
  );
  let sawSolution = false;
  let defending = false;

  const attempt = () => ask(Game.fromRecord(board.record), (game) => game.attempt({ gain, turns }));

  function start() {
    board.position = position;
    setTask(goal);
  }

  /** @param {string} text */
  function setTask(text) {
    board.marks = {};
    say("task", text, button("clue", t("puzzle.clue"), showStone));
  }

  function showStone() {
    const [square] = squaresOf(attempt().solutions[0]);
    board.marks = { rings: [square] };
    const text = t("puzzle.clue.text", { square });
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

  /** Plays the opponent's turns: more than one if the solver is blocked. */
  async function defend() {
    const replies = [];
    defending = true;
    for (let { reply } = attempt(); reply && board.isConnected; { reply } = attempt()) {
      replies.push(reply);
      await board.play(reply);
    }
    defending = false;
    return replies;
  }

  async function judge() {
    if (defending) return;
    board.marks = {};
    say("waiting", goal);
    const replies = await defend();
    const { status } = attempt();
    if (status === "open") {
      setTask(`${t("puzzle.keep-going")} ${goal}`);
    } else if (status === "solved") {
      if (!sawSolution) book.note(puzzle, "solved");
      const text = t(sawSolution ? "puzzle.shown" : "puzzle.solved");
      say("right", text, button("continue", t("puzzles.next"), goOn, "primary"));
    } else {
      book.note(puzzle, "tried");
      const text = t(replies.length ? "puzzle.refuted" : "puzzle.failed", { replies });
      const retry = button("retry", t("retry"), start, "primary");
      say("wrong", text, retry, button("continue", t("puzzle.skip"), goOn));
    }
  }

  board.addEventListener("seega-turn", judge);
  setTask(goal);
  return board;
}
