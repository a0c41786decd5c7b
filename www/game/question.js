// What the engine can be asked, in a form that can be posted to a worker.

/**
 * @typedef {object} Question
 * @property {"bestTurn" | "hint" | "review" | "analysis" | "attempt" | "stance" | "playOut" | "value" | "fairStart"} method
 * @property {string} [record] the game, which `fairStart` does without
 * @property {any[]} args
 */

/**
 * @param {any} Rules the class `Game` of either wasm module
 * @param {Question} question
 */
export function answer(Rules, { record, method, args }) {
  const isStart = method === "fairStart";
  const game = isStart ? Rules.fairStart(...args) : Rules.fromRecord(record);
  try {
    return isStart ? game.record() : game[method](...args);
  } finally {
    game.free();
  }
}
