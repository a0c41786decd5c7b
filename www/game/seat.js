// Whoever supplies one side's turns. A new kind of opponent is a new seat, and nothing else.

/** @import { Character, Offer, PlayedTurn, Side, State } from "../seega.js" */

/**
 * @typedef {object} Change
 * @property {"opened" | "followed" | "received" | "entered" | "played" | "undone" | "redone"
 *   | "offered" | "answered" | "timed-out" | "finished"} cause `entered` at the board, `played` as a
 *   whole turn, `followed` from another tab's copy, `received` from a source outside this device, or
 *   `finished` by playing it out
 * @property {State} before
 * @property {State} after
 * @property {PlayedTurn} [turn] the turn that it completed
 */

/** @typedef {{ level?: number, character?: Character }} Strength */

/**
 * A seat without `play` is the person at this device, whose turns come as picks. One with `play` and
 * no `answer` is remote: its answers and its clock come by `Controller.receive`.
 * @typedef {object} Seat
 * @property {string} [name] for the player's card
 * @property {Strength} [strength] a computer's
 * @property {(record: string, signal: AbortSignal, millis?: number) => Promise<string>} [play] gives the
 *   next turn of a game, unless the signal says that it is no longer wanted. Under a clock, it can
 *   afford `millis`.
 * @property {(kind: Offer, record: string, signal: AbortSignal, side: Side) => Promise<boolean>} [answer]
 *   whether it accepts an offer
 * @property {(record: string, signal: AbortSignal, side: Side) => Promise<Offer | "resign" | undefined>} [propose]
 *   how it would end the game, after a turn of its own
 * @property {(change: Change) => void} [hear] is told of every change to the game, by either side
 */

/** @type {Seat} */
export const PERSON = {};

/** @type {Side[]} */
export const SIDES = ["dark", "light"];

/** @type {(side: Side) => Side} */
export const opposite = (side) => (side === "dark" ? "light" : "dark");

/** @param {Seat} seat */
export const isRemote = ({ play, answer }) => !!play && !answer;

/** Whether captures have dried up, so that the coming end is the story of the game. @param {State} state */
export const isDry = ({ quietTurns = 0, outcome }) => quietTurns >= 6 && !outcome;
