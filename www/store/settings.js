// What the player has chosen: in Settings, and in New game.

import { LANGUAGES } from "../common/language.js";
import { CHARACTERS } from "../game/characters.js";
import { StoredValue } from "./values.js";

/** @import { Language } from "../common/language.js" */
/** @import { Character, Ending, Side } from "../seega.js" */

/**
 * @typedef {object} Settings
 * @property {Language} [lang] absent while the browser's language is followed
 * @property {string} theme one of `THEMES`
 * @property {boolean} sound
 * @property {boolean} threats
 * @property {boolean} offerLessons
 * @property {string} [name] what a friend by link is told
 *
 * @typedef {object} Players
 * @property {"computer" | "human" | "link" | "live"} opponent
 * @property {Side} side the person's; between two people at one board, the first player's
 * @property {number} level
 * @property {Character} [character] plays in place of the level
 *
 * @typedef {object} Terms
 * @property {5 | 7 | 9} size
 * @property {Ending} ending
 * @property {string} [clock] minutes and seconds of increment: `5+3`
 * @property {Partial<Record<Side, string>>} [names]
 * @property {boolean} [serious]
 * @property {boolean} [faceToFace]
 *
 * @typedef {Players & Terms} Choices What the New game dialog asks.
 */

export const THEMES = ["auto", "light", "dark"];
export const OPPONENTS = ["computer", "human", "link", "live"];
export const SIDES = /** @type {const} */ (["light", "dark"]);
export const LEVELS = [1, 2, 3, 4, 5, 6];
export const SIZES = [5, 7, 9];
export const ENDINGS = ["count", "draw"];

/** @param {Players} value */
export const namesPlayers = ({ opponent, side, level, character = CHARACTERS[0] }) =>
  OPPONENTS.includes(opponent) &&
  SIDES.includes(side) &&
  LEVELS.includes(level) &&
  CHARACTERS.includes(character);

export const settings = preferences(
  "settings",
  /** @type {Settings} */ ({ theme: "auto", sound: true, threats: false, offerLessons: true }),
  ({ lang = "en", theme }) => LANGUAGES.includes(lang) && THEMES.includes(theme),
);

export const choices = preferences(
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

/**
 * A backup fills in the fields that still have their defaults here.
 * @template {Record<string, unknown>} T
 * @param {string} name
 * @param {T} fallback
 * @param {(data: any) => unknown} isValid
 */
function preferences(name, fallback, isValid) {
  /** @param {T} value */
  const chosen = (value) =>
    Object.fromEntries(Object.entries(value).filter(([field, set]) => set !== fallback[field]));
  /** @type {(ours: T, theirs: T) => T} */
  const merge = (ours, theirs) => ({ ...ours, ...theirs, ...chosen(ours) });
  return new StoredValue(name, { fallback, isValid, merge });
}
