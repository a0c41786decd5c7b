import { checkedMarks, marksFor } from "../board/marks.js";
import { Adviser } from "../game/adviser.js";
import { timesLeft } from "../game/clock.js";
import { Controller } from "../game/controller.js";
import { actionsFor } from "./actions.js";
import { Notices } from "./notices.js";
import { Runner } from "./runner.js";
import { seatAlike, seatsFor } from "./seating.js";
import { Sounds } from "./sounds.js";
import { describe } from "./status.js";

/** @import { Marks } from "../board/scene.js" */
/** @import { Change, Seat } from "../game/seat.js" */
/** @import { Timeline } from "../game/timeline.js" */
/** @import { PlayedTurn, Side, State } from "../seega.js" */
/** @import { Actions } from "./actions.js" */
/** @import { Settings } from "./attributes.js" */
/** @import { Status } from "./status.js" */
/** @import { Model, View } from "./view.js" */

/**
 * @typedef {object} Host The element, as its presenter needs it.
 * @property {(type: string, detail?: object) => void} emit
 * @property {(change: Change) => void} changed
 * @property {() => void} save
 * @property {() => void} restart
 */

/** Shows a controller's game in a view. Input reaches it through commands.js, and changes through reaction.js. */
export class Presenter {
  /** @type {Marks} The host's. */
  marks = {};
  /** @type {Partial<Record<Side, Seat>>} They take the place of those that the attributes give. */
  seats = {};
  adviser = new Adviser();
  notices = new Notices();
  sounds = new Sounds();
  /** @type {number | undefined} How many turns a replay shows, when not all of them. */
  ply;
  isVeiled = true;

  /**
   * @param {View} view
   * @param {Timeline} timeline
   * @param {Settings} settings
   * @param {Host} host
   */
  constructor(view, timeline, settings, host) {
    this.view = view;
    this.settings = settings;
    this.host = host;
    this.controller = new Controller(timeline, {
      changed: host.changed,
      seatFailed: (cause) => this.refuse({ code: "engine-failed", cause }),
      ticked: () => view.showClocks(this.#times),
    });
    this.runner = new Runner(this.controller, () => this.render());
    this.#seatPlayers();
  }

  /** The state on show. */
  get state() {
    const { timeline } = this.controller;
    return this.ply === undefined ? timeline.state : timeline.game.state(this.ply);
  }

  /** @returns {Actions} */
  get actions() {
    const actions = actionsFor(this.state, this.controller, this.settings);
    if (!this.runner.isBusy) return actions;
    return Object.fromEntries(Object.keys(actions).map((action) => [action, false]));
  }

  /** @param {Settings} settings */
  configure(settings) {
    const areOthers = !seatAlike(settings, this.settings);
    this.settings = settings;
    this.sounds.isWanted = settings.sound;
    const { controls, replay, serious } = settings;
    this.controller.policy = { proposals: controls.has("offers"), forfeits: !replay };
    if (areOthers || serious) this.adviser.forget();
    if (areOthers) {
      this.notices.clear();
      this.#seatPlayers();
    }
    if (!replay) this.ply = undefined;
    this.render();
  }

  /** @param {Presenter["seats"]} seats */
  seat(seats) {
    this.seats = seats;
    this.#seatPlayers();
    this.controller.prompt();
    this.render();
  }

  /** Nothing is drawn before this, so a game that was set while loading is the first one seen. */
  unveil() {
    this.isVeiled = false;
    this.render();
  }

  wake() {
    this.sounds.isAwake = true;
    this.runner.wake();
    this.render();
  }

  sleep() {
    this.sounds.sleep();
    this.runner.sleep();
    this.adviser.callOff();
    this.notices.pass();
  }

  /** Lets a computer that has failed try again. */
  retry() {
    if (!this.controller.isStuck) return;
    this.notices.pass();
    this.controller.prompt();
    this.render();
  }

  /** @param {Marks} marks */
  mark(marks) {
    this.attempt(() => (this.marks = checkedMarks(marks)));
    this.render();
  }

  /** Does something that may be refused, and says why if it is. @param {() => unknown} action */
  attempt(action) {
    try {
      action();
      return true;
    } catch (error) {
      this.refuse(error);
      return false;
    }
  }

  /** Says why something was not done. @param {any} error */
  refuse(error) {
    this.notices.refuse(error);
    this.showNotice();
    const message = this.view.words.error(error);
    this.host.emit("seega-error", { code: error.code ?? "bad-option", message });
  }

  /** Like a refusal, but it stays until the person acts. @param {{ code: string }} error */
  warn(error) {
    this.notices.warning = error;
    this.refuse(error);
  }

  showNotice() {
    this.render();
    this.view.announce(this.notices.shown(this.view.words)?.text ?? "");
  }

  /** @param {PlayedTurn | PlayedTurn[]} [turn] what to animate step by step */
  render(turn) {
    const { controller, state, settings } = this;
    const { words } = this.view;
    const status = describe(state, controller, settings, words);
    if (!this.isVeiled) this.view.show(this.#model(state, status), turn);
    return status;
  }

  /** @type {(state: State, status: Status) => Model} */
  #model(state, status) {
    const { controller, settings } = this;
    const { words } = this.view;
    const { hint } = this.adviser;
    const { isBusy, playOut } = this.runner;
    const title = words.t(playOut ? "status.finishing" : "loading");
    return {
      state,
      turns: controller.state.history,
      settings,
      seats: controller.seats,
      person: controller.person,
      times: this.#times,
      isBusy,
      status: isBusy ? { title, phase: "", detail: "", recap: "" } : status,
      notice: this.notices.shown(words),
      actions: this.actions,
      interactive: !settings.replay && !settings.locked && !controller.isWaiting && !isBusy,
      muted: this.sounds.isMuted,
      marks: hint ? marksFor(hint.path, state.phase) : this.marks,
    };
  }

  get #times() {
    return this.settings.replay ? undefined : timesLeft(this.controller.timeline);
  }

  #seatPlayers() {
    this.controller.seat(seatsFor(this.settings, this.seats, () => this.view.board.settled()));
  }
}
