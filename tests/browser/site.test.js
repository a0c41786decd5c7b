// The first screen, New game, and what follows a game: rematch and match.

import { selfPlay } from "./support/learn.js";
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
  turnCount,
} from "./support/site.js";
import {
  action,
  expect,
  loadGame,
  PHONE,
  playTurn,
  square,
  stateOf,
  test,
} from "./support/test.js";

const board = (page) => page.locator("#board");

test("the first screen is a 5×5 board against the beetle, with the person as Light", async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await turnCount(page, 1);
  expect(await stateOf(page)).toMatchObject({ size: 5, side: "light", ending: "count" });
  await expect(board(page)).toHaveAttribute("character", "beetle");
  await expect(page.locator("dialog")).toHaveCount(0);
});

for (const [name, viewport] of Object.entries({
  upright: PHONE.viewport,
  sideways: { width: 568, height: 320 },
})) {
  test.describe(`on a small phone held ${name}`, () => {
    test.use({ ...PHONE, viewport });

    test("the board, the status and the next step fit without scrolling", async ({
      page,
      site,
    }) => {
      const expectAllInView = async (next) => {
        const parts = [square(page, "a1"), square(page, "e5"), page.locator(".status"), next];
        for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
          viewport.width,
        );
      };
      await page.goto(site.url);
      await turnCount(page, 1);
      await expectAllInView(prompt(page));
      await resign(page);
      await expectAllInView(button(page, "Play again"));
    });
  });
}

test("the guided game is offered while the first stones are placed, and can be declined", async ({
  page,
  site,
  newProfile,
}) => {
  const offer = (scope) => scope.getByRole("link", { name: "Show me" });
  await page.goto(site.url);
  await expect(offer(page)).toHaveAttribute("href", "#guide");
  for (let turns = 1; turns < 12; turns += 2) {
    await turnCount(page, turns);
    await expect(offer(page)).toBeVisible();
    await playAnyTurn(page);
  }
  await expect(offer(page)).toBeHidden();

  const other = await newProfile();
  await other.goto(site.url);
  await button(other, "No, thanks").click();
  await other.reload();
  await turnCount(other, 1);
  await expect(offer(other)).toBeHidden();
});

test("New game sets the opponent, side, level, size and ending, and remembers them", async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await newGame(page, { opponent: "computer", side: "dark", level: 1, size: 7, ending: "draw" });
  expect(await stateOf(page)).toMatchObject({ size: 7, ending: "draw", history: [] });
  await expect(board(page)).toHaveAttribute("character", "beetle");
  await playAnyTurn(page);
  await turnCount(page, 2);

  await page.reload();
  await page.locator("#new-game").click();
  await expect(page.locator("dialog")).toContainText("strongly favoured");
  const chosen = await page
    .locator("dialog :checked")
    .evaluateAll((inputs) => inputs.map(({ value }) => value));
  expect(chosen).toEqual(["computer", "beetle", "dark", "standard", "7", "draw", ""]);
  await page.keyboard.press("Escape");
  await expect(page.locator("#new-game")).toBeFocused();
  await turnCount(page, 2);
});

test("another game against the computer does not send the person to play Dark", async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await resign(page);
  await pressForNewBoard(page, "Play again");
  await expect(board(page)).toHaveAttribute("side", "light");
  expect((await stateOf(page)).outcome).toBeUndefined();
});

test("another game and a match's next game leave New game's choices alone", async ({
  page,
  site,
}) => {
  const loss = saved(`${CHAIN} [Result "0-1"]`, { opponent: "computer", side: "dark", level: 4 });
  const again = { ...loss, snapshot: saved(CHAIN).snapshot };
  await openWith(page, site, again, loss, loss, saved(`${DARK_WINS} d1xd2`, { match: {} }));
  await resign(page);
  await pressForNewBoard(page, "Play again");
  await expect(page.locator("#board[level='4']:not([character])")).toBeVisible();
  await listedGames(page);
  await pressForNewBoard(page, "Resume");
  await pressForNewBoard(page, "Play game 2");
  await page.locator("#new-game").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  const chosen = await page
    .locator("dialog :checked")
    .evaluateAll((inputs) => inputs.map(({ value }) => value));
  expect(chosen).toEqual(["computer", "beetle", "light", "standard", "5", "count", ""]);
});

test("a two-game match against the computer swaps colours and survives a closed tab", async ({
  context,
  site,
}) => {
  const first = await context.newPage();
  await first.goto(site.url);
  await newGame(first, { level: 1, match: true });
  await expect(prompt(first)).toHaveText("Match: game 1 of 2.");
  await resign(first);
  await first.close();

  const page = await context.newPage();
  await page.goto(site.url);
  await page.getByRole("button", { name: "Go on with your game" }).click();
  await stateOf(page);
  await pressForNewBoard(page, "Play game 2");
  await expect(prompt(page)).toHaveText("Match: game 2 of 2. Games: 0 to 1. Stones: 0 to 12.");
  await expect(board(page)).toHaveAttribute("side", "dark");
  await resign(page);
  await expect(prompt(page)).toContainText(
    "The computer won the match. Games: 2 to 0. Stones: 24 to 0.",
  );
});

test("a match left between its games is resumed from My games", async ({ page, site }) => {
  await openWith(
    page,
    site,
    saved("b2,d4"),
    saved(`${DARK_WINS} d1xd2`, { match: {}, changed: 0 }),
  );
  await button((await listedGames(page)).last(), "Resume").click();
  await stateOf(page);
  await pressForNewBoard(page, "Play game 2");
  await expect(button((await listedGames(page)).last(), "Resume")).toHaveCount(0);
});

test("deleting a match's second game leaves the first finished", async ({ page, site }) => {
  const first = `${DARK_WINS} d1xd2`;
  const games = [saved("b2,d4", { match: { first } }), saved(first, { match: {}, changed: 0 })];
  await openWith(page, site, ...games);
  const rows = await listedGames(page);
  await button(rows.first(), "Delete").click();
  await button(page.locator("dialog"), "Delete").click();
  await page.reload();
  await expect(rows).toHaveText([/^Dark wins/]);
  await expect(button(page, "Resume")).toHaveCount(0);
});

test("two people play a whole match", async ({ page, site }) => {
  await page.goto(site.url);
  await newGame(page, { opponent: "human", match: true });
  const { history } = selfPlay(await loadGame(), { dark: 1, light: 2 }).state();
  const playOut = () =>
    board(page).evaluate(async (game, turns) => {
      for (const { turn } of turns) await game.play(turn);
      return game.state;
    }, history);
  await expect(prompt(page)).toContainText("Player 1 has Light.");
  const { outcome, onBoard } = await playOut();
  await pressForNewBoard(page, "Play game 2");
  await expect(prompt(page)).toContainText("Player 1 has Dark.");
  // The same game again, so each player has had both sides of it.
  expect((await playOut()).outcome).toEqual(outcome);
  const stones = onBoard.dark + onBoard.light;
  await expect(prompt(page)).toContainText(
    `The match is drawn. Games: 1 to 1. Stones: ${stones} to ${stones}.`,
  );
});

const FIRST_GAMES = {
  "Player 2 won the match. Games: 1 to 1. Stones: 3 to 2.":
    '[Position "x4/5/5/1xo2/3x1 x 0"] d1xd2',
  "Player 1 won the match. Games: 2 to 0. Stones: 4 to 0.": '[Position "5/5/5/1ox2/3o1 o 0"] d1xd2',
  "Player 1 won the match. Games: 1.5 to 0.5. Stones: 3 to 1.":
    '[Position "x4/5/5/5/4o x 39"] a5-a4',
};
for (const [verdict, first] of Object.entries(FIRST_GAMES)) {
  test(`a match is scored: ${verdict}`, async ({ page, site }) => {
    await openWith(page, site, saved(DARK_WINS, { side: "dark", match: { first } }));
    await playTurn(page, "d1xd2");
    await expect(prompt(page)).toContainText(verdict);
  });
}

test("undoing the last turn of a finished game takes the rematch away", async ({ page, site }) => {
  await openWith(page, site, saved(DARK_WINS));
  await playTurn(page, "d1xd2");
  await expect(button(page, "Rematch")).toBeVisible();
  await action(page, "undo").click();
  await expect(button(page, "Rematch")).toHaveCount(0);
});

test("settings reach the board and outlive a reload", async ({ page, site }) => {
  await page.goto(site.url);
  await openMenu(page, "Settings");
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.getByLabel("Sounds").uncheck();
  await page.getByLabel("Mark stones").check();
  const dressed = page.locator("seega-game[theme=dark][threats]:not([sound])");
  await expect(dressed).toBeVisible();
  await page.reload();
  await expect(dressed).toBeVisible();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(28, 23, 19)");
});
