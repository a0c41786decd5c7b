// The ladder, the rating, the end of a game, and watching two characters play.

import { readFile } from "node:fs/promises";
import {
  button,
  CHAIN,
  DARK_WINS,
  fixture,
  listedGames,
  openMenu,
  openWith,
  playAnyTurn,
  pressForNewBoard,
  prompt,
  resign,
  saved,
  seedTexts,
  storedTexts,
  turnCount,
  turnsOf,
} from "./support/site.js";
import { action, expect, playTurn, stateOf, test } from "./support/test.js";

const against = (character, record, more) =>
  saved(record, { opponent: "computer", side: "dark", level: 1, character, ...more });
const rung = (page, id) => page.locator(`[data-character=${id}]`);
const logOf = async (page) =>
  JSON.parse((await storedTexts(page))["seega:results"] ?? '{"data":[]}').data;

async function shownRating(page) {
  await openMenu(page, "Ladder");
  return Number(await page.locator(".rating b").textContent());
}

/** The rating and its change, as the end of a game tells them. */
async function toldRating(page) {
  await expect(prompt(page)).toContainText(/rating: \d/);
  const [, rating, sign, change] = /rating: (\d+)(?: \(([+−])(\d+))?/.exec(
    await prompt(page).textContent(),
  );
  return { rating: Number(rating), change: sign === "+" ? +change : -change };
}

test("the ladder lists ten opponents, weakest first, and starts a game against any", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#ladder`);
  await expect(page.locator(".rungs li > svg")).toHaveCount(10);
  const ratings = (await page.locator(".rungs small").allTextContents()).map(Number);
  expect(ratings).toEqual(ratings.toSorted((a, b) => a - b));
  await expect(page.locator(".rungs .primary")).toHaveAccessibleName("Play: Clay Beetle");
  await pressForNewBoard(page, "Play: Glass Cobra");
  await turnCount(page, 1);
  await expect(page.locator("#board[character=cobra][side=light]")).toContainText("Glass Cobra");
});

test("a rating moves, outlasts the deletion of its games, and survives export and import", async ({
  page,
  site,
  newProfile,
}) => {
  await openWith(page, site, against("hare", DARK_WINS));
  await playTurn(page, "d1xd2");
  const won = await toldRating(page);
  await expect(prompt(page)).toContainText("Your provisional rating");
  await page.reload();
  expect(await toldRating(page)).toEqual(won);
  await pressForNewBoard(page, "Next: Painted Goose");
  await playAnyTurn(page);
  await resign(page);
  const lost = await toldRating(page);
  expect(lost.change).toBeLessThan(0);
  expect(lost.rating).toBe(won.rating + lost.change);

  await button((await listedGames(page)).first(), "Delete").click();
  await button(page.locator("dialog"), "Delete").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export everything").click(),
  ]);
  expect(await shownRating(page)).toBe(lost.rating);
  await expect(rung(page, "hare")).toContainText("Won 1 · Drawn 0 · Lost 0");
  await expect(rung(page, "goose")).toContainText("Won 0 · Drawn 0 · Lost 1");
  await expect(page.locator(".rating-graph")).toHaveAccessibleName(
    new RegExp(`to ${lost.rating}\\..*highest ${won.rating}`),
  );

  const file = {
    name: "backup.json",
    mimeType: "application/json",
    buffer: await readFile(await download.path()),
  };
  async function restore(scope) {
    await listedGames(scope);
    await scope.locator(".backup [type=file]").setInputFiles(file);
    await button(scope, "Close").click();
  }
  const fresh = await newProfile();
  await fresh.goto(site.url);
  await restore(fresh);
  await restore(fresh);
  expect(await shownRating(fresh)).toBe(lost.rating);

  const used = await newProfile();
  await openWith(used, site, against("cat", DARK_WINS));
  await playTurn(used, "d1xd2");
  await restore(used);
  expect((await logOf(used)).map(({ character }) => character)).toEqual(["hare", "goose", "cat"]);
});

test("a win with Dark is worth more than one with Light, unless the start was fair", async ({
  site,
  newProfile,
}) => {
  const gain = async (record, more) => {
    const page = await newProfile();
    await openWith(page, site, against("hare", record, more));
    await playTurn(page, "d1xd2");
    return (await toldRating(page)).rating;
  };
  const LIGHT_WINS = '[Position "5/5/5/1ox2/3o1 o 0"]';
  const gap = async (start) =>
    (await gain(DARK_WINS, { start })) - (await gain(LIGHT_WINS, { side: "light", start }));
  const usual = await gap(undefined);
  expect(usual).toBeGreaterThan(0);
  expect(await gap("fair")).toBeLessThan(usual);
});

const UNRATED = {
  "with a hint": [against("hare", DARK_WINS), "a hint or undo was used", "With help"],
  "in practice": [against("hare", DARK_WINS, { practice: true }), "a practice game", "Practice"],
  "under the other ending": [
    against("hare", `[Ending "draw"] ${DARK_WINS}`),
    "only standard 5×5 games",
    "Won",
  ],
  "on 7×7": [
    against("hare", '[Position "7/7/7/7/7/1xo4/3x3 x 0"]'),
    "only standard 5×5 games",
    "7×7",
  ],
};
for (const [name, [save, reason, mark]] of Object.entries(UNRATED)) {
  test(`a game ${name} is unrated, and says why`, async ({ page, site }) => {
    await openWith(page, site, save);
    if (name === "with a hint") {
      await action(page, "hint").click();
      await page.waitForFunction(() => document.querySelector("#board").snapshot.assisted);
    }
    await playTurn(page, "d1xd2");
    await expect(prompt(page)).toContainText(`Unrated: ${reason}`);
    expect((await logOf(page)).filter(({ rated }) => rated)).toEqual([]);
    await expect(await listedGames(page)).toContainText([mark]);
  });
}

test("undoing a loss does not take it out of the rating", async ({ page, site }) => {
  await openWith(page, site, against("hare", '[Position "5/5/2o2/x4/3x1 x 0"] a2-b2 c3-c2'));
  await resign(page);
  const { rating } = await toldRating(page);
  await action(page, "undo").click();
  await playTurn(page, "d1xd2");
  await expect(prompt(page)).toContainText("keeps this game’s first result");
  expect(await shownRating(page)).toBe(rating);
});

test("a game resigned before the player's first turn counts for nothing", async ({
  page,
  site,
}) => {
  await openWith(page, site, against("hare", DARK_WINS));
  await resign(page);
  await expect(prompt(page)).toContainText("Unrated: you had not played a turn.");
  expect(await logOf(page)).toEqual([]);
});

const NEXT_STEPS = {
  "a win is the next opponent": [against("hare", `${DARK_WINS} d1xd2`), "Next: Painted Goose"],
  "a win against a level is the next character": [
    against(undefined, `${DARK_WINS} d1xd2`),
    "Next: Reed Hare",
  ],
  "a win against the last is another game": [against("sphinx", `${DARK_WINS} d1xd2`), "Play again"],
  "a draw is another game": [against("hare", `${CHAIN} [Result "1/2-1/2"]`), "Play again"],
  "a loss is the review": [against("hare", `${CHAIN} [Result "0-1"]`), "Review"],
};
for (const [name, [save, label]] of Object.entries(NEXT_STEPS)) {
  test(`the best thing after ${name}`, async ({ page, site }) => {
    await openWith(page, site, saved("b2,d4"), { ...save, changed: 0 });
    await page.evaluate(() => {
      const { data } = JSON.parse(localStorage["seega:game:1"]);
      sessionStorage["seega:tab"] = JSON.stringify({
        version: 1,
        data: { name: "game:1", save: data },
      });
    });
    await page.reload();
    await expect(page.locator(".prompt .primary")).toHaveText([label]);
  });
}

// The fixture is what the first release with a ladder wrote. It is never to be changed.
test("stored data of the first ladder opens", async ({ page, site }) => {
  await seedTexts(page, site, await fixture("storage-v1-ladder.json"));
  await page.goto(`${site.url}#ladder`);
  await expect(page.locator(".rating")).toContainText("1 rated game");
  await expect(rung(page, "beetle")).toContainText("Lost 1");
  await expect(rung(page, "goose")).toContainText("Lost 1");
  await expect(await listedGames(page)).toHaveText([
    /^Your turn · Light, by link/,
    /^Your turn · Dark, by link/,
    /^Amira against Bo/,
    /^Lost · Light against Painted Goose/,
    /^Lost · Light against Clay Beetle.*Guided/,
  ]);
  await button(page.locator(".games li").first(), "Resume").click();
  await expect(page.locator("#board .title")).toHaveText("Count now?");
  await expect(button(page, "No, I am Dark")).toBeVisible();
  await button((await listedGames(page)).nth(2), "Resume").click();
  await expect(page.locator("#board[serious][face-to-face]")).toBeVisible();
  await page.locator("#new-game").click();
  await expect(page.locator(".big")).toContainText("A friend, here · 5×5 · 5+3");
});

test.describe("Watch", () => {
  test("has its buttons in view on a small phone", async ({ page, site }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto(`${site.url}#watch`);
    await expect(button(page, "Pause")).toBeInViewport({ ratio: 1 });
  });

  test("pauses, steps, and is as it was after a reload", async ({ page, site }) => {
    await page.goto(`${site.url}#ladder`);
    await page.getByRole("link", { name: "Watch two play" }).click();
    await page.getByLabel("Speed").selectOption("slow");
    await page.locator(".pairing select").first().selectOption("hare");
    await expect(page).toHaveURL(/#watch\/hare\/jackal$/);
    await expect.poll(() => turnsOf(page)).not.toEqual([]);
    await button(page, "Pause").click();
    const { length } = await turnsOf(page);
    await button(page, "One turn").click();
    await turnCount(page, length + 1);
    const turns = await turnsOf(page);

    await page.reload();
    await expect(button(page, "Go on")).toBeVisible();
    await expect(page.getByLabel("Speed")).toHaveValue("slow");
    expect(await turnsOf(page)).toEqual(turns);
    expect((await stateOf(page)).tags).toMatchObject({ Dark: "Reed Hare", Light: "Copper Jackal" });
  });

  test("plays to the end, starts again, and stores no game", async ({ page, site }) => {
    await page.goto(`${site.url}#watch/beetle/cat`);
    await page.getByLabel("Speed").selectOption("fast");
    await expect(button(page, "Again")).toBeVisible({ timeout: 50_000 });
    await expect(button(page, "One turn")).toBeDisabled();
    await button(page, "Again").click();
    expect((await stateOf(page)).outcome).toBeUndefined();
    expect(await storedTexts(page)).toEqual({});
  });
});
