import { loadRules } from "./element/rules.js";
import { Session, restore } from "./element/session.js";
import {
  ATTRIBUTES,
  START_ATTRIBUTES,
  languagesOf,
  readSettings,
  startGame,
} from "./element/settings.js";
import { SavedGame } from "./element/storage.js";
import { Table } from "./element/table.js";
import { View } from "./element/view.js";
import { LANGUAGES, Words, chooseLanguage, loadWords } from "./element/words.js";

/** @import { Game, State } from "./seega.js" */
/** @import { Marks, SeegaGame as Promised, Snapshot } from "./element/types.js" */
/** @import { Problem } from "./element/settings.js" */
/** @typedef {{ table: Table, Game: typeof Game }} Running */

const PROPERTIES = /** @type {const} */ (["position", "record", "snapshot", "ply", "marks"]);

/**
 * `<seega-game>`: a game of Seega to play or replay. docs/element.md describes it.
 * @implements {Promised}
 */
export class SeegaGame extends HTMLElement {
  static observedAttributes = ATTRIBUTES;

  /** @type {Running | undefined} */
  #running;
  /** @type {((running: Running) => void)[]} What was set before the rules had loaded. */
  #waiting = [];
  /** @type {Set<string>} Attributes changed together are applied together. */
  #changed = new Set();
  /** @type {Problem[]} */
  #problems = [];
  /** @type {Problem | undefined} */
  #startProblem;
  /** @type {SavedGame | undefined} */
  #saved;
  /** @type {Promise<void>} */
  #ready;
  #begin = () => {};
  #view = new View(this.attachShadow({ mode: "open" }), {
    onPick: (square) => this.#table?.pick(square),
    onEscape: () => this.#table?.escape(),
    onAction: (action) => this.#table?.act(action),
    onPly: (ply) => this.#table?.goTo(ply),
    onLanding: (landing, inMs) => this.#running?.table.sound(landing, inMs),
  });

  constructor() {
    super();
    this.#ready = new Promise((resolve) => (this.#begin = () => resolve(undefined))).then(() =>
      this.#load(),
    );
    // The failure is shown and fired as an event, so a host need not wait on `ready`.
    this.#ready.catch(() => {});
    // A property set before this class was defined hides its accessor.
    for (const name of PROPERTIES.filter((property) => Object.hasOwn(this, property))) {
      const value = this[name];
      delete this[name];
      Object.assign(this, { [name]: value });
    }
  }

  connectedCallback() {
    this.#begin();
    this.#view.board.connect();
    addEventListener("storage", this.#onStorage);
    if (this.#running) this.attributeChangedCallback("lang", null, "");
    this.#table?.wake();
  }

  disconnectedCallback() {
    this.#view.board.destroy();
    removeEventListener("storage", this.#onStorage);
    this.#running?.table.sleep();
  }

  /** @type {(name: string, before: string | null, after: string | null) => void} */
  attributeChangedCallback(name, before, after) {
    if (before === after) return;
    this.#changed.add(name);
    queueMicrotask(() => this.#applyAttributes());
  }

  /** Resolves when the board is drawn. */
  get ready() {
    return this.#ready;
  }

  /** @returns {State | undefined} */
  get state() {
    return structuredClone(this.#table?.state);
  }

  /** @returns {string} */
  get position() {
    const table = this.#table;
    if (!table) return "";
    return table.state.entry.length ? table.session.game.position() : table.state.position;
  }

  set position(position) {
    this.#open((Game) => new Game({ position, ending: readSettings(this).settings.start.ending }));
  }

  /** @returns {string} */
  get record() {
    return this.#table?.session.game.record() ?? "";
  }

  set record(record) {
    this.#open((Game) => Game.fromRecord(record));
  }

  /** @returns {Snapshot | undefined} */
  get snapshot() {
    return this.#table?.session.snapshot;
  }

  set snapshot(snapshot) {
    this.#open((Game) => restore(Game, /** @type {Snapshot} */ (snapshot)));
  }

  /** @returns {number} */
  get ply() {
    return this.#table?.state.history.length ?? 0;
  }

  set ply(ply) {
    this.#whenRunning(({ table }) => table.goTo(ply));
  }

  /** @returns {Marks} */
  get marks() {
    return this.#table?.marks ?? {};
  }

  set marks(marks) {
    this.#whenRunning(({ table }) => {
      table.marks = marks ?? {};
      table.render();
    });
  }

  /** Plays a turn for the side to play, and resolves when its animation ends. @param {string} turn */
  async play(turn) {
    if (!this.#running) await this.#ready;
    this.#table?.play(turn);
    await this.#view.board.settled();
  }

  /** The table, with every change of attribute applied. */
  get #table() {
    this.#applyAttributes();
    return this.#running?.table;
  }

  /** The attributes that a stored game must have started from. */
  get #start() {
    return START_ATTRIBUTES.map((name) => this.getAttribute(name) ?? "").join("|");
  }

  async #load() {
    const [rules] = await Promise.allSettled([loadRules(), this.#dress()]);
    if (rules.status === "rejected") {
      this.#report([{ code: "load-failed", params: { cause: rules.reason.message } }]);
      throw rules.reason;
    }
    const { Game, scriptUrl } = rules.value;
    await scriptUrl;
    const { settings } = readSettings(this);
    const { game, problem } = startGame(Game, settings.start);
    const host = { emit: this.#emit.bind(this), restart: () => this.#restart() };
    const table = new Table(this.#view, new Session(Game, game), settings, host);
    this.#running = { table, Game };
    this.#startProblem = problem;
    this.#changed = new Set(["storage-key"]);
    this.#applyAttributes();
    for (const action of this.#waiting.splice(0)) action(this.#running);
    if (this.isConnected) table.wake();
    // With the other languages at hand, a change of `lang` needs no network.
    setTimeout(() => LANGUAGES.forEach((lang) => loadWords(lang).catch(() => {})), 1500);
  }

  async #dress() {
    const wanted = () => chooseLanguage(languagesOf(this));
    const lang = wanted();
    this.#view.dress(this.#view.words, readSettings(this).settings.theme);
    if (lang === this.#view.words.lang) return;
    const words = await loadWords(lang).catch(() => new Words());
    if (lang !== wanted()) return this.#dress();
    this.#view.dress(words, readSettings(this).settings.theme);
    this.#running?.table.render();
    this.#report(this.#problems);
  }

  #applyAttributes() {
    if (!this.#running || !this.#changed.size) return;
    const changed = this.#changed;
    this.#changed = new Set();
    const { table, Game } = this.#running;
    const { settings, problems } = readSettings(this);
    this.#dress();
    table.configure(settings);

    const name = this.getAttribute("storage-key");
    const rekeyed = (name || undefined) !== this.#saved?.name;
    if (rekeyed)
      this.#saved = name ? new SavedGame(name, (code) => table.refuse({ code })) : undefined;
    if (START_ATTRIBUTES.some((attribute) => changed.has(attribute))) {
      const { game, problem } = startGame(Game, settings.start);
      this.#startProblem = problem;
      // A mistake in an attribute does not cost the game in progress.
      if (problem || problems.some(({ attribute = "" }) => START_ATTRIBUTES.includes(attribute)))
        game.free();
      else if (rekeyed) table.follow(game);
      else table.open(game);
    }
    if (rekeyed) this.#loadSaved();
    table.letComputerPlay();
    this.#report(this.#startProblem ? [...problems, this.#startProblem] : problems);
  }

  #restart() {
    this.#open((Game) => startGame(Game, readSettings(this).settings.start).game);
  }

  /** @param {(Rules: typeof Game) => Game} create */
  #open(create) {
    this.#whenRunning(({ table, Game }) => {
      try {
        table.open(create(Game));
      } catch (error) {
        table.refuse(error);
      }
    });
  }

  /** @param {(running: Running) => void} action */
  #whenRunning(action) {
    this.#applyAttributes();
    if (this.#running) action(this.#running);
    else this.#waiting.push(action);
  }

  #loadSaved() {
    this.#whenRunning(({ table, Game }) =>
      this.#saved?.load(this.#start, (snapshot) => table.follow(restore(Game, snapshot))),
    );
  }

  /** Another tab has played on in the same stored game. @param {StorageEvent} event */
  #onStorage = (event) => {
    if (this.#saved?.wasChangedBy(event)) this.#loadSaved();
  };

  /** Shows the problems that stand, and fires an event for each new one. @param {Problem[]} problems */
  #report(problems) {
    const { words } = this.#view;
    /** @param {Problem} problem */
    const say = (problem) =>
      [
        problem.attribute && words.t("error.in-attribute", { name: problem.attribute }),
        words.error(problem),
      ]
        .filter(Boolean)
        .join(" ");
    const known = this.#problems.map(say);
    this.#problems = problems;
    this.#view.showProblems(problems.map(say));
    for (const problem of problems) {
      if (!known.includes(say(problem)))
        this.#emit("seega-error", { code: problem.code, message: say(problem) });
    }
  }

  /** @type {(type: string, detail?: object) => void} */
  #emit(type, detail) {
    if (type === "seega-change" && this.#running)
      this.#saved?.save(this.#start, this.#running.table.session.snapshot);
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

if (!customElements.get("seega-game")) customElements.define("seega-game", SeegaGame);
