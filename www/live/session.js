// A live game in play: it is kept in step with the relays and the clock, on screen or not.

import { graceSeconds } from "../game/wasm.js";
import { fromCode, KIND } from "./envelope.js";

/** @import { NostrEvent } from "./envelope.js" */
/** @import { LiveGame } from "./game.js" */
/** @import { Verdict } from "./ledger.js" */
/** @import { Kind } from "./message.js" */
/** @import { RelayPool } from "./pool.js" */

/**
 * @typedef {object} Host
 * @property {() => boolean} isWriter whether this tab is the one that signs and sends unasked
 * @property {() => boolean} catchUp makes it so, and says whether another tab had acted meanwhile
 * @property {() => void} changed
 */

/** What only a player's key can have signed, and so is worth telling. @type {Verdict[]} */
const FOULS = ["illegal", "malformed"];

export class Session {
  /** Whether a player's latest message was refused. */
  isFouled = false;
  /** Whether relays have found the device's date wrong. */
  isMisdated = false;
  /** Whether this player's claim waits for a last look at the relays. */
  isClaiming = false;
  /** @type {string | undefined} The name under which this visitor wants the guest's seat. */
  applicant;
  /** @type {number | undefined} */
  #timer;
  /** @type {NostrEvent | undefined} The other player's message, which a relay has lost while they are away. */
  #forgotten;
  #isUpdateDue = false;
  #host;
  #signal;

  /**
   * Connects, until the signal aborts.
   * @param {LiveGame} game
   * @param {RelayPool} pool
   * @param {Host} host
   * @param {AbortSignal} signal
   */
  constructor(game, pool, host, signal) {
    this.game = game;
    this.pool = pool;
    this.#host = host;
    this.#signal = signal;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    pool.serve(this, signal);
    this.update();
  }

  /** @returns {NostrEvent[]} */
  get outbox() {
    const events = [this.game.ownEvent, this.#forgotten];
    return events.flatMap((event) => (event?.kind === KIND && this.#host.isWriter() ? event : []));
  }

  /** How the connection stands for this game. */
  get status() {
    const { isDelivered, ownEvent } = this.game;
    const { state } = this.pool.status;
    if (ownEvent && !isDelivered && this.pool.isMisdated(ownEvent.id)) return "refusing";
    return state === "limited" && isDelivered ? "open" : state;
  }

  /** Whether the relays cannot be counted on to bring the other player this one's news. */
  get needsLink() {
    const { isDelivered, hasNews, seat } = this.game;
    const isCut = !isDelivered && ["lost", "refusing"].includes(this.status);
    return hasNews && (isCut || !!seat.byLink);
  }

  /** A claim needs a relay in reach, or it may be this side's connection that has failed. */
  get mayClaim() {
    return this.game.allows("final-claim") && this.game.isDelivered && this.status === "open";
  }

  /** @param {string} name */
  apply(name) {
    this.applicant = name;
    this.#weigh([]);
  }

  /** Says whether the act was legal. @type {(kind: Kind, detail?: string) => boolean} */
  act(kind, detail) {
    const isDone = !this.#host.catchUp() && this.game.act(kind, detail);
    this.pool.publish();
    this.update();
    return isDone;
  }

  /** Notes the squares picked so far in a turn, which only this device knows of. @param {string[]} entry */
  enter(entry) {
    const { snapshot } = this.game;
    this.#host.catchUp();
    this.game.resume(snapshot && { ...snapshot, entry });
    this.update();
  }

  /** Calls the invitation off, and says whether it could. */
  withdraw() {
    this.#host.catchUp();
    this.update();
    return this.game.withdraw();
  }

  /** Claims a win on time, if a fresh look at the relays shows no turn. */
  claim() {
    this.isClaiming = true;
    this.pool.read();
    this.update();
  }

  /** Takes the message in a turn link. @param {string} code */
  open(code) {
    const verdict = this.game.receive(fromCode(code), "link");
    this.#weigh([verdict]);
    return verdict;
  }

  /** @type {(events: any[], isWhole: boolean) => void} */
  hear(events, isWhole) {
    const { game } = this;
    // Oldest first, so that the host seats the first who asked.
    const inOrder = events.toSorted((a, b) => a.created_at - b.created_at);
    this.#weigh(inOrder.map((event) => game.receive(event, "relay")));
    if (!isWhole || !this.#host.isWriter()) return;
    game.renew();
    const { events: known, byLink } = game.seat;
    const missing = known.filter(
      ({ kind, pubkey }) => kind === KIND && !events.some((event) => event.pubkey === pubkey),
    );
    // With a clock, a relay that has the other's message must mean that they reach it: claims rest on that.
    if (missing.length && game.side && !byLink && !game.snapshot?.clock)
      this.#forgotten = missing.find((event) => event !== game.ownEvent);
    if (missing.length || !events.some(({ id }) => id === game.ownEvent?.id)) return;
    game.noteWitnessed();
    if (this.isClaiming) game.act("final-claim");
  }

  /** @param {NostrEvent} event one that a relay has taken */
  taken({ pubkey, created_at }) {
    if (pubkey !== this.game.ownEvent?.pubkey) return;
    this.game.noteTaken(created_at);
    if (this.game.fold?.end?.act[2] === "final-claim" && !this.game.isFinal) this.pool.read();
    this.update();
  }

  /** Does what needs no player, and tells the host. Changes that come together are told once. */
  update() {
    if (this.#isUpdateDue) return;
    this.#isUpdateDue = true;
    queueMicrotask(() => {
      this.#isUpdateDue = false;
      if (this.#signal.aborted) return;
      if (this.#host.isWriter()) this.#doDuties();
      this.isClaiming &&= this.game.allows("final-claim");
      this.#awaitTime();
      this.#host.changed();
    });
  }

  #doDuties() {
    const { game, pool } = this;
    if (game.allows("flag")) game.act("flag");
    if (game.owesConfirmation) game.act("confirm");
    if (game.ownEvent && !game.isDelivered && pool.isMisdated(game.ownEvent.id)) {
      this.isMisdated = true;
      game.redate(pool.date?.());
    }
    pool.publish();
  }

  /** Things change when a clock runs out, and again when the grace has passed. */
  #awaitTime() {
    const { timeLeft } = this.game;
    const wait = timeLeft > 0 ? timeLeft : timeLeft + 1000 * graceSeconds();
    clearTimeout(this.#timer);
    if (wait > 0 && wait < Infinity) this.#timer = setTimeout(() => this.update(), wait);
  }

  /** @param {Verdict[]} verdicts */
  #weigh(verdicts) {
    if (verdicts.includes("accepted")) [this.isFouled, this.#forgotten] = [false, undefined];
    const { isSettled, fold } = this.game;
    if ((isSettled || !fold) && verdicts.some((verdict) => FOULS.includes(verdict)))
      this.isFouled = true;
    if (this.applicant !== undefined) this.game.sit(this.applicant);
    this.update();
  }
}
