// What the lessons and the course teach is true.

import { advisedSquares, strayStones } from "../../www/site/course/maxims.js";
import { STUDIES } from "../../www/site/course/studies.js";
import english from "../../www/site/learn/strings/en.js";
import { LESSONS, differencesOf, lessonsOf } from "../../www/site/lessons/syllabus.js";
import { loadGame } from "../browser/support/rules.js";
import { expect, test } from "./support/test.js";

const Game = await loadGame();
const VARIANTS = ["egyptian", "kharbga"];

test("every legal turn of every lesson gets words that are true of it", () => {
  const taken = (state) => 12 - state.onBoard.dark;
  /** What each lesson's praise claims. Its words for a wrong try claim the opposite. */
  const claims = {
    place: (after) => after.onBoard.light === 2,
    step: (after) => after.stones.c3 === "light",
    capture: (after) => !after.stones.c2,
    several: (after, before) => taken(after) - taken(before) === 3,
    between: (after) => after.stones.c2 === "light",
    centre: (after) => !after.threatened.some((name) => after.stones[name] === "light"),
    chain: (after, before) => taken(after) - taken(before) === 3,
    block: (after) => after.skipped === "dark",
    opening: (after) => after.side === "dark",
    wall: (after) => [1, 2, 3, 4, 5].every((rank) => after.stones[`b${rank}`] === "light"),
    fixed: (after) => after.stones.a3 === "light" && after.stones.e3 === "light",
    first: (after, before) =>
      after.stones.c3 === "dark" &&
      after.movable.some((square) => after.stones[square] === "light") &&
      after.onBoard.light === before.onBoard.light,
    refuge: (after) => !after.stones.c3,
    forced: (after, before) => taken(after) - taken(before) === 3,
    sacrifice: (after) => after.side === "dark" && after.onBoard.light === 3,
    unowed: (after) => after.skipped === "dark",
  };
  for (const { id, position, rules, judge, example } of [
    ...LESSONS,
    ...VARIANTS.flatMap(lessonsOf),
  ]) {
    const game = new Game({ position, ...rules });
    const before = game.state();
    const right = game.turns().filter((turn) => {
      game.play(turn);
      const after = game.state();
      game.undo();
      const verdict = judge(after.history[0]);
      expect(english[`lesson.${id}.${verdict}`], `${id}: ${turn}`).toBeDefined();
      expect(claims[id](after, before), `${id}: ${turn}`).toBe(verdict === "right");
      return verdict === "right";
    });
    expect(right).toContain(example);
  }
});

test("each diagram of a variant shows a difference from the standard rules", () => {
  /** A standard turn that the variant refuses. In the other cases, it allows a turn that is not standard. */
  const refused = {
    fixed: ["a1,b1", "fixed-first-stones"],
    gate: ["a1,b1", "gate-owed"],
    first: ["c2-c3", "first-move-blocks"],
    forced: ["b3xc3", "chain-must-go-on"],
    sacrifice: ["b5-c5", "sacrifice-owed"],
  };
  const refusalOf = (game, turn) => {
    try {
      game.play(turn);
    } catch (error) {
      return error.code;
    }
  };
  for (const { id, position, rules, example } of VARIANTS.flatMap(differencesOf)) {
    const start = (variant) => new Game({ position, variant });
    expect(english[`lesson.${id}.rule`], id).toBeDefined();
    expect(start(rules.variant).turns(), id).toContain(example);
    const [turn, code] = refused[id] ?? [];
    if (turn) {
      expect(refusalOf(start(rules.variant), turn), id).toBe(code);
      expect(start("standard").turns(), id).toContain(turn);
    } else expect(start("standard").turns(), id).not.toContain(example);
  }
});

test("in the placing lessons, every first turn that follows the advice is right", () => {
  for (const { id, position, aim, turns } of STUDIES.filter(({ id }) =>
    /^(light|dark)-/.test(id),
  )) {
    const game = new Game({ position });
    const { stones, side } = game.state();
    const followed = advisedSquares(stones, side).flatMap((first) =>
      advisedSquares({ ...stones, [first]: side }, side).map((second) =>
        [first, second].sort().join(),
      ),
    );
    expect(followed, id).not.toEqual([]);
    expect(game.attempt({ aim, turns }).solutions, id).toEqual(expect.arrayContaining(followed));
  }
});

test("every lesson takes several turns, and has right and wrong first turns", () => {
  for (const { id, position, aim, gain, turns } of STUDIES) {
    const game = new Game({ position });
    const { solutions } = game.attempt({ aim, gain, turns });
    expect(solutions.length, id).toBeGreaterThan(0);
    expect(solutions.length, id).toBeLessThan(game.turns().length / 2);
    for (const turn of solutions) {
      game.play(turn);
      expect(game.attempt({ aim, gain, turns }).status, `${id}: ${turn}`).toBe("open");
      game.undo();
    }
  }
});

test("stones against the advice are counted whichever of a turn's two comes first", () => {
  const strays = (turns, side) => strayStones({}, Game.fromRecord(turns).state().history, side);
  expect(strays("c2,c4 a3,b3 a2,d3", "dark")).toBe(0);
  expect(strays("c2,c4 a3,b3", "light")).toBe(0);
  expect(strays("c2,c4 b3,d3", "light")).toBe(1);
  expect(strays("a1,a2 b3,d3", "dark")).toBe(2);
});
