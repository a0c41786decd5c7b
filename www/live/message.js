// What a player says: a name and every act so far. The host adds the terms, and whom it has seated.

/** @import { TimeControl } from "../game/terms.js" */
/** @import { Rules, Side, Variant } from "../seega.js" */

/**
 * @typedef {Partial<Rules> & { side: Side, position?: string, clock?: TimeControl }} Challenge
 *   What the host proposes to play, and on which side.
 *
 * @typedef {keyof typeof DETAILS} Kind
 *
 * @typedef {[seen: number, ply: number, kind: Kind, detail?: string, tenths?: number]} LoggedAct `seen`
 *   counts the other player's acts that its author had. A timed turn says what it left on the clock.
 *
 * @typedef {object} Message
 * @property {1 | 2 | 3} version
 * @property {string} name
 * @property {LoggedAct[]} acts
 * @property {Challenge} [terms]
 * @property {string} [guest] a public key
 * @property {true} [withdrawn] the host has called the invitation off
 */

/** In characters. */
export const LONGEST_NAME = 24;

const OFFERS = ["draw", "count", "take-back"];
export const PHRASES = ["hello", "luck", "nice", "oops", "moment", "thanks", "good-game", "bye"];

/** A chain that captures every stone of the largest board is shorter. */
const LONGEST_TURN = 150;
const LONGEST_CLOCK_SECONDS = 24 * 3600;

/** @param {unknown} value */
const isAbsent = (value) => value === undefined;
/** @param {any} value */
const isOffer = (value) => OFFERS.includes(value);
/** @param {any} value */
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;

/** The kinds of act, each with the test of its detail. Of two acts that cross, the earlier kind goes first. */
const DETAILS = {
  "final-claim": isAbsent,
  // That of version 1, which a turn could still answer.
  claim: isAbsent,
  accept: isOffer,
  resign: isAbsent,
  flag: isAbsent,
  turn: (/** @type {any} */ turn) => typeof turn === "string" && turn.length <= LONGEST_TURN,
  decline: isOffer,
  offer: isOffer,
  rematch: isAbsent,
  confirm: isAbsent,
  say: (/** @type {any} */ phrase) => PHRASES.includes(phrase),
};

export const KINDS = /** @type {Kind[]} */ (Object.keys(DETAILS));

/** A name as it may be sent: on one line, with nothing that turns the text around it. @param {string} text */
export function tidyName(text) {
  const line = text.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, " ").trim();
  return [...line].slice(0, LONGEST_NAME).join("").trim();
}

/** @param {any} act */
function isAct(act) {
  if (!Array.isArray(act) || act.length > 5) return false;
  const [seen, ply, kind, detail, tenths] = act;
  const isTimed = isAbsent(tenths) || (kind === "turn" && isCount(tenths));
  const hasDetail = KINDS.includes(kind) && DETAILS[/** @type {Kind} */ (kind)](detail);
  return isCount(seen) && isCount(ply) && hasDetail && isTimed;
}

/** @param {any} clock */
const isClock = (clock) =>
  Array.isArray(clock) &&
  clock.length === 2 &&
  clock[0] > 0 &&
  clock.every((seconds) => isCount(seconds) && seconds <= LONGEST_CLOCK_SECONDS);

/** The rules judge the rest, when the game is set up. @param {any} terms */
const isTerms = (terms) =>
  ["dark", "light"].includes(terms?.side) && (isAbsent(terms.clock) || isClock(terms.clock));

/** A reader of version 2 would play any game as `standard`. @param {Variant} [variant] */
export const versionFor = (variant) => (variant ? 3 : 2);

/** `variant` is the invitation's. @type {(value: any, isHosts: boolean, variant?: Variant) => value is Message} */
export function isMessage(value, isHosts, variant) {
  const { version, name, acts, terms, guest, withdrawn } = value ?? {};
  const isGuest = isAbsent(guest) || (typeof guest === "string" && /^[\da-f]{64}$/.test(guest));
  return (
    (version === versionFor(variant) || (version === 1 && !variant)) &&
    (isAbsent(withdrawn) || (withdrawn === true && isHosts && !guest)) &&
    typeof name === "string" &&
    name === tidyName(name) &&
    Array.isArray(acts) &&
    acts.every((act, index) => isAct(act) && act[0] >= (acts[index - 1]?.[0] ?? 0)) &&
    (isHosts
      ? isTerms(terms) && terms.variant === variant && isGuest
      : isAbsent(terms) && isAbsent(guest))
  );
}

/** @type {(one: unknown, other: unknown) => boolean} */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Whether `later` says all that `earlier` does, and perhaps more. @type {(later: Message, earlier: Message) => boolean} */
export const continues = (later, earlier) =>
  later.name === earlier.name &&
  isSame(later.terms, earlier.terms) &&
  (!earlier.withdrawn || !!later.withdrawn) &&
  (!earlier.guest || later.guest === earlier.guest) &&
  isSame(later.acts.slice(0, earlier.acts.length), earlier.acts);
