// The npm package, installed from its tarball into an empty folder.

import { execFileSync } from "node:child_process";
import { cp, mkdtemp, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { build, createServer } from "vite";
import { DIST, ROOT, expect, hostPage, pick, test, turnsOf } from "./support/host.js";

const ELEMENT = `<seega-game side="dark" level="3" lang="it"></seega-game>`;
let project;

const run = (program, ...parameters) =>
  execFileSync(program, parameters, { cwd: project, encoding: "utf8" });
const write = (name, text) => writeFile(join(project, name), text);

/** With only the libraries that an ordinary project has. */
const checkTypes = (...parameters) =>
  run(
    join(ROOT, "scripts/node_modules/.bin/tsc"),
    ..."--noEmit --strict --module preserve --lib es2020,dom".split(" "),
    ...parameters,
  );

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
     document.querySelector("seega-game")?.snapshot?.entry satisfies string[] | undefined;
     // @ts-expect-error Marks are lists.
     document.createElement("seega-game").marks = { rings: "a1" };
     // @ts-expect-error There is no such board.
     new Game({ size: 6 });`,
  );
  expect(checkTypes("use.ts")).toBe("");
});

test("its types know the element in React's JSX", async () => {
  for (const name of ["@types", "csstype"])
    await symlink(
      join(ROOT, "tests/browser/node_modules", name),
      join(project, "node_modules", name),
    );
  await write(
    "use.tsx",
    `import "seega/element";
     export const board = <seega-game level={3} size="7" storage-key="blog" sound />;
     // @ts-expect-error There is no such level.
     export const wrong = <seega-game level={7} />;`,
  );
  expect(checkTypes("use.tsx", "--jsx", "react-jsx", "--types", "react")).toBe("");
});

test("the element can be imported in Node, as a server that renders a page does", async () => {
  await write(
    "render.js",
    `import { SeegaGame } from "seega/element"; console.log(typeof SeegaGame);`,
  );
  expect(run(process.execPath, "render.js")).toBe("function\n");
});

test("it plays from esbuild's bundle, made as the manual says", async ({ page, game, serve }) => {
  await write(
    "app.js",
    `import "seega/element";
     import init, { Game } from "seega";
     import wasm from "seega/seega_bg.wasm";
     await init({ module_or_path: new URL(wasm, import.meta.url) });
     document.title = new Game().turns().length;`,
  );
  const manual = await readFile(join(ROOT, "docs/embedding.md"), "utf8");
  const [, options] = /esbuild\.build\((\{[^]*?\n\})\);/.exec(manual);
  await esbuild.build({ ...new Function(`return ${options}`)(), absWorkingDir: project });
  await cp(join(project, "node_modules/seega"), join(project, "public/seega"), { recursive: true });
  const html = `<link rel="icon" href="data:,"><script type="module" src="app.js"></script>${ELEMENT}`;
  await write("public/index.html", html);
  await expectGame(page, game, (await serve({ root: join(project, "public"), base: "/app/" })).url);
  await expect(page).toHaveTitle("276");
  // Vite would serve this folder in place of the project's own page.
  await rm(join(project, "public"), { recursive: true });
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
