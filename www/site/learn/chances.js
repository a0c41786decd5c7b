// The engine's opinion of a position, in words.

import { lang } from "../shell/language.js";
import { t } from "./strings.js";

/** @import { Side } from "../../seega-page.js" */

/**
 * One side's chances, as a percentage in Latin digits like the rest of the notation.
 * @param {number} chance Dark's, from 0 to 1
 * @param {Side} side
 */
export function percentFor(chance, side) {
  const share = side === "dark" ? chance : 1 - chance;
  return share.toLocaleString(lang, { style: "percent", numberingSystem: "latn" });
}

/** @param {number} chance Dark's, from 0 to 1 */
export const describeChances = (chance) =>
  t("review.chances", { dark: percentFor(chance, "dark"), light: percentFor(chance, "light") });
