/** @import { Side, Square } from "../seega.js" */
/** @import { Game } from "../seega-page.js" */
/** @import { Rules } from "./rules.js" */

/**
 * @typedef {object} Moment
 * @property {string} record
 * @property {Square[]} entry the squares picked so far this turn
 */

/**
 * What Undo has taken back: the game at its furthest, and how many picks and turns each press undid.
 * @typedef {Moment & { undos: number[] }} Redo
 */

/**
 * A game with the turn being entered and what can be redone, as plain JSON.
 * @typedef {Moment & { version: 1, redo?: Redo }} Snapshot
 */

/** The ends that the last turn brought about. Any other was the players' word, and is undone by itself. */
const ENDS_ON_THE_BOARD = ["captured-all", "count", "stall"];

/**
 * Rebuilds the game of a snapshot. Throws if it is damaged, or of a later version.
 * @param {Rules} rules
 * @param {Snapshot} snapshot
 */
export function restore(rules, snapshot) {
  if (snapshot?.version !== 1 || !Array.isArray(snapshot.entry)) {
    throw Object.assign(new Error("Not a snapshot of version 1"), { code: "bad-option" });
  }
  return gameAt(rules, snapshot);
}

/** @type {(rules: Rules, moment: Moment) => Game} */
function gameAt({ Game }, { record, entry }) {
  const game = Game.fromRecord(record);
  game.restorePicks(entry);
  return game;
}

/** A game, with what can be undone and redone in it. */
export class Timeline {
  #rules;
  #redo;

  /**
   * @param {Rules} rules
   * @param {Game} game becomes the timeline's, until `free`
   * @param {Redo} [redo]
   */
  constructor(rules, game, redo) {
    this.#rules = rules;
    this.#redo = redo;
    this.game = game;
    this.state = game.state();
  }

  /** @type {(rules: Rules, snapshot: Snapshot) => Timeline} */
  static fromSnapshot(rules, snapshot) {
    const game = restore(rules, snapshot);
    const redo = Array.isArray(snapshot.redo?.undos) ? structuredClone(snapshot.redo) : undefined;
    return new Timeline(rules, game, redo);
  }

  /** @returns {Snapshot} */
  get snapshot() {
    return {
      version: 1,
      ...this.#moment,
      ...(this.#redo && { redo: structuredClone(this.#redo) }),
    };
  }

  get canRedo() {
    return this.#redo !== undefined;
  }

  /** @param {Side[]} sides those whose turns may be taken back */
  canUndo(sides) {
    return this.#undoDepth(sides) > 0;
  }

  /** Goes on from here, which ends any redo. A refusal changes nothing. @param {(game: Game) => unknown} change */
  advance(change) {
    change(this.game);
    this.state = this.game.state();
    this.#redo = undefined;
  }

  /** Takes back a resignation, else a pick, else the last turn of these sides with the replies to it. @param {Side[]} sides */
  undo(sides) {
    const depth = this.#undoDepth(sides);
    if (!depth) return;
    (this.#redo ??= { ...this.#moment, undos: [] }).undos.push(depth);
    this.#takeBack(depth);
  }

  redo() {
    if (!this.#redo) return;
    const { undos } = this.#redo;
    const furthest = gameAt(this.#rules, this.#redo);
    this.game.free();
    this.game = furthest;
    undos.pop();
    this.#takeBack(undos.reduce((sum, depth) => sum + depth, 0));
    if (!undos.length) this.#redo = undefined;
  }

  free() {
    this.game.free();
  }

  /** @returns {Moment} */
  get #moment() {
    return { record: this.game.record(), entry: this.game.picks() };
  }

  /** @param {Side[]} sides */
  #undoDepth(sides) {
    const { entry, outcome, history } = this.state;
    if (entry.length || (outcome && !ENDS_ON_THE_BOARD.includes(outcome.reason))) return 1;
    const own = history.findLastIndex(({ side }) => sides.includes(side));
    return own < 0 ? 0 : history.length - own;
  }

  /** @param {number} depth */
  #takeBack(depth) {
    while (depth-- > 0 && this.game.undo());
    this.state = this.game.state();
  }
}
