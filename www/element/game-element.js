import { loadRules, loadSpareInstance } from "./rules.js";
import { Session, restore } from "./session.js";
import { ATTRIBUTES, START_ATTRIBUTES, languagesOf, readSettings, startGame } from "./settings.js";
import { SavedGame, storageKey } from "./storage.js";
import { Table } from "./table.js";
import { View } from "./view.js";
import { LANGUAGES, Words, chooseLanguage, loadWords } from "./words.js";

/** @import { Game, State } from "../seega.js" */
/** @import { Marks, SeegaGame as Promised, Snapshot } from "./types.js" */
/** @import { Problem } from "./settings.js" */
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
  /** Attributes changed together are applied together. */
  #stale = true;
  /** The attributes that the game on the board started from. */
  #start = "";
  /** @type {Problem[]} */
  #problems = [];
  /** @type {SavedGame | undefined} */
  #saved;
  /** @type {Promise<void>} */
  #ready;
  #begin = () => {};
  #languageWatch = new MutationObserver(() => this.#dress());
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
    this.#languageWatch.observe(this.ownerDocument, { attributeFilter: ["lang"], subtree: true });
    this.#dress();
    // Another tab may have played on while this element was away.
    if (this.#running) this.#loadSaved();
    this.#table?.wake();
  }

  disconnectedCallback() {
    this.#view.board.destroy();
    removeEventListener("storage", this.#onStorage);
    this.#languageWatch.disconnect();
    this.#running?.table.sleep();
  }

  attributeChangedCallback() {
    this.#stale = true;
    queueMicrotask(() => this.#applyAttributes());
  }

  /** Resolves when everything has loaded. The board may be in play sooner. */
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
    return structuredClone(this.#table?.marks ?? {});
  }

  set marks(marks) {
    this.#whenRunning(({ table }) => table.mark(marks ?? {}));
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

  async #load() {
    const [rules] = await Promise.allSettled([loadRules(), this.#dress()]);
    if (rules.status === "rejected") {
      this.#report([{ code: "load-failed", params: { cause: rules.reason.message } }]);
      throw rules.reason;
    }
    // A host that waited for the same rules sets its game first, which saves drawing the empty one.
    await new Promise((resolve) => setTimeout(resolve));
    const { Game, loadWhole, scriptUrl } = rules.value;
    const { settings } = readSettings(this);
    const { game, problem } = startGame(Game, settings.start);
    if (!problem) this.#start = JSON.stringify(settings.start);
    const table = new Table(this.#view, new Session(Game, game), settings, {
      emit: (type, detail) => this.#emit(type, detail),
      save: (snapshot) => this.#saved?.save(snapshot),
      restart: () => this.#restart(),
    });
    this.#running = { table, Game };
    this.#stale = true;
    this.#applyAttributes();
    for (const action of this.#waiting.splice(0)) action(this.#running);
    // A host may have answered those with new attributes.
    this.#applyAttributes();
    table.unveil();
    if (this.isConnected) table.wake();
    // The board is in play. With these at hand too, nothing will need the network again.
    await Promise.allSettled([scriptUrl, loadWhole()]);
    await Promise.allSettled([loadSpareInstance(), ...LANGUAGES.map(loadWords)]);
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
    this.#running?.table.render();
    this.#report(this.#problems);
  }

  #applyAttributes() {
    if (!this.#stale) return;
    this.#stale = false;
    if (this.isConnected) this.#dress();
    if (!this.#running) return;
    const { table, Game } = this.#running;
    const { settings, problems } = readSettings(this);
    table.configure(settings);

    const start = JSON.stringify(settings.start);
    const fresh = start === this.#start ? undefined : startGame(Game, settings.start);
    if (fresh?.problem) problems.push(fresh.problem);
    // A mistake in an attribute does not cost the game in progress.
    if (problems.some(({ attribute = "" }) => START_ATTRIBUTES.includes(attribute))) {
      fresh?.game.free();
    } else {
      this.#start = start;
      if (fresh) table.follow(fresh.game);
      this.#useStorage(settings.storageKey && storageKey(settings.storageKey, settings.start));
    }
    table.letComputerPlay();
    this.#report(problems);
  }

  /** @param {string | undefined} key */
  #useStorage(key) {
    if (key === this.#saved?.key) return;
    this.#saved = key ? new SavedGame(key, (code) => this.#table?.warn({ code })) : undefined;
    this.#loadSaved();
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
      this.#saved?.load((snapshot) => table.follow(restore(Game, snapshot))),
    );
  }

  /** Another tab has played on in the same stored game. @param {StorageEvent} event */
  #onStorage = (event) => {
    if (event.key === this.#saved?.key) this.#loadSaved();
  };

  /** Shows the problems that stand, and fires an event for each new one. @param {Problem[]} problems */
  #report(problems) {
    /** @param {Problem} problem */
    const say = (problem) => this.#view.words.error(problem);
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
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

if (!customElements.get("seega-game")) customElements.define("seega-game", SeegaGame);
