import { readFileSync } from "node:fs";
import { join } from "node:path";
import { comeBackOffline, marksOf, voice } from "./support/learn.js";
import { DIST, action, expect, loadGame, playTurn, stateOf, test } from "./support/test.js";

const BOOK = JSON.parse(readFileSync(join(DIST, "learn/puzzles.json"), "utf8"));

/** The engine's view of the game on the board, as an attempt at `puzzle`. */
async function attemptAt(page, { gain, turns }) {
  await expect(action(page, "clue").or(action(page, "continue"))).toBeVisible();
  const record = await page.locator("seega-game").evaluate((board) => board.record);
  const game = (await loadGame()).fromRecord(record);
  return { ...game.attempt({ gain, turns }), legal: game.turns() };
}

async function solve(page, puzzle) {
  for (let attempt; (attempt = await attemptAt(page, puzzle)).status === "open";) {
    await playTurn(page, attempt.solutions.at(-1));
  }
  await expect(voice(page)).toHaveText("Solved!");
}

test("a puzzle of every grade is solved offline, and the progress is kept", async ({
  page,
  site,
}) => {
  await comeBackOffline(page, site, "#puzzles");
  for (const grade of [1, 2, 3, 4, 5]) {
    const index = BOOK.findIndex((puzzle) => puzzle.grade === grade);
    await page.goto(`${site.url}#puzzles/${index + 1}`);
    await expect(page.getByRole("heading", { name: `Puzzle ${index + 1}` })).toBeVisible();
    await solve(page, BOOK[index]);
  }
  await page.getByRole("link", { name: "All puzzles" }).click();
  await page.reload();
  await expect(page.getByText(/^1 of \d+ solved$/)).toHaveCount(5);
  await page.getByRole("link", { name: "Next puzzle" }).click();
  await expect(page.getByRole("heading", { name: "Puzzle 2" })).toBeVisible();
});

test("a wrong turn fails the puzzle, and trying again keeps the right turns", async ({
  page,
  site,
}) => {
  const index = BOOK.findIndex(({ turns }) => turns === 2);
  const puzzle = BOOK[index];
  await page.goto(`${site.url}#puzzles/${index + 1}`);
  await playTurn(page, (await attemptAt(page, puzzle)).solutions[0]);
  await expect(voice(page)).toContainText("one turn to go");
  const { position } = await stateOf(page);

  const { legal, solutions } = await attemptAt(page, puzzle);
  await playTurn(
    page,
    legal.find((turn) => !solutions.includes(turn)),
  );
  await expect(voice(page)).toContainText("falls short");
  await action(page, "retry").click();
  expect((await stateOf(page)).position).toBe(position);

  await page.getByRole("link", { name: "All puzzles" }).click();
  await expect(page.locator(`[aria-label="Puzzle ${index + 1}, tried"]`)).toBeAttached();
});

test("a wrong first turn is refuted on the board", async ({ page, site }) => {
  const index = BOOK.findIndex(({ turns }) => turns === 3);
  await page.goto(`${site.url}#puzzles/${index + 1}`);
  const { legal, solutions } = await attemptAt(page, BOOK[index]);
  await playTurn(
    page,
    legal.find((turn) => !solutions.includes(turn)),
  );
  await expect(action(page, "retry")).toBeFocused();
  const { history } = await stateOf(page);
  await expect(voice(page)).toContainText(`after ${history[1].turn}`);
});

test("the puzzle of the day follows the calendar, offline", async ({ page, site }) => {
  await comeBackOffline(page, site, "#puzzles/daily");
  const puzzleAt = async (time) => {
    await page.clock.setFixedTime(new Date(time));
    await page.reload();
    await expect(page.getByRole("heading", { name: "Puzzle of the day" })).toBeVisible();
    return (await stateOf(page)).position;
  };
  const morning = await puzzleAt("2030-03-01T00:01");
  expect(await puzzleAt("2030-03-01T23:59")).toBe(morning);
  const tomorrow = await puzzleAt("2030-03-02T00:01");
  expect(tomorrow).not.toBe(morning);

  await solve(
    page,
    BOOK.find(({ position }) => position === tomorrow),
  );
  await page.getByRole("link", { name: "All puzzles" }).click();
  await expect(page.getByRole("link", { name: "Puzzle of the day: solved" })).toBeVisible();
});

test.describe("with a book made for the test", () => {
  test.use({ serviceWorkers: "block" });

  const TWO_WAYS = { position: "x4/5/5/1ox1o/3o1 o 0", gain: 1, turns: 1, grade: 1 };
  const ONE_WAY = { position: "2o2/2x2/ox1xo/2o2/x4 o 0", gain: 1, turns: 1, grade: 1 };

  async function open(page, serve, puzzle) {
    const { url } = await serve({ files: { "learn/puzzles.json": JSON.stringify([puzzle]) } });
    await page.goto(`${url}#puzzles/1`);
    await expect(voice(page)).toHaveText(
      "You are Light. Capture one stone more than you lose, in one turn.",
    );
  }

  for (const turn of ["d1xd2", "e2xd2"]) {
    test(`${turn}, one of two turns that meet the goal, is accepted`, async ({ page, serve }) => {
      await open(page, serve, TWO_WAYS);
      await playTurn(page, turn);
      await expect(voice(page)).toHaveText("Solved!");
      await action(page, "continue").click();
      await expect(page.getByText("You have solved every puzzle.")).toBeVisible();
    });
  }

  test("a hint shows the stone, then the turn, which earns no tick", async ({ page, serve }) => {
    await open(page, serve, ONE_WAY);
    await action(page, "clue").click();
    expect(await marksOf(page)).toEqual({ rings: ["c2"], arrows: [] });
    await action(page, "solution").click();
    expect(await marksOf(page)).toEqual({ rings: [], arrows: [["c2", "c3"]] });
    await playTurn(page, "c2xc3");
    await expect(voice(page)).toContainText("That is the solution");
    await action(page, "continue").click();
    await expect(page.getByText("0 of 1 solved")).toBeVisible();
  });

  test("a solved puzzle opens for analysis", async ({ page, serve }) => {
    await open(page, serve, TWO_WAYS);
    await playTurn(page, "d1xd2");
    await action(page, "analyse").click();
    await expect(page.getByRole("heading", { name: "Analysis" })).toBeVisible();
    expect((await stateOf(page)).position).toBe(TWO_WAYS.position);
  });
});
