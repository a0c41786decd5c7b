import { downloadWasm, untilItWorks } from "../common/download.js";
import * as rules from "../seega-page.js";

/** @typedef {typeof rules} Rules The page's small wasm module: the rules and the notation, without the engine. */

/** Loads the rules once a page. After a failure, the next call tries again. */
export const loadRules = untilItWorks(async () => {
  // A host's bundler finds and copies a file only if `new URL(literal, import.meta.url)` is spelled out.
  const module = await downloadWasm(new URL("../element/seega-page_bg.wasm", import.meta.url));
  rules.initSync({ module });
  return rules;
});

/**
 * Lends a game to `use`, then frees its wasm memory.
 * @template Value
 * @param {rules.Game} game
 * @param {(game: rules.Game) => Value} use
 */
export function using(game, use) {
  try {
    return use(game);
  } finally {
    game.free();
  }
}
