// The values of placing and the best lines, in analysis and on the page about the solution.

import { PLACING_BLUNDER, marksOf, voice } from "./support/learn.js";
import { turnsOf } from "./support/site.js";
import {
  action,
  expect,
  loadGame,
  pick,
  playTurn,
  square,
  squaresOf,
  stateOf,
  test,
} from "./support/test.js";
import { answersHeld, holdAnswers, release } from "./support/worker.js";

const Game = await loadGame();
const game = Game.fromRecord(PLACING_BLUNDER);
const analysisAt = (ply) => `#review/${game.link()}/${ply}/try`;
/** A narrow win is a win. */
async function valuesOf(page) {
  const { values } = await marksOf(page);
  return values && JSON.parse(JSON.stringify(values).replaceAll("narrow-", ""));
}
const WORST_FIRST = ["loss", "draw", "win"];

/** What `value()` says of each square for the side to play, with or without a first stone. */
function expectedValues(position, first) {
  const probe = new Game({ position });
  const { side } = probe.state();
  const values = {};
  for (const turn of probe.turns().filter((turn) => !first || turn.includes(first))) {
    probe.play(turn);
    const value = { [side]: "win", draw: "draw" }[probe.value()] ?? "loss";
    probe.undo();
    for (const name of squaresOf(turn).filter((name) => name !== first)) {
      if (WORST_FIRST.indexOf(value) > WORST_FIRST.indexOf(values[name])) values[name] = value;
    }
  }
  return values;
}

test("every square's value agrees with game.value(), for each stone and side", async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  const seen = new Set();
  for (const ply of [7, 8, 9, 10]) {
    const { position } = game.state(ply);
    await page.goto(site.url + analysisAt(ply));
    const values = expectedValues(position);
    await expect.poll(() => valuesOf(page)).toEqual(values);
    await expect(voice(page)).toHaveText(/^[^%]*With best play[^%]*$/);
    for (const first of Object.keys(values).slice(0, 3)) {
      await pick(page, [first]);
      const seconds = expectedValues(position, first);
      expect(await valuesOf(page)).toEqual(seconds);
      for (const value of Object.values(seconds)) seen.add(value);
      await page.keyboard.press("Escape");
    }
  }
  expect([...seen].sort()).toEqual(["draw", "loss", "win"]);
});

test("a position is searched once, however many stones are picked in it", async ({
  page,
  site,
}) => {
  await holdAnswers(page);
  await page.goto(site.url + analysisAt(10));
  await answersHeld(page, 1);
  await release(page);
  await pick(page, ["b5"]);
  await expect(voice(page)).toContainText("second stone, with b5");
  await expect(square(page, "e3")).toHaveAccessibleName(/los/);
  expect(await page.evaluate(() => window.asked.length)).toBe(1);
});

test("three lines follow the board, and pressing one plays its first turn", async ({
  page,
  site,
}) => {
  await page.goto(site.url + analysisAt(17));
  const firstTurns = page.locator(".lines strong");
  const played = await turnsOf(page);
  for (const index of [1, 0]) {
    const legal = new Game({ position: (await stateOf(page)).position }).turns();
    const count = Math.min(3, legal.length);
    await expect(firstTurns).toHaveCount(count);
    const turns = await firstTurns.allTextContents();
    expect(new Set(turns).size).toBe(count);
    expect(legal).toEqual(expect.arrayContaining(turns));
    await firstTurns.nth(index).click();
    played.push(turns[index]);
    expect(await turnsOf(page)).toEqual(played);
  }
});

test("placing that is not solved gets lines and chances, and no values", async ({ page, site }) => {
  await page.goto(`${site.url}#review/${new Game({ size: 7 }).link()}`);
  await expect(voice(page)).toContainText("Chances", { timeout: 20_000 });
  expect(await valuesOf(page)).toBeUndefined();
  await expect(page.locator(".lines strong").first()).toBeVisible();
});

test("“Seega is solved” shows on its board what it says", async ({ page, site }) => {
  await page.goto(`${site.url}#solved`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Seega is solved");
  await expect(voice(page)).toContainText("With best play, Light wins.");
  expect(Object.values(await valuesOf(page))).toEqual(Array(24).fill("loss"));
  await playTurn(page, "b2,d4");
  await page.reload();
  await expect(voice(page)).toContainText("Light to play. With best play, Light wins.");
  expect(Object.values(await valuesOf(page))).toContain("win");
  await action(page, "undo").click();
  await expect(voice(page)).toContainText("Dark to play");
});

test("“Seega is solved” has each variant's result, and its own board for each", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#solved`);
  const row = (name) => page.getByRole("row", { name }).getByRole("cell");
  await expect(row(/^Best play/)).toHaveText(["Light wins", "Draw", "Dark wins"]);
  await expect(row(/^Dark wins/)).toHaveText(["8.5%", "15.6%", "66.0%"]);
  await playTurn(page, "b2,d4");

  await page.getByRole("combobox").selectOption("kharbga");
  await expect(voice(page)).toContainText("Dark to play. With best play, Dark wins.");
  await playTurn(page, "c2,c4");
  await page.reload();
  await expect(page.getByRole("combobox")).toHaveValue("kharbga");
  await expect(voice(page)).toContainText("Light to play. With best play, Dark wins.");

  await page.goto(`${site.url}#solved/egyptian`);
  await expect.poll(() => valuesOf(page)).toEqual({ c1: "draw", c5: "draw" });
});

test("each first stone counts its good pairs, and the best pairs can be played", async ({
  page,
  site,
}) => {
  const start = Game.fromRecord("b3,c2");
  const winning = start.analysis().placings.filter(({ value }) => value === "light");
  await page.goto(`${site.url}#review/${start.link()}/1/try`);
  const pairs = page.getByRole("list", { name: "Best pairs" }).getByRole("button");
  await expect(pairs).toHaveText(Array(3).fill(/^(clear|narrow) win \w\d,\w\d/));
  const { counts } = await marksOf(page);
  for (const name of Object.keys(await valuesOf(page)))
    expect(counts[name] ?? 0).toBe(winning.filter(({ squares }) => squares.includes(name)).length);
  expect(new Set(Object.values(counts)).size).toBeGreaterThan(1);
  await pick(page, ["e5"]);
  await pairs.first().click();
  await expect(voice(page)).toContainText("Dark to play. With best play, Light wins.");
});

test("exact, proved and estimated look different", async ({ page, site }) => {
  const drawn = "a3,c5 a2,e3 a4,c1 b2,d4 b5,d1 b1,d2 a1,e1 b4,d3 b3,c4 e2,e5 a5,d5 c2,e4";
  for (const [position, text, isEstimate] of [
    [Game.fromRecord(drawn).position(), /With best play, it is a draw\.$/, false],
    ["xxx1o/ox1xx/o1o1x/oo1ox/x1ooo o 0", /Proved: Light can force a win\.$/, false],
    ["2x1o/x1o2/1xo1o/x2o1/1x2x o 5", /Chances, by estimate: Dark \d+%/, true],
  ]) {
    await page.goto(`${site.url}#review/${new Game({ position }).link()}`);
    await expect(voice(page)).toHaveText(text);
    await expect(page.locator(".balance.estimate")).toHaveCount(Number(isEstimate));
    expect((await page.locator(".lines").textContent()).includes("%")).toBe(isEstimate);
  }
});
