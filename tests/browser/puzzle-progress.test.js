// The puzzles' themes, rating, streak and shared result.

import { readFile } from "node:fs/promises";
import { BOOK, meetGoal, missGoal, toned } from "./support/learn.js";
import { button, seedTexts, storedTexts } from "./support/site.js";
import { action, expect, stateOf, test } from "./support/test.js";

const result = (page) => page.locator(".puzzle-result");
const stored = (data) => JSON.stringify({ version: 1, data });

async function ratingOf(page, site) {
  await page.goto(`${site.url}#puzzles`);
  return Number(/rating is (\d+)/.exec(await page.locator(".standing").textContent())?.[1]);
}

async function solveDaily(page, site, date) {
  await page.clock.setFixedTime(new Date(`${date}T12:00`));
  await page.goto("about:blank");
  await page.goto(`${site.url}#puzzles/daily`);
  const { position } = await stateOf(page);
  const puzzle = BOOK.find((entry) => entry.position === position);
  await meetGoal(page, puzzle);
  return BOOK.indexOf(puzzle) + 1;
}

test("every theme has a list, and Next puzzle keeps to the theme", async ({ page, site }) => {
  await page.goto(`${site.url}#puzzles`);
  await expect(page.locator(".themes a")).toHaveCount(9);
  await page.locator(".themes").getByRole("link", { name: "Sacrifices" }).click();
  const [first, second] = BOOK.filter(({ themes }) => themes.includes("sacrifice"));
  await page.getByRole("link", { name: "Next puzzle" }).click();
  await meetGoal(page, first);
  await expect(result(page)).toContainText("Sacrifices");
  await action(page, "continue").click();
  await expect(page).toHaveURL(`${site.url}#puzzles/${BOOK.indexOf(second) + 1}/sacrifice`);
  await page.getByRole("link", { name: "Sacrifices" }).click();
  await expect(page.getByText(/^1 of \d+ solved$/)).toBeVisible();
});

test("only a first try without a hint moves the rating", async ({ page, site }) => {
  await page.goto(`${site.url}#puzzles/1`);
  await meetGoal(page, BOOK[0]);
  await page.reload();
  await expect(result(page)).toContainText(/rating is \d+ \(\+\d+\)/);
  const risen = await ratingOf(page, site);
  expect(risen).toBeGreaterThan(1000);

  await page.goto(`${site.url}#puzzles/2`);
  await missGoal(page, BOOK[1]);
  await expect(result(page)).toContainText(/\(−\d+\)/);
  const fallen = await ratingOf(page, site);
  expect(fallen).toBeLessThan(risen);

  await page.goto(`${site.url}#puzzles/2`);
  await meetGoal(page, BOOK[1]);
  await page.goto(`${site.url}#puzzles/3`);
  await action(page, "clue").click();
  await page.goto(`${site.url}#puzzles`);
  await page.goto(`${site.url}#puzzles/3`);
  await meetGoal(page, BOOK[2]);
  expect(await ratingOf(page, site)).toBe(fallen);
});

test("a puzzle tried before there were ratings is not rated", async ({ page, site }) => {
  await seedTexts(page, site, { "seega:puzzles": stored({ [BOOK[0].position]: "tried" }) });
  await page.goto(`${site.url}#puzzles/1`);
  await meetGoal(page, BOOK[0]);
  expect(await ratingOf(page, site)).toBeNaN();
});

test("the streak counts days in a row, and a missed day ends it", async ({ page, site }) => {
  await solveDaily(page, site, "2030-02-28");
  await solveDaily(page, site, "2030-03-01");
  await expect(result(page)).toContainText("Daily streak: 2 days.");

  await page.clock.setFixedTime(new Date("2030-03-02T23:00"));
  await page.goto(`${site.url}#puzzles`);
  await expect(page.locator(".standing")).toContainText("Daily streak: 2 days.");
  await solveDaily(page, site, "2030-03-03");
  await expect(result(page)).toContainText("Daily streak: one day.");
});

test("a result is shared as text that gives nothing away", async ({ page, site, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const number = await solveDaily(page, site, "2030-03-01");
  await action(page, "share-result").click();
  await expect(result(page)).toContainText("copied");
  expect((await page.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([
    `Seega puzzle ${number}: solved at the first try.`,
    "Daily streak: one day.",
    `${site.url}#puzzles/${number}`,
  ]);
});

test("all progress joins another browser's by a backup, and the earlier try stands", async ({
  page,
  site,
  newProfile,
}) => {
  const mistake = { at: 1, position: "p", ending: "count", played: "a1-a2", best: "b1-b2" };
  const textsOf = (values) =>
    Object.fromEntries(
      Object.entries(values).map(([name, data]) => [`seega:${name}`, stored(data)]),
    );
  const [early, late] = [1, 2].map((at) => ({ at, rating: 900, score: at - 1 }));
  await seedTexts(
    page,
    site,
    textsOf({
      "first-tries": { a: early, b: late },
      dailies: [7],
      course: ["one"],
      mistakes: [{ ...mistake, at: 5, solved: true }],
    }),
  );
  await page.goto(`${site.url}#games`);
  const download = page.waitForEvent("download");
  await button(page, "Export everything").click();
  const buffer = await readFile(await (await download).path());

  const other = await newProfile();
  await seedTexts(
    other,
    site,
    textsOf({
      "first-tries": { a: late, b: early, c: late },
      dailies: [8],
      course: ["two"],
      mistakes: [mistake],
    }),
  );
  await other.goto(`${site.url}#games`);
  await other
    .locator(".backup [type=file]")
    .setInputFiles({ name: "b.json", mimeType: "application/json", buffer });
  await expect
    .poll(() => storedTexts(other))
    .toMatchObject(
      textsOf({
        "first-tries": { a: early, b: early, c: late },
        dailies: [8, 7],
        course: ["two", "one"],
        mistakes: [{ ...mistake, solved: true }],
      }),
    );

  // Its position is not one that the rules accept.
  await other.goto(`${site.url}#puzzles/mine/1`);
  await expect(other.getByText("Review a game that you have played")).toBeVisible();
});

test("damaged progress does not stop a puzzle", async ({ page, site }) => {
  const names = ["first-tries", "dailies", "mistakes"];
  await seedTexts(
    page,
    site,
    Object.fromEntries(names.map((name) => [`seega:${name}`, stored([null])])),
  );
  expect(await ratingOf(page, site)).toBeNaN();
  await page.getByRole("link", { name: "Next puzzle" }).click();
  await toned(page, "task");
  await meetGoal(page, BOOK[0]);
  expect(await ratingOf(page, site)).toBeGreaterThan(1000);
});
