import { PERSON } from "./seat.js";

/** @import { Side, Square } from "../seega.js" */
/** @import { Game } from "../seega-page.js" */
/** @import { Change, Seat } from "./seat.js" */
/** @import { Timeline } from "./timeline.js" */

/**
 * @typedef {object} Observer
 * @property {(change: Change) => void} changed
 * @property {(cause: unknown) => void} seatFailed the seat to play gave no legal turn
 */

/** @type {Side[]} */
const SIDES = ["dark", "light"];

/**
 * Runs a game between two seats: it asks the one to play, and tells both what happened.
 * It touches no DOM. Whatever the rules refuse is thrown, and changes nothing.
 */
export class Controller {
  /** @type {Record<Side, Seat>} */
  #seats = { dark: PERSON, light: PERSON };
  /** @type {AbortController | undefined} The turn that a seat has been asked for. */
  #request;
  #isRunning = false;
  #observer;
  /** The seat to play has failed, and has not been asked again. */
  isStuck = false;

  /**
   * @param {Timeline} timeline
   * @param {Observer} observer
   */
  constructor(timeline, observer) {
    this.timeline = timeline;
    this.#observer = observer;
  }

  get state() {
    return this.timeline.state;
  }

  /** The sides that are played at this device. */
  get localSides() {
    return SIDES.filter((side) => !this.#seats[side].play);
  }

  /** Whether the next turn is to come from elsewhere. */
  get isWaiting() {
    return !this.state.outcome && !this.localSides.includes(this.state.side);
  }

  get canUndo() {
    return this.timeline.canUndo(this.localSides);
  }

  /** Changes the players. Nobody is asked to play until `prompt`. @param {Record<Side, Seat>} seats */
  seat(seats) {
    this.#withdrawRequest();
    this.#seats = seats;
  }

  start() {
    this.#isRunning = true;
    this.prompt();
  }

  stop() {
    this.#isRunning = false;
    this.#withdrawRequest();
  }

  /** Asks the seat to play for its turn, unless it has been asked. After a failure, this tries again. */
  async prompt() {
    if (!this.#isRunning || !this.isWaiting || this.#request) return;
    this.isStuck = false;
    const { signal } = (this.#request = new AbortController());
    try {
      const turn = await this.#seats[this.state.side].play?.(this.timeline.game.record(), signal);
      if (turn && !signal.aborted) this.play(turn);
    } catch (error) {
      if (error === signal.reason) return;
      if (signal.aborted) throw error;
      this.#request = undefined;
      this.isStuck = true;
      this.#observer.seatFailed(error);
    }
  }

  /** Puts another game on the board. @param {Timeline} timeline */
  open(timeline) {
    this.#change("opened", () => this.#replace(timeline));
  }

  /** Like `open`, but nobody is asked to reply, since another tab may be doing so. @param {Timeline} timeline */
  follow(timeline) {
    this.#change("followed", () => this.#replace(timeline));
  }

  /** @param {Square} square */
  pick(square) {
    if (this.isWaiting) throw Object.assign(new Error("Not your turn"), { code: "not-your-turn" });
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

  undo() {
    this.#change("undone", () => this.timeline.undo(this.localSides));
  }

  redo() {
    this.#change("redone", () => this.timeline.redo());
  }

  /** @param {Timeline} timeline */
  #replace(timeline) {
    this.timeline.free();
    this.timeline = timeline;
  }

  /** @type {(cause: Change["cause"], move: (game: Game) => unknown) => void} */
  #advance(cause, move) {
    this.#change(cause, () => this.timeline.advance(move));
  }

  /** @type {(cause: Change["cause"], apply: () => void) => void} */
  #change(cause, apply) {
    const before = this.state;
    apply();
    this.#withdrawRequest();
    const after = this.state;
    const isForward = cause === "entered" || cause === "played";
    const turn = isForward ? after.history[before.history.length] : undefined;
    const change = { cause, before, after, turn };
    for (const seat of new Set(Object.values(this.#seats))) seat.hear?.(change);
    this.#observer.changed(change);
    if (cause !== "followed") this.prompt();
  }

  #withdrawRequest() {
    this.#request?.abort();
    this.#request = undefined;
    this.isStuck = false;
  }
}
