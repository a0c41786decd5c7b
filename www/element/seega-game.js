import { restore, snapshotOf } from "../game/snapshot.js";
import { contestOf, gameOf } from "../game/terms.js";
import { Game } from "../game/wasm.js";
import { ATTRIBUTES, readSettings } from "./attributes.js";
import { Lifecycle } from "./lifecycle.js";

/** @import { Marks } from "../board/scene.js" */
/** @import { Snapshot } from "../game/snapshot.js" */
/** @import { Seat } from "../game/seat.js" */
/** @import { Side, State, Variant } from "../seega.js" */
/** @import { Keeper } from "../store/writer.js" */

/** A server that renders a page imports this too, and has no DOM. @type {typeof HTMLElement} */
const BaseElement = globalThis.HTMLElement ?? class {};

/** `<seega-game>`: a game of Seega to play or replay. */
export class SeegaGame extends BaseElement {
  static observedAttributes = ATTRIBUTES;

  #life = new Lifecycle(this);

  constructor() {
    super();
    // A property set before this class was defined hides its accessor.
    for (const [name, value] of Object.entries(this)) {
      if (!Object.hasOwn(SeegaGame.prototype, name)) continue;
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  /** @internal */
  connectedCallback() {
    this.#life.connect();
  }

  /** @internal */
  disconnectedCallback() {
    this.#life.disconnect();
  }

  /** @internal */
  attributeChangedCallback() {
    this.#life.attributeChanged();
  }

  /** Resolves when everything has loaded, and rejects if the rules cannot. The board may be in play sooner. */
  get ready() {
    return this.#life.ready;
  }

  /**
   * What is on show. Undefined until the board shows.
   * @returns {State | undefined}
   */
  get state() {
    return structuredClone(this.#life.presenter?.state);
  }

  /**
   * The variant on show. Setting it sets the attribute, and starts a game in it unless one is on show.
   * @returns {Variant}
   */
  get variant() {
    return (this.#life.presenter?.state ?? readSettings(this).settings.start.rules).variant;
  }

  set variant(variant) {
    this.setAttribute("variant", variant ?? "");
    // A game that was opened may be in another variant than the attribute's.
    this.#life.whenLoaded((source) => {
      const { state, settings } = source.presenter;
      if (variant === settings.start.rules.variant && variant !== state.variant) source.restart();
    });
  }

  /**
   * The position on show. Setting it starts a game there.
   * @returns {string}
   */
  get position() {
    return this.#life.presenter?.state.position ?? "";
  }

  set position(position) {
    this.#life.whenLoaded((source) => {
      const { rules, clock } = readSettings(this).settings.start;
      source.open(() => contestOf(gameOf({ rules, clock, position })));
    });
  }

  /**
   * The game as a record. Setting it opens that game.
   * @returns {string}
   */
  get record() {
    return this.#life.presenter?.controller.contest.record() ?? "";
  }

  set record(record) {
    this.#life.whenLoaded((source) => source.open(() => contestOf(Game.fromRecord(record))));
  }

  /**
   * The game as plain JSON. Setting it resumes exactly there.
   * @returns {Snapshot | undefined}
   */
  get snapshot() {
    const contest = this.#life.presenter?.controller.contest;
    return contest && snapshotOf(contest);
  }

  set snapshot(snapshot) {
    this.#life.whenLoaded((source) => source.open(() => restore(snapshot)));
  }

  /**
   * How many turns are on show. Settable in replay mode.
   * @returns {number}
   */
  get ply() {
    return this.#life.presenter?.state.history.length ?? 0;
  }

  set ply(ply) {
    this.#life.whenLoaded(({ presenter }) => presenter.goTo([ply]));
  }

  /**
   * Arrows and rings, drawn until set again.
   * @returns {Marks}
   */
  get marks() {
    return structuredClone(this.#life.presenter?.marks ?? {});
  }

  set marks(marks) {
    this.#life.whenLoaded(({ presenter }) => presenter.mark(marks ?? {}));
  }

  /**
   * Players of the host's own, in place of those that the attributes give.
   * @returns {Partial<Record<Side, Seat>>}
   */
  get seats() {
    return this.#life.presenter?.seats ?? {};
  }

  set seats(seats) {
    this.#life.whenLoaded(({ presenter }) => presenter.seat(seats ?? {}));
  }

  /**
   * Shows the game of a keeper, and stores every change there.
   * @internal
   * @param {Keeper} keeper
   */
  keepWith(keeper) {
    this.#life.whenLoaded((source) => source.keep(keeper));
  }

  /**
   * Plays a turn for the side to play, and resolves when its animation ends.
   * @param {string} turn
   */
  async play(turn) {
    if (!this.#life.source) await this.ready;
    const { source } = this.#life;
    if (source?.presenter.runner.task === "deal") await source.dealt;
    const { presenter } = this.#life;
    presenter?.controller.act({ by: presenter.controller.state.side, kind: "turn", detail: turn });
    await presenter?.view.board.settled();
  }
}
