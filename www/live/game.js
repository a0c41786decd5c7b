// One device's copy of a live game: it hears messages, and signs its player's acts. It has no network.

import { attempt } from "../common/attempt.js";
import * as deviceTime from "../common/time.js";
import { opposite } from "../game/seat.js";
import { unlessStandard } from "../game/terms.js";
import { Contest, using } from "../game/wasm.js";
import { KIND, LIFE, LONGEST_CONTENT, seal } from "./envelope.js";
import { contestAct, GUEST, HOST, isStep, sideAt } from "./fold.js";
import { newKey, newSecret, publicKeyOf, rematchSecret, spellKey } from "./keys.js";
import { Ledger } from "./ledger.js";
import { tidyName, versionFor } from "./message.js";

/** @import { Snapshot } from "../game/snapshot.js" */
/** @import { Variant } from "../seega.js" */
/** @import { NostrEvent } from "./envelope.js" */
/** @import { Fold } from "./fold.js" */
/** @import { Rematch, Verdict } from "./ledger.js" */
/** @import { Challenge, Kind, LoggedAct, Message } from "./message.js" */

/**
 * @typedef {object} LiveSeat What one device knows of a live game. docs/live.md describes the fields.
 * @property {string} secret
 * @property {string} host
 * @property {Variant} [variant] absent for `standard`
 * @property {string} [key]
 * @property {NostrEvent[]} events
 * @property {Rematch} [rematch]
 * @property {number} [takenAt]
 * @property {boolean} [final]
 * @property {boolean} [closed]
 * @property {boolean} [withdrawn]
 * @property {boolean} [byLink]
 * @property {boolean} [rewritten]
 * @property {boolean} [distrusts]
 *
 * @typedef {{ live: LiveSeat, snapshot?: Snapshot }} Saved
 */

/** How many messages may wait for the ones that they rest on. */
const MOST_EARLY = 8;

/** The characters kept free in a full message, so that its game can still be ended. */
const ROOM_TO_END = 400;

export class LiveGame {
  /** @type {Fold | undefined} Absent until the terms are known. */
  fold;
  /** @type {unknown[]} */
  #early = [];
  /** @type {Map<number, number[]>} When this page signed each act, by its own timer and by the date. */
  #signedAt = new Map();
  /** The seconds by which relays have found the device's date wrong. */
  #dateError = 0;
  #ledger;
  #seat;
  #time;

  /**
   * Throws if the seat is damaged.
   * @param {Saved} saved
   */
  constructor(saved, time = deviceTime) {
    const { key, rematch, events } = (this.#seat = { ...saved.live });
    this.#time = time;
    const ledger = (this.#ledger = new Ledger(saved.live, (fold) => this.#isCredible(fold)));
    // The player sits down last, or a message that rests on their own would have to wait for it.
    for (const event of events) ledger.add(event);
    if (key) ledger.identify(publicKeyOf(key));
    this.#follow();
    this.resume(saved.snapshot);
    const { place, terms, guest } = ledger;
    if (rematch && place !== undefined && !this.#own)
      this.#sign({ name: rematch.names[place], ...(place === HOST && { terms, guest }) });
  }

  /** A new game, as its host has it. @type {(terms: Challenge, name: string, time?: typeof deviceTime) => LiveGame} */
  static open(terms, name, time) {
    const [key, variant] = [newKey(), unlessStandard(terms.variant)];
    const host = spellKey(publicKeyOf(key));
    const live = { secret: newSecret(), host, variant, key, events: [] };
    const game = new LiveGame({ live }, time);
    game.#sign({ name: tidyName(name), terms: { ...terms, variant } });
    return game;
  }

  /** @returns {LiveSeat} */
  get seat() {
    const { entries, isWithdrawn: withdrawn } = this.#ledger;
    const { wantRematch = [] } = this.fold ?? {};
    const isAsking = wantRematch.length === 1 && wantRematch[0] === this.side;
    const isDone = withdrawn || (this.isFinal && !isAsking && !this.owesConfirmation);
    // A game that ended under version 1 has nothing left to send.
    const closed = isDone && (this.isDelivered || this.ownEvent?.kind !== KIND);
    const events = entries.flatMap((entry) => entry?.event ?? []);
    return { ...this.#seat, events, final: this.isFinal, closed, withdrawn };
  }

  get mailbox() {
    return this.#ledger.mailbox.name;
  }

  get contest() {
    return this.fold?.contest;
  }

  /** @returns {Snapshot | undefined} */
  get snapshot() {
    return this.contest?.snapshot(this.#time.skew());
  }

  /** The side played at this device. A watcher has none. */
  get side() {
    const { terms, place } = this.#ledger;
    return terms && place !== undefined ? sideAt(terms, place) : undefined;
  }

  /** The public keys of the host and, once there is one, of the guest. */
  get players() {
    const { host, guest } = this.#ledger;
    return guest ? [host, guest] : [host];
  }

  /** Whether the host has answered a guest. Until then, another may still get the seat. */
  get isSettled() {
    return Boolean(this.#ledger.seated);
  }

  /** This player's latest message. */
  get ownEvent() {
    return this.#own?.event;
  }

  /** Whether a relay has taken that. */
  get isDelivered() {
    return (this.ownEvent?.created_at ?? 0) <= (this.#seat.takenAt ?? 0);
  }

  /** Whether this player has said anything that the other is not known to have seen. */
  get hasNews() {
    const { place = HOST, seated } = this.#ledger;
    return !!this.#own && (!seated || this.#seenBy(1 - place) < this.#own.message.acts.length);
  }

  /**
   * Whether the game has a result that nothing can change. An act of the other player's could still cross
   * one that ended the game here, until they have seen it. Only a claim can be final without them.
   */
  get isFinal() {
    const end = this.fold?.end;
    if (!end) return false;
    const isOthers = this.side ? end.place !== this.#ledger.place : end.act[2].endsWith("claim");
    return isOthers || !!this.#seat.final || this.#seenBy(1 - end.place) > end.index;
  }

  /** Whether the other player waits to learn that this one has seen the end. */
  get owesConfirmation() {
    const [end, { place }] = [this.fold?.end, this.#ledger];
    return (
      !!end && place === 1 - end.place && !this.#seat.closed && this.#seenBy(place) <= end.index
    );
  }

  /** The milliseconds of the side to play, below zero once they are over. */
  get timeLeft() {
    const { toPlay, isRunning } = this.fold?.standing ?? {};
    return (
      (toPlay && isRunning ? this.contest?.times(this.#time.now())?.[toPlay] : null) ?? Infinity
    );
  }

  /** The seat at the next game: the same players, rules and board, with colours swapped. @returns {LiveSeat | undefined} */
  get rematch() {
    const { terms, guest, entries } = this.#ledger;
    if (!terms || !guest) return undefined;
    const { secret, host, variant, key } = this.#seat;
    const names = entries.map((entry) => entry?.message.name ?? "");
    const rematch = { terms: { ...terms, side: opposite(terms.side) }, guest, names };
    return { secret: rematchSecret(secret), host, variant, key, events: [], rematch };
  }

  /** Asks for the guest's seat, if it is known to be free. @param {string} name */
  sit(name) {
    const { terms, guest, isWithdrawn } = this.#ledger;
    if (!terms || guest || isWithdrawn || this.#seat.key) return false;
    this.#ledger.identify(publicKeyOf((this.#seat.key = newKey())));
    return this.#sign({ name: tidyName(name) }, GUEST);
  }

  /** Calls an invitation off, unless it has a guest. */
  withdraw() {
    return this.#ledger.place === HOST && !this.isSettled && this.#sign({ withdrawn: true });
  }

  /**
   * @param {unknown} event
   * @param {"relay" | "link" | "store"} source
   * @returns {Verdict}
   */
  receive(event, source) {
    const ledger = this.#ledger;
    const verdict = ledger.add(event, { isLink: source !== "relay", yields: !this.isDelivered });
    const author = ledger.entries.findIndex((entry) => entry?.event.sig === Object(event).sig);
    const isOthers = author >= 0 && author !== ledger.place;
    if (source === "relay" && author >= 0 && !isOthers) this.noteTaken(Object(event).created_at);
    // A friend whose message came by link may have no relay, until one of theirs comes from a relay.
    if (isOthers && source === "relay") this.#seat.byLink = false;
    if (isOthers && source === "link" && verdict === "accepted") this.#seat.byLink = true;
    if (verdict === "early") this.#early = [...this.#early, event].slice(-MOST_EARLY);
    if (verdict === "rewritten") this.#seat.rewritten = true;
    if (verdict !== "accepted") return verdict;
    this.#follow();
    const { place, seated, guest, isWithdrawn } = ledger;
    if (this.#own && place === HOST && guest && !seated && !isWithdrawn) this.#sign({ guest });
    for (const waiting of this.#early.splice(0)) this.receive(waiting, source);
    return verdict;
  }

  /** Catches up with the same seat as another tab, or a backup, has it. @param {Saved} saved */
  join({ live: { events, takenAt = 0, byLink, ...flags }, snapshot }) {
    for (const event of events) this.receive(event, "store");
    for (const flag of /** @type {const} */ (["final", "rewritten", "distrusts"]))
      this.#seat[flag] ||= flags[flag];
    this.#seat.byLink = byLink;
    this.noteTaken(takenAt);
    this.resume(snapshot);
  }

  /** Takes the clock and the half-entered turn from a copy that has the same turns. @param {Snapshot} [copy] */
  resume(copy) {
    const { contest } = this;
    if (!contest || copy?.record !== contest.record()) return;
    attempt(() =>
      using(Contest.restore(copy, this.#time.skew()), (kept) => this.#keepTurnOf(kept)),
    );
  }

  /** @type {(kind: Kind, detail?: string) => boolean} */
  allows(kind, detail) {
    const { side, contest } = this;
    if (!side || !contest || (kind === "final-claim" && side === this.fold?.standing.toPlay))
      return false;
    const isTalk = ["say", "rematch", "confirm"].includes(kind);
    return isTalk || !contest.refusal(contestAct(side, kind, detail), this.#time.now());
  }

  /** Says whether the act was legal. One that comes too late loses on time instead. @type {(kind: Kind, detail?: string) => boolean} */
  act(kind, detail) {
    if (this.allows("flag")) [kind, detail] = ["flag", undefined];
    const [{ place = HOST, entries }, { fold }, own] = [this.#ledger, this, this.#own];
    if (!fold || !own || !this.allows(kind, detail)) return false;
    const isFull = own.event.content.length > LONGEST_CONTENT - ROOM_TO_END;
    if (isFull && ["turn", "offer", "decline", "say"].includes(kind)) return false;
    const left = kind === "turn" ? fold.contest.timeAfterTurn(this.#time.now()) : undefined;
    const seen = entries[1 - place]?.message.acts.length ?? 0;
    const parts = [seen, fold.standing.ply, kind, detail, left && Math.floor(left / 100)];
    const act = /** @type {LoggedAct} */ (parts.filter((part) => part !== undefined));
    this.#signedAt.set(own.message.acts.length, this.#readings);
    return this.#sign({ acts: [...own.message.acts, act] });
  }

  /** A relay has taken this player's message of this date. @param {number} date */
  noteTaken(date) {
    this.#seat.takenAt = Math.max(date, this.#seat.takenAt ?? 0);
    this.#startClock();
  }

  /** A relay that both players use has been read, and holds this player's latest message. */
  noteWitnessed() {
    const [end, { place, entries }] = [this.fold?.end, this.#ledger];
    if (!end || end.place !== place || end.act[2] !== "final-claim") return;
    // With a turn that crossed the claim, the other player may have claimed in their turn.
    this.#seat.final ||= !entries[1 - place]?.message.acts.slice(end.act[0]).some(isStep);
  }

  /** Signs an unfinished game's message afresh if relays would not pass it on, or will soon forget it. */
  renew() {
    const event = this.ownEvent;
    const isOld = event && (event.kind !== KIND || event.created_at + LIFE / 2 < this.#second);
    if (isOld && !this.fold?.end) this.#sign({});
  }

  /** Dates a message that relays have refused for its date by another clock. @param {number} [trueDate] in seconds */
  redate(trueDate = 0) {
    const { takenAt = 0 } = this.#seat;
    const date = Math.max(trueDate, takenAt);
    if (!date || Math.abs((this.ownEvent?.created_at ?? 0) - date) < 60) return;
    this.#dateError += this.#second - date;
    this.#sign({}, this.#ledger.place, takenAt);
  }

  get #own() {
    const { place, entries } = this.#ledger;
    return place === undefined ? undefined : entries[place];
  }

  get #readings() {
    return [this.#time.now(), this.#time.now() + this.#time.skew()];
  }

  get #second() {
    return Math.floor(this.#readings[1] / 1000) - this.#dateError;
  }

  /** How many of the other's acts a player is known to have seen. @param {number} place */
  #seenBy(place) {
    return this.#ledger.entries[place]?.message.acts.at(-1)?.[0] ?? 0;
  }

  /** @type {(change: Partial<Message>, place?: number, after?: number) => boolean} */
  #sign(change, place = this.#ledger.place ?? HOST, after = this.ownEvent?.created_at ?? 0) {
    const version = versionFor(this.#seat.variant);
    /** @type {Message} */
    const message = { name: "", acts: [], ...this.#own?.message, ...change, version };
    // Of two events in one second, a relay may keep the older.
    const second = Math.max(this.#second, after + 1);
    const event = seal(this.#ledger.mailbox, this.#seat.key ?? "", message, second);
    if (this.#ledger.enter(place, { event, message }) !== "accepted") return false;
    this.#follow();
    return true;
  }

  /** Takes the ledger's latest fold. A turn that was in hand already keeps its time. */
  #follow() {
    const [before, after] = [this.fold, (this.fold = this.#ledger.fold)];
    if (!after || before === after) return;
    const [was, is] = [before, after].map((fold) => JSON.stringify(fold?.steps.at(-1)));
    if (before && was === is) this.#keepTurnOf(before.contest);
    before?.contest.free();
    if (!after.end) this.#seat.final = false;
    this.#startClock();
  }

  /** @param {Contest} earlier */
  #keepTurnOf(earlier) {
    this.contest?.keepEntryOf(earlier);
    this.contest?.keepClockOf(earlier, this.#time.now());
  }

  /** A turn is timed from when this device first sees it, but the other's not before a relay has what began it. */
  #startClock() {
    const { steps = [], standing } = this.fold ?? {};
    const isHandedOver =
      steps.at(-1)?.place === this.#ledger.place && standing?.toPlay !== this.side;
    if (!isHandedOver || this.isDelivered) this.contest?.startClock(this.#time.now());
  }

  /**
   * A claim is early if less than this player's time has passed since their last turn. Only an
   * interval that this page has measured itself can tell so.
   * @param {Fold} fold
   */
  #isCredible({ end, steps, contest }) {
    const place = this.#ledger.place;
    if (end?.act[2] !== "final-claim" || end.place === place || place === undefined) return true;
    const then = this.#signedAt.get(steps.findLast((step) => step.place === place)?.index ?? -1);
    const elapsed = then && Math.max(...this.#readings.map((reading, at) => reading - then[at]));
    if (elapsed !== undefined && !contest.mayHaveRunOut(elapsed)) this.#seat.distrusts = true;
    return !this.#seat.distrusts;
  }
}
