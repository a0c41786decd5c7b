// seega.js in Node, used as programs written against the first release use it.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { loadGame } from "../browser/support/rules.js";
import { DIST } from "../browser/support/server.js";
import { expect, test } from "./support/test.js";

const CHAIN = "2x2/2o2/1x3/xo1ox/4o x 0";
const LAST_CAPTURE = "5/5/5/1xo2/3x1 x 0";

const fixture = (name) => readFile(new URL(`../data/${name}`, import.meta.url), "utf8");
const declarations = () => readFile(join(DIST, "seega.d.ts"), "utf8");

let Game, unloaded;
test.beforeAll(async () => {
  unloaded = await import(`${pathToFileURL(join(DIST, "seega.js"))}?unloaded`);
  Game = await loadGame();
});

function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error(`Nothing was thrown by ${action}`);
}

function picking(position, squares) {
  const game = new Game({ position });
  for (const square of squares.split(" ")) game.pick(square);
  return game;
}

test("a game is played, written, read and undone", async () => {
  const game = new Game({ size: 5, ending: "draw" });
  expect([game.turns().length, game.perft(2), game.result()]).toEqual([276, 63756, undefined]);
  game.play("d4,b2");
  expect([game.pick("a1"), game.pick("e5")]).toEqual([undefined, "a1,e5"]);
  expect(game.position()).toBe("4o/3x1/5/1x3/o4 x place");
  expect(game.state(1).position).toBe("5/3x1/5/1x3/5 o place");
  game.setTag("Dark", "Ann");
  game.resign("dark");
  expect(game.state().outcome).toStrictEqual({ result: "light", reason: "resignation" });
  expect(Game.fromRecord(game.record()).state()).toEqual(game.state());
  expect([game.undo(), game.result()]).toEqual([true, undefined]);
  game.free();

  const [record, link] = [await fixture("record-1.txt"), await fixture("link-1.txt")];
  expect(Game.fromLink(link).record()).toBe(record);
  expect(Game.fromRecord(record).link()).toBe(link.trim());
});

test("the state has every field that it had", () => {
  const game = picking(CHAIN, "b3 c3");
  const step = { from: "b3", to: "c3", captures: ["c4"] };
  expect(game.state()).toMatchObject({
    size: 5,
    ending: "count",
    centre: "c3",
    phase: "moving",
    side: "dark",
    position: CHAIN,
    stones: { a2: "dark", b2: "light", c3: "dark", c5: "dark", d2: "light" },
    inHand: { dark: 0, light: 0 },
    onBoard: { dark: 4, light: 3 },
    lost: { dark: 0, light: 1 },
    entry: ["b3", "c3"],
    chain: [step],
    selected: "c3",
    movable: [],
    targets: [{ square: "c2", captures: ["b2", "d2"] }],
    canEndTurn: true,
    owesOpening: false,
    turnsLeft: 40,
    stallLimit: 40,
    threatened: ["b2", "d2"],
    history: [],
    tags: {},
  });
  expect(game.endTurn()).toBe("b3xc3");
  expect(game.state().history).toEqual([
    { turn: "b3xc3", side: "dark", placed: [], steps: [step] },
  ]);
  expect(new Game({ position: "ox3/x4/5/5/4x x 3" }).state()).toMatchObject({
    skipped: "light",
    owesOpening: true,
    quietTurns: 3,
  });
});

test("the engine plays every level, hints, reviews and judges a puzzle", () => {
  for (const size of [5, 7, 9]) {
    const game = new Game({ size });
    for (const level of [1, 2, 3, 4, 5, 6]) game.play(game.bestTurn({ level, nodes: 500 }).turn);
    expect(game.bestTurn({ nodes: 500, seed: 1 })).toEqual(game.bestTurn({ nodes: 500, seed: 1 }));
  }
  const game = new Game({ position: LAST_CAPTURE });
  const number = expect.any(Number);
  const choice = { turn: "d1xd2", score: 1999, depth: number, nodes: number };
  expect(game.bestTurn({ movetime: 50 })).toEqual(choice);
  const hint = { turn: "d1xd2", path: ["d1", "d2"], reason: "wins", chance: 1 };
  expect(game.hint()).toMatchObject(hint);
  expect(game.attempt({ gain: 1, turns: 1 })).toEqual({
    status: "open",
    solutions: ["d1xd2"],
    refutation: [],
  });
  game.play("d1xd2");
  expect(game.review(0)).toMatchObject({ before: 1, after: 1, verdict: "good", best: hint });
});

test("value() is exact from the empty board to Light's first move, and silent elsewhere", () => {
  const game = new Game();
  const values = [];
  while (game.state().phase === "placing") {
    values.push(game.value());
    game.play(game.bestTurn({ nodes: 200_000, seed: values.length }).turn);
  }
  expect([...values, game.value()]).toEqual(Array(13).fill("light"));
  game.play(game.turns()[0]);
  for (const unsolved of [game, new Game({ size: 7 }), new Game({ ending: "draw" })])
    expect(unsolved.value()).toBeUndefined();
  game.resign("light");
  expect(game.value()).toBe("dark");
});

test("a fair start is a drawn full board that its seed decides, and its record opens", () => {
  const [one, again, other] = [1, 1, 2].map((seed) => Game.fairStart({ seed }));
  expect(one.position()).toBe(again.position());
  expect(one.position()).not.toBe(other.position());
  expect(one.state()).toMatchObject({ side: "light", onBoard: { dark: 12, light: 12 } });
  expect(Game.fromRecord(one.record()).value()).toBe("draw");
  const large = Game.fairStart({ size: 7, ending: "draw", seed: 1 });
  expect(large.state()).toMatchObject({ ending: "draw", onBoard: { dark: 24, light: 24 } });
  expect(thrownBy(() => Game.fairStart({ size: 6 })).code).toBe("bad-option");
});

test("a file opens in each encoding of Unicode", () => {
  const record = '[Dark "Zoé – €"] b2,d4';
  for (const bytes of [
    Buffer.from(record),
    Buffer.from(`\ufeff${record}`),
    new TextEncoder().encode(record).buffer,
    Buffer.from(`\ufeff${record}`, "utf16le"),
    Buffer.from(`\ufeff${record}`, "utf16le").swap16(),
  ]) {
    expect(Game.fromRecord(bytes).state().tags).toEqual({ Dark: "Zoé – €" });
  }
});

test("an end off the board keeps its reason", () => {
  const outcomeOf = (termination) =>
    Game.fromLink(Game.fromRecord(`[Termination "${termination}"] b2,d4 0-1`).link()).state()
      .outcome;
  expect(outcomeOf("time forfeit")).toEqual({ result: "light", reason: "time-forfeit" });
  expect(outcomeOf("Rain")).toEqual({ result: "light", reason: "other", termination: "Rain" });
});

test("each declared code is thrown for its cause", async () => {
  const play = (position, turn, variant) => () => new Game({ position, variant }).play(turn);
  const setUp = (position) => () => new Game({ position });
  const read = (record) => () => Game.fromRecord(record);
  const causes = {
    "game-over": () => picking(LAST_CAPTURE, "d1 d2").bestTurn(),
    "off-board": read("a1,f6"),
    "centre-closed": read("a1,c3"),
    occupied: read("a1,a2 a1,a3"),
    "same-square": read("a1,a1"),
    "must-place": read("a1-a2"),
    "placing-over": play(CHAIN, "a1,a3"),
    "no-stone": play(CHAIN, "a1-b1"),
    "not-your-stone": play(CHAIN, "e1-d1"),
    "stone-blocked": play("xo3/o4/5/5/4x x 0", "a5-a4"),
    diagonal: play(CHAIN, "b3-a4"),
    "too-far": play(CHAIN, "b3-b5"),
    "chain-must-capture": play(CHAIN, "b3xc3xd3"),
    "chain-same-stone": () => picking(CHAIN, "b3 c3 a2"),
    "opening-owed": play("ox3/x4/5/5/4x x 3", "e1-e2"),
    "fixed-first-stones": play(undefined, "b2,d4", "egyptian"),
    "gate-owed": play(undefined, "b2,d4", "kharbga"),
    "first-move-blocks": play("ooxoo/oxxxo/xx1xx/xoxoo/ooxxo x 0", "c4-c3", "kharbga"),
    "chain-must-go-on": play(CHAIN, "b3xc3", "kharbga"),
    "sacrifice-owed": play("ox3/xx3/5/5/5 x 4", "b4-c4", "egyptian"),
    "no-sacrifice": play("ox3/xx3/5/5/5 x 4", "xa4"),
    "turn-unfinished": () => new Game().endTurn(),
    "no-count": () => new Game({ position: CHAIN, ending: "draw" }).countNow(),
    "bad-turn": play(CHAIN, "pass"),
    "bad-square": () => new Game().pick("33"),
    "position-format": setUp("5/5/5/5/5"),
    "position-size": setUp("5/5 x 0"),
    "position-row": setUp("5/5/4/5/5 x 0"),
    "position-too-many-stones": setUp("xxxxx/xxxxx/xxx2/5/4o x 0"),
    "position-centre": setUp("5/5/1xx2/5/5 o place"),
    "position-counts": setUp("xx3/5/5/5/5 x place"),
    "position-clock": setUp("xo3/5/5/5/5 x 41"),
    "position-empty": setUp("5/5/5/5/5 x 0"),
    "record-too-large": read("é".repeat(500_001)),
    "record-empty": read(""),
    "record-too-deep": read(`b2,d4 ${"(a1,a2 ".repeat(51)}`),
    "record-encoding": read(Buffer.from('[Dark "\xc3\xcd\xe3\xcf"] b2,d4', "latin1")),
    "record-variant": read('[Variant "Shax"] b2,d4'),
    "not-initialised": () => new unloaded.Game(),
    "record-syntax": read("b2,d4 {"),
    "record-turn-missing": read("1. b2,d4 3. a1,e5"),
    "record-turn-repeated": read("1. b2,d4 2. a1,e5 2. a1,e4"),
    "record-blank-line": read("b2,d4 a1,e5\n\nc2,c4"),
    "record-semicolon": read("1. b2,d4 ; a1,e5"),
    "record-tag": read("[Size 6]"),
    "record-result": read("[Result 1-0] b2,d4 0-1"),
    "record-early-count": read("[Termination early count] b2,d4"),
    "record-several-games": read("1. b2,d4 1. a1,e5"),
    "link-damaged": () => Game.fromLink("1234567"),
    "link-newer": () => Game.fromLink("4000h0g6"),
    "bad-option": () => new Game({ size: 6 }),
  };
  for (const [code, cause] of Object.entries(causes)) {
    expect(thrownBy(cause)).toBeInstanceOf(Error);
    expect(thrownBy(cause).code).toBe(code);
  }
  const declared = /type ErrorCode = (.*);/.exec(await declarations())[1].match(/[a-z-]+/g);
  expect(declared.sort()).toEqual(Object.keys(causes).sort());

  expect({ ...thrownBy(read("b2,d4 a1,C3")) }).toEqual({
    code: "centre-closed",
    turnNumber: 2,
    turnText: "a1,C3",
  });
  expect(thrownBy(read("1. b2,d4\n3. a1,e5")).params).toEqual({ line: 2, expected: 2, found: 3 });
});

test("a clone goes its own way, and a diagram takes its options", () => {
  const game = Game.fromRecord("b2,d4! {[%csl Ga1]} (a2,e4) a1,e5");
  const copy = game.clone();
  copy.undo();
  expect([game.state().history.length, copy.state().annotation.rings]).toEqual([2, ["a1"]]);
  expect(copy.state().history).toMatchObject([{ glyph: "!", sideLines: [[{ turn: "a2,e4" }]] }]);

  expect(game.diagram({ ply: 1 })).toBe(copy.diagram());
  expect(game.diagram({ ply: 1, rings: ["a1"] })).toBe(copy.diagram());
  expect(game.diagram({ ply: 1, rings: [] })).not.toBe(copy.diagram());
  expect(game.diagram({ coordinates: false })).not.toContain("<text");
  expect(game.diagram({ caption: "a < b" })).toContain("a &lt; b");
  expect(thrownBy(() => game.diagram({ arrows: [["a1", "g7"]] })).code).toBe("off-board");
});

test("a misspelt option is ignored, with one warning that names it", () => {
  const [warnings, { warn }] = [[], console];
  console.warn = (message) => warnings.push(message);
  try {
    for (const size of [7, 9]) {
      const game = new Game({ size, endign: "draw" });
      expect(game.state()).toMatchObject({ size, ending: "count" });
      game.play(game.bestTurn({ level: 1, moveTime: 5 }).turn);
    }
  } finally {
    console.warn = warn;
  }
  expect(warnings).toEqual([
    'Seega ignores the option "endign". It knows: size, ending, variant, position.',
    'Seega ignores the option "moveTime". It knows: level, character, count, movetime, nodes, seed.',
  ]);
});

test("the declarations export every name that they did", async () => {
  const exported = [...(await declarations()).matchAll(/^export \w+ (\w+)/gm)].map(
    ([, name]) => name,
  );
  const released = `Square Side Ending Result BySide GameOptions Step PlayedTurn Outcome State Limits Choice Hint
    Review Goal Attempt ErrorCode SeegaError Game InitInput InitOutput SyncInitInput initSync`;
  expect(exported).toEqual(expect.arrayContaining(released.split(/\s+/)));
});
