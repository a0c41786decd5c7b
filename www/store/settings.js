// What the player has chosen: in Settings, and in New game.

import { LANGUAGES } from "../common/language.js";
import { CHARACTERS } from "../game/characters.js";
import { VARIANTS } from "../game/terms.js";
import { StoredValue } from "./values.js";

/** @import { Language } from "../common/language.js" */
/** @import { Character, Rules, Side, Variant } from "../seega.js" */

/**
 * @typedef {object} Settings
 * @property {Language} [lang] absent while the browser's language is followed
 * @property {string} theme one of `THEMES`
 * @property {boolean} sound
 * @property {boolean} threats
 * @property {boolean} offerLessons
 * @property {string} [name] what a friend by link is told
 * @property {boolean} [warned] the player knows that this browser may clear the site's storage
 *
 * @typedef {Omit<Rules, "variant"> & Answers} Choices What the New game dialog asks.
 *
 * @typedef {object} Answers
 * @property {string} opponent `computer` or `human`
 * @property {Side} side
 * @property {Variant} [variant] absent for `standard`
 * @property {number} [level] chosen before there were characters
 * @property {Character} [character]
 * @property {string} [clock] minutes and seconds of increment: `5+3`
 * @property {Partial<Record<Side, string>>} [names]
 * @property {boolean} [match]
 * @property {boolean} [serious]
 * @property {boolean} [faceToFace]
 */

export const THEMES = ["auto", "light", "dark", "sand"];
export const SIDES = /** @type {const} */ (["light", "dark"]);
export const LEVELS = [1, 2, 3, 4, 5, 6];
export const SIZES = [5, 7, 9];
export const ENDINGS = ["count", "draw"];

/** @param {import("../game/seat.js").Strength} strength */
export const isStrength = ({ level = 0, character }) =>
  character ? CHARACTERS.includes(character) : LEVELS.includes(level);

export const settings = preferences(
  "settings",
  /** @type {Settings} */ ({ theme: "auto", sound: true, threats: false, offerLessons: true }),
  ({ lang = "en", theme }) => LANGUAGES.includes(lang) && THEMES.includes(theme),
);

/** @type {Choices} */
const FIRST = {
  opponent: "computer",
  side: "light",
  character: "beetle",
  size: 5,
  ending: "count",
};

export const choices = preferences(
  "choices",
  FIRST,
  ({ side, size, ending, variant, ...strength }) => {
    const isBoard =
      SIZES.includes(size) && ENDINGS.includes(ending) && (!variant || VARIANTS.includes(variant));
    return isBoard && isStrength(strength) && SIDES.includes(side);
  },
);

/**
 * What was changed here holds. A backup, or another tab, fills in the rest.
 * @template {Record<string, any>} T
 * @param {string} name
 * @param {T} fallback
 * @param {(data: any) => unknown} isValid
 */
function preferences(name, fallback, isValid) {
  /** @type {(ours: T, theirs: T, base?: T) => T} */
  function merge(ours, theirs, base = fallback) {
    const changed = Object.entries(ours).filter(([field, set]) => set !== base[field]);
    return { ...theirs, ...Object.fromEntries(changed) };
  }
  return new StoredValue(name, { fallback, isValid, merge });
}
