// The npm package, installed from its tarball into an empty folder.

import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, createServer } from "vite";
import { DIST, ROOT, expect, hostPage, pick, test, turnsOf } from "./support/host.js";

const ELEMENT = `<seega-game side="dark" lang="it"></seega-game>`;
let project;

const run = (program, ...parameters) =>
  execFileSync(program, parameters, { cwd: project, encoding: "utf8" });
const write = (name, text) => writeFile(join(project, name), text);

async function expectGame(page, game, url) {
  await page.goto(url);
  await expect(game.locator(".title")).toHaveText("Tocca a te");
  await pick(game, ["a1", "a2"]);
  await expect.poll(() => turnsOf(game)).toHaveLength(2);
  expect(page.workers()).toHaveLength(1);
}

test.beforeAll(async () => {
  project = await mkdtemp(join(tmpdir(), "seega-package-"));
  await write("package.json", `{ "type": "module" }`);
  const [{ filename }] = JSON.parse(run("npm", "pack", "--json", DIST));
  run("npm", "install", "--offline", "--no-audit", "--no-fund", `./${filename}`);
  await write("plain.html", hostPage(ELEMENT, "./node_modules/seega/"));
  await write(
    "index.html",
    `<link rel="icon" href="data:,"><script type="module">import "seega/element";</script>${ELEMENT}`,
  );
});

test.afterAll(() => rm(project, { recursive: true }));

test("it has the crate's version and licence", async () => {
  const { version, license } = JSON.parse(
    await readFile(join(project, "node_modules/seega/package.json")),
  );
  const manifest = await readFile(join(ROOT, "Cargo.toml"), "utf8");
  expect(manifest).toContain(`\nversion = "${version}"`);
  expect(manifest).toContain(`\nlicense = "${license}"`);
});

test("the example in its README plays a whole game in Node", async () => {
  const readme = await readFile(join(project, "node_modules/seega/README.md"), "utf8");
  await write("play.js", readme.match(/import init[^`]+/)[0]);
  expect(run(process.execPath, "play.js")).toMatch(/\[Result "(1-0|0-1|1\/2-1\/2)"\]/);
});

test("its types describe the rules, the element and the events", async () => {
  await write(
    "use.ts",
    `import { Game } from "seega";
     import "seega/element";
     const turns: string[] = new Game({ size: 7 }).turns();
     document.querySelector("seega-game")?.play(turns[0]);
     addEventListener("seega-end", ({ detail }) => detail.result satisfies "dark" | "light" | "draw");
     // @ts-expect-error There is no such board.
     new Game({ size: 6 });`,
  );
  const tsc = join(ROOT, "tests/browser/node_modules/.bin/tsc");
  expect(run(tsc, "--noEmit", "--strict", "--module", "nodenext", "use.ts")).toBe("");
});

test("it plays from a plain page", async ({ page, game, serve }) => {
  await expectGame(page, game, `${(await serve({ root: project })).url}plain.html`);
});

test("it plays from Vite's build", async ({ page, game, serve }) => {
  await build({ root: project, base: "./", logLevel: "warn" });
  await expectGame(page, game, (await serve({ root: join(project, "dist"), base: "/app/" })).url);
});

test("it plays from Vite's development server, with no setting", async ({ page, game }) => {
  const vite = await createServer({
    root: project,
    logLevel: "warn",
    server: { host: "127.0.0.1", port: 0 },
  });
  try {
    await vite.listen();
    await expectGame(page, game, vite.resolvedUrls.local[0]);
    await page.close();
  } finally {
    await vite.close();
  }
});
