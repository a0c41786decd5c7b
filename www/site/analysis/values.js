// The exact value of placing on each square, for the side to play.

import { valueFor } from "../learn/chances.js";

/** @import { Placing, Square, State } from "../../seega.js" */

export const VALUES = /** @type {const} */ (["win", "draw", "loss"]);

/**
 * A first stone is worth what its best second stone makes of it.
 * @param {Placing[]} placings every turn of the position
 * @param {Pick<State, "side" | "entry">} state
 */
export function squareValues(placings, { side, entry: [first] }) {
  /** @type {Record<Square, (typeof VALUES)[number]>} */
  const values = {};
  for (const value of VALUES) {
    for (const { squares, value: result } of placings) {
      if (valueFor(result, side) !== value || (first && !squares.includes(first))) continue;
      for (const square of squares) if (square !== first) values[square] ??= value;
    }
  }
  return values;
}
