// The latest message of each player. Whatever arrives is checked here, and joins them or changes nothing.

import { attempt } from "../common/attempt.js";
import { unseal } from "./envelope.js";
import { Fold, GUEST, HOST } from "./fold.js";
import { mailboxOf, unspellKey } from "./keys.js";
import { continues, isMessage, isSame } from "./message.js";

/** @import { Variant } from "../seega.js" */
/** @import { NostrEvent } from "./envelope.js" */
/** @import { Challenge, Message } from "./message.js" */

/**
 * @typedef {{ event: NostrEvent, message: Message }} Entry
 * @typedef {(Entry | undefined)[]} Entries The host's and the guest's.
 * @typedef {{ terms: Challenge, guest: string, names: string[] }} Rematch What the game before has settled.
 *
 * @typedef {"accepted" | "stale" | "early" | "stranger" | "forged" | "oversized" | "malformed"
 *   | "illegal" | "rewritten"} Verdict An `early` message rests on another that has yet to come.
 */

export class Ledger {
  /** @type {Entries} */
  entries = [undefined, undefined];
  /** @type {Fold | undefined} Absent until the terms are known. */
  fold;
  /** @type {string | undefined} The public key of the player at this device. */
  #me;
  #variant;
  #rematch;
  #isCredible;

  /**
   * @param {{ secret: string, host: string, variant?: Variant, rematch?: Rematch }} invitation
   * @param {(fold: Fold) => boolean} isCredible whether this device's own time allows the game
   */
  constructor({ secret, host, variant, rematch }, isCredible) {
    this.#variant = variant;
    this.#rematch = rematch;
    this.#isCredible = isCredible;
    this.mailbox = mailboxOf(secret);
    this.host = unspellKey(host);
    this.fold = this.#foldOf(this.entries);
  }

  get terms() {
    return this.#rematch?.terms ?? this.entries[HOST]?.message.terms;
  }

  /** The guest whose seat is settled. */
  get seated() {
    return this.#seatedIn(this.entries);
  }

  /** Until the host has seated anyone, the guest is the first who asked. */
  get guest() {
    return this.seated ?? this.entries[GUEST]?.event.pubkey;
  }

  get isWithdrawn() {
    return !!this.entries[HOST]?.message.withdrawn;
  }

  /** @returns {number | undefined} */
  get place() {
    if (this.#me === this.host) return HOST;
    return this.#me && this.#me === this.guest && !this.isWithdrawn ? GUEST : undefined;
  }

  /** @param {string} publicKey that of the player at this device */
  identify(publicKey) {
    this.#me = publicKey;
  }

  /**
   * @param {unknown} input an event, from anyone
   * @param {{ isLink?: boolean, yields?: boolean }} [how] a link may be any age. With `yields`, this
   *   player's message gives way to another that they have signed elsewhere.
   * @returns {Verdict}
   */
  add(input, { isLink, yields } = {}) {
    const { id, sig } = Object(input);
    if (this.entries.some((known) => known && known.event.id === id && known.event.sig === sig))
      return "stale";
    const opened = unseal(this.mailbox, input);
    if (typeof opened === "string") return opened;
    const { event, message } = opened;
    const place = event.pubkey === this.host ? HOST : GUEST;
    if (place === GUEST && event.pubkey !== (this.seated ?? event.pubkey)) return "stranger";
    if (!isMessage(message, place === HOST, this.#variant)) return "malformed";
    if (place === GUEST && (!this.terms || event.pubkey !== (this.guest ?? event.pubkey)))
      return "early";

    const [known, agreed] = [this.entries[place], place === HOST && this.#rematch];
    if (agreed && !(isSame(message.terms, agreed.terms) && message.guest === agreed.guest))
      return "rewritten";
    if (known && continues(known.message, message)) {
      const isLater = event.created_at > known.event.created_at;
      if (!continues(message, known.message)) return isLater && !isLink ? "rewritten" : "stale";
      if (isLater) this.entries[place] = { event, message };
      return "stale";
    }
    const goesOn = !known || continues(message, known.message) || (yields && place === this.place);
    return goesOn ? this.enter(place, { event, message }) : "rewritten";
  }

  /** Takes a message in place of its author's last, if its acts are legal. @type {(place: number, entry: Entry) => Verdict} */
  enter(place, entry) {
    const entries = this.entries.with(place, entry);
    const seated = this.#seatedIn(entries);
    if (seated && entries[GUEST]?.event.pubkey !== seated) entries[GUEST] = undefined;
    const seen = entry.message.acts.at(-1)?.[0] ?? 0;
    if (seated === this.host || (place === HOST && seen && !seated)) return "illegal";
    const own = this.place === 1 - place && entries[1 - place];
    if (own && seen > own.message.acts.length) return "early";
    const fold = attempt(() => this.#foldOf(entries));
    if (!fold) return "malformed";
    if (fold.faults[place] || !this.#isCredible(fold)) return "illegal";
    [this.entries, this.fold] = [entries, fold];
    return "accepted";
  }

  /** @param {Entries} entries */
  #seatedIn(entries) {
    return this.#rematch?.guest ?? entries[HOST]?.message.guest;
  }

  /** @param {Entries} entries */
  #foldOf(entries) {
    const terms = this.#rematch?.terms ?? entries[HOST]?.message.terms;
    const logs = entries.map(
      (entry, place) => entry?.message ?? { name: this.#rematch?.names[place] ?? "", acts: [] },
    );
    return terms && new Fold(terms, logs);
  }
}
