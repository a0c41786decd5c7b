import { Timeline } from "../game/timeline.js";
import { SavedGame, storageKey } from "../store/embedded-game.js";
import { START_ATTRIBUTES } from "./attributes.js";
import { Presenter } from "./presenter.js";
import { startGame } from "./start.js";

/** @import { Rules } from "../game/rules.js" */
/** @import { Problem, Settings } from "./attributes.js" */
/** @import { View } from "./view.js" */

/** Decides which game an element shows: the one its attributes describe, the stored one, or one that it is handed. */
export class Session {
  /** What the game on the board started from, to tell when the attributes ask for another. */
  #start;
  /** @type {SavedGame | undefined} */
  #saved;
  /** @type {Window | undefined} The element's, while it is in a document. */
  #window;
  #watch = new AbortController();
  #rules;
  #settings;

  /**
   * @param {Rules} rules
   * @param {View} view
   * @param {Settings} settings
   * @param {(type: string, detail?: object) => void} emit
   */
  constructor(rules, view, settings, emit) {
    this.#rules = rules;
    this.#settings = settings;
    const { game, problem } = startGame(rules, settings.start);
    this.#start = problem ? "" : JSON.stringify(settings.start);
    /** @type {Presenter} */
    this.presenter = new Presenter(view, new Timeline(rules, game), settings, {
      emit,
      save: () => this.#saved?.save(this.timeline.snapshot),
      restart: () =>
        this.open(() => new Timeline(rules, startGame(rules, this.#settings.start).game)),
    });
  }

  get timeline() {
    return this.presenter.controller.timeline;
  }

  /**
   * Follows a change of attributes. A mistake in one does not cost the game in progress.
   * @param {Settings} settings
   * @param {Problem[]} problems those already found
   * @returns {Problem[]} all of them
   */
  configure(settings, problems) {
    this.#settings = settings;
    this.presenter.configure(settings);
    const { controller } = this.presenter;
    const start = JSON.stringify(settings.start);
    const fresh = start === this.#start ? undefined : startGame(this.#rules, settings.start);
    const all = fresh?.problem ? [...problems, fresh.problem] : problems;
    if (all.some(({ attribute = "" }) => START_ATTRIBUTES.includes(attribute))) {
      fresh?.game.free();
    } else {
      this.#start = start;
      if (fresh) controller.follow(new Timeline(this.#rules, fresh.game));
      this.#useStorage(settings.storageKey && storageKey(settings.storageKey, settings.start));
    }
    controller.prompt();
    return all;
  }

  /** Opens a game, or says why it cannot be read. @param {(rules: Rules) => Timeline} read */
  open(read) {
    this.presenter.attempt(() => this.presenter.controller.open(read(this.#rules)));
  }

  /** @param {Window} view */
  wake(view) {
    // Another tab may have played on while this element was away.
    if (this.#watch.signal.aborted) this.#loadSaved();
    this.#window = view;
    this.#watchSaved();
    this.presenter.wake();
  }

  sleep() {
    this.#window = undefined;
    this.#watch.abort();
    this.presenter.sleep();
  }

  /** @param {string | undefined} key */
  #useStorage(key) {
    if (key === this.#saved?.key) return;
    this.#saved = key ? new SavedGame(key, (code) => this.presenter.warn({ code })) : undefined;
    this.#loadSaved();
    this.#watchSaved();
  }

  #loadSaved() {
    const { controller } = this.presenter;
    this.#saved?.load((snapshot) =>
      controller.follow(Timeline.fromSnapshot(this.#rules, snapshot)),
    );
  }

  #watchSaved() {
    if (!this.#window) return;
    this.#watch.abort();
    this.#watch = new AbortController();
    this.#saved?.watch(this.#window, () => this.#loadSaved(), this.#watch.signal);
  }
}
