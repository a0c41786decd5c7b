import { loadAnnotations } from "../board/painter.js";
import { windowOf } from "../common/dom.js";
import { LANGUAGES, chooseLanguage } from "../common/language.js";
import { engine } from "../game/engine.js";
import { loadRules } from "../game/rules.js";
import { Timeline } from "../game/timeline.js";
import { ATTRIBUTES, languagesOf, readSettings, warnOfMisspellings } from "./attributes.js";
import { act, escape, goTo, pick } from "./commands.js";
import { Fittings } from "./fittings.js";
import { loadEmblems } from "./player-card.js";
import { Session } from "./session.js";
import { loadSpeaker } from "./sounds.js";
import { timelineFor } from "./start.js";
import { View } from "./view.js";
import { Words, loadWords } from "./words.js";

/** @import { Marks } from "../board/scene.js" */
/** @import { Snapshot } from "../game/timeline.js" */
/** @import { Seat } from "../game/seat.js" */
/** @import { Controller } from "../game/controller.js" */
/** @import { Side, State } from "../seega.js" */
/** @import { Problem } from "./attributes.js" */

const PROPERTIES = /** @type {const} */ (["position", "record", "snapshot", "ply", "marks"]);

/** A server that renders a page imports this too, and has no DOM. @type {typeof HTMLElement} */
const BaseElement = globalThis.HTMLElement ?? class {};

/** `<seega-game>`: a game of Seega to play or replay. */
export class SeegaGame extends BaseElement {
  static observedAttributes = ATTRIBUTES;

  /** @type {Session | undefined} Absent until the rules have loaded. */
  #session;
  /** @type {((session: Session) => void)[]} What was set before that. */
  #waiting = [];
  /** Attributes changed together are applied together. */
  #isStale = true;
  /** @type {Problem[]} */
  #problems = [];
  /** @type {Promise<void>} */
  #ready;
  /** @type {(() => void) | undefined} Starts to load, unless that is under way or done. */
  #load;
  /** @type {(() => void) | undefined} */
  #disconnect;
  #fittings = new Fittings();
  #view = new View(this.attachShadow({ mode: "open" }), {
    onPick: (square) => {
      this.#session?.dealIfAwaited();
      if (this.#presenter) pick(this.#presenter, square);
    },
    onEscape: () => this.#presenter && escape(this.#presenter),
    onAction: (action) => this.#presenter && act(this.#presenter, action),
    onPly: (ply) => this.#presenter && goTo(this.#presenter, ply),
    onLanding: (landing, inMs) => this.#session?.presenter.sounds.play(landing, inMs),
  });

  constructor() {
    super();
    this.#ready = new Promise((resolve) => (this.#load = () => resolve(this.#start())));
    // A failure is shown and fired as an event, so a host need not wait on `ready`.
    this.#ready.catch(() => {});
    // A property set before this class was defined hides its accessor.
    for (const name of PROPERTIES.filter((property) => Object.hasOwn(this, property))) {
      const value = this[name];
      delete this[name];
      Object.assign(this, { [name]: value });
    }
  }

  /** @internal */
  connectedCallback() {
    const view = windowOf(this);
    const languageWatch = new MutationObserver(() => this.#dress());
    languageWatch.observe(this.ownerDocument, { attributeFilter: ["lang"], subtree: true });
    const retry = () => this.#retry();
    view.addEventListener("online", retry);
    const releaseEngine = engine.hold();
    this.#disconnect?.();
    this.#disconnect = () => {
      languageWatch.disconnect();
      view.removeEventListener("online", retry);
      releaseEngine();
      this.#view.board.destroy();
      this.#fit(false);
      this.#session?.sleep();
    };
    this.#view.connect();
    this.#dress();
    this.#load?.();
    this.#applyAttributes();
    this.#session?.wake(view);
    this.#fit();
  }

  /** @internal */
  disconnectedCallback() {
    this.#disconnect?.();
    this.#disconnect = undefined;
  }

  /** @internal */
  attributeChangedCallback() {
    this.#isStale = true;
    queueMicrotask(() => this.#applyAttributes());
  }

  /** Resolves when everything has loaded, and rejects if the rules cannot. The board may be in play sooner. */
  get ready() {
    return this.#ready;
  }

  /**
   * What is on show. Undefined until the board shows.
   * @returns {State | undefined}
   */
  get state() {
    return structuredClone(this.#presenter?.state);
  }

  /**
   * The position on show. Setting it starts a game there.
   * @returns {string}
   */
  get position() {
    return this.#presenter?.state.position ?? "";
  }

  set position(position) {
    this.#whenLoaded((session) => {
      const { start } = readSettings(this).settings;
      const options = { position, ending: start.ending };
      session.open((rules) => timelineFor(rules, new rules.Game(options), start));
    });
  }

  /**
   * The game as a record. Setting it opens that game.
   * @returns {string}
   */
  get record() {
    return this.#presenter?.controller.timeline.game.record() ?? "";
  }

  set record(record) {
    this.#whenLoaded((session) =>
      session.open((rules) => new Timeline(rules, rules.Game.fromRecord(record))),
    );
  }

  /**
   * The game as plain JSON. Setting it resumes exactly there.
   * @returns {Snapshot | undefined}
   */
  get snapshot() {
    return this.#presenter?.controller.timeline.snapshot;
  }

  set snapshot(snapshot) {
    this.#whenLoaded((session) =>
      session.open((rules) => Timeline.fromSnapshot(rules, /** @type {Snapshot} */ (snapshot))),
    );
  }

  /**
   * How many turns are on show. Settable in replay mode.
   * @returns {number}
   */
  get ply() {
    return this.#presenter?.state.history.length ?? 0;
  }

  set ply(ply) {
    this.#whenLoaded(({ presenter }) => goTo(presenter, ply));
  }

  /**
   * Arrows and rings, drawn until set again.
   * @returns {Marks}
   */
  get marks() {
    return structuredClone(this.#presenter?.marks ?? {});
  }

  set marks(marks) {
    this.#whenLoaded(({ presenter }) => presenter.mark(marks ?? {}));
  }

  /**
   * Seats that take the place of those that the attributes give.
   * @internal
   * @returns {Partial<Record<Side, Seat>>}
   */
  get seats() {
    return this.#presenter?.seats ?? {};
  }

  /** @internal */
  set seats(seats) {
    this.#whenLoaded(({ presenter }) => presenter.seat(seats ?? {}));
  }

  /**
   * Undefined until the rules have loaded.
   * @internal
   * @returns {Controller | undefined}
   */
  get controller() {
    return this.#presenter?.controller;
  }

  /**
   * Plays a turn for the side to play, and resolves when its animation ends.
   * @param {string} turn
   */
  async play(turn) {
    if (!this.#session) await this.#ready;
    if (this.#presenter?.isAwaitingBoard) await this.#session?.dealt;
    this.#presenter?.controller.play(turn);
    await this.#view.board.settled();
  }

  /** The presenter, with every change of attribute applied. */
  get #presenter() {
    this.#applyAttributes();
    return this.#session?.presenter;
  }

  async #start() {
    this.#load = undefined;
    const [rules] = await Promise.allSettled([loadRules(), this.#dress()]);
    if (rules.status === "rejected") {
      this.#load = () => void (this.#ready = this.#start()).catch(() => {});
      this.#report([{ code: "load-failed", params: { cause: rules.reason.message } }]);
      throw rules.reason;
    }
    // A host that waited for the same rules sets its game first, which saves drawing the empty one.
    await new Promise((resolve) => setTimeout(resolve));
    warnOfMisspellings(this);
    const { settings } = readSettings(this);
    const session = new Session(rules.value, this.#view, settings, this.#emit);
    this.#session = session;
    this.#isStale = true;
    this.#applyAttributes();
    for (const action of this.#waiting.splice(0)) action(session);
    // A host may have answered those with new attributes.
    this.#applyAttributes();
    session.presenter.unveil();
    if (this.isConnected) session.wake(windowOf(this));
    // The board is in play. With these at hand too, nothing will need the network again.
    await Promise.allSettled([
      session.dealt,
      this.#fittings.loaded,
      engine.preload(),
      loadAnnotations(),
      loadEmblems(),
      loadSpeaker(),
      ...LANGUAGES.map(loadWords),
    ]);
  }

  /** Tries again whatever has failed to download. */
  #retry() {
    this.#load?.();
    this.#dress();
    this.#presenter?.retry();
    this.#session?.dealIfAwaited();
    this.#fit();
  }

  #fit(isWanted = this.isConnected) {
    const session = this.#session;
    const settings = isWanted ? session?.presenter.settings : undefined;
    if (session) this.#fittings.update({ element: this, view: this.#view, session }, settings);
  }

  /** Applies the theme at once, and the language when its words have come. */
  async #dress() {
    const wanted = () => chooseLanguage(languagesOf(this));
    const lang = wanted();
    this.#view.setTheme(readSettings(this).settings.theme);
    if (lang === this.#view.words.lang) return;
    const words = await loadWords(lang).catch(() => new Words());
    if (lang !== wanted()) return;
    this.#view.setWords(words);
    this.#session?.presenter.render();
    this.#report(this.#problems);
  }

  #applyAttributes() {
    if (!this.#isStale) return;
    this.#isStale = false;
    if (this.isConnected) this.#dress();
    if (!this.#session) return;
    const { settings, problems } = readSettings(this);
    this.#report(this.#session.configure(settings, problems));
    this.#fit();
  }

  /** @param {(session: Session) => void} action */
  #whenLoaded(action) {
    this.#applyAttributes();
    if (this.#session) action(this.#session);
    else this.#waiting.push(action);
  }

  /** Shows the problems that stand, and fires an event for each new one. @param {Problem[]} problems */
  #report(problems) {
    /** @param {Problem} problem */
    const say = (problem) => this.#view.words.error(problem);
    const known = this.#problems.map(say);
    this.#problems = problems;
    const canRetry = problems.some(({ code }) => code === "load-failed");
    this.#view.showProblems(problems.map(say), canRetry ? () => this.#retry() : undefined);
    for (const problem of problems) {
      if (!known.includes(say(problem)))
        this.#emit("seega-error", { code: problem.code, message: say(problem) });
    }
  }

  /** @type {(type: string, detail?: object) => void} */
  #emit = (type, detail) => {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  };
}
