// Who sits at each side of the board, by the attributes.

import { computer } from "../game/computer.js";
import { PERSON } from "../game/seat.js";

/** @import { Seat } from "../game/seat.js" */
/** @import { Side } from "../seega.js" */
/** @import { Settings } from "./attributes.js" */

/**
 * @param {Settings} settings
 * @param {Partial<Record<Side, Seat>>} given they take the place of those that the settings give
 * @param {() => Promise<unknown>} pause what a computer waits for before it plays
 * @returns {Record<Side, Seat>}
 */
export function seatsFor({ person, strength, replay }, given, pause) {
  const other = person && !replay ? computer(strength, pause) : PERSON;
  /** @param {Side} side */
  const seatOf = (side) => given[side] ?? (side === person ? PERSON : other);
  return { dark: seatOf("dark"), light: seatOf("light") };
}

/** @param {Settings} settings */
const playersOf = ({ person, strength, replay }) => JSON.stringify([person, strength, replay]);

/** @type {(one: Settings, other: Settings) => boolean} */
export const seatAlike = (one, other) => playersOf(one) === playersOf(other);
