// The puzzles, the player's progress through them, and which one comes next.

/**
 * @import { Goal } from "../seega.js"
 * @import { Kit } from "./kit.js"
 *
 * @typedef {Goal & { position: string, grade: number }} Puzzle
 * @typedef {Record<string, "solved" | "tried">} Progress By position text, which outlasts any
 *   renumbering of the puzzles.
 * @typedef {Awaited<ReturnType<typeof openBook>>} Book
 */

import puzzles from "./puzzles.json";

const DAY = 24 * 60 * 60 * 1000;

/** A prime larger than any book, so that the days visit every puzzle and mix the grades. */
const DAILY_STRIDE = 7919;

/** @param {Kit} kit */
export async function openBook(kit) {
  const store = kit.store(
    "puzzles",
    /** @type {Progress} */ ({}),
    (value) => value instanceof Object && !Array.isArray(value),
  );

  return {
    puzzles,
    progress: () => store.get(),
    numberOf: (/** @type {Puzzle} */ puzzle) => puzzles.indexOf(puzzle) + 1,

    /** The same for everyone whose calendar shows the same date. */
    daily() {
      const now = new Date();
      const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY;
      return puzzles[(day * DAILY_STRIDE) % puzzles.length];
    },

    /**
     * The first unsolved puzzle after this one, going round to the start if need be.
     * @param {Puzzle} [current]
     */
    next(current) {
      const progress = store.get();
      const unsolved = puzzles.filter(
        (puzzle) => puzzle !== current && progress[puzzle.position] !== "solved",
      );
      const from = current ? puzzles.indexOf(current) : -1;
      return unsolved.find((puzzle) => puzzles.indexOf(puzzle) > from) ?? unsolved.at(0);
    },

    /**
     * A puzzle that was once solved stays solved.
     * @param {Puzzle} puzzle
     * @param {Progress[string]} result
     */
    note({ position }, result) {
      store.update((all) => (all[position] === "solved" ? all : { ...all, [position]: result }));
    },
  };
}
