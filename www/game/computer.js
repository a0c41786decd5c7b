import { engine } from "./engine.js";

/** @import { Seat } from "./seat.js" */

/**
 * The seat of the computer.
 * @param {number} level
 * @param {() => Promise<unknown>} pause resolves when the person has seen the last turn
 * @returns {Seat}
 */
export const computer = (level, pause) => ({
  async play(record, signal) {
    const { turn } = await engine.bestTurn(record, { level }, signal);
    await pause();
    return turn;
  },
});
