// Play without a pointer, without sight of the board, or without colour.

import { violationsOn } from "./support/axe.js";
import { BLOCK, CHAIN, LAST_STONE, WON_BY_CAPTURE } from "./support/games.js";
import {
  action,
  colourAt,
  expect,
  frames,
  lastAnnouncement,
  pick,
  playTurns,
  square,
  squaresOf,
  stateOf,
  test,
  turnsOf,
  twoPeople,
} from "./support/host.js";

const focusedSquare = (game) =>
  game.evaluate(({ shadowRoot }) => shadowRoot.activeElement?.dataset.square);

async function walkTo(page, game, name) {
  const here = await focusedSquare(game);
  const keys = [
    ["ArrowLeft", "ArrowRight"],
    ["ArrowDown", "ArrowUp"],
  ];
  for (const [axis, [less, more]] of keys.entries()) {
    const distance = name.charCodeAt(axis) - here.charCodeAt(axis);
    for (let step = 0; step < Math.abs(distance); step++)
      await page.keyboard.press(distance < 0 ? less : more);
  }
}

test("a whole game is played by keyboard alone, and the page never scrolls", async ({
  page,
  host,
  game,
}) => {
  await host(`${twoPeople()}<div style="height: 200vh; width: 200vw"></div>`);
  await page.keyboard.press("Tab");
  await expect(square(game, "c3")).toBeFocused();
  await expect(square(game, "c3")).toHaveCSS("outline-style", "solid");
  await page.evaluate(() => addEventListener("scroll", () => (window.scrolled = true)));

  for (const [index, turn] of WON_BY_CAPTURE.turns.entries()) {
    for (const name of squaresOf(turn)) {
      await walkTo(page, game, name);
      await page.keyboard.press(index % 2 ? "Enter" : "Space");
    }
    if ((await stateOf(page)).canEndTurn) {
      await page.keyboard.press("Tab");
      await expect(action(game, "end-turn")).toBeFocused();
      await page.keyboard.press("Enter");
    }
  }
  await expect(game).toHaveJSProperty("position", WON_BY_CAPTURE.position);
  await expect(lastAnnouncement(game)).toContainText("Light wins. Dark has no stones left.");
  expect(await page.evaluate(() => window.scrolled)).toBeUndefined();
});

test("Escape takes back a pick, and the focus stops at the edges", async ({ page, host, game }) => {
  await host(twoPeople(CHAIN));
  await square(game, "b3").press("Enter");
  await square(game, "c3").press("Enter");
  for (const entry of [["b3"], [], []]) {
    await page.keyboard.press("Escape");
    expect((await stateOf(page)).entry).toEqual(entry);
  }
  for (const [key, name] of [
    ["Home", "a3"],
    ["ArrowLeft", "a3"],
    ["End", "e3"],
    ["ArrowRight", "e3"],
  ]) {
    await page.keyboard.press(key);
    expect(await focusedSquare(game)).toBe(name);
  }
});

test("turns, captures, skips, refusals and results are announced", async ({ page, host, game }) => {
  await host(twoPeople());
  for (const [position, picks, words] of [
    ["5/5/5/5/5 x place", ["a1", "b2"], "Dark placed a1 and b2. Light to play."],
    [CHAIN, ["a2", "a1"], "Dark stepped from a2 to a1. Light to play."],
    [CHAIN, ["b3", "c3"], "Captured c4."],
    [CHAIN, ["b3", "c3", "c2"], "Dark went from b3 to c2 and captured c4, b2, and d2."],
    [CHAIN, ["c4"], "That stone is your opponent’s."],
    [BLOCK, ["a3", "a4"], "Light is blocked and skipped."],
    [LAST_STONE, ["d1", "d2"], "captured c2. Dark wins. Light has no stones left."],
  ]) {
    await game.evaluate((element, text) => (element.position = text), position);
    await pick(page, picks);
    await expect(lastAnnouncement(game)).toContainText(words);
  }
});

test("the computer's turn is announced after the person's", async ({ page, host, game }) => {
  await host(`<seega-game side="dark"></seega-game>`);
  await playTurns(page, "a1,a2");
  await expect.poll(() => turnsOf(game)).toHaveLength(2);
  await expect(game.getByRole("log").locator("p")).toHaveText([
    /^a1 picked/,
    "Dark placed a1 and a2.",
    /^Light placed \w\d and \w\d\. Your turn\./,
  ]);
});

test("forced colours keep the two sides and the empty squares apart", async ({
  page,
  host,
  game,
}) => {
  await host(twoPeople(CHAIN));
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ forcedColors: "active", colorScheme });
    const ground = colorScheme === "light" ? [255, 255, 255] : [0, 0, 0];
    await expect.poll(() => colourAt(game, "a5")).toEqual(ground);
    expect(await colourAt(game, "b3")).toEqual([0, 0, 0]);
    expect(await colourAt(game, "c4")).toEqual([255, 255, 255]);
  }
});

test("the sand theme's drawing is fetched only for it, and the sides stand apart with or without it", async ({
  page,
  host,
  game,
  errors,
}) => {
  errors.allow(/Failed to load|ERR_FAILED/);
  const brightness = async (name) => Math.max(...(await colourAt(game, name)));
  async function expectSidesApart() {
    await expect.poll(() => brightness("c4")).toBeGreaterThan(200);
    await expect.poll(() => brightness("b3")).toBeLessThan(140);
  }
  const drawing = () => game.locator("canvas").evaluate((canvas) => canvas.toDataURL());

  const { requests } = await host(twoPeople(CHAIN));
  expect(requests.filter((path) => path.includes("sand"))).toEqual([]);
  await page.route(/sand/, (route) => route.abort());
  const failure = page.waitForEvent("requestfailed");
  await game.evaluate((element) => element.setAttribute("theme", "sand"));
  await failure;
  await frames(page);
  await expectSidesApart();
  const standIn = await drawing();

  await page.unroute(/sand/);
  await host(twoPeople(CHAIN, 'theme="sand"'));
  await expectSidesApart();
  await expect.poll(async () => (await drawing()) === standIn).toBe(false);
  await expectSidesApart();

  await page.emulateMedia({ forcedColors: "active" });
  await expect.poll(() => colourAt(game, "a5")).toEqual([255, 255, 255]);
  expect(await colourAt(game, "b3")).toEqual([0, 0, 0]);
});

for (const theme of ["light", "dark", "sand"]) {
  test(`axe finds nothing in a chain, a result, a replay or a fault, in the ${theme} theme`, async ({
    page,
    host,
    game,
  }) => {
    const boards = [
      twoPeople(CHAIN, `theme="${theme}" sound`),
      twoPeople(LAST_STONE, `theme="${theme}" moves="d1xd2" lang="ar"`),
      twoPeople("", `theme="${theme}" mode="replay" moves="${WON_BY_CAPTURE.turns.join(" ")}"`),
      twoPeople("", `theme="${theme}" size="6" lang="it"`),
    ];
    await host(`<main><h1>Seega</h1>${boards.join("")}</main>`);
    await pick(game.first(), ["b3", "c3", "a1"]);
    expect(await violationsOn(page)).toEqual([]);
  });
}
