// What a game is played by, and the one place where a game is set up from that.

import { attempt } from "../common/attempt.js";
import { SIDES } from "./seat.js";
import { Contest, Game, using } from "./wasm.js";

/** @import { Rules, Side, Variant } from "../seega.js" */

/**
 * @typedef {[seconds: number, increment: number]} TimeControl
 *
 * @typedef {object} Terms A game's state is one.
 * @property {Partial<Rules>} [rules]
 * @property {string} [position] it sets the size
 * @property {TimeControl} [clock]
 * @property {Partial<Record<Side, string>>} [names]
 */

/** @type {Variant[]} */
export const VARIANTS = ["standard", "egyptian", "kharbga"];

/** What is stored of a variant: `standard` goes without saying. @type {(variant?: Variant) => Variant | undefined} */
export const unlessStandard = (variant) => (variant === "standard" ? undefined : variant);

export const NAME_TAGS = { dark: "Dark", light: "Light" };

/** Minutes, and seconds of increment. */
const CLOCK = /^(\d{1,3}(?:\.\d+)?)(?:\s*\+\s*(\d{1,3}))?$/;

/** The rules among other fields, as a form or a stored value has them. @type {(fields: Partial<Rules>) => Partial<Rules>} */
export const rulesIn = ({ size, ending, variant }) => ({ size, ending, variant });

/** Reads a clock such as `5+3`. @type {(text?: string) => TimeControl | undefined} */
export function timeControlOf(text = "") {
  const [, minutes, increment = 0] = CLOCK.exec(text) ?? [];
  const seconds = Math.round(Number(minutes) * 60);
  return seconds ? [seconds, Number(increment)] : undefined;
}

/** Throws if the rules refuse the terms or a turn. @type {(terms: Terms, turns?: string[]) => Game} */
export function gameOf({ rules, position, clock, names }, turns = []) {
  const game = new Game(position ? { ...rules, size: undefined, position } : rules);
  for (const side of SIDES) nameSide(game, side, names?.[side]);
  if (clock) game.setTimeControl(...clock);
  for (const turn of turns) game.play(turn);
  return game;
}

/** The terms that a game began on. @type {(game: Game) => Terms} */
export function termsOf(game) {
  const { rules, position, tags } = game.state(0);
  const names = { dark: tags[NAME_TAGS.dark], light: tags[NAME_TAGS.light] };
  return { rules, position, clock: game.timeControl(), names };
}

/** A record that is full of tags goes without the name. @type {(game: Game, side: Side, name?: string) => void} */
export const nameSide = (game, side, name) =>
  void (name && attempt(() => game.setTag(NAME_TAGS[side], name)));

/** A contest that goes on from a game, which is freed. @param {Game} game */
export const contestOf = (game) => using(game, () => new Contest(game));

/** Lends the game of a record that we have written. @type {<Value>(record: string, use: (game: Game) => Value) => Value} */
export const withRecord = (record, use) => using(Game.fromStored(record), use);
