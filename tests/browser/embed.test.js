// The element on other people's pages.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { CHAIN, LAST_STONE, WON_ON_COUNT } from "./support/games.js";
import {
  ROOT,
  action,
  allSettled,
  colourAt,
  eventsOf,
  expect,
  frames,
  hostPage,
  pick,
  playTurns,
  setAttributes,
  square,
  stateOf,
  strictPolicy,
  test,
  turnsOf,
  twoPeople,
} from "./support/host.js";

const AGAINST_COMPUTER = `<seega-game side="dark" level="3"></seega-game>`;
const CORS = { "access-control-allow-origin": "*" };

/** Plays Dark's first turn, and waits for Light's. */
async function expectReply(game) {
  await pick(game, ["a1", "a2"]);
  await expect.poll(() => turnsOf(game)).toHaveLength(2);
}

test("from another origin, the computer plays in a worker", async ({ page, serve, host, game }) => {
  const assets = await serve({ base: "/cdn/", headers: CORS });
  const server = await host(AGAINST_COMPUTER, { folder: assets.url });
  await expectReply(game);
  expect(page.workers()).toHaveLength(1);
  expect(server.requests).toEqual(["/host.html"]);
});

test("under the documented policy, nothing is blocked", async ({ page, serve, host, game }) => {
  const docs = await readFile(join(ROOT, "docs/embedding.md"), "utf8");
  expect(docs).toContain(strictPolicy());
  const assets = await serve({ headers: CORS });
  for (const [source, folder] of [
    ["'self'", "./"],
    [assets.origin, assets.url],
  ]) {
    const headers = { "content-security-policy": `${strictPolicy(source)}; img-src data:` };
    await host(AGAINST_COMPUTER, { folder, headers });
    await expectReply(game);
    expect(page.workers()).toHaveLength(1);
    await expect(game.locator(".board")).toHaveCSS("position", "relative");
  }
});

for (const [name, policy] of [
  ["a policy", "worker-src 'none'"],
  ["Trusted Types", "require-trusted-types-for 'script'"],
]) {
  test(`with workers forbidden by ${name}, the computer still plays and hints`, async ({
    page,
    host,
    game,
    errors,
  }) => {
    errors.allow(/worker-src|TrustedScriptURL/);
    const server = await host(`<seega-game side="dark" level="6"></seega-game>`, {
      headers: { "content-security-policy": policy },
    });
    await server.stop();
    await expectReply(game);
    await action(game, "hint").click();
    await expect(game.getByRole("gridcell", { name: /marked/ })).toHaveCount(2);
    expect(page.workers()).toHaveLength(0);
    expect(await eventsOf(page, "seega-error")).toEqual([]);
  });
}

for (const sandbox of ["", `sandbox="allow-scripts"`]) {
  test(`it plays in an <iframe ${sandbox}> from another origin`, async ({ page, serve }) => {
    const inner = await serve({
      headers: CORS,
      files: { "frame.html": hostPage(AGAINST_COMPUTER) },
    });
    const frame = `<link rel="icon" href="data:,"><iframe ${sandbox} src="${inner.url}frame.html" width="360" height="600"></iframe>`;
    await page.goto((await serve({ files: { "index.html": frame } })).url);
    await expectReply(page.frameLocator("iframe").locator("seega-game"));
  });
}

test("several on one page keep their games apart", async ({ page, host, game }) => {
  await host(
    `${AGAINST_COMPUTER}<seega-game size="7" side="dark" lang="it" theme="dark"></seega-game>${twoPeople(CHAIN)}`,
  );
  const [first, second, third] = await game.all();
  await pick(third, ["b3", "c3"]);
  await expectReply(first);
  expect(await turnsOf(second)).toEqual([]);
  await expectReply(second);
  await action(first, "undo").click();
  await first.evaluate((element) => element.remove());

  await expect(game.locator(".title")).toHaveText(["Tocca a te", "Dark to play"]);
  expect(await turnsOf(game.first())).toHaveLength(2);
  await expect(action(game.last(), "end-turn")).toBeVisible();
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test("the host's styles and direction change nothing inside", async ({ page, host, game }) => {
  const look = async (css) => {
    await host(
      `<style>body { margin: 0 } seega-game { position: fixed; top: 0; left: 0; width: 400px !important } ${css}</style>${twoPeople(CHAIN)}`,
    );
    await frames(page);
    return game.screenshot();
  };
  const plain = await look("");
  const hostile = await look(`
    html { direction: rtl; font-size: 62.5%; writing-mode: vertical-rl }
    body, body :not(style) { font: italic 30px/3 monospace; color: red; letter-spacing: 4px; text-align: right;
      text-transform: uppercase; text-indent: 2em; white-space: pre; box-sizing: content-box; text-shadow: 1px 1px blue }
    button, canvas, p, div { display: none !important }`);
  expect(hostile.equals(plain)).toBe(true);
});

test("it plays in any layout, and stays inside its box", async ({ host, game }) => {
  const parents = [
    "display: flex",
    "display: flex; flex-direction: column; align-items: center",
    "display: grid; grid-template-columns: 1fr 1fr",
    "display: inline-block",
    "float: right",
    "display: table",
    "width: 240px",
    "width: 400px; transform: scale(0.7)",
    "width: 400px; transform: rotate(180deg)",
    "width: 400px; zoom: 1.4",
  ];
  await host(
    parents
      .map(
        (style) => `<div style="clear: both"><div style="${style}">${twoPeople(CHAIN)}</div></div>`,
      )
      .join(""),
  );
  for (const [index, style] of parents.entries()) {
    const one = game.nth(index);
    await square(one, "b3").dragTo(square(one, "b4"), { steps: 4 });
    expect(await turnsOf(one), style).toEqual(["b3-b4"]);
    const [outer, board] = [await one.boundingBox(), await one.locator("canvas").boundingBox()];
    expect(board.width, style).toBeGreaterThan(200);
    expect(board.width, style).toBeCloseTo(board.height, 0);
    expect(board.x + board.width, style).toBeLessThanOrEqual(outer.x + outer.width);
    expect(board.y + board.height, style).toBeLessThanOrEqual(outer.y + outer.height);
  }
});

test("it keeps to a height that it is given, or limited to", async ({ host, game }) => {
  const sizes = ["height: 300px", "max-height: 300px", "width: 300px; height: 440px"];
  await host(sizes.map((style) => twoPeople(CHAIN, `style="${style}"`)).join(""));
  for (const [index, height] of [300, 300, 440].entries()) {
    const outer = await game.nth(index).boundingBox();
    expect(outer.height).toBe(height);
    for (const part of ["canvas", ".status", ".actions"]) {
      const inner = await game.nth(index).locator(part).boundingBox();
      expect(inner.height).toBeGreaterThan(part === "canvas" ? 200 : 40);
      expect(inner.y + inner.height).toBeLessThanOrEqual(outer.y + height);
    }
  }
});

test("a position without controls is a diagram, in the middle of its box", async ({
  host,
  game,
}) => {
  await host(`<seega-game mode="replay" position="${CHAIN}" controls=""></seega-game>`);
  const [outer, board] = [await game.boundingBox(), await game.locator("canvas").boundingBox()];
  expect(board.x + board.width / 2).toBeCloseTo(outer.x + outer.width / 2, 0);
  await expect(game.getByRole("button")).toHaveCount(0);
  await expect(square(game, "c4")).toHaveAccessibleName("c4, light stone");
});

test("it is drawn when a hidden parent is shown", async ({ page, host, game }) => {
  await host(`<details><summary>Play</summary>${twoPeople(CHAIN)}</details>`);
  await page.getByText("Play", { exact: true }).click();
  await expect.poll(async () => (await colourAt(game, "c4"))[2]).toBeGreaterThan(190);
});

test("it takes no name, key, address, form or service worker from its host @service-worker", async ({
  page,
  serve,
  host,
  game,
}) => {
  await page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => {
      addEventListener("keydown", (event) => (window.keys ??= []).push(event.defaultPrevented));
    }),
  );
  const names = () => page.evaluate(() => Object.keys(window).sort());
  await page.goto(
    (await serve({ files: { "index.html": `<link rel="icon" href="data:,">` } })).url,
  );
  const withoutElement = await names();
  const server = await host(`<form><input>${AGAINST_COMPUTER}</form>`);
  await expectReply(game);
  await action(game, "undo").click();
  expect(await names()).toEqual(withoutElement);

  await square(game, "a1").press("Alt+ArrowUp");
  for (const key of ["Escape", "x", "PageDown"]) await square(game, "a1").press(key);
  for (const key of ["ArrowLeft", "Space", "Escape"]) await page.getByRole("textbox").press(key);
  expect(await page.evaluate(() => window.keys)).toEqual(Array(8).fill(false));
  expect(page.url()).toBe(`${server.url}host.html`);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  expect(
    await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length),
  ).toBe(0);
});

test("it follows its attributes, and only those of the start begin a new game", async ({
  page,
  host,
  game,
}) => {
  await host(twoPeople());
  await playTurns(page, "a1,a2");
  await setAttributes(game, { lang: "it", theme: "dark", level: 4, size: 5, controls: "status" });
  await expect(game.locator(".title")).toHaveText("Tocca a Chiaro");
  await expect(action(game, "undo")).toBeHidden();
  await setAttributes(game, { opponent: "computer", side: "dark" });
  await expect.poll(() => turnsOf(game)).toHaveLength(2);

  await setAttributes(game, { opponent: "human", size: 9, moves: "i8, i9" });
  await expect(game.getByRole("gridcell")).toHaveCount(81);
  expect(await turnsOf(game)).toEqual(["i8,i9"]);
  await setAttributes(game, { locked: "" });
  await pick(game, ["a1"]);
  expect((await stateOf(page)).entry).toEqual([]);
  await expect(game.locator(".detail")).toHaveText("Scuro ha posato due pietre.");
});

test("it follows the page's language, and in Arabic the board keeps its direction", async ({
  page,
  host,
  game,
}) => {
  await host(twoPeople());
  await page.evaluate(() => (document.documentElement.lang = "ar-EG"));
  await expect(game.locator(".title")).toContainText("دور");
  const left = async (locator) => (await locator.boundingBox()).x;
  expect(await left(square(game, "a1"))).toBeLessThan(await left(square(game, "e1")));
  expect(await left(action(game, "undo"))).toBeGreaterThan(await left(action(game, "resign")));
});

test("removed, it ends its worker; put back, it plays on", async ({ page, host, game }) => {
  await host(AGAINST_COMPUTER);
  await expectReply(game);
  await game.evaluate((element) => {
    element.record = "1. e4,e5";
    window.kept = element;
    element.remove();
  });
  await expect.poll(() => page.workers()).toHaveLength(0);
  await page.evaluate(() => document.body.append(window.kept));
  await expect.poll(() => turnsOf(game)).toEqual(["e4,e5", expect.any(String)]);
});

for (const [place, open] of [
  ["a frame", () => document.body.appendChild(document.createElement("iframe")).contentWindow],
  ["another window", () => window.open("", "", "width=500,height=700")],
]) {
  test(`moved to ${place}, it is styled, drawn and plays on`, async ({
    page,
    context,
    host,
    game,
  }) => {
    await host(`<style>iframe { width: 500px; height: 700px }</style>${AGAINST_COMPUTER}`);
    await expectReply(game);
    const other = await page.evaluateHandle(open);
    await game.evaluate((element, { document }) => document.body.append(element), other);
    const scopes = () => context.pages().flatMap((tab) => tab.frames());
    await expect.poll(scopes).toHaveLength(2);
    const moved = scopes()[1].locator("seega-game");
    await expect(moved.locator(".board")).toHaveCSS("position", "relative");

    const [one, another] = await moved.evaluate(({ state }) =>
      state.targets.map(({ square }) => square),
    );
    await pick(moved, [one, another]);
    await expect.poll(() => turnsOf(moved)).toHaveLength(4);
    await expect.poll(async () => (await colourAt(moved, one))[0]).toBeLessThan(110);
  });
}

test("a board far off screen holds no pixels, and is drawn when it comes near or is printed", async ({
  page,
  host,
  game,
}) => {
  await host(
    `<div style="height: 400vh"></div>${twoPeople(CHAIN)}<div style="height: 400vh"></div>`,
  );
  const isDrawn = () => game.locator("canvas").evaluate(({ width }) => width > 300);
  const fire = (type) => page.evaluate((type) => dispatchEvent(new Event(type)), type);
  await frames(page);
  expect(await isDrawn()).toBe(false);
  await fire("beforeprint");
  expect(await isDrawn()).toBe(true);
  await fire("afterprint");
  await game.scrollIntoViewIfNeeded();
  await expect.poll(async () => (await colourAt(game, "c4"))[2]).toBeGreaterThan(190);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(isDrawn).toBe(false);
});

test("on paper every turn of a long game shows", async ({ page, host, game }) => {
  await host(twoPeople("", `style="height: 400px" moves="${WON_ON_COUNT.turns.join(" ")}"`));
  await page.emulateMedia({ media: "print" });
  await page.setViewportSize({ width: 700, height: 2000 });
  await expect(game.getByRole("listitem").first()).toBeInViewport({ ratio: 1 });
  await expect(game.getByRole("listitem").last()).toBeInViewport({ ratio: 1 });
  await expect(action(game, "undo")).toBeHidden();
});

test("the attribute record opens a game that ended off the board", async ({ page, host, game }) => {
  await host(`<seega-game mode="replay" record="1. b2,d4 2. a1,e5 0-1"></seega-game>`);
  await expect(game.locator(".detail")).toHaveText("Dark resigned.");
  await setAttributes(game, { record: "1. b2,d4 2. b2,e5" });
  await expect(game.getByRole("alert")).toContainText("The attribute record is wrong. Turn 2");
  expect(await turnsOf(game)).toEqual(["b2,d4", "a1,e5"]);
  expect(await eventsOf(page, "seega-error")).toMatchObject([{ code: "occupied" }]);
});

test("a misspelt attribute is ignored with a warning, and others' attributes without", async ({
  page,
  host,
  game,
}) => {
  const warnings = [];
  page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
  await host(
    `<seega-game id="a" class="b" slot="c" data-size="9" oponent="human" levle="5"></seega-game>`,
  );
  await expect.poll(() => turnsOf(game)).toHaveLength(1);
  expect(warnings).toEqual([
    '<seega-game> ignores the attribute "oponent". Did you mean "opponent"?',
    '<seega-game> ignores the attribute "levle". Did you mean "level"?',
  ]);
});

test("nothing keeps a removed element alive", async ({ page, host }) => {
  await host("");
  await page.evaluate(async () => {
    const element = document.body.appendChild(document.createElement("seega-game"));
    await new Promise((resolve) => element.addEventListener("seega-turn", resolve));
    element.remove();
    window.weak = new WeakRef(element);
  });
  const isFreed = () => page.requestGC().then(() => page.evaluate(() => !window.weak.deref()));
  await expect.poll(isFreed).toBe(true);
});

test("once loaded it needs no network: not for the computer, a new size or a language", async ({
  page,
  host,
  game,
}) => {
  const server = await host(AGAINST_COMPUTER);
  await server.stop();
  await expectReply(game);
  await setAttributes(game, { size: 9, lang: "it", level: 3 });
  await expectReply(game);
  await expect(game.locator(".title")).toHaveText("Tocca a te");
  await expect.poll(() => page.workers()).toHaveLength(1);
});

for (const [name, options, cause] of [
  ["missing", { files: { "element/seega-page_bg.wasm": null } }, "HTTP 404"],
  ["damaged", { files: { "element/seega-page_bg.wasm": "<html>" } }, "magic word"],
  [
    "forbidden",
    { headers: { "content-security-policy": "script-src 'self'" } },
    "Content Security",
  ],
]) {
  test(`when the wasm is ${name}, it says so`, async ({ page, host, game, errors }) => {
    errors.allow(/404|Content Security Policy/);
    await host(AGAINST_COMPUTER, options);
    await expect(game.getByRole("alert")).toContainText("WebAssembly did not load");
    await expect(game.getByRole("alert")).toContainText(cause, { ignoreCase: true });
    expect(await eventsOf(page, "seega-error")).toMatchObject([{ code: "load-failed" }]);
    await expect(game.evaluate((element) => element.ready)).rejects.toThrow();
  });
}

test("the host may start the rules API for itself, at the same time", async ({
  page,
  host,
  game,
}) => {
  await host(`${AGAINST_COMPUTER}<script type="module">
    import init, { Game } from "./seega.js";
    const started = document.querySelector("seega-game").ready.then(() => fetch("seega_bg.wasm"));
    window.turn = init({ module_or_path: started }).then(() => new Game().bestTurn({ level: 3 }).turn);
  </script>`);
  expect(await page.evaluate(() => window.turn)).toMatch(/^\w\d,\w\d$/);
  await expectReply(game);
});

test("a wrong attribute is named as text, and costs no game", async ({ page, host, game }) => {
  await host(twoPeople());
  await playTurns(page, "a1,a2");
  for (const [name, value, words] of [
    ["size", "6", "“6” is not among its values: 5, 7, 9."],
    ["level", "<b>x</b>", "“<b>x</b>” is not"],
    ["controls", "status bells", "“bells” is not"],
    ["position", "5/5/5/5/6 x place", "A row of the position"],
    ["moves", "a1,a2 c3,c4", "Turn 2 (c3,c4): The centre stays empty"],
  ]) {
    await setAttributes(game, { [name]: value });
    await expect(game.getByRole("alert")).toContainText(`The attribute ${name} is wrong. `);
    await expect(game.getByRole("alert")).toContainText(words);
    await setAttributes(game, { [name]: null });
    await expect(game.getByRole("alert")).toBeHidden();
    expect(await turnsOf(game)).toEqual(["a1,a2"]);
  }
  expect(await eventsOf(page, "seega-error")).toHaveLength(5);
});

test("properties may be set before it is defined, and wrong ones change nothing", async ({
  page,
  host,
  game,
}) => {
  await host(
    `${twoPeople()}<script>document.querySelector("seega-game").record = "1. b2,d4";</script>`,
  );
  expect(await turnsOf(game)).toEqual(["b2,d4"]);
  expect(await eventsOf(page, "seega-change")).toHaveLength(1);
  for (const [name, value, code] of [
    ["record", "1. a1,a2 2. a1,b1", "occupied"],
    ["position", "5/5 x place", "position-size"],
    ["snapshot", { version: 3, record: "a1,b1", entry: [] }, "bad-option"],
    ["marks", { rings: "a1" }, "bad-square"],
  ]) {
    await game.evaluate((element, change) => void Object.assign(element, change), {
      [name]: value,
    });
    expect((await eventsOf(page, "seega-error")).at(-1).code).toBe(code);
  }
  expect(await game.evaluate((element) => element.play("c3,c4").catch(({ code }) => code))).toBe(
    "centre-closed",
  );
  expect(await turnsOf(game)).toEqual(["b2,d4"]);
});

test("its events leave a host's shadow root, in order", async ({ page, host }) => {
  await host(`<div><template shadowrootmode="open">${twoPeople(LAST_STONE)}</template></div>`);
  await pick(page, ["d1", "d2"]);
  expect((await page.evaluate(() => window.heard)).slice(-3)).toEqual([
    { type: "seega-change", detail: null },
    { type: "seega-turn", detail: { turn: "d1xd2", position: "5/5/5/1x1x1/5 o 0" } },
    { type: "seega-end", detail: { result: "dark", reason: "captured-all" } },
  ]);
});

test("a replay steps by buttons, keys and its list, and nobody plays in it", async ({
  page,
  host,
  game,
}) => {
  await host(`<seega-game mode="replay"></seega-game>`);
  await expect(action(game, "next")).toBeHidden();
  await game.evaluate(
    (element) =>
      (element.record = '[Dark "<i>Amal</i>"]\n1. a1,a2 {<b>corner</b>} 2. b1,b2 3. c1,c2'),
  );
  await expect(game.locator(".phase")).toHaveText("Turn 3 of 3");
  await expect(game.locator('[data-side="dark"]')).toContainText("<i>Amal</i>");
  await action(game, "first").click();
  await expect(game).toHaveJSProperty("position", "5/5/5/5/5 x place");
  await page.keyboard.press("ArrowRight");
  await expect(game.locator(".detail")).toHaveText("<b>corner</b>");
  await game.getByRole("button", { name: "b1,b2" }).click();
  await pick(game, ["e5"]);
  await expect(game).toHaveJSProperty("position", "5/5/5/xo3/xo3 x place");
  await page.keyboard.press("End");
  await expect(game).toHaveJSProperty("ply", 3);
  expect(page.workers()).toHaveLength(0);
});

test("custom properties and the device's theme recolour a board at rest", async ({
  page,
  host,
  game,
}) => {
  await host(twoPeople(CHAIN));
  const red = async (name) => (await colourAt(game, name))[0];
  await expect.poll(() => red("a5")).toBeGreaterThan(170);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => red("a5")).toBeLessThan(160);
  await page.addStyleTag({ content: "body { --seega-dark: red; --seega-background: rgb(1 2 3) }" });
  await expect.poll(() => red("b3")).toBeGreaterThan(200);
  await expect(game.locator(".frame")).toHaveCSS("background-color", "rgb(1, 2, 3)");
});

test("the examples page runs every example", async ({ page, site, game }) => {
  await page.goto(`${site.url}examples.html`);
  await allSettled(page);
  await expect(game.getByRole("grid")).toHaveCount(8);
  await expect(game.locator(".problems p")).toHaveCount(0);
  await expect(page.locator("#granite")).toContainText("--seega-board");
  await pick(page.locator(".granite"), ["f6", "f7"]);
  await expect(page.locator("#event")).toContainText("f6,f7");
});

test.describe("with a storage key", () => {
  const STORED = twoPeople(CHAIN, `storage-key="blog"`);
  const KEY = `seega-game:blog:${CHAIN}:count`;

  test("a reload resumes in mid-chain, and a change of attributes keeps the game", async ({
    page,
    host,
    game,
  }) => {
    await host(STORED);
    await pick(game, ["b3", "c3"]);
    const midChain = await stateOf(page);
    await page.reload();
    expect(await stateOf(page)).toEqual(midChain);
    await setAttributes(game, { position: null });
    await playTurns(page, "a1,a2");
    await setAttributes(game, { position: CHAIN });
    expect(await stateOf(page)).toEqual(midChain);
  });

  test("Redo outlasts a reload", async ({ page, host, game }) => {
    await host(STORED);
    await playTurns(page, "a2-a1 e1-d1");
    await action(game, "undo").click({ clickCount: 2 });
    await page.reload();
    await action(game, "redo").click({ clickCount: 2 });
    expect(await turnsOf(game)).toEqual(["a2-a1", "e1-d1"]);
  });

  test("a key with moves is spelled as the first release spelled it", async ({
    page,
    host,
    game,
  }) => {
    const stored = JSON.stringify({ version: 1, record: "1. b2,d4 2. a1,e5 3. a2,a3", entry: [] });
    const key = "seega-game:blog:5:count:D4,b2:a1,e5";
    await page.addInitScript((item) => localStorage.setItem(...item), [key, stored]);
    await host(twoPeople("", `storage-key="blog" moves=" D4,  b2\n a1,e5"`));
    expect(await turnsOf(game)).toHaveLength(3);
  });

  test("two tabs show the same game", async ({ page, context, host, game }) => {
    await host(STORED);
    const other = await context.newPage();
    await other.goto(page.url());
    await playTurns(other, "a2-a1");
    await expect.poll(() => turnsOf(game)).toEqual(["a2-a1"]);
  });

  test("the first stored format opens", async ({ page, host, game }) => {
    const stored = JSON.stringify({
      version: 1,
      record: `[Position "${CHAIN}"]\n1. a2-a1`,
      entry: ["e1"],
    });
    await page.addInitScript((item) => localStorage.setItem(...item), [KEY, stored]);
    await host(STORED);
    expect(await turnsOf(game)).toEqual(["a2-a1"]);
    await expect(square(game, "e1")).toHaveAttribute("aria-selected", "true");
  });

  for (const stored of ["{broken", '{"version":2}']) {
    test(`${stored} is set aside, not wiped`, async ({ page, host, game }) => {
      await page.addInitScript((item) => localStorage.setItem(...item), [KEY, stored]);
      await host(STORED);
      await expect(game.locator(".detail")).toContainText("set aside");
      await playTurns(page, "a2-a1");
      expect(await page.evaluate((key) => localStorage.getItem(`${key}:aside:1`), KEY)).toBe(
        stored,
      );
    });
  }

  test("when storage is full, play goes on and the player is told once", async ({
    page,
    host,
    game,
  }) => {
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
    await host(`<seega-game storage-key="blog"></seega-game>`);
    await expect.poll(() => turnsOf(game)).toHaveLength(1);
    await expect(game.locator(".detail")).toContainText("cannot be saved");
    await pick(
      game,
      (await stateOf(page)).targets.slice(0, 2).map((target) => target.square),
    );
    await expect.poll(() => turnsOf(game)).toHaveLength(3);
    expect(await eventsOf(page, "seega-error")).toMatchObject([{ code: "storage-failed" }]);
  });
});

test("the examples page has an opponent of its own, which plays a game to the end", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}examples.html`);
  const board = page.locator("#magpie");
  await expect(board.locator('[data-side="dark"]')).toContainText("Magpie");
  const source = await page.locator("#opponent").textContent();
  expect(source.split("\n").length).toBeLessThan(50);
  const { history, outcome } = await board.evaluate(async (game) => {
    const { Game } = await import("./seega.js").then(async (api) => (await api.default(), api));
    await game.ready;
    while (!game.state.outcome) {
      if (game.state.side === "light") game.play(Game.fromRecord(game.record).turns()[0]);
      else
        await new Promise((resolve) =>
          game.addEventListener("seega-change", resolve, { once: true }),
        );
    }
    return game.state;
  });
  expect(outcome.result).toBeDefined();
  expect(history.some(({ side, steps }) => side === "dark" && steps[0].captures.length)).toBe(true);
});
