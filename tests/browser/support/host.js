// Somebody else's page with a <seega-game> on it.

import { expect, test as base } from "./test.js";

export * from "./test.js";

/** A page that loads the element from `folder`, and nothing else. */
export const hostPage = (body, folder = "./") => `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>A host</title><link rel="icon" href="data:,">
<script type="module" src="${folder}seega-game.js"></script>
<body>${body}`;

/** The policy that docs/embedding.md gives, for an element served from `source`. */
export const strictPolicy = (source = "'self'") =>
  `default-src 'none'; script-src ${source} 'wasm-unsafe-eval'; connect-src ${source}; worker-src blob:`;

/** Waits until every element in a page or frame has loaded, or has failed to. */
export const allSettled = (scope) =>
  scope.evaluate(async () => {
    await customElements.whenDefined("seega-game");
    const games = [...document.querySelectorAll("seega-game")];
    await Promise.allSettled(games.map((game) => game.ready));
  });

/** The details of the events of one type that have reached the window. */
export const eventsOf = (page, type) =>
  page.evaluate(
    (type) => window.heard.filter((event) => event.type === type).map((event) => event.detail),
    type,
  );

/** Sets attributes together. `null` removes one. */
export const setAttributes = (game, attributes) =>
  game.evaluate((element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
  }, attributes);

/** The turns played so far on one element. */
export const turnsOf = (game) =>
  game.evaluate(({ state }) => state?.history.map(({ turn }) => turn) ?? []);

/** The colour that one element's canvas shows in the middle of a square, as `[r, g, b]`. */
export const colourAt = (game, name) =>
  game.evaluate(({ shadowRoot }, name) => {
    const canvas = shadowRoot.querySelector("canvas");
    const board = canvas.getBoundingClientRect();
    const { x, y, width } = shadowRoot
      .querySelector(`[data-square="${name}"]`)
      .getBoundingClientRect();
    const [left, top] = [x - board.x, y - board.y].map(
      (edge) => ((edge + width / 2) * canvas.width) / board.width,
    );
    const pixel = new OffscreenCanvas(1, 1).getContext("2d");
    pixel.drawImage(canvas, left, top, 1, 1, 0, 0, 1, 1);
    return [...pixel.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  }, name);

/** Lets the page draw a few frames. */
export const frames = (page, count = 3) =>
  page.evaluate(async (count) => {
    while (count--) await new Promise(requestAnimationFrame);
  }, count);

export const test = base.extend({
  /** The one element on the page. */
  game: ({ page }, use) => use(page.locator("seega-game")),

  /** Opens a host page with this body, and gives its server. It takes the options of `serve`. */
  host: async ({ page, serve }, use) => {
    await page.addInitScript(() => {
      window.heard = [];
      for (const name of ["turn", "end", "change", "error"]) {
        addEventListener(`seega-${name}`, ({ type, detail }) =>
          window.heard.push({ type, detail }),
        );
      }
    });
    await use(async (body, { folder, files, ...options } = {}) => {
      const server = await serve({
        ...options,
        files: { "host.html": hostPage(body, folder), ...files },
      });
      await page.goto(`${server.url}host.html`);
      await allSettled(page);
      return server;
    });
  },
});

/** The markup of a game for two people. */
export const twoPeople = (position = "", attributes = "") =>
  `<seega-game opponent="human" position="${position}" ${attributes}></seega-game>`;

/** Loads the host page again, and waits for its elements. */
export async function reload(page) {
  await page.reload();
  await allSettled(page);
}

export async function expectStatus(game, title, detail) {
  await expect(game.locator(".title")).toHaveText(title);
  await expect(game.locator(".detail")).toContainText(detail);
}

export const snapshotOf = (game) => game.evaluate(({ snapshot }) => snapshot);

export const lastAnnouncement = (game) => game.getByRole("log").locator("p").last();

/** All that one element's canvas shows, once it has been drawn. */
export async function canvasOf(game) {
  await frames(game.page());
  return game.locator("canvas").evaluate((canvas) => canvas.toDataURL());
}
