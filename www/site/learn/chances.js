// The engine's opinion of a position, in words: a result where it is known, and otherwise chances.

import { lang, t } from "../shell/language.js";

/** @import { Result, Review, Side } from "../../seega.js" */

/** An estimate is never shown as a certainty. */
const LEAST_CHANCE = 0.01;

/** In Latin digits, like the rest of the notation. @type {(share: number, decimals?: number) => string} */
export const percent = (share, decimals) =>
  share.toLocaleString(lang, {
    style: "percent",
    numberingSystem: "latn",
    minimumFractionDigits: decimals,
  });

/**
 * One side's chances.
 * @param {number} chance Dark's, from 0 to 1
 * @param {Side} side
 */
export function percentFor(chance, side) {
  const share = side === "dark" ? chance : 1 - chance;
  return percent(Math.min(Math.max(share, LEAST_CHANCE), 1 - LEAST_CHANCE));
}

/** @param {number} chance Dark's, from 0 to 1 */
export const describeChances = (chance) =>
  t("review.chances", { dark: percentFor(chance, "dark"), light: percentFor(chance, "light") });

/** What a result is to one side. @type {(result: Result, side: Side) => "win" | "draw" | "loss"} */
export const valueFor = (result, side) =>
  result === "draw" ? "draw" : result === side ? "win" : "loss";

/** "This turned a draw into a loss", if that is known. @type {(exact: Review["exact"], side: Side) => string | undefined} */
export function describeFall(exact, side) {
  const [before, after] = exact?.map((result) => valueFor(result, side)) ?? [];
  return before === after ? undefined : t(`exact.${before}-${after}`);
}
