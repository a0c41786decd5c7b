// Times the review of whole 5×5 games in Chromium, from opening the address to the last turn.
//
//   scripts/build && node tests/browser/bench/review.js

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browser.js";
import { selfPlay } from "../support/learn.js";
import { loadGame } from "../support/rules.js";
import { serve } from "../support/server.js";

const GAMES = 7;

const Game = await loadGame();
const site = await serve();
const browser = await chromium.launch(chromiumOptions);
const results = [];

for (let seed = 1; seed <= GAMES; seed++) {
  const game = selfPlay(Game, { dark: 3, light: 2, seed });
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${site.url}#review/${game.link()}`);
  const finished = await page.waitForFunction(
    () => document.querySelector(".working[hidden]") && performance.now(),
    undefined,
    { polling: 100, timeout: 0 },
  );
  const seconds = Math.round((await finished.jsonValue()) / 100) / 10;
  results.push({ turns: game.state().history.length, seconds });
  await page.close();
}

await browser.close();
await site.stop();
console.table(results);
const times = results.map(({ seconds }) => seconds).sort((a, b) => a - b);
console.log(`median ${times[(GAMES - 1) / 2]} s, slowest ${times.at(-1)} s`);
