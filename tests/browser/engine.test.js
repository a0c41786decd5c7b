// How the rules and the engine reach a page, and how its boards share them.

import { CHAIN } from "./support/games.js";
import {
  action,
  eventsOf,
  expect,
  hostPage,
  pick,
  playTurns,
  test,
  turnsOf,
  twoPeople,
} from "./support/host.js";
import { answersHeld, holdAnswers, release } from "./support/worker.js";

const marked = (game) => game.getByRole("gridcell", { name: /marked/ });
const goOnline = (page) => page.evaluate(() => dispatchEvent(new Event("online")));

for (const [place, headers] of [
  ["in a worker", {}],
  ["on the page", { "content-security-policy": "worker-src 'none'" }],
]) {
  test(`a person plays before the engine has come, and the computer waits for it, ${place}`, async ({
    page,
    serve,
    game,
    errors,
  }) => {
    errors.allow(/worker-src/);
    const held = [];
    await page.route("**/seega_bg.wasm", (route) => held.push(route));
    const files = { "index.html": hostPage(`<seega-game side="dark"></seega-game>`) };
    await page.goto((await serve({ files, headers })).url);
    await pick(game, ["a1", "a2"]);
    await expect(game.locator(".title")).toHaveText("Light is thinking…");
    await expect.poll(() => held).toHaveLength(1);
    expect(await turnsOf(game)).toEqual(["a1,a2"]);
    await held[0].continue();
    await expect.poll(() => turnsOf(game)).toHaveLength(2);
    await action(game, "hint").click();
    await expect(marked(game)).toHaveCount(2);
    expect(held).toHaveLength(1);
  });
}

for (const file of ["seega_bg.wasm", "element/worker.js"]) {
  for (const [way, recover] of [
    ["a click", (page) => pick(page, ["e5"])],
    ["the network's return", goOnline],
  ]) {
    test(`after ${file} fails to come, ${way} fetches it again`, async ({
      page,
      host,
      game,
      errors,
    }) => {
      errors.allow(/404/);
      const server = await host(`<seega-game level="3"></seega-game>`, { files: { [file]: null } });
      await expect(game.locator(".detail")).toContainText("could not find a turn");
      await expect(game.locator(".title")).toHaveText("Dark to play");
      delete server.files[file];
      await recover(page);
      await expect.poll(() => turnsOf(game)).toHaveLength(1);
      await expect(game.locator(".detail")).toContainText("Place two stones");
      expect(page.workers()).toHaveLength(1);
    });
  }
}

test("a hint that fails says so, and the next one comes", async ({ host, game, errors }) => {
  errors.allow(/404/);
  const server = await host(twoPeople(), { files: { "seega_bg.wasm": null } });
  await action(game, "hint").click();
  await expect(game.locator(".detail")).toContainText("No hint could be found");
  delete server.files["seega_bg.wasm"];
  await action(game, "hint").click();
  await expect(marked(game)).toHaveCount(2);
});

for (const [way, recover] of [
  ["Try again", (page) => action(page, "retry").click()],
  ["the network's return", goOnline],
]) {
  test(`after the rules fail to come, ${way} starts the game and ends the message`, async ({
    page,
    host,
    game,
    errors,
  }) => {
    errors.allow(/404/);
    const file = "element/seega-page_bg.wasm";
    const server = await host(twoPeople(), { files: { [file]: null } });
    await game.evaluate((element) => (element.record = "1. b2,d4"));
    delete server.files[file];
    await recover(page);
    await expect.poll(() => turnsOf(game)).toEqual(["b2,d4"]);
    await expect(game.getByRole("alert")).toBeHidden();
    await game.evaluate((element) => element.ready);
    expect(await eventsOf(page, "seega-error")).toMatchObject([{ code: "load-failed" }]);
  });
}

test("a language that failed to come is fetched again", async ({ page, host, game, errors }) => {
  errors.allow(/404/);
  const file = "element/element-strings-it.js";
  const server = await host(twoPeople("", `lang="it"`), { files: { [file]: null } });
  await expect(game.locator(".title")).toHaveText("Dark to play");
  delete server.files[file];
  await goOnline(page);
  await expect(game.locator(".title")).toHaveText("Tocca a Scuro");
});

test("thirty boards share one worker", async ({ page, host, game }) => {
  let started = 0;
  page.on("worker", () => started++);
  await host(`<seega-game level="3"></seega-game>`.repeat(30));
  await expect(game.locator(".title")).toHaveText(Array(30).fill("Your turn"));
  expect(started).toBe(1);
});

test("a search that nobody waits for is dropped, and the worker lives on", async ({
  page,
  host,
  game,
}) => {
  await holdAnswers(page);
  await host(twoPeople(CHAIN));
  await action(game, "hint").click();
  await answersHeld(page, 1);
  const [worker] = page.workers();
  for (const turn of ["a2-a1", "e1-d1", "a1-a2"]) {
    await playTurns(page, turn);
    await action(game, "hint").click();
  }
  await release(page);
  await answersHeld(page, 1);
  await release(page);
  await expect(marked(game).first()).toBeVisible();
  const asked = await page.evaluate(() => window.asked.map(({ record }) => record));
  expect(asked).toEqual([expect.not.stringContaining("a2-a1"), expect.stringContaining("a1-a2")]);
  expect(page.workers()).toEqual([worker]);
});
