// The ways a game gets onto the main board.

import { characterOf } from "../../game/characters.js";
import { engine, isAborted } from "../../game/engine.js";
import { contestOf, gameOf, termsOf, withRecord } from "../../game/terms.js";
import { removeGame, summarised } from "../../store/catalogue.js";
import { ID_TAG, newSlot, randomId } from "../../store/games.js";
import { choices } from "../../store/settings.js";
import { heldName, takeUp } from "../../store/tab.js";
import { prepare } from "../shell/language.js";
import { withRecovery } from "../shell/recovery.js";
import { navigate, viewSignal } from "../shell/router.js";

/** @import { Terms } from "../../game/terms.js" */
/** @import { Character, Rules, State } from "../../seega.js" */
/** @import { Pairing, SummarisedSlot } from "../../store/save.js" */

/**
 * Makes a game this tab's, and says whether it displaced one in progress, which stays stored.
 * @param {SummarisedSlot} slot
 */
export function switchTo(slot) {
  const name = heldName();
  const old = name === slot.name ? undefined : summarised(name)?.save.summary;
  takeUp(slot);
  if (old && !old.begun) removeGame(name);
  return Boolean(old?.begun && !old.outcome);
}

/** @type {(slot: SummarisedSlot) => Promise<void>} */
export function showGame(slot) {
  switchTo(slot);
  return navigate("play");
}

/**
 * Resolves once the game is on show. A fair start needs the engine, and is dropped if the player
 * turns to something else meanwhile.
 * @type {(pairing: Pairing, terms: Terms) => Promise<void>}
 */
export async function startNew(pairing, { rules = {}, position, ...terms }) {
  const { kind, start, match } = pairing;
  // Each player of a match has both sides of one board.
  if (start && match?.first) position = withRecord(match.first, termsOf).position;
  if (start) position ??= await engine.fairStart(rules, viewSignal());
  const game = gameOf({ ...terms, rules, position });
  if (kind === "link") game.setTag(ID_TAG, randomId());
  const slot = newSlot(pairing, contestOf(game));
  await showGame(slot);
  // The game is on the board whether or not the words load.
  await import("./voices.js").then(prepare).then(
    (voices) => voices.greet(slot.save),
    () => {},
  );
}

/** Runs what a button starts. A failure is told, and can be tried again. @param {() => Promise<unknown>} start */
export const launch = (start) =>
  withRecovery("dialog", () => start().catch((error) => isAborted(error) || Promise.reject(error)));

/** @type {(pairing: Pairing, terms: Terms) => Promise<boolean>} */
export const begin = (pairing, terms) => launch(() => startNew(pairing, terms));

/**
 * Starts a game against a rung of the ladder, which New game then remembers.
 * @type {(character: Character, manner: Pick<Pairing, "side" | "start" | "serious">, terms: Terms) => Promise<boolean>}
 */
export function challenge(character, { side, start, serious }, terms) {
  const opponent = { opponent: "computer", character, names: undefined, faceToFace: undefined };
  choices.update((last) => ({ ...last, ...opponent }));
  return begin({ kind: "computer", strength: { character }, side, start, serious }, terms);
}

/** The rules of a game that one tap starts: the variant last chosen, on its board, or else the rated rules. @returns {Partial<Rules>} */
export function usualRules() {
  const { variant, size, ending } = choices.get();
  return variant ? { variant, size, ending } : {};
}

/** Practises from a position, against the opponent last chosen. @param {State} state */
export const playFrom = ({ rules, position, side }) =>
  startNew(
    { kind: "practice", side, strength: { character: characterOf(choices.get()) } },
    { rules, position },
  );
