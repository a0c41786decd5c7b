// What the exact values of every pair say about each square.

import { valueFor } from "../learn/chances.js";

/** @import { Placing, Side, Square, State } from "../../seega.js" */

/** From best to worst, for the side that places. */
export const GRADES = /** @type {const} */ (["win", "narrow-win", "draw", "loss"]);

/** @type {(placing: Placing, side: Side) => (typeof GRADES)[number]} */
export const placingGrade = ({ value, narrow }, side) =>
  narrow ? "narrow-win" : valueFor(value, side);

/**
 * A first stone is worth what its best second stone makes of it, and is told how many keep the result.
 * @param {Placing[]} placings every turn of the position
 * @param {State} state
 * @param {Placing["value"]} result the position's
 */
export function placingMarks(placings, { side, entry: [first] }, result) {
  /** @type {Record<Square, (typeof GRADES)[number]>} */
  const values = {};
  /** @type {Record<Square, number>} */
  const counts = {};
  // In a lost game every pair keeps the result, which tells nothing.
  const isCounted = !first && valueFor(result, side) !== "loss";
  const open = placings.filter(({ squares }) => !first || squares.includes(first));
  for (const grade of GRADES) {
    for (const placing of open.filter((placing) => placingGrade(placing, side) === grade)) {
      for (const square of placing.squares.filter((square) => square !== first)) {
        values[square] ??= grade;
        if (isCounted && placing.value === result) counts[square] = (counts[square] ?? 0) + 1;
      }
    }
  }
  return { values, counts };
}
