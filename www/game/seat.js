// Whoever supplies one side's turns. A new kind of opponent is a new seat, and nothing else.

/** @import { PlayedTurn, State } from "../seega.js" */

/**
 * @typedef {object} Change
 * @property {"opened" | "followed" | "entered" | "played" | "undone" | "redone"} cause `entered` at the
 *   board, `played` as a whole turn, or `followed` from a copy of the game that is kept elsewhere
 * @property {State} before
 * @property {State} after
 * @property {PlayedTurn} [turn] the turn that it completed
 */

/**
 * @typedef {object} Seat
 * @property {(record: string, signal: AbortSignal) => Promise<string>} [play] gives the next turn of
 *   a game, unless the signal says that it is no longer wanted. A seat without it is the person at
 *   this device, whose turns come as picks.
 * @property {(change: Change) => void} [hear] is told of every change to the game, by either side
 */

/** @type {Seat} */
export const PERSON = {};
