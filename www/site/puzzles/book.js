// The puzzles in their order, and which one comes next.

import { puzzleResults } from "../../store/progress.js";
import puzzles from "./puzzles.json";

/**
 * @import { Goal } from "../../seega-page.js"
 * @typedef {Goal & { position: string, grade: number }} Puzzle
 */

/** @type {Puzzle[]} */
export const PUZZLES = puzzles;

const DAY = 24 * 60 * 60 * 1000;

/** A prime larger than any book, so that the days visit every puzzle and mix the grades. */
const DAILY_STRIDE = 7919;

/** @param {Puzzle} puzzle */
export const numberOf = (puzzle) => PUZZLES.indexOf(puzzle) + 1;

/** @param {Puzzle} puzzle */
export const routeTo = (puzzle) => `puzzles/${numberOf(puzzle)}`;

/** The same for everyone whose calendar shows the same date. */
export function dailyPuzzle() {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY;
  return PUZZLES[(day * DAILY_STRIDE) % PUZZLES.length];
}

/**
 * The first unsolved puzzle after this one, going round to the start if need be.
 * @param {Puzzle} [current]
 */
export function nextPuzzle(current) {
  const results = puzzleResults();
  const index = current ? PUZZLES.indexOf(current) : -1;
  return [...PUZZLES.slice(index + 1), ...PUZZLES].find(
    (puzzle) => puzzle !== current && results[puzzle.position] !== "solved",
  );
}
