/** @import { Game, Side } from "../seega.js" */
/** @import { Snapshot } from "./types.js" */

/**
 * Rebuilds a game, with the turn that was being entered.
 * @param {typeof Game} Game
 * @param {Snapshot} snapshot
 */
export function restore(Game, snapshot) {
  if (snapshot?.version !== 1 || !Array.isArray(snapshot.entry)) {
    throw Object.assign(new Error("Not a snapshot of version 1"), { code: "bad-option" });
  }
  const game = Game.fromRecord(snapshot.record);
  for (const square of snapshot.entry) game.pick(square);
  return game;
}

/** A game, with what can be undone and redone in it. */
export class Session {
  /** @type {Snapshot[]} The game as it stood before each undo. */
  #undone = [];
  #Game;

  /**
   * @param {typeof Game} Rules
   * @param {Game} game
   */
  constructor(Rules, game) {
    this.#Game = Rules;
    this.game = game;
    this.state = game.state();
  }

  /** @returns {Snapshot} */
  get snapshot() {
    return { version: 1, record: this.game.record(), entry: [...this.state.entry] };
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** @param {Side} [person] */
  canUndo(person) {
    return this.#midTurn || this.state.history.some(({ side }) => !person || side === person);
  }

  /** Goes on from here, which ends any redo. A refusal changes nothing. @param {(game: Game) => unknown} change */
  change(change) {
    change(this.game);
    this.state = this.game.state();
    this.#undone = [];
  }

  /** @param {Game} game */
  open(game) {
    this.#replace(game);
    this.#undone = [];
  }

  /** Against the computer, its replies go back with the person's turn. @param {Side} [person] */
  undo(person) {
    this.#undone.push(this.snapshot);
    const turns = this.state.history;
    const count =
      person && !this.#midTurn
        ? turns.length - turns.findLastIndex(({ side }) => side === person)
        : 1;
    for (let undone = 0; undone < count; undone++) this.game.undo();
    this.state = this.game.state();
  }

  redo() {
    const snapshot = this.#undone.pop();
    if (snapshot) this.#replace(restore(this.#Game, snapshot));
  }

  /** Whether undo would take back a pick or a resignation, rather than a whole turn. */
  get #midTurn() {
    const { entry, outcome } = this.state;
    return entry.length > 0 || outcome?.reason === "resignation" || outcome?.reason === "agreement";
  }

  /** @param {Game} game */
  #replace(game) {
    this.game.free();
    this.game = game;
    this.state = game.state();
  }
}
