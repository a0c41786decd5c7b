// The game starts on the first part of the wasm file, while the engine's data is still on its way.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import {
  DIST,
  action,
  expect,
  hostPage,
  pick,
  setAttributes,
  test as base,
  turnsOf,
} from "./support/host.js";

/** Fewer than the data has, so that all the code arrives. */
const HELD_BYTES = 20_000;

const test = base.extend({
  /** Opens an element whose first download of the wasm stops short of its end. */
  openHeld: async ({ page, serve }, use) => {
    const wasm = await readFile(join(DIST, "seega_bg.wasm"));

    const downloads = [];
    let origin;
    const proxy = createServer(async ({ url }, response) => {
      if (url !== "/seega_bg.wasm") {
        const answer = await fetch(origin + url);
        const names = ["content-type", "content-security-policy"];
        response.writeHead(
          answer.status,
          [...answer.headers].filter(([name]) => names.includes(name)).flat(),
        );
        response.end(Buffer.from(await answer.arrayBuffer()));
        return;
      }
      response.writeHead(200, { "content-length": wasm.length });
      if (downloads.push(response) === 1) response.write(wasm.subarray(0, -HELD_BYTES));
      else response.end(wasm);
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    await use(async (headers) => {
      const files = { "index.html": hostPage(`<seega-game side="dark"></seega-game>`) };
      ({ origin } = await serve({ files, headers }));
      await page.goto(`http://127.0.0.1:${proxy.address().port}/`);
      return {
        downloads,
        finish: () => downloads[0].end(wasm.subarray(-HELD_BYTES)),
        fail: () => downloads[0].destroy(),
      };
    });
    await page.close();
    proxy.close().closeAllConnections();
  },
});

/** Plays a turn against the default level, then one against level 3, which is left thinking. */
async function playIntoLevelThree(game) {
  await pick(game, ["a1", "a2"]);
  await expect.poll(() => turnsOf(game)).toHaveLength(2);
  await setAttributes(game, { level: 3, moves: "a1,a2" });
  await expect(game.locator(".title")).toHaveText("Light is thinking…");
}

for (const [place, headers] of [
  ["in a worker", {}],
  ["on the page", { "content-security-policy": "worker-src 'none'" }],
]) {
  test(`the default level plays without the data, and level 3 waits for it, ${place}`, async ({
    openHeld,
    game,
    errors,
  }) => {
    errors.allow(/worker-src/);
    const { downloads, finish } = await openHeld(headers);
    await playIntoLevelThree(game);
    expect(await turnsOf(game)).toHaveLength(1);
    finish();
    await expect.poll(() => turnsOf(game)).toHaveLength(2);
    await action(game, "hint").click();
    await expect(game.getByRole("gridcell", { name: /marked/ })).toHaveCount(2);
    expect(downloads).toHaveLength(1);
  });
}

test("when the data fails to come, the player is told and a click fetches it again", async ({
  page,
  openHeld,
  game,
  errors,
}) => {
  errors.allow(/ERR_/);
  const { downloads, fail } = await openHeld();
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      this.addEventListener("message", ({ data }) => (window.refusal = data.error?.code));
      postMessage.call(this, message);
    };
  });
  await playIntoLevelThree(game);
  await page.waitForFunction(() => window.refusal === "engine-data-missing");
  fail();
  await expect(game.locator(".detail")).toContainText("could not find a turn");
  await expect(game.locator(".title")).toHaveText("Light to play");
  await pick(game, ["e5"]);
  await expect.poll(() => turnsOf(game)).toHaveLength(2);
  expect(downloads).toHaveLength(2);
});
