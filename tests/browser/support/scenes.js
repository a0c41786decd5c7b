// Every view and dialog of the site, in each state that looks different, for checks that sweep them.

import { expect } from "@playwright/test";
import { action, pick, playTurn, stateOf } from "./board.js";
import { BLUNDER, selfPlay, voice } from "./learn.js";
import { liveScenes } from "./scenes-live.js";
import { learningScenes } from "./scenes-learn.js";
import { siteScenes } from "./scenes-site.js";

/**
 * The scenes by name. Each is an address, and what to do or wait for there. They are in an order
 * that one browser profile can follow: the list of games is seen both before and after a game.
 */
export function scenes(Game) {
  const blunder = Game.fromRecord(BLUNDER).link();
  const finished = selfPlay(Game, { dark: 1, light: 1 }).link();
  const begun = Game.fromRecord("b2,d4").link();
  const shown = (selector) => (page) => expect(page.locator(selector).first()).toBeVisible();
  const toned = (page, tone) => expect(voice(page)).toHaveAttribute("data-tone", tone);

  const trying = (turn, tone) => async (page) => {
    await toned(page, "task");
    await playTurn(page, turn);
    await toned(page, tone);
  };

  async function openMenu(page) {
    await stateOf(page);
    const menu = page.locator("#menu-button");
    if (await menu.isVisible()) await menu.click();
  }

  const dialog = (name) => async (page) => {
    const opener = page.locator(`[data-dialog="${name}"]`);
    await stateOf(page);
    if (await opener.isHidden()) await openMenu(page);
    await opener.click();
    await shown("dialog[open]")(page);
  };

  async function answerLink(page) {
    await playTurn(page, "a1,e5");
    await shown(".prompt .primary")(page);
  }

  async function importNonsense(page) {
    await page.locator("h1 + button").click();
    await page.locator("#import-text").fill("1. b2,d4 2. c3,a1");
    await page.locator("dialog .primary").click();
    await expect(page.locator("dialog .error")).toContainText("c3");
  }

  async function askToDelete(page) {
    await page.locator(".games button").last().click();
    await shown("dialog[open]")(page);
  }

  return {
    "no games": ["#games", shown("main h1")],
    "first screen": ["#play", shown(".target")],
    menu: ["#play", openMenu],
    "new game": ["#play", dialog("new-game")],
    share: ["#play", dialog("share")],
    settings: ["#play", dialog("settings")],
    "finished game": [`#game/${finished}`, stateOf],
    "game by link": [`#game/${begun}`, answerLink],
    games: ["#games", shown("main h1")],
    "import, refused": ["#games", importNonsense],
    "delete a game": ["#games", askToDelete],
    "link, damaged": ["#game/0", shown(".error")],
    ...liveScenes(),
    ...siteScenes(Game),
    ...learningScenes(Game),
    lesson: ["#lessons/3", (page) => toned(page, "task")],
    "lesson, wrong": ["#lessons/7", trying("e2-e3", "wrong")],
    "lesson, right": ["#lessons/2", trying("c2-c3", "right")],
    "lesson, refused": ["#lessons/9", (page) => pick(page, ["e1"])],
    "lessons, end": ["#lessons/end", shown(".farewell")],
    rules: ["#rules", shown("figure")],
    puzzles: ["#puzzles", shown(".tiles")],
    puzzle: ["#puzzles/daily", (page) => action(page, "clue").click()],
    review: [
      `#review/${blunder}/0`,
      async (page) => {
        await toned(page, "wrong");
        await expect(page.locator(".working")).toBeHidden();
      },
    ],
    "review, damaged": ["#review/0", shown(".error")],
    analysis: [`#review/${blunder}/0/try`, (page) => expect(voice(page)).toContainText("c2xc3")],
    editor: ["#review", (page) => pick(page, ["b2", "d4"])],
  };
}

/** Goes from the scene on show to another, without loading the page again. */
export async function stage(page, [address, prepare]) {
  await page.keyboard.press("Escape");
  await page.evaluate(async (hash) => {
    if (location.hash === hash) return;
    location.hash = hash;
    await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  }, address);
  await prepare(page);
}
