// How far the player has come in the lessons and the puzzles.

import { StoredValue } from "./values.js";

/**
 * @typedef {Record<string, "solved" | "tried">} PuzzleResults By position text, which outlasts any
 *   renumbering of the puzzles.
 */

/** @type {StoredValue<string[]>} */
export const lessons = new StoredValue("lessons", {
  fallback: /** @type {string[]} */ ([]),
  isValid: Array.isArray,
  merge: (ours, theirs) => [...new Set([...ours, ...theirs])],
});

/** A puzzle that was once solved stays solved. @type {StoredValue<PuzzleResults>} */
export const puzzles = new StoredValue("puzzles", {
  fallback: /** @type {PuzzleResults} */ ({}),
  isValid: (value) => value instanceof Object && !Array.isArray(value),
  merge(ours, theirs) {
    const solved = Object.entries(ours).filter(([, result]) => result === "solved");
    return { ...ours, ...theirs, ...Object.fromEntries(solved) };
  },
});

/** The ids of the lessons done. */
export const lessonsDone = () => lessons.get();

/** @param {string} id */
export const finishLesson = (id) => lessons.update((done) => lessons.merge(done, [id]));

export const puzzleResults = () => puzzles.get();

/** @type {(position: string, result: PuzzleResults[string]) => void} */
export const notePuzzle = (position, result) =>
  puzzles.update((results) => puzzles.merge(results, { [position]: result }));
