// Saved games: their form, and how one is read back.

import { loadRules } from "../game/rules.js";
import { decode, readText, store } from "./storage.js";

/** @import { Ending, Game, Side, State } from "../seega.js" */
/** @import { Snapshot } from "../game/timeline.js" */

/**
 * @typedef {object} Players
 * @property {"computer" | "human" | "link"} opponent
 * @property {Side} side the person's; between two people at one board, the first player's
 * @property {number} level
 *
 * @typedef {Players & { size: number, ending: Ending }} Choices What the New game dialog asks.
 *
 * @typedef {object} Progress
 * @property {Snapshot} snapshot
 * @property {number} changed when it was last played in
 * @property {{ first?: string }} [match] `first` is the record of game one, during game two
 * @property {boolean} [practice] begun from a review, and so left out of the results
 *
 * @typedef {Players & Progress} Save
 *
 * @typedef {object} Slot
 * @property {string} name
 * @property {Save} save
 * @property {string} [text] what this tab last saw in storage under that name
 *
 * @typedef {Slot & { state: State, line: string }} LoadedSlot
 */

export const GAME = "game:";
export const OPPONENTS = ["computer", "human", "link"];
export const SIDES = /** @type {const} */ (["light", "dark"]);
export const LEVELS = [1, 2, 3, 4, 5, 6];
export const SIZES = [5, 7, 9];
export const ENDINGS = ["count", "draw"];

/** @param {Side} side */
export const opposite = (side) => (side === "dark" ? "light" : "dark");

/** @param {Players} value */
const namesPlayers = ({ opponent, side, level }) =>
  OPPONENTS.includes(opponent) && SIDES.includes(side) && LEVELS.includes(level);

export const choices = store(
  "choices",
  /** @type {Choices} */ ({
    opponent: "computer",
    side: "light",
    level: 2,
    size: 5,
    ending: "count",
  }),
  (value) => namesPlayers(value) && SIZES.includes(value.size) && ENDINGS.includes(value.ending),
);

/** @param {{ size: number, ending: Ending }} board */
export const emptyRecord = ({ size, ending }) => `[Size "${size}"] [Ending "${ending}"]`;

export const randomId = () => Math.random().toString(36).slice(2, 7);
export const newName = () => GAME + Date.now().toString(36) + randomId();

/**
 * @param {Players} players
 * @param {string} record
 * @param {Partial<Progress>} [more]
 * @returns {Slot}
 */
export const newSlot = ({ opponent, side, level }, record, more) => ({
  name: newName(),
  save: {
    opponent,
    side,
    level,
    snapshot: { version: 1, record, entry: [] },
    changed: Date.now(),
    ...more,
  },
});

/**
 * Lends a game to `use`, and frees it.
 * @template T
 * @param {string | ((Rules: typeof Game) => Game)} source a record, or a way to make the game
 * @param {(game: Game) => T} use
 */
export async function withGame(source, use) {
  const { Game } = await loadRules();
  const game = typeof source === "function" ? source(Game) : Game.fromRecord(source);
  try {
    return use(game);
  } finally {
    game.free();
  }
}

/**
 * The course of a game as text. A game's line starts with the line of each earlier moment in it.
 * @param {Game} game
 */
export function lineOf(game) {
  const { ending, history, outcome } = game.state();
  const parts = [game.state(0).position, ending, ...history.map(({ turn }) => turn)];
  return `${parts.join(";")};${outcome?.result ?? ""}`;
}

/**
 * Checks a slot against the rules. Undefined if it is damaged, or of a later version.
 * @param {Slot | undefined} slot
 * @returns {Promise<LoadedSlot | undefined>}
 */
export async function examine(slot) {
  if (!slot) return undefined;
  // Outside the `try`: rules that do not load say nothing against the save.
  await loadRules();
  try {
    const { snapshot, match, changed } = slot.save;
    if (!namesPlayers(slot.save) || snapshot.version !== 1) return undefined;
    if (typeof changed !== "number" || !new Date(changed).toJSON()) return undefined;
    if (match?.first) await withGame(match.first, lineOf);
    return await withGame(snapshot.record, (game) => {
      const line = lineOf(game);
      for (const square of snapshot.entry) game.pick(square);
      return { ...slot, line, state: game.state() };
    });
  } catch {
    return undefined;
  }
}

/** A stored game, if it can be read. One that cannot stays where it is. @param {string} name */
export function load(name) {
  const text = readText(name);
  const save = decode(text, Boolean);
  return examine(save && { name, save, text });
}
