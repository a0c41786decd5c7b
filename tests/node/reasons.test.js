// What a review says is true, and never contradicts what is known.

import {
  describeConsequence,
  describeHint,
  pointAtHint,
} from "../../www/element/reasons/reasons.js";
import { conclusionOf } from "../../www/site/review/commentary.js";
import { findingsOf } from "../../www/site/review/findings.js";
import { t, words } from "../../www/site/shell/language.js";
import { BOOK } from "../browser/support/learn.js";
import { loadGame } from "../browser/support/rules.js";
import { after } from "./support/material.js";
import { characterGame, checkedReview, contradictions, falseSentences } from "./support/reasons.js";
import { expect, test } from "./support/test.js";

const Game = await loadGame();

/** Light's turns are forced for so long that a proof holds seven turns before it. */
const LONG_FORCED_LINE =
  "101mttm38cw8q1bfxp1qn4sahspjbba6k4svxambb6vge755hbj83e612djtpswm3fkkdavrat8pgczg83d9k2mc5hm30nnef";

test("every sentence about a mistake is true, and no chance contradicts what is known", () => {
  const links = [
    "10y6spctvg7539wbeen69qpad9a003xsj",
    "1093v84w8qn243bbx85ednv8ca3ntm40w06d",
    LONG_FORCED_LINE,
  ];
  const games = [1, 2].map((seed) => characterGame(Game, { dark: "hare", light: "goose", seed }));
  for (const game of [...games, ...links.map((link) => Game.fromLink(link))]) {
    const reviews = checkedReview(Game, game);
    expect(reviews.filter(({ text }) => text).length).toBeGreaterThan(1);
    expect(reviews.flatMap(({ faults = [] }) => faults)).toEqual([]);
    expect(contradictions(Game, game, reviews)).toEqual([]);
  }
});

test("what is said of right and wrong pairs in puzzles 299 and 305 is true", () => {
  const placings = BOOK.slice(289, 305).filter(({ aim }) => aim === "place");
  expect(placings.length).toBeGreaterThan(1);
  for (const puzzle of placings) {
    const game = new Game({ position: puzzle.position });
    for (const turn of [...game.attempt(puzzle).solutions, ...game.turns().slice(0, 4)]) {
      game.play(turn);
      const { consequence } = game.attempt(puzzle);
      game.undo();
      if (consequence.line.length || consequence.pattern !== "unclear")
        expect(falseSentences(Game, puzzle, turn, describeConsequence(words, consequence))).toEqual(
          [],
        );
    }
  }
});

test("the check of sentences finds each kind of false one", () => {
  const at = { position: "5/2o2/1x3/xo1ox/o1x1o o 0" };
  const check = (text) => falseSentences(Game, at, "e1-d1", text);
  expect(
    check("Light played e1-d1. After e1-d1, Dark comes out ahead whatever Light does."),
  ).toEqual([]);
  for (const text of [
    "Dark played e1-d1.",
    "After e1-d1, Light comes out ahead whatever Dark does.",
    "After e1-d1, Dark steps from c1 to c2 and captures b2 at once.",
    "For example, in c1xc2 Dark captures 2 and loses 1.",
    "Better by 7 stones: c4-c3.",
    "That comes 19 turns later.",
  ])
    expect(check(text), text).toHaveLength(1);
});

test("the check of chances finds one on the wrong side of a known result", () => {
  const game = Game.fromRecord("b2,d4");
  expect(contradictions(Game, game, [{ ...game.review(0), after: 0.4 }])).toEqual([0]);
});

test("an opponent who threw the win away is not said to have kept it", () => {
  const [code, game] = ["1002dj46ttc1016xnm", Game.fromLink("1002dj46ttc1016xnm")];
  const linked = { code, end: game.state(), stateAt: (ply) => game.state(ply), own: "dark" };
  findingsOf(linked).reviews.push(...checkedReview(Game, game));
  expect(conclusionOf(linked, "dark").text).not.toContain("began with a win");
});

test("each pattern has words that name its stones", () => {
  const facts = { turn: "b3,c5", side: "light", path: ["c2", "c3"], gates: ["b3"] };
  const stones = { taken: [], captured: ["c4"], lost: ["d4", "d4"] };
  const [one, two] = [["c2xc3"], ["a1-a2", "c2xc3"]];
  const forced = "After b3,c5, Light comes out ahead whatever Dark does. For example,";
  for (const [pattern, line, text] of [
    ["first-move", one, "After b3,c5, Light steps from c2 into the centre and captures c4."],
    ["backed", ["a1,a2", ...one], "After b3,c5 and a1,a2, Light steps from c2 into the centre"],
    ["backed", ["a1,a2", "a3,a4", ...one], `${forced} Light captures c4 in a1,a2 a3,a4 c2xc3.`],
    ["at-once", one, "After b3,c5, Light steps from c2 to c3 and captures c4 at once."],
    ["chain", one, "After b3,c5, Light gets the chain c2xc3, which captures c4."],
    ...["answer", "prepared"].map((each) => [
      each,
      two,
      `${forced} Light captures c4 in a1-a2 c2xc3.`,
    ]),
    ...["exchange", "recapture"].map((each) => [
      each,
      two,
      `${forced} in a1-a2 c2xc3 Light captures 1 and loses 2.`,
    ]),
    ["squeeze", two, "Dark runs out of safe turns. For example, Light captures c4 in a1-a2 c2xc3."],
    ["missed", one, "b3,c5 misses c2xc3, with which Light captures c4."],
    ["first-capture", ["a1,a2"], "After b3,c5 and a1,a2, Light gets the first capture"],
    ["gate", [], "After b3,c5, Light has b3 beside the centre, and so moves first."],
    ["blockade", [], "Light has b3 beside the centre, and Dark has no square there."],
    ["blocked", [], "so Dark is blocked and Light moves first."],
    ["unclear", one, "There is no short reason. The computer would go on with c2xc3."],
    ["unclear", [], "b3,c5 ends the game."],
  ])
    expect(describeConsequence(words, { ...facts, ...stones, pattern, line })).toContain(text);
});

test("what is proved reads differently from what is exact", () => {
  const hintOf = (game) => describeHint(words, game.hint({ nodes: 5000 }));
  expect(hintOf(new Game({ position: "xxx1o/ox1xx/o1o1x/oo1ox/x1ooo o 0" }))).toMatch(
    /\. Proved: Light can force a win\.$/,
  );
  expect(hintOf(new Game())).toMatch(/\. With best play, Light wins\.$/);
});

test("the page on the solution counts Light's winning pairs rightly", () => {
  const game = new Game();
  const winning = () =>
    game.analysis({ nodes: 1 }).placings.filter(({ value }) => value === "light");
  const fewest = Math.min(...game.turns().map((turn) => after(game, [turn], winning).length));
  expect(t("solved.try.standard")).toContain(`only ${fewest} of Light’s 231 pairs`);
});

test("the page on the solution counts Dark's pairs in the variants rightly", () => {
  const valuesIn = (record) =>
    Game.fromRecord(record)
      .analysis({ nodes: 1 })
      .placings.map(({ value }) => value);
  const egyptian = valuesIn('[Variant "egyptian"] c1,c5 a3,e3');
  const drawn = egyptian.filter((value) => value === "draw").length;
  expect(t("solved.try.egyptian")).toContain(`${drawn} of Dark’s ${egyptian.length} pairs hold`);
  const won = valuesIn('[Variant "kharbga"]').filter((value) => value === "dark").length;
  expect(t("solved.try.kharbga")).toContain(`each of those ${won} pairs`);
});

test("a hint points at no arrow in a sacrifice", () => {
  const hint = { turn: "xa4", squares: [] };
  const owing = new Game({ variant: "egyptian", position: "ox3/xx3/5/5/5 x 4" }).state();
  for (const reason of ["sacrifices", "only-turn", "best-found"])
    expect(pointAtHint(words, { ...hint, reason }, owing)).toBe("Give up the stone in the ring.");
});
