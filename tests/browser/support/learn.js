// Shared by the tests of the learning views.

import { expect, test } from "@playwright/test";
import { openMenu } from "./site.js";

/** What a lesson, a puzzle or a review says beside the board. */
export const voice = (page) => page.locator(".voice");

/** Visits the first screen once, stops the server, and opens `address` in a fresh page load. */
export async function comeBackOffline(page, site, address = "") {
  await page.goto(site.url);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await site.stop();
  await page.goto("about:blank");
  await page.goto(site.url + address);
}

/** The arrows and rings on the board. */
export const marksOf = (page) => page.locator("seega-game").evaluate((game) => game.marks);

/** Light can take three stones with c2xc3, but steps into a chain and loses two. */
export const BLUNDER = '[Position "2o1x/2x2/ox1xo/2o1o/2xx1 o 0"] 1. e2-d2 2. d3xc3xd3';

/** A whole 5×5 game, the same for the same seed, between two levels of the engine. */
export function selfPlay(Game, { dark, light, seed = 1 }) {
  const game = new Game();
  for (let ply = 0; !game.result(); ply++) {
    const level = { dark, light }[game.state().side];
    game.play(game.bestTurn({ level, seed: seed * 1000 + ply }).turn);
  }
  return game;
}

const rulesShown = (page) => expect(page.locator(".rules")).toBeVisible();

/** Opens an address with a page behind it for Back to go to. */
export async function openAfterRules(page, site, address) {
  await page.goto(`${site.url}#rules`);
  await rulesShown(page);
  await page.goto(site.url + address);
}

/** Leaves a view that `openAfterRules` opened in every way there is, and checks it on each return. */
export async function leaveAndReturn(page, check) {
  const ways = {
    reload: () => page.reload(),
    async "Back and Forward"() {
      await page.goBack();
      await rulesShown(page);
      await page.goForward();
    },
    async "another view and Back"() {
      await openMenu(page, "Rules");
      await rulesShown(page);
      await page.goBack();
    },
    async "a change of language"() {
      await openMenu(page, "Settings");
      for (const lang of ["it", "en"]) {
        const dialog = await page.locator("dialog").elementHandle();
        await page.locator(`dialog [name=lang][value=${lang}]`).click();
        await page.waitForFunction((old) => !old.isConnected, dialog);
      }
      await page.locator("dialog[open]").press("Escape");
    },
  };
  for (const [name, leave] of Object.entries(ways)) {
    await test.step(name, async () => {
      await leave();
      await check();
    });
  }
}

/** The link and the record that Share offers. */
export async function shared(page) {
  await openMenu(page, "Share");
  const link = await page.locator("#share-link").inputValue();
  const record = await page.locator("#share-record").inputValue();
  await page.keyboard.press("Escape");
  return { link, record };
}

/** An address as chat and mail programs pass it on. */
export const damagedForms = (address) => [
  `${address}.`,
  `${address}),`,
  `${address}/`,
  `${address}%E2%80%8F`,
  `${address}?utm_source=chat`,
  address.toUpperCase(),
  `#${encodeURIComponent(address.slice(1))}`,
];

/** Opens an address afresh, without loading the page again. */
export async function visit(page, site, address) {
  await page.goto(`${site.url}#lessons/end`);
  await expect(page.locator(".farewell")).toBeVisible();
  await page.goto(site.url + address);
}

/** Taps twice on one spot, the second time on whatever has come to be there. */
export async function doubleTap(page, control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  await page.mouse.dblclick(x + width / 2, y + height / 2, { delay: 50 });
}
