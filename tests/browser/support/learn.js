// Shared by the tests of the learning views.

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
