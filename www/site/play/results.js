// What the person's games against the computer add up to.

import { storedGames, summarised } from "../../store/catalogue.js";
import { LEVELS } from "../../store/settings.js";
import { textOf } from "../../store/values.js";

/** @import { Rules } from "../../game/rules.js" */
/** @import { Result, Side } from "../../seega.js" */
/** @import { Save } from "../../store/games.js" */

const STREAK = 3;

/** @type {(side: Side, result: Result) => "won" | "drawn" | "lost"} */
export const resultFor = (side, result) =>
  result === "draw" ? "drawn" : result === side ? "won" : "lost";

/** A game counts once: by its first end, for as long as that is kept. @param {Save} save */
export const counts = ({ opponent, practice, undone }) =>
  opponent === "computer" && !practice && !(undone && textOf(undone));

/**
 * The level above or below, after a streak of wins or losses at this one.
 * @param {Rules} rules
 * @param {number} level
 */
export function suggestLevel(rules, level) {
  const recent = [];
  for (const slot of storedGames().slots) {
    const outcome = counts(slot.save) && summarised(rules, slot.name)?.save.summary.outcome;
    if (outcome)
      recent.push(slot.save.level === level && resultFor(slot.save.side, outcome.result));
    if (recent.length === STREAK) break;
  }
  const streak = recent.length === STREAK && new Set(recent).size === 1 && recent[0];
  const next = streak === "won" ? level + 1 : streak === "lost" ? level - 1 : 0;
  return LEVELS.includes(next) ? next : undefined;
}
