// The log of results against the ladder. It only grows: deleting a game leaves its result.

import { CHARACTERS } from "../game/characters.js";
import { scoreFor, SIDES } from "../game/seat.js";
import { StoredValue } from "./values.js";

/** @import { Character, Side, State, Variant } from "../seega.js" */
/** @import { Save, SummarisedSlot } from "./save.js" */

/**
 * @typedef {object} LoggedResult
 * @property {string} game the name under which the game was stored when it ended
 * @property {number} at when it ended
 * @property {Character} character
 * @property {Side} side the person's
 * @property {"fair"} [start]
 * @property {Variant} [variant] absent for `standard`
 * @property {number} score the person's: 1, ½ or 0
 * @property {boolean} rated
 */

/** @param {LoggedResult} result */
const isResult = ({ at, character, side, score }) =>
  Number.isFinite(at) &&
  CHARACTERS.includes(character) &&
  SIDES.includes(side) &&
  [0, 0.5, 1].includes(score);

/** Oldest first. @type {StoredValue<LoggedResult[]>} */
export const results = new StoredValue("results", {
  fallback: /** @type {LoggedResult[]} */ ([]),
  isValid: (log) => log.every(isResult),
  merge(ours, theirs) {
    const union = new Map([...theirs, ...ours].map((result) => [result.game + result.at, result]));
    return [...union.values()].sort((a, b) => a.at - b.at);
  },
});

/** What keeps a game from being rated, whatever its board and opponent. @param {Save} save */
export const markOf = ({ kind, snapshot }) =>
  kind === "guided" || kind === "practice" ? kind : snapshot.assisted ? "assisted" : undefined;

/** Whether the person has had a turn. A game that ends before that says nothing of them. @type {(state: State, side: Side) => boolean} */
export const hasPlayed = ({ history }, side) => history.some((turn) => turn.side === side);

/**
 * Logs the first end of a game against a character.
 * @param {SummarisedSlot} slot
 * @param {State} state
 */
export function logResult({ name, save }, state) {
  const { kind, strength: { character } = {}, side, start, changed: at } = save;
  const { outcome, variant } = save.summary;
  if (!outcome || !character || kind === "practice" || !hasPlayed(state, side)) return;
  const { size, ending } = state.rules;
  const score = scoreFor(outcome.result, side);
  // The ladder's own ratings were measured under these rules only.
  const rated = size === 5 && ending === "count" && !variant && !markOf(save);
  results.update((log) =>
    log.some(({ game }) => game === name)
      ? log
      : [...log, { game: name, at, character, side, start, variant, score, rated }],
  );
}
