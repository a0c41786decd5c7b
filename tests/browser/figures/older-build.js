// Checks that an older build refuses a game in a variant, however that reaches it.
//
// This build plays each game, over a real relay on loopback. The older one, in the folder given, is then handed its
// links and what it stored. The script prints what each page says, and fails if any shows the game or alters what was stored.
//
//   node tests/browser/figures/older-build.js FOLDER

import { resolve } from "node:path";
import { chromium } from "@playwright/test";
import { playTurn, stateOf } from "../support/board.js";
import { chromiumOptions } from "../support/browser.js";
import { invite, join, named, playBetween } from "../support/live.js";
import { startRelay } from "../support/relay.js";
import { loadGame } from "../support/rules.js";
import { serve } from "../support/server.js";
import { seedTexts, storedTexts } from "../support/site.js";

/** Turns that `standard` allows too, so that only the variant can be why a game is refused. */
const OPENINGS = { egyptian: ["c1,c5", "a3,e3"], kharbga: ["b3,c1", "a3,e3"] };

/** A refusal is the absence of a game, which no event announces. */
const SETTLE_MS = 1500;

if (!process.argv[2]) throw new Error("Name the folder of an older build");
const Game = await loadGame();
const [browser, relay] = await Promise.all([chromium.launch(chromiumOptions), startRelay()]);
const relays = [relay.url];
const [site, older] = await Promise.all([
  serve({ relays }),
  serve({ root: resolve(process.argv[2]), relays }),
]);
const newPage = () => browser.newPage({ locale: "en", serviceWorkers: "block" });
const routeOf = (link) => link.split("#")[1];

/** Opens a route in the older build, agrees to any form there, and reports. */
async function check(what, route, stored = {}, allowed = ["refused"]) {
  const page = await newPage();
  await seedTexts(page, older, stored);
  await page.goto(`${older.url}#${route}`);
  await page.waitForTimeout(SETTLE_MS);
  for (const goOn of await page.locator(".live-form .primary").all()) {
    await goOn.click();
    await page.waitForTimeout(SETTLE_MS);
  }
  // A fresh board has no stone of Light's.
  const hasStones = await page.evaluate(
    () => document.querySelector("seega-game")?.state?.onBoard.light,
  );
  const isPlayed =
    hasStones || (await page.locator(".live-board:visible, .games li .primary").count());
  const kept = Object.values(await storedTexts(page));
  const isLost = Object.entries(stored).some(
    ([key, text]) => key.includes(":game:") && !kept.includes(text),
  );
  const said = await page.locator("main, #toast, .banner").allInnerTexts();
  const verdict = isPlayed ? "played" : isLost ? "altered" : "refused";
  const isRight = allowed.includes(verdict);
  if (!isRight) process.exitCode = 1;
  console.log(
    `${isRight ? "ok" : "WRONG"} ${what}: ${verdict}. ${said.join(" ").replace(/\s+/g, " ").trim().slice(0, 240)}`,
  );
  await page.close();
}

/** The link in the dialog that a button opens. */
async function linkBehind(page, name) {
  await named(page.locator(".live-bar"), name).click();
  const link = await page.locator("#share-link").inputValue();
  await named(page.locator("dialog"), "Close").click();
  return routeOf(link);
}

async function checkLinksAndStorage(variant, turns) {
  const code = Game.fromRecord(`[Variant "${variant}"] ${turns[0]}`).link();
  const page = await newPage();
  await page.goto(`${site.url}#game/${code}`);
  await page.waitForURL(/#play/);
  await stateOf(page);
  await playTurn(page, turns[1]);
  await page.waitForFunction((turn) => Object.values(localStorage).join().includes(turn), turns[1]);
  const stored = await storedTexts(page);
  await page.close();
  const whole = Game.fromRecord(`[Variant "${variant}"] ${turns.join(" ")}`).link();
  for (const view of ["game", "review"]) await check(`${view} link`, `${view}/${whole}`);
  for (const view of ["play", "games"]) await check(`stored game, in #${view}`, view, stored);
}

async function checkLive(variant, turns) {
  const [dark, light] = [await newPage(), await newPage()];
  const link = await invite(dark, site, { variant, size: 5 });
  // With the variant out of the address, only the version of the messages is left to refuse.
  const checkBoth = async (what, route, stored) => {
    await check(what, route, stored);
    await check(`${what}, its variant taken out`, route.replace(`${variant}/`, ""), stored);
  };
  await checkBoth("invitation", routeOf(link));
  await join(light, link);
  await dark.locator("dialog").waitFor({ state: "hidden" });
  await playBetween({ dark, light }, turns.slice(0, 1));
  await checkBoth("seat link", await linkBehind(light, "Move my seat"));
  await relay.kill();
  await playTurn(light, turns[1]);
  await named(light, "Send link").waitFor();
  const turnLink = await linkBehind(light, "Link and QR code");
  await checkBoth("turn link", turnLink);
  await checkBoth("turn link, with the stored seat", turnLink, await storedTexts(dark));
  await Promise.all([dark.close(), light.close(), relay.start()]);
}

/** Shows that the checks can see a game. */
async function checkStandard() {
  const host = await newPage();
  await check("game link", `game/${Game.fromRecord("c1,c5 a3,e3").link()}`, {}, ["played"]);
  // A build that reads only messages of version 1 finds no game of this one's.
  await check("invitation", routeOf(await invite(host, site)), {}, ["played", "refused"]);
  await host.close();
}

try {
  console.log("standard");
  await checkStandard();
  for (const [variant, turns] of Object.entries(OPENINGS)) {
    console.log(`\n${variant}`);
    await checkLinksAndStorage(variant, turns);
    await checkLive(variant, turns);
  }
} finally {
  await Promise.all([browser.close(), site.stop(), older.stop(), relay.kill()]);
}
