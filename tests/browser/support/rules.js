// The built rules API, loaded in Node, for tests that need to know a legal or a good turn.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST } from "./server.js";

/** Resolves to the `Game` class of the site under test. */
export async function loadGame() {
  const { default: init, Game } = await import(pathToFileURL(join(DIST, "seega.js")).href);
  await init({ module_or_path: await readFile(join(DIST, "seega_bg.wasm")) });
  return Game;
}
