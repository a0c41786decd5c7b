// What the engine can be asked, in a form that can be posted to a worker.

/** @import { Game } from "../seega.js" */

/**
 * @typedef {object} Question
 * @property {string} record the game
 * @property {"bestTurn" | "hint" | "review"} method
 * @property {any} [argument]
 */

/** @type {(Rules: typeof Game, question: Question) => unknown} */
export function answer(Rules, { record, method, argument }) {
  const game = Rules.fromRecord(record);
  try {
    return game[method](argument);
  } finally {
    game.free();
  }
}
