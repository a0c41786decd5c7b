// Shared by review and analysis: the engine's opinion in words, and ways to carry on from it.

import { ask } from "./kit.js";

/**
 * @import { Side, State } from "../seega.js"
 * @import { Kit } from "./kit.js"
 */

/**
 * One side's chances, as a percentage in Latin digits like the rest of the notation.
 * @param {Kit} kit
 * @param {number} chance Dark's, from 0 to 1
 * @param {Side} side
 */
export function percentFor({ lang }, chance, side) {
  const format = { style: /** @type {const} */ ("percent"), numberingSystem: "latn" };
  return (side === "dark" ? chance : 1 - chance).toLocaleString(lang, format);
}

/**
 * @param {Kit} kit
 * @param {number} chance Dark's, from 0 to 1
 */
export function describeChances(kit, chance) {
  const [dark, light] = [percentFor(kit, chance, "dark"), percentFor(kit, chance, "light")];
  return kit.t("review.chances", { dark, light });
}

/**
 * Takes a position to the main board, where the person plays on against the computer.
 * @param {Kit} kit
 * @param {{ position: string, ending: State["ending"] }} start
 */
export function playFrom(kit, { position, ending }) {
  kit.startGame({ record: ask(new kit.Game({ position, ending }), (game) => game.record()) });
}
