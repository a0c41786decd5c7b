/** @import { Rules } from "../game/rules.js" */
/** @import { Game } from "../seega-page.js" */
/** @import { Problem, Start } from "./attributes.js" */

/**
 * The game that the attributes describe, as far as they are right.
 * @param {Rules} rules
 * @param {Start} start
 * @returns {{ game: Game, problem?: Problem }}
 */
export function startGame({ Game }, { size, ending, position, moves, record }) {
  let game;
  try {
    if (record) return { game: Game.fromRecord(record) };
    game = new Game(position ? { position, ending } : { size, ending });
    game.playAll(moves);
    return { game };
  } catch (/** @type {any} */ error) {
    const attribute = record ? "record" : game ? "moves" : "position";
    return {
      game: game ?? new Game({ size, ending }),
      problem: Object.assign(error, { attribute }),
    };
  }
}
