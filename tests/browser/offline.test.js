// One visit is enough, and a new release arrives whole without costing the game.

import { execFileSync } from "node:child_process";
import { appendFile, cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import {
  button,
  CHAIN,
  newGame,
  openMenu,
  openWith,
  playAnyTurn,
  readyOffline,
  saved,
  turnCount,
  turnsOf,
} from "./support/site.js";
import { DIST, expect, pick, ROOT, stateOf, test } from "./support/test.js";

const releaseOf = (page) => page.locator("meta[name=release]").getAttribute("content");
const cacheNames = (page) => page.evaluate(() => caches.keys());

/** A module that the page loads late, and that differs between the two releases. */
const LATE = "site/site-strings-it.js";
const lateModuleIsNew = (page) =>
  page.evaluate(async (path) => "isNew" in (await import(`./${path}`)), LATE);

/** Builds another release from the one under test. */
async function nextRelease(extraFiles = {}) {
  const root = test.info().outputPath("next");
  await cp(DIST, root, { recursive: true });
  await cp(join(ROOT, "www/sw.js"), join(root, "sw.js"));
  await appendFile(join(root, LATE), "export const isNew = true;\n");
  for (const [name, text] of Object.entries(extraFiles)) await writeFile(join(root, name), text);
  const index = join(root, "index.html");
  const stamp = /(?<=name="release" content=")\w+/;
  await writeFile(index, (await readFile(index, "utf8")).replace(stamp, "@RELEASE@"));
  execFileSync(join(ROOT, "scripts/stamp-release"), [root]);
  return { root, release: stamp.exec(await readFile(index, "utf8"))[0] };
}

/** Has the browser look for an update, and resolves to the state the new worker settles in. */
const checkForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing")
      await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });

const reachesRelease = (page, release) =>
  expect(page.locator("meta[name=release]")).toHaveAttribute("content", release);

async function openInMidChain(page, site) {
  await openWith(page, site, saved(CHAIN));
  await readyOffline(page);
  await pick(page, ["b3", "c3"]);
  return stateOf(page);
}

test("after one visit everything works with the server gone, and no request leaves the origin @service-worker", async ({
  context,
  page,
  site,
}) => {
  const origins = new Set();
  context.on("request", (request) => origins.add(new URL(request.url()).origin));
  await page.goto(site.url);
  await expect(page.getByText("Ready to play offline.")).toBeVisible();
  await site.stop();

  await page.goto(`${site.url}index.html?from=elsewhere`);
  for (const [size, level] of [
    [9, 1],
    [7, 3],
    [5, 6],
  ]) {
    await newGame(page, { size, level });
    await turnCount(page, 1);
    await playAnyTurn(page);
    await turnCount(page, 3);
  }
  for (const [name, lang] of [
    ["français", "fr"],
    ["italiano", "it"],
    ["العربية", "ar"],
  ]) {
    await page.locator("[data-dialog=settings]").click();
    await page.getByLabel(name).check();
    await expect(page.locator("html")).toHaveAttribute("lang", lang);
    await expect(page.locator(`dialog [value=${lang}]`)).toBeFocused();
    for (const view of ["lessons", "rules", "puzzles", "review", "games"]) {
      await page.goto(`${site.url}#${view}`);
      await expect(page.locator(`[data-view=${view}] h1`)).toBeAttached();
    }
  }
  await page.goto(`${site.url}examples.html`);
  await expect(page.locator("[data-square]").first()).toBeVisible();
  expect([...origins]).toEqual([site.origin]);
});

for (const [name, host] of [
  ["that compresses", async () => ({ gzip: true })],
  ["that sends Vary: *", async () => ({ headers: { vary: "*" } })],
  [
    "that hides a dotfile of the site",
    async () => ({
      root: (await nextRelease({ "icons/.DS_Store": "" })).root,
      files: { "icons/.DS_Store": null },
    }),
  ],
]) {
  test(`the site works offline from a host ${name} @service-worker`, async ({ page, serve }) => {
    const site = await serve(await host());
    await page.goto(site.url);
    await readyOffline(page);
    await site.stop();
    await page.reload();
    await turnCount(page, 1);
  });
}

test("the address without its last slash works offline, though it was never visited @service-worker", async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await readyOffline(page);
  await site.stop();
  await page.goto("about:blank");
  await page.goto(`${site.url.slice(0, -1)}#rules`);
  await expect(page.locator("[data-view=rules] h1")).toBeVisible();
});

test("the site can be installed as an app @service-worker", async ({ context, page, site }) => {
  await page.goto(site.url);
  await readyOffline(page);
  const devtools = await context.newCDPSession(page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({
    name: "Seega",
    startUrl: site.url,
    scope: site.url,
    display: "kStandalone",
  });
  const widths = await page.evaluate(async () => {
    const { icons } = await (await fetch("manifest.webmanifest")).json();
    return Promise.all(
      icons.map(
        async ({ src }) => (await createImageBitmap(await (await fetch(src)).blob())).width,
      ),
    );
  });
  expect(widths).toEqual([192, 512]);
});

test("an update in mid-chain waits to be asked, then brings every tab over with its game @service-worker", async ({
  context,
  page,
  site,
}) => {
  const before = await openInMidChain(page, site);
  const other = await context.newPage();
  await other.goto(site.url);
  await newGame(other, { opponent: "human" });
  await pick(other, ["a1", "a2"]);

  const next = await nextRelease();
  site.root = next.root;
  await checkForUpdate(page);
  await expect(page.getByText("A new version is ready.")).toBeVisible();
  expect(await releaseOf(page)).not.toBe(next.release);
  expect(await lateModuleIsNew(page)).toBe(false);

  await button(page, "Update").click();
  for (const tab of [page, other]) {
    await reachesRelease(tab, next.release);
    expect(await lateModuleIsNew(tab)).toBe(true);
  }
  expect(await stateOf(page)).toEqual(before);
  expect(await turnsOf(other)).toEqual(["a1,a2"]);
});

test("ordinary reloads bring the new release, which then works offline @service-worker", async ({
  page,
  serve,
}) => {
  const site = await serve({ base: "/cached/", headers: { "cache-control": "max-age=31536000" } });
  const before = await openInMidChain(page, site);
  const next = await nextRelease();
  site.root = next.root;
  await page.reload();
  await expect(page.getByText("A new version is ready.")).toBeVisible();
  await page.reload();
  await reachesRelease(page, next.release);
  await site.stop();
  await page.reload();
  expect(await stateOf(page)).toEqual(before);
  expect(await lateModuleIsNew(page)).toBe(true);
});

test("an update keeps the game even when nothing can be stored @service-worker", async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await page.goto(site.url);
  await readyOffline(page);
  await newGame(page, { opponent: "human" });
  await pick(page, ["a1", "a2", "a3"]);
  const before = await stateOf(page);
  const next = await nextRelease();
  site.root = next.root;
  await checkForUpdate(page);
  await button(page, "Update").click();
  await reachesRelease(page, next.release);
  expect(await stateOf(page)).toEqual(before);
});

test("a half-uploaded release is refused, and taken once it is whole @service-worker", async ({
  page,
  site,
  errors,
}) => {
  errors.allow(/not those of release|404/);
  await openInMidChain(page, site);
  const old = await cacheNames(page);
  site.root = (await nextRelease()).root;
  const stale = async (file) => ({ [file]: await readFile(join(DIST, file)) });
  for (const files of [await stale(LATE), await stale("index.html"), { "seega_bg.wasm": null }]) {
    site.files = files;
    expect(await checkForUpdate(page)).toBe("redundant");
    expect(await cacheNames(page)).toEqual(old);
  }
  site.files = {};
  expect(await checkForUpdate(page)).toBe("installed");
});

test("an update deletes the site's older cache and no other @service-worker", async ({
  page,
  site,
}) => {
  await openInMidChain(page, site);
  const others = ["neighbour", `seega ${site.url}copy/ 1`, `seega ${site.origin}/ 1`];
  await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), others);
  const next = await nextRelease();
  site.root = next.root;
  await checkForUpdate(page);
  await button(page, "Update").click();
  await reachesRelease(page, next.release);
  await expect
    .poll(() => cacheNames(page))
    .toEqual([...others, `seega ${site.url} ${next.release}`]);
});

test("the site stores itself again when its cache has been cleared @service-worker", async ({
  page,
  site,
}) => {
  await openInMidChain(page, site);
  const [name] = await cacheNames(page);
  const countFiles = () =>
    page.evaluate(async (cache) => (await (await caches.open(cache)).keys()).length, name);
  const count = await countFiles();
  await page.evaluate((cache) => caches.delete(cache), name);
  await page.reload();
  await expect.poll(countFiles).toBe(count);
});

test("inside a frame, the site registers no service worker @service-worker", async ({
  page,
  site,
}) => {
  site.files["frame.html"] =
    '<link rel="icon" href="data:,"><iframe src="./" width="800" height="600"></iframe>';
  await page.goto(`${site.url}frame.html`);
  const frame = page.frameLocator("iframe");
  await turnCount(frame, 1);
  await openMenu(frame, "Settings");
  await expect(frame.getByText("Not stored for offline play")).toBeVisible();
  expect(site.requests.filter((path) => path.endsWith("/sw.js"))).toEqual([]);
});

test("in a sandboxed frame, the site's forms work by click and by Enter @service-worker", async ({
  page,
  serve,
}) => {
  const inner = await serve({ headers: { "access-control-allow-origin": "*" } });
  const html = `<link rel="icon" href="data:,"><iframe sandbox="allow-scripts" src="${inner.url}" width="800" height="600"></iframe>`;
  await page.goto((await serve({ files: { "index.html": html } })).url);
  const frame = page.frameLocator("iframe");
  for (const [size, start] of [
    [7, () => button(frame, "Start").click()],
    [9, () => page.keyboard.press("Enter")],
  ]) {
    await frame.locator("#new-game").click();
    await frame.locator("dialog summary").click();
    await frame.locator(`dialog [name=size][value="${size}"]`).check();
    await start();
    await expect(frame.getByRole("gridcell")).toHaveCount(size * size);
  }
  await page.frames()[1].goto(`${inner.url}#review`);
  await frame.getByLabel("Position as text").fill("5/5/5/1ox2/3o1 o 0");
  await page.keyboard.press("Enter");
  await expect(frame.locator("seega-game")).toBeVisible();
});

test("the first turn needs only five files, which the page asks for at once, and at most 130 KB", async ({
  page,
  serve,
  errors,
}) => {
  errors.allow(/404/);
  const files = { "index.html": await readFile(join(DIST, "index.html"), "utf8") };
  for (const [file, askedBy] of [
    ["preload.js", "index.html"],
    ["site/main.js", "index.html"],
    ["element/index.js", "index.html"],
    ["site/site.css", "index.html"],
    ["element/seega-page_bg.wasm", "preload.js"],
  ]) {
    expect(String(files[askedBy])).toContain(file);
    files[file] = await readFile(join(DIST, file));
  }
  const total = Object.values(files).reduce((sum, file) => sum + gzipSync(file).length, 0);
  console.log(`Gzipped bytes before the first click: ${total}`);
  expect(total).toBeLessThanOrEqual(130_000);
  await page.goto((await serve({ root: test.info().outputPath("empty"), files })).url);
  await turnCount(page, 1);
  await playAnyTurn(page);
  await turnCount(page, 2);
});
