import { hasSlept, isTicking, restartClock, timesLeft } from "./clock.js";
import { Prompter } from "./prompter.js";
import { refusal } from "./refusal.js";
import { PERSON, SIDES, isRemote } from "./seat.js";

/** @import { Offer, Side, Square } from "../seega.js" */
/** @import { Game } from "../seega-page.js" */
/** @import { Change, Seat } from "./seat.js" */
/** @import { Snapshot, Timeline } from "./timeline.js" */

/**
 * @typedef {object} Observer
 * @property {(change: Change) => void} changed
 * @property {(cause: unknown) => void} seatFailed the seat to play gave no legal turn
 * @property {() => void} [ticked] a clock has run on
 */

const TICK_MS = 100;

/**
 * Runs a game between two seats: it asks the one to play, and tells both what happened.
 * It touches no DOM. Whatever the rules refuse is thrown, and changes nothing.
 */
export class Controller {
  /** @type {Record<Side, Seat>} */
  seats = { dark: PERSON, light: PERSON };
  /** Whether seats may offer an end or resign unasked, and whether time can run out. */
  policy = { proposals: false, forfeits: true };
  #isRunning = false;
  /** @type {number | undefined} */
  #ticker;
  #prompter;
  #observer;

  /**
   * @param {Timeline} timeline
   * @param {Observer} observer
   */
  constructor(timeline, observer) {
    this.timeline = timeline;
    this.#observer = observer;
    this.#prompter = new Prompter(this, (cause) => observer.seatFailed(cause));
  }

  get state() {
    return this.timeline.state;
  }

  /** The sides that are played at this device. */
  get localSides() {
    return SIDES.filter((side) => !this.seats[side].play);
  }

  /** The person's side, when the other is played from elsewhere. */
  get person() {
    const [side, other] = this.localSides;
    return other ? undefined : side;
  }

  /** Whether the next turn is to come from elsewhere. */
  get isWaiting() {
    return !this.state.outcome && !this.localSides.includes(this.state.side);
  }

  get isStuck() {
    return this.#prompter.isStuck;
  }

  get canUndo() {
    return this.timeline.canUndo(this.localSides);
  }

  /** The offer that awaits an answer. */
  get openOffer() {
    const { offer } = this.timeline.notes;
    return offer?.declined || this.state.outcome ? undefined : offer;
  }

  /** Changes the players. Nobody is asked to play until `prompt`. @param {Record<Side, Seat>} seats */
  seat(seats) {
    this.#prompter.withdraw();
    this.seats = seats;
  }

  start() {
    this.#isRunning = true;
    this.#resumeClock();
    this.prompt();
  }

  stop() {
    this.#isRunning = false;
    this.#prompter.withdraw();
    clearTimeout(this.#ticker);
  }

  /** Asks the seats for what is due, unless they have been asked. After a failure, this tries again. */
  prompt() {
    if (!this.#isRunning) return;
    this.#prompter.ask();
    this.#tickSoon();
  }

  /** Puts another game on the board. @param {Timeline} timeline */
  open(timeline) {
    this.#replace("opened", timeline);
  }

  /** Like `open`, but nobody is asked to reply, since another tab may be doing so. @param {Timeline} timeline */
  follow(timeline) {
    this.#replace("followed", timeline);
  }

  /** Brings this game up to a copy from outside this device. @param {Snapshot} snapshot */
  receive(snapshot) {
    this.#replace("received", this.timeline.successor(snapshot));
  }

  /** @param {Square} square */
  pick(square) {
    if (this.isWaiting) throw refusal("not-your-turn", "Not your turn");
    this.#advance("entered", (game) => game.pick(square));
  }

  endTurn() {
    this.#advance("entered", (game) => game.endTurn());
  }

  /** @param {Side} side */
  resign(side) {
    this.#advance("entered", (game) => game.resign(side));
  }

  /** Plays a whole turn for the side to play, in place of any that is half entered. @param {string} turn */
  play(turn) {
    this.#advance("played", (game) => game.play(turn));
  }

  /** Proposes to end the game, until the next turn. @type {(kind: Offer, by: Side) => void} */
  offer(kind, by) {
    const { phase, history } = this.state;
    if (phase === "over") throw refusal("game-over");
    if (phase === "placing" && kind === "count") throw refusal("must-place");
    const ply = history.length;
    const notes = { offer: { kind, by, ply }, askedAt: ply };
    this.#change("offered", () => Object.assign(this.timeline.notes, notes));
  }

  /** Answers the open offer, if there is one. @param {boolean} yes */
  answer(yes) {
    const offer = this.openOffer;
    if (!offer) return;
    if (!yes) this.#change("answered", () => (offer.declined = true));
    else if (offer.kind === "count") this.#advance("answered", (game) => game.countNow());
    else this.#advance("answered", (game) => game.agreeDraw());
  }

  /** Plays all the remaining turns at once. @param {string[]} turns */
  finish(turns) {
    if (!this.#forfeitIfLate()) this.#change("finished", () => this.timeline.finish(turns));
  }

  undo() {
    this.#change("undone", () => this.timeline.undo(this.localSides));
  }

  redo() {
    this.#change("redone", () => this.timeline.redo());
  }

  /** @type {(cause: Change["cause"], timeline: Timeline) => void} */
  #replace(cause, timeline) {
    this.#change(cause, () => {
      this.timeline.free();
      this.timeline = timeline;
      this.#resumeClock();
    });
  }

  /** @type {(cause: Change["cause"], move: (game: Game) => unknown) => void} */
  #advance(cause, move) {
    if (this.#forfeitIfLate()) return;
    const { timeline, state } = this;
    const times = !isRemote(this.seats[state.side]) && timesLeft(timeline);
    this.#change(cause, () => {
      timeline.advance(move);
      if (times && timeline.state.history.length > state.history.length)
        timeline.advance((game) => game.noteClock(times[state.side] + times.increment));
    });
  }

  /** @type {(cause: Change["cause"], apply: () => void) => void} */
  #change(cause, apply) {
    const { state: before, timeline } = this;
    apply();
    this.#prompter.withdraw();
    const after = this.state;
    const gained = after.history.length - before.history.length;
    if (timeline === this.timeline && (gained || !after.outcome !== !before.outcome))
      restartClock(timeline);
    const goesOn =
      cause === "received"
        ? before.history.every(({ turn }, ply) => turn === after.history[ply]?.turn)
        : cause === "entered" || cause === "played";
    const turn = goesOn && gained === 1 ? after.history.at(-1) : undefined;
    const change = { cause, before, after, turn };
    for (const seat of new Set(Object.values(this.seats))) seat.hear?.(change);
    this.#observer.changed(change);
    if (cause === "followed") this.#tickSoon();
    else this.prompt();
  }

  /** The computer could not think while the game was away, so that time is not counted. */
  #resumeClock() {
    const { timeline, state } = this;
    if (this.seats[state.side].answer || !timeline.notes.clock?.since) restartClock(timeline);
  }

  #tickSoon() {
    clearTimeout(this.#ticker);
    if (!this.#isRunning || !isTicking(this.timeline)) return;
    this.#ticker = setTimeout(() => {
      this.#tickSoon();
      if (!this.#forfeitIfLate()) this.#observer.ticked?.();
    }, TICK_MS);
  }

  /** Ends the game if the side to play has no time left, and says whether it did. */
  #forfeitIfLate() {
    const { timeline, state } = this;
    const seat = this.seats[state.side];
    if (!this.policy.forfeits || !isTicking(timeline) || isRemote(seat)) return false;
    if (seat.answer && (this.isStuck || hasSlept(timeline))) restartClock(timeline);
    if (timesLeft(timeline)?.[state.side] !== 0) return false;
    this.#change("timed-out", () => timeline.advance((game) => game.loseOnTime(state.side)));
    return true;
  }
}
