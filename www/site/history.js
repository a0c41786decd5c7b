// All the saved games, and what they add up to.

import { GAME, LEVELS, load } from "./saves.js";
import { names } from "./storage.js";

/** @import { Result, Side } from "../seega.js" */
/** @import { LoadedSlot } from "./saves.js" */

const STREAK = 3;

/** Every game worth listing, latest first, and the names of those that cannot be read. */
export async function loadAll() {
  const all = names(GAME);
  const slots = await Promise.all(all.map(load));
  const games = slots.filter((slot) => slot !== undefined).filter(isBegun);
  return {
    games: games.sort((a, b) => b.save.changed - a.save.changed),
    unreadable: all.filter((_, index) => !slots[index]),
  };
}

/** A fresh board, with at most the computer's first stones, is not worth keeping. @param {LoadedSlot} slot */
export function isBegun({ save, state }) {
  const stones = state.onBoard.dark + state.onBoard.light;
  const computerOpened =
    save.opponent === "computer" && save.side === "light" && state.history.length === 1;
  return stones > (computerOpened ? 2 : 0) || Boolean(state.outcome || save.match?.first);
}

/**
 * @param {Side} side
 * @param {Result} result
 */
export const resultFor = (side, result) =>
  result === "draw" ? "drawn" : result === side ? "won" : "lost";

/** The person's results against the computer, in the order of `games`. @param {LoadedSlot[]} games */
export const results = (games) =>
  games.flatMap(({ save: { opponent, practice, side, level }, state: { outcome } }) =>
    outcome && opponent === "computer" && !practice
      ? [{ level, result: resultFor(side, outcome.result) }]
      : [],
  );

/**
 * The level above or below, after a streak of wins or losses at this one.
 * @param {LoadedSlot[]} games latest first
 * @param {number} level
 */
export function suggestLevel(games, level) {
  const recent = results(games)
    .slice(0, STREAK)
    .filter((game) => game.level === level);
  /** @param {string} wanted */
  const all = (wanted) => recent.filter(({ result }) => result === wanted).length === STREAK;
  const next = all("won") ? level + 1 : all("lost") ? level - 1 : 0;
  return LEVELS.includes(next) ? next : undefined;
}
