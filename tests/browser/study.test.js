// The study board: side lines, annotations, saving, and what an author makes of them.

import { readFile } from "node:fs/promises";
import { BLUNDER, marksOf, reviewed, shared } from "./support/learn.js";
import { listedGames, openMenu, storedGames, turnsOf } from "./support/site.js";
import { action, expect, loadGame, pick, playTurn, playTurns, test } from "./support/test.js";

const Game = await loadGame();
const CHAIN = '[Position "2x2/2o2/1x3/xo1ox/4o x 0"]';
const TREE = "1. b2,d4! {sound} (1. a2,e4?! 2. b1,b5 (2. c2,c4)) 2. a1,e5";
const studyOf = (record) => `#review/${Game.fromRecord(record).link()}/0/try`;

const turn = (page, text) => page.locator(".tree button", { hasText: text });
const square = (page, name) => page.locator(`[data-square="${name}"]`);
const turnsIn = (record) =>
  record
    .replace(/^\[.*\n/gm, "")
    .trim()
    .replaceAll("\n", " ");

async function movetext(page) {
  const { record } = await shared(page);
  await page.keyboard.press("Escape");
  return turnsIn(record);
}

async function save(page, name) {
  await page.getByRole("dialog").getByLabel("Name").fill(name);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
}

test("a tree is built and annotated, and outlasts a reload and a link", async ({
  page,
  site,
  newProfile,
}) => {
  await page.goto(site.url + studyOf("[Size 5]"));
  await playTurns(page, "b2,d4 a1,e5");
  await action(page, "go-first").click();
  await playTurns(page, "a2,e4 b1,b5");
  await action(page, "go-previous").click();
  await action(page, "glyph-dubious").click();
  await playTurn(page, "c2,c4");
  await turn(page, "b2,d4").click();
  await action(page, "glyph-good").click();
  await page.getByLabel("Comment").pressSequentially("very <b>sound</b>");
  const written = TREE.replace("sound", "very <b>sound</b>");
  expect(await movetext(page)).toBe(written);

  await page.reload();
  await expect(page.getByLabel("Comment")).toHaveValue("very <b>sound</b>");
  const friend = await newProfile();
  await friend.goto(page.url());
  await expect(friend.locator(".tree p")).toHaveText("very <b>sound</b>");
  expect(await movetext(friend)).toBe(written);
});

test("a line is promoted or deleted, and either is undone", async ({ page, site }) => {
  await page.goto(site.url + studyOf(TREE));
  await turn(page, "c2,c4").click();
  expect(await turnsOf(page)).toEqual(["a2,e4", "c2,c4"]);
  await action(page, "promote").click();
  await action(page, "promote").click();
  await page.keyboard.press("ArrowLeft");
  expect(await movetext(page)).toBe("1. a2,e4?! (1. b2,d4! {sound} 2. a1,e5) 2. c2,c4 (2. b1,b5)");
  await action(page, "delete").click();
  expect(await movetext(page)).toBe("1. b2,d4! {sound} 2. a1,e5");
  for (let undos = 0; undos < 3; undos++) await action(page, "undo-edit").click();
  expect(await movetext(page)).toBe(TREE);
});

test("arrows and rings are drawn by picks, by keys and by the right button", async ({
  page,
  site,
}) => {
  await page.goto(site.url + studyOf(CHAIN));
  await action(page, "draw").click();
  await pick(page, ["b3", "c3"]);
  await square(page, "c4").focus();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await action(page, "draw").click();
  await square(page, "a1").hover();
  await page.mouse.down({ button: "right" });
  await square(page, "b1").hover();
  await page.mouse.up({ button: "right" });
  await page.reload();
  const arrows = [
    ["b3", "c3"],
    ["a1", "b1"],
  ];
  await expect.poll(() => marksOf(page)).toEqual({ arrows, rings: ["c4"] });
  expect(await turnsOf(page)).toEqual([]);
});

test("a saved study follows each change, but never writes over another tab's", async ({
  page,
  site,
}) => {
  await page.goto(site.url + studyOf(TREE));
  await action(page, "save").click();
  await save(page, "Gates");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await playTurn(other, "a3,e3");
  await expect(other.getByText("Every change is saved")).toBeVisible();
  await playTurn(page, "a4,e2");
  await expect(action(page, "save")).toHaveText("Save as a study");
  const [{ kind, snapshot }, ...more] = await storedGames(page);
  expect([kind, /a3,e3/.test(snapshot.record), /a4,e2/.test(snapshot.record), more]).toEqual([
    "study",
    true,
    false,
    [],
  ]);

  const rows = await listedGames(page);
  await expect(rows).toContainText(["Gates"]);
  await rows.getByRole("button", { name: "Open" }).click();
  await expect(turn(page, "a3,e3")).toBeVisible();
});

test("a review is kept as a study, with its better turns as side lines", async ({ page, site }) => {
  await page.goto(`${site.url}#review/${Game.fromRecord(BLUNDER).link()}`);
  await reviewed(page);
  await action(page, "keep").click();
  await save(page, "My blunder");
  expect(await movetext(page)).toMatch(/^1\. e2-d2\?\? \{Light played e2-d2.*\} \(1\. c2xc3\)/);
});

test("a line becomes a puzzle, which the engine checks", async ({ page, site }) => {
  const findings = page.locator(".findings li");
  await page.goto(site.url + studyOf('[Position "4o/5/2o2/x4/3x1 x 0"] a2-b2 c3-c2 d1xd2'));
  await action(page, "puzzle").click();
  await expect(findings.first()).toContainText("a2-b2 does not work");

  await page.goto(site.url + studyOf('[Position "4o/5/3x1/1xo2/3x1 x 0"]'));
  await playTurn(page, "d1xd2");
  await action(page, "puzzle").click();
  await expect(findings).toHaveText([/^d1xd2 works.*Just as good: d3xd2\.$/]);
  await page.getByRole("button", { name: "Share the puzzle" }).click();
  await expect(page.getByLabel("Embed code")).toHaveValue(
    /<seega-game mode="puzzle" record='.*d1xd2'>/,
  );
  await page.goto(await page.getByLabel("Link", { exact: true }).inputValue());
  await expect(page.getByText("Find the best turn.")).toBeVisible();
  await playTurn(page, "d1xd2");
  await expect(page.getByText("Solved")).toBeVisible();
});

test("Share gives a QR code, and the position as SVG and PNG", async ({ page, site }) => {
  await page.goto(site.url + studyOf(`${CHAIN} {[%cal Gb3c3]}`));
  await square(page, "a1").waitFor();
  await openMenu(page, "Share");
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  async function downloaded(name) {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name }).click(),
    ]);
    return readFile(await download.path());
  }
  expect(`${await downloaded("SVG")}`).toBe(Game.fromRecord(`${CHAIN} {[%cal Gb3c3]}`).diagram());
  const png = await downloaded("PNG");
  expect([`${png.subarray(1, 4)}`, png.readUInt32BE(16)]).toEqual(["PNG", 3 * 352]);
});

test("a worksheet prints six puzzles to a sheet, and then the answers", async ({ page, site }) => {
  await page.goto(`${site.url}#worksheet/chain/any/2`);
  await expect(page.locator(".tasks li")).toHaveCount(12);
  const positions = await page
    .locator(".tasks img")
    .evaluateAll((all) => all.map(({ alt }) => alt));
  const lines = await page.locator(".answers .notation").allTextContents();
  for (const [index, position] of positions.entries()) {
    const { lost, history } = Game.fromRecord(`[Position "${position}"] ${lines[index]}`).state();
    expect(lost[history[0].side]).toBeLessThan(lost.dark + lost.light - lost[history[0].side]);
  }
  for (const format of ["A4", "Letter"]) {
    const margin = { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" };
    expect(`${await page.pdf({ format, margin })}`.match(/\/Type \/Page\b/g)).toHaveLength(3);
  }
});

test.describe("Import", () => {
  async function choose(page, site, buffer) {
    await page.goto(`${site.url}#games`);
    await page.getByRole("button", { name: "Import a game" }).click();
    const file = { name: "file.txt", mimeType: "text/plain", buffer };
    await page.getByRole("dialog").locator("[type=file]").setInputFiles(file);
  }

  test("offers each of several games, and opens one with side lines as a study", async ({
    page,
    site,
  }) => {
    await choose(page, site, Buffer.from(`Game 1\nc2,c4 a1,a2\nGame 2\n${TREE}`));
    await page.locator(".several li").nth(1).getByRole("button").click();
    await expect(turn(page, "b1,b5")).toBeVisible();
    expect((await storedGames(page)).map(({ kind }) => kind)).toEqual(["study"]);
  });

  test("names the cause of a refusal", async ({ page, site }) => {
    for (const [text, cause] of [
      ['[Dark "\xc3\xcd\xe3\xcf"] b2,d4', "save it as UTF-8"],
      ['[Variant "Shax"] b2,d4', "standard, egyptian and kharbga"],
      ["b2,d4 (a1,c3)", "Turn 1 (a1,c3): The centre stays empty"],
    ]) {
      await choose(page, site, Buffer.from(text, "latin1"));
      await expect(page.getByRole("dialog").getByRole("alert")).toContainText(cause);
      await page.keyboard.press("Escape");
    }
  });

  test("knows a backup by its content, which keeps both versions of a study", async ({
    page,
    site,
  }) => {
    await page.goto(site.url + studyOf(TREE));
    await action(page, "save").click();
    await save(page, "Gates");
    const texts = await page.evaluate(() =>
      Object.entries(localStorage).map(([key, text]) => [key.slice(6), text]),
    );
    await page.getByLabel("Comment").fill("later");
    const backup = { format: "seega-backup", version: 1, texts: Object.fromEntries(texts) };
    await choose(page, site, Buffer.from(JSON.stringify(backup)));
    await expect(page.getByRole("dialog")).toContainText("brought up to date: 1");
    const records = (await storedGames(page)).map(({ snapshot }) => turnsIn(snapshot.record));
    expect(records.toSorted()).toEqual([TREE, `{later} ${TREE}`]);
  });
});
