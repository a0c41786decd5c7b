// Games are kept: through reloads, killed tabs, other tabs, and storage that fails.

import { readFile } from "node:fs/promises";
import {
  button,
  CHAIN,
  DARK_WINS,
  listedGames,
  newGame,
  openMenu,
  openWith,
  playAnyTurn,
  pressForNewBoard,
  prompt,
  resign,
  saved,
  seedTexts,
  turnCount,
  turnsOf,
} from "./support/site.js";
import { action, expect, pick, playTurn, playTurns, stateOf, test } from "./support/test.js";

const storedTexts = (page) => page.evaluate(() => ({ ...localStorage }));

async function openTab(context, site) {
  const page = await context.newPage();
  await page.goto(site.url);
  await stateOf(page);
  return page;
}

test("a reload resumes after the first stone of two", async ({ page, site }) => {
  await openWith(page, site, saved("b2,d4"));
  await pick(page, ["a1"]);
  const before = await stateOf(page);
  await page.reload();
  expect(await stateOf(page)).toEqual(before);
  await pick(page, ["a2"]);
  expect(await turnsOf(page)).toEqual(["b2,d4", "a1,a2"]);
});

test("a killed tab resumes in mid-chain", async ({ context, page, site }) => {
  await openWith(page, site, saved(CHAIN));
  await pick(page, ["b3", "c3"]);
  const before = await stateOf(page);
  expect(before.canEndTurn).toBe(true);
  const crashed = page.waitForEvent("crash");
  (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;

  const next = await openTab(context, site);
  expect(await stateOf(next)).toEqual(before);
  await pick(next, ["c2"]);
  expect(await turnsOf(next)).toEqual(["b3xc3xc2"]);
});

test("a reload while the computer thinks keeps the person's turn, and the computer answers", async ({
  page,
  site,
}) => {
  await openWith(page, site, saved('[Size "9"]', { opponent: "computer", side: "dark", level: 3 }));
  // Holds the question back, so that the reload is sure to come before the answer.
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await playTurn(page, "a1,a2");
  await expect(page.getByText("is thinking").first()).toBeVisible();
  await page.reload();
  await turnCount(page, 2);
  expect((await turnsOf(page))[0]).toBe("a1,a2");
});

test("a new game keeps the one in progress, which can be resumed", async ({ page, site }) => {
  await openWith(page, site, saved("b2,d4 a1,e5"));
  await newGame(page, { size: 7 });
  await newGame(page, { size: 9 });
  await expect(await listedGames(page)).toHaveText([/5×5 · 2 turns/]);
  await pressForNewBoard(page, "Resume");
  expect(await turnsOf(page)).toEqual(["b2,d4", "a1,e5"]);
  const games = Object.keys(await storedTexts(page)).filter((key) => key.startsWith("seega:game:"));
  expect(games, "boards that nobody played on are not kept").toHaveLength(1);
});

test("finished games are counted by level, and can be replayed, exported and deleted", async ({
  page,
  site,
}) => {
  const computer = { opponent: "computer", side: "dark", level: 3 };
  const drawn = saved('[Result "1/2-1/2"] b2,d4', { ...computer, level: 5 });
  await openWith(page, site, saved(DARK_WINS, computer), drawn);
  await playTurn(page, "d1xd2");
  await pressForNewBoard(page, "Rematch as Light");
  await resign(page);

  const rows = await listedGames(page);
  await expect(rows).toHaveText([
    /^Lost · Light against level 3/,
    /^Won · Dark against level 3/,
    /^Drawn/,
  ]);
  const table = page.locator("tbody :is(th, td)");
  await expect(table).toHaveText(["3 · Steady", "1", "0", "1", "5 · Strong", "0", "1", "0"]);

  await button(rows.nth(1), "Export").click();
  await expect(page.getByLabel("Record")).toHaveValue(
    /\[Dark "Player"\]\n\[Light "Level 3"\][^]*1\. d1xd2/,
  );
  await button(page, "Close").click();

  await button(rows.nth(0), "Delete").click();
  await button(page, "Cancel").click();
  await button(rows.nth(0), "Delete").click();
  await button(page.locator("dialog"), "Delete").click();
  await expect(rows).toHaveCount(2);
  await page.reload();
  await expect(table).toHaveText(["3 · Steady", "1", "0", "0", "5 · Strong", "0", "1", "0"]);

  await button(rows.nth(0), "Replay").click();
  await expect(page.locator("seega-game")).toHaveAttribute("mode", "replay");
  expect(await turnsOf(page)).toEqual(["d1xd2"]);
});

test.describe("two tabs", () => {
  test("that play on in one game each keep their own", async ({ context, page, site }) => {
    await openWith(page, site, saved("b2,d4"));
    const other = await openTab(context, site);
    await playTurn(page, "a1,a2");
    await playTurns(other, "e1,e2 e3,e4");
    await playTurns(page, "a3,a4 a5,b5");
    await Promise.all([page.reload(), other.reload()]);
    expect(await turnsOf(page)).toEqual(["b2,d4", "a1,a2", "a3,a4", "a5,b5"]);
    expect(await turnsOf(other)).toEqual(["b2,d4", "e1,e2", "e3,e4"]);
    await expect(await listedGames(page)).toHaveText([/4 turns/, /3 turns/]);
  });

  test("leave one game when only one of them plays", async ({ context, page, site }) => {
    await openWith(page, site, saved("b2,d4"));
    await playTurn(await openTab(context, site), "a1,a2");
    await page.reload();
    expect(await turnsOf(page)).toEqual(["b2,d4"]);
    await expect(await listedGames(page)).toHaveText([/2 turns/]);
  });

  test("lose no turn when one takes back what the other still shows", async ({
    context,
    page,
    site,
  }) => {
    await openWith(page, site, saved("b2,d4 a1,a2"));
    const other = await openTab(context, site);
    await action(other, "undo").click();
    await expect
      .poll(async () => Object.values(await storedTexts(other)).join())
      .toContain("a1,a2");
    await page.close();
    await expect(await listedGames(other)).toHaveText([/1 turn/, /2 turns/]);
  });

  test("do not bring a deleted game back, until it is played on", async ({
    context,
    page,
    site,
  }) => {
    await openWith(page, site, saved("b2,d4"));
    await page.evaluate(() => addEventListener("storage", () => (window.heard = true)));
    const other = await openTab(context, site);
    await button(await listedGames(other), "Delete").click();
    await button(other.locator("dialog"), "Delete").click();
    await page.waitForFunction(() => window.heard);
    await page.reload();
    expect(await turnsOf(page)).toEqual(["b2,d4"]);
    await expect(await listedGames(page)).toHaveCount(0);
    await openMenu(page, "Play");
    await playTurn(page, "a1,a2");
    await expect(await listedGames(page)).toHaveText([/2 turns/]);
  });

  test("start different games without touching each other's", async ({ context, page, site }) => {
    await openWith(page, site, saved("b2,d4"));
    const other = await openTab(context, site);
    await newGame(other, { opponent: "human", size: 7 });
    await playTurn(other, "g6,g7");
    await page.reload();
    expect(await turnsOf(page)).toEqual(["b2,d4"]);
    await expect(await listedGames(page)).toHaveText([/7×7/, /5×5/]);
  });
});

const FAILURES = {
  blocked: () => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  },
  full: () => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // Less may still fit.
      }
    }
  },
};

for (const [name, breakStorage] of Object.entries(FAILURES)) {
  test(`with storage ${name}, play goes on and the player is told once`, async ({ page, site }) => {
    await page.addInitScript(breakStorage);
    await page.goto(site.url);
    await turnCount(page, 1);
    await playAnyTurn(page);
    await turnCount(page, 3);
    const warning = page.getByText("Games cannot be saved");
    await expect(warning).toHaveCount(1);
    await button(page, "Close").click();

    await newGame(page, { opponent: "human" });
    await playTurn(page, "a1,a2");
    await expect(await listedGames(page)).toHaveText([/1 turn/, /3 turns/]);
    await expect(warning).toHaveCount(0);
  });
}

test("a game that met full storage survives a reload, and is saved once there is room", async ({
  context,
  page,
  site,
}) => {
  await openWith(page, site, saved("b2,d4"));
  await page.evaluate(FAILURES.full);
  await playTurn(page, "a1,a2");
  await page.reload();
  await turnCount(page, 2);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await playTurn(page, "a3,a4");
  expect(await turnsOf(await openTab(context, site))).toEqual(["b2,d4", "a1,a2", "a3,a4"]);
});

const UNREADABLE = {
  "cut short": '{"version":1,"data":{"opponent":"hum',
  "of a newer version": JSON.stringify({ version: 2, data: saved("b2,d4") }),
  "with an illegal turn": JSON.stringify({ version: 1, data: saved("b2,c3") }),
  "of the wrong shape": JSON.stringify({ version: 1, data: saved("b2,d4", { snapshot: null }) }),
};

for (const [name, text] of Object.entries(UNREADABLE)) {
  test(`a saved game ${name} is set aside, never wiped`, async ({ page, site }) => {
    await seedTexts(page, site, {
      "seega:game:odd": text,
      "seega:latest": '{"version":1,"data":"game:odd"}',
    });
    await page.goto(site.url);
    await expect(page.getByText("set aside in My games")).toBeVisible();
    await turnCount(page, 1);
    await newGame(page, { opponent: "human" });
    expect((await storedTexts(page))["seega:game:odd"]).toBe(text);

    await expect(await listedGames(page)).toHaveText([/game:odd/]);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Download").click(),
    ]);
    expect(await readFile(await download.path(), "utf8")).toBe(text);
  });
}

test("newer settings are set aside before they are replaced, and other sites' data is left alone", async ({
  page,
  site,
}) => {
  const newer = '{"version":2,"data":{"theme":"sepia"}}';
  await seedTexts(page, site, { "seega:settings": newer, neighbour: "theirs" });
  await page.goto(site.url);
  await openMenu(page, "Settings");
  await page.getByRole("radio", { name: "Dark" }).check();
  const texts = await storedTexts(page);
  const aside = Object.keys(texts).filter((key) => key.startsWith("seega:aside:settings"));
  expect(aside.map((key) => texts[key])).toEqual([newer]);
  expect(texts.neighbour).toBe("theirs");
});

// The fixture was written by the first release. It is never to be changed.
test("stored data of version 1 opens", async ({ page, site }) => {
  const texts = JSON.parse(
    await readFile(new URL("fixtures/storage-v1.json", import.meta.url), "utf8"),
  );
  await seedTexts(page, site, texts);
  await page.goto(site.url);
  expect(await stateOf(page)).toMatchObject({ size: 7, ending: "draw", entry: ["c1"] });
  expect(await turnsOf(page)).toEqual(["a1,a2", "b1,b2"]);
  await expect(prompt(page)).toHaveText("Match: game 2 of 2. Player 1 has Dark.");
  await expect(page.locator("seega-game[theme=dark][threats]")).toBeVisible();
  await expect(await listedGames(page)).toHaveText([
    /^Two players/,
    /^Dark, by link/,
    /^Light wins · Two players/,
    /^Lost · Light against level 4/,
  ]);
  await page.goto(`${site.url}#lessons`);
  await expect(page.getByRole("link", { name: /Placing.*done/ })).toBeAttached();
  await page.goto(`${site.url}#puzzles`);
  await expect(page.getByText(/^1 of \d+ solved$/)).toHaveCount(1);
  expect(Object.keys(await storedTexts(page)).sort()).toEqual(Object.keys(texts).sort());
});
