// How far the player has come in the two courses, the drills and the puzzles, and the mistakes to try again.

import { unlessStandard } from "../game/terms.js";
import { StoredValue } from "./values.js";

/**
 * @typedef {Record<string, "solved" | "tried">} PuzzleResults By position text, which outlasts any
 *   renumbering of the puzzles.
 *
 * @typedef {object} FirstTry
 * @property {number} at
 * @property {number} rating the puzzle's
 * @property {number} [score] 1 or 0. A try with a hint has none, and is not rated.
 *
 * @typedef {Partial<import("../seega.js").Rules> & Slip} Mistake
 *
 * @typedef {object} Slip
 * @property {number} at when a review found it
 * @property {string} position
 * @property {string} played
 * @property {string} best
 * @property {boolean} [solved]
 */

const MOST_MISTAKES = 100;

/** @param {any} value */
const isRecord = (value) => value instanceof Object && !Array.isArray(value);

/**
 * A list that only grows.
 * @template Item
 * @param {string} name
 * @param {(item: any) => item is Item} isItem
 */
const storedSet = (name, isItem) =>
  new StoredValue(name, {
    fallback: /** @type {Item[]} */ ([]),
    isValid: (items) => Array.isArray(items) && items.every(isItem),
    merge: (ours, theirs) => [...new Set([...ours, ...theirs])],
  });

export const lessons = storedSet("lessons", (id) => typeof id === "string");
/** Its id among those of the lessons. */
export const GUIDED = "guided-game";
export const course = storedSet("course", (id) => typeof id === "string");
/** By position text. */
export const drills = storedSet("drills", (position) => typeof position === "string");

/** The days, counted from 1970, whose puzzle was solved on the day. */
export const dailies = storedSet("dailies", (day) => typeof day === "number");

/** The days whose puzzle's answer was shown before it was solved. They never count in the streak. */
export const shownDays = storedSet("shown-days", (day) => typeof day === "number");

/** A puzzle that was once solved stays solved. @type {StoredValue<PuzzleResults>} */
export const puzzleResults = new StoredValue("puzzles", {
  fallback: /** @type {PuzzleResults} */ ({}),
  isValid: isRecord,
  merge(ours, theirs) {
    const solved = Object.entries(ours).filter(([, result]) => result === "solved");
    return { ...ours, ...theirs, ...Object.fromEntries(solved) };
  },
});

/** By position text. Of two tries, the earlier stands. @type {StoredValue<Record<string, FirstTry>>} */
export const firstTries = new StoredValue("first-tries", {
  fallback: /** @type {Record<string, FirstTry>} */ ({}),
  isValid: (tries) =>
    isRecord(tries) &&
    Object.values(tries).every(
      ({ at, rating, score = 0 }) => [at, rating].every(Number.isFinite) && [0, 1].includes(score),
    ),
  merge(ours, theirs) {
    const earlier = Object.entries(theirs).filter(([key, { at }]) => !(ours[key]?.at <= at));
    return { ...ours, ...Object.fromEntries(earlier) };
  },
});

/** @type {(one: Mistake, other: Mistake) => number} */
const byAge = (one, other) => one.at - other.at;

/** Oldest first, one for each position in each variant. @type {(name: string) => StoredValue<Mistake[]>} */
const storedMistakes = (name) =>
  new StoredValue(name, {
    fallback: /** @type {Mistake[]} */ ([]),
    isValid: (/** @type {Mistake[]} */ list) =>
      list.every(
        ({ at, position, played, best }) =>
          Number.isFinite(at) && [position, played, best].every((text) => typeof text === "string"),
      ),
    merge(ours, theirs) {
      const all = [...ours, ...theirs].sort(byAge);
      return [...Map.groupBy(all, ({ position, variant }) => [position, variant].join()).values()]
        .map((twins) =>
          twins.some(({ solved }) => solved) ? { ...twins[0], solved: true } : twins[0],
        )
        .slice(-MOST_MISTAKES);
    },
  });

const standardMistakes = storedMistakes("mistakes");
/** Apart, since a release that knows no variant would set these as puzzles under the standard rules. */
const variantMistakes = storedMistakes("variant-mistakes");

export const mistakes = {
  get: () => [...standardMistakes.get(), ...variantMistakes.get()].sort(byAge),

  /** @param {Mistake[]} found */
  add(found) {
    const all = found.map((each) => ({ ...each, variant: unlessStandard(each.variant) }));
    const byStore = Map.groupBy(all, ({ variant }) =>
      variant ? variantMistakes : standardMistakes,
    );
    for (const [store, more] of byStore) store.add(more);
  },
};

/** What a backup holds of all this. */
export const PROGRESS = [
  lessons,
  course,
  drills,
  puzzleResults,
  firstTries,
  dailies,
  shownDays,
  standardMistakes,
  variantMistakes,
];
