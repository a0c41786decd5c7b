// What the person's games against the computer add up to.

import { textOf } from "../../store/values.js";

/** @import { Result, Side } from "../../seega.js" */
/** @import { Save } from "../../store/games.js" */

/** @type {(side: Side, result: Result) => "won" | "drawn" | "lost"} */
export const resultFor = (side, result) =>
  result === "draw" ? "drawn" : result === side ? "won" : "lost";

/** A game counts once: by its first end, for as long as that is kept. @param {Save} save */
export const counts = ({ opponent, practice, undone }) =>
  opponent === "computer" && !practice && !(undone && textOf(undone));
