import { timeForTurn } from "./clock.js";
import { opposite } from "./seat.js";

/** @import { Controller } from "./controller.js" */

/** After an offer, the computer proposes no end for this many turns. */
const TURNS_BETWEEN_OFFERS = 12;

/** Asks the seats for what the game waits on: an answer to an offer, a proposal, or the next turn. */
export class Prompter {
  /** @type {AbortController | undefined} What the seats have been asked since the game last changed. */
  #request;
  #controller;
  #onFailure;
  /** The seat to play has failed, and has not been asked again. */
  isStuck = false;

  /**
   * @param {Controller} controller
   * @param {(cause: unknown) => void} onFailure
   */
  constructor(controller, onFailure) {
    this.#controller = controller;
    this.#onFailure = onFailure;
  }

  /** Asks, unless it has asked already. After a failure, this tries again. */
  async ask() {
    const controller = this.#controller;
    const { state, seats, timeline, openOffer } = controller;
    const answerer = openOffer && seats[opposite(openOffer.by)].answer && opposite(openOffer.by);
    const proposer = this.#proposer;
    if (this.#request || !(answerer || proposer || controller.isWaiting)) return;
    this.isStuck = false;
    const { signal } = (this.#request = new AbortController());
    const record = timeline.game.record();

    // A seat that cannot make up its mind declines, proposes nothing, and plays on.
    if (answerer) {
      const seat = seats[answerer];
      const yes = await seat.answer?.(openOffer.kind, record, signal, answerer).catch(() => false);
      if (!signal.aborted) controller.answer(!!yes);
    } else if (proposer) {
      const end = await seats[proposer].propose?.(record, signal, proposer).catch(() => undefined);
      if (signal.aborted) return;
      if (end) timeline.notes.askedAt = state.history.length;
      if (end === "resign") controller.resign(proposer);
      else if (end) controller.offer(end, proposer);
    }
    if (!signal.aborted && controller.isWaiting) await this.#askForTurn(record, signal);
  }

  withdraw() {
    this.#request?.abort();
    this.#request = undefined;
    this.isStuck = false;
  }

  /** The side that has just played, if it may have reason to end the game. */
  get #proposer() {
    const { state, seats, timeline, policy } = this.#controller;
    const { history, phase, entry, onBoard, quietTurns } = state;
    const side = opposite(state.side);
    const isDue = history.length >= (timeline.notes.askedAt ?? -Infinity) + TURNS_BETWEEN_OFFERS;
    const hasJustPlayed = history.at(-1)?.side === side && !entry.length && !timeline.canRedo;
    const hasReason = phase === "moving" && (quietTurns || onBoard[side] < onBoard[state.side]);
    return policy.proposals && seats[side].propose && isDue && hasJustPlayed && hasReason
      ? side
      : undefined;
  }

  /** @type {(record: string, signal: AbortSignal) => Promise<void>} */
  async #askForTurn(record, signal) {
    const controller = this.#controller;
    try {
      const seat = controller.seats[controller.state.side];
      const turn = await seat.play?.(record, signal, timeForTurn(controller.timeline));
      if (turn && !signal.aborted) controller.play(turn);
    } catch (error) {
      if (error === signal.reason) return;
      if (signal.aborted) throw error;
      this.#request = undefined;
      this.isStuck = true;
      this.#onFailure(error);
    }
  }
}
