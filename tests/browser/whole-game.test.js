// Games on the site's own page, from the first stone to the result.

import { BLOCK, CHAIN, WON_BY_CAPTURE, WON_ON_COUNT } from "./support/games.js";
import {
  PHONE,
  action,
  expect,
  loadGame,
  pick,
  playTurn,
  setAttributes,
  stateOf,
  test,
  turnsOf,
} from "./support/host.js";
import { comeBackOffline } from "./support/learn.js";
import { openMenu } from "./support/site.js";

async function playWithAFriend({ page, site, game }, { turns, position }, { touch }) {
  const press = (locator) => (touch ? locator.tap() : locator.click());
  await page.goto(site.url);
  await press(page.locator("#new-game"));
  await press(page.locator("dialog summary"));
  await press(page.locator('label:has([name="opponent"][value="human"])'));
  await press(page.getByRole("dialog").locator(".footer .primary"));
  await expect(game.locator(".title")).toHaveText("Dark to play");
  await game.evaluate((element) => {
    window.stopped = 0;
    element.shadowRoot
      .querySelector('[data-action="end-turn"]')
      .addEventListener("click", () => window.stopped++);
  });

  for (const turn of turns) await playTurn(page, turn, { touch, mouse: !touch });

  expect(await turnsOf(game)).toEqual(turns);
  await expect(game).toHaveJSProperty("position", position);
  const { history } = await stateOf(page);
  expect(
    history.some(({ steps }) => steps.length > 1),
    "a chain",
  ).toBe(true);
  expect(
    history.some(({ skipped }) => skipped),
    "a skip",
  ).toBe(true);
  expect(await page.evaluate(() => window.stopped), "chains stopped").toBeGreaterThan(0);
}

test("two people play by mouse until every stone of one is taken", async ({ page, site, game }) => {
  await playWithAFriend({ page, site, game }, WON_BY_CAPTURE, { touch: false });
  await expect(game.locator(".title")).toHaveText("Light wins");
  await expect(game.locator(".detail")).toHaveText("Dark has no stones left.");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two people play by touch until the stones are counted", async ({ page, site, game }) => {
    await playWithAFriend({ page, site, game }, WON_ON_COUNT, { touch: true });
    await expect(game.locator(".title")).toHaveText("Light wins");
    await expect(game.locator(".detail")).toContainText("counted: Dark 7, Light 10.");
  });
});

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("the first screen is a game against the computer, which is played to its end with the server gone @service-worker", async ({
    page,
    site,
    game,
  }) => {
    const Game = await loadGame();
    await comeBackOffline(page, site);
    await expect(game.locator('[data-side="light"]')).toContainText("You");
    await expect(game.locator('[data-side="dark"]')).toContainText("Clay Beetle");

    for (;;) {
      await expect(game.locator(".title")).not.toHaveText(/thinking/);
      const state = await stateOf(page);
      if (state.outcome) break;
      await playTurn(page, new Game({ position: state.position }).bestTurn({ level: 4 }).turn);
    }

    const replayed = Game.fromRecord(await game.evaluate((element) => element.record));
    const titles = { light: "You win", dark: "You lose", draw: "Draw" };
    await expect(game.locator(".title")).toHaveText(titles[replayed.result()]);
    expect(page.workers(), "one worker serves the whole game").toHaveLength(1);
    await expect(page.getByRole("link", { name: "Review" })).toBeVisible();
    await openMenu(page, "Settings");
    await expect(page.locator("dialog")).toContainText("Ready to play offline.");
  });
});

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [390, 664],
  [844, 340],
]) {
  test.describe(`on a screen of ${width} by ${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    test("the board and the status fit in each language, and the board stays still", async ({
      page,
      site,
      game,
    }) => {
      await page.goto(site.url);
      await expect(game.locator(".title")).toHaveText("Your turn");
      const board = game.locator("canvas");
      const expectFit = async () => {
        for (const part of [board, game.locator(".status"), action(game, "resign")]) {
          await expect(part).toBeInViewport({ ratio: 0.99 });
        }
        expect(
          await page.evaluate(() => document.documentElement.scrollHeight),
        ).toBeLessThanOrEqual(height);
      };
      await expectFit();

      const longest = [
        [`[Position "${CHAIN}"]`, ["b3", "c3"]],
        [`[Position "${BLOCK}"]`, ["a3", "a4", "e1"]],
        [WON_ON_COUNT.turns.slice(0, 12).join(" "), []],
      ];
      await game.evaluate((element) => element.replaceChildren());
      for (const lang of ["en", "fr", "it", "ar"]) {
        await setAttributes(game, { lang, opponent: "human" });
        await expect(game.locator(".frame")).toHaveAttribute("lang", lang);
        const place = await board.boundingBox();
        expect(place.width).toBeGreaterThan(250);
        for (const [record, picks] of longest) {
          await game.evaluate((element, text) => (element.record = text), record);
          await pick(game, picks, { touch: true });
          await expectFit();
          const [undo, resign] = await Promise.all(
            ["undo", "resign"].map((name) => action(game, name).boundingBox()),
          );
          // Beside the board of the smallest phone, six fingertips need two rows.
          if (width !== 568) expect(resign.y, "the buttons share a row").toBe(undo.y);
          expect((await board.boundingBox()).width).toBeCloseTo(place.width, 0);
        }
      }
    });
  });
}
