// The puzzles in their order, their themes, and which one comes next.

import { puzzleResults } from "../../store/progress.js";
import puzzles from "./puzzles.json";

/**
 * @import { Goal } from "../../seega.js"
 *
 * @typedef {object} Labels
 * @property {string} position
 * @property {number} [grade] of a combination. A study has none, and goes by its first theme.
 * @property {string[]} themes
 * @property {number} rating
 *
 * @typedef {Goal & Labels} Puzzle
 */

export const PUZZLES = /** @type {Puzzle[]} */ (puzzles);

export const THEMES = [...new Set(PUZZLES.flatMap((puzzle) => puzzle.themes))];

const DAY = 24 * 60 * 60 * 1000;

/** A prime larger than any book, so that the days visit every puzzle and mix the grades. */
const DAILY_STRIDE = 7919;

/** @param {Puzzle} puzzle */
export const numberOf = (puzzle) => PUZZLES.indexOf(puzzle) + 1;

/** The key of the name of a puzzle's chapter. @param {Puzzle} puzzle */
export const chapterOf = ({ grade, themes }) =>
  grade ? `puzzles.grade.${grade}` : `theme.${themes[0]}`;

/** @type {(puzzle: Puzzle, theme?: string) => string} */
export const routeTo = (puzzle, theme) => `puzzles/${numberOf(puzzle)}${theme ? `/${theme}` : ""}`;

/** @param {string} [theme] */
export const listRoute = (theme) => (theme ? `puzzles/${theme}` : "puzzles");

/** @param {string} [theme] */
export const puzzlesOf = (theme) =>
  PUZZLES.filter(({ themes }) => !theme || themes.includes(theme));

/** The days since 1970, by this device's calendar. */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY;
}

/** The same for everyone whose calendar shows the same date. */
export const dailyPuzzle = () => PUZZLES[(today() * DAILY_STRIDE) % PUZZLES.length];

/**
 * The first unsolved puzzle after this one, going round to the start if need be.
 * @param {Puzzle} [current]
 * @param {string} [theme]
 */
export function nextPuzzle(current, theme) {
  const results = puzzleResults.get();
  const book = puzzlesOf(theme);
  const index = current ? book.indexOf(current) : -1;
  return [...book.slice(index + 1), ...book].find(
    (puzzle) => puzzle !== current && results[puzzle.position] !== "solved",
  );
}
