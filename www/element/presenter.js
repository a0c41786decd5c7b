import { checkedMarks, marksFor } from "../board/marks.js";
import { Speaker } from "../board/sound.js";
import { Adviser } from "../game/adviser.js";
import { computer } from "../game/computer.js";
import { Controller } from "../game/controller.js";
import { PERSON } from "../game/seat.js";
import { actionsFor } from "./actions.js";
import { Notices } from "./notices.js";
import { describe, newsOf } from "./status.js";

/** @import { Marks } from "../board/scene.js" */
/** @import { Change } from "../game/seat.js" */
/** @import { Timeline } from "../game/timeline.js" */
/** @import { PlayedTurn, Side, Square } from "../seega.js" */
/** @import { Action } from "./actions.js" */
/** @import { Settings } from "./attributes.js" */
/** @import { View } from "./view.js" */

/**
 * @typedef {object} Host The element, as its presenter needs it.
 * @property {(type: string, detail?: object) => void} emit
 * @property {() => void} save
 * @property {() => void} restart
 */

/** Joins a view to a controller: input goes one way, and changes come back as pictures, words, sounds and events. */
export class Presenter {
  /** @type {Marks} The host's. */
  marks = {};
  /** @type {number | undefined} How many turns a replay shows, when not all of them. */
  #ply;
  #adviser = new Adviser();
  #notices = new Notices();
  #speaker = new Speaker();
  #isMuted = false;
  #isAwake = false;
  #isVeiled = true;
  #view;
  #settings;
  #host;

  /**
   * @param {View} view
   * @param {Timeline} timeline
   * @param {Settings} settings
   * @param {Host} host
   */
  constructor(view, timeline, settings, host) {
    this.#view = view;
    this.#settings = settings;
    this.#host = host;
    this.controller = new Controller(timeline, {
      changed: (change) => this.#changed(change),
      seatFailed: (cause) => this.refuse({ code: "engine-failed", cause }),
    });
    this.#seatPlayers();
  }

  /** The state on show. */
  get state() {
    const { timeline } = this.controller;
    return this.#ply === undefined ? timeline.state : timeline.game.state(this.#ply);
  }

  /** @param {Settings} settings */
  configure(settings) {
    const { person, level, replay } = this.#settings;
    this.#settings = settings;
    if (person !== settings.person || level !== settings.level || replay !== settings.replay) {
      this.#adviser.forget();
      this.#notices.clear();
      this.#seatPlayers();
    }
    if (!settings.replay) this.#ply = undefined;
    this.render();
  }

  /** Nothing is drawn before this, so a game that was set while loading is the first one seen. */
  unveil() {
    this.#isVeiled = false;
    this.render();
  }

  wake() {
    this.#isAwake = true;
    this.controller.start();
    this.render();
  }

  sleep() {
    this.#isAwake = false;
    this.controller.stop();
    this.#adviser.callOff();
    this.#notices.pass();
    this.#speaker.close();
  }

  /** Lets a computer that has failed try again. */
  retry() {
    if (!this.controller.isStuck) return;
    this.#notices.pass();
    this.controller.prompt();
    this.render();
  }

  /** @param {Marks} marks */
  mark(marks) {
    this.attempt(() => (this.marks = checkedMarks(marks)));
    this.render();
  }

  /** @param {Square} square */
  pick(square) {
    if (this.#settings.replay || this.#settings.locked) return;
    this.#notices.clear();
    this.#view.board.hurry();
    this.controller.prompt();
    this.#enter(() => this.controller.pick(square));
  }

  /** @param {Action} action */
  act(action) {
    const { controller, state } = this;
    if (!actionsFor(state, controller, this.#settings)[action]) return;
    const { resigning } = this.#notices;
    this.#notices.clear();
    const ply = state.history.length;
    const actions = {
      "end-turn": () => this.#enter(() => controller.endTurn()),
      "new-game": () => this.#host.restart(),
      undo: () => controller.undo(),
      redo: () => this.attempt(() => controller.redo()),
      hint: () => this.#seekHint(),
      resign: () => (resigning ? controller.resign(resigning) : this.#askToResign()),
      mute: () => this.#toggleMute(),
      first: () => this.goTo(0),
      previous: () => this.goTo(ply - 1),
      next: () => this.goTo(ply + 1),
      last: () => this.goTo(Infinity),
    };
    actions[action]();
  }

  /** Takes back the last pick of the turn being entered. */
  escape() {
    const { locked, replay } = this.#settings;
    if (this.controller.state.entry.length && !locked && !replay) this.controller.undo();
  }

  /** @param {number} ply */
  goTo(ply) {
    const turns = this.controller.state.history;
    const from = this.#ply ?? turns.length;
    const to = Math.max(0, Math.min(Math.trunc(ply) || 0, turns.length));
    if (!this.#settings.replay || from === to) return;
    this.#ply = to < turns.length ? to : undefined;
    this.#notices.pass();
    this.#view.board.hurry();
    const { phase, detail } = this.render(to === from + 1 ? turns[from] : undefined);
    this.#view.announce(`${phase}. ${detail}`);
    this.#host.emit("seega-change");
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
    this.#notices.refuse(error);
    this.#showNotice();
    const message = this.#view.words.error(error);
    this.#host.emit("seega-error", { code: error.code ?? "bad-option", message });
  }

  /** Like a refusal, but it stays until the person acts. @param {{ code: string }} error */
  warn(error) {
    this.#notices.warning = error;
    this.refuse(error);
  }

  /** @type {Speaker["play"]} */
  sound(sound, inMs) {
    if (this.#settings.sound && !this.#isMuted && this.#isAwake) this.#speaker.play(sound, inMs);
  }

  /** @param {PlayedTurn} [turn] a turn to animate step by step */
  render(turn) {
    const { controller, state } = this;
    const [settings, { words }, { hint }] = [this.#settings, this.#view, this.#adviser];
    const status = describe(state, controller, settings, words);
    const model = {
      state,
      turns: controller.state.history,
      settings,
      status,
      notice: this.#notices.shown(words),
      actions: actionsFor(state, controller, settings),
      interactive: !settings.replay && !settings.locked && !controller.isWaiting,
      muted: this.#isMuted,
      marks: hint ? marksFor(hint.path, state.phase) : this.marks,
    };
    if (!this.#isVeiled) this.#view.show(model, turn);
    return status;
  }

  #seatPlayers() {
    const { person, level, replay } = this.#settings;
    const opponent = person && !replay ? computer(level, () => this.#view.board.settled()) : PERSON;
    this.controller.seat({ dark: opponent, light: opponent, ...(person && { [person]: PERSON }) });
  }

  /** @param {Change} change */
  #changed(change) {
    const { cause, before, after, turn } = change;
    const isForward = cause === "entered" || cause === "played";
    const isOtherGame = cause === "opened" || cause === "followed";
    this.#ply = undefined;
    // A hint stays on the board while the person enters it.
    if (isForward && !turn && !after.outcome) this.#adviser.callOff();
    else this.#adviser.forget();
    this.#notices.pass();
    if (cause !== "played" || after.outcome) this.#notices.resigning = undefined;
    if (!isForward) this.#view.board.hurry();

    const status = this.render(cause === "played" && !before.entry.length ? turn : undefined);
    if (!isOtherGame) {
      const next = this.controller.isWaiting ? [] : [`${status.title}.`, status.detail];
      this.#view.announce([newsOf(change, this.#view.words), ...next].filter(Boolean).join(" "));
    }
    if (cause !== "followed") this.#host.save();
    this.#host.emit("seega-change");
    if (turn) this.#host.emit("seega-turn", { turn: turn.turn, position: after.position });
    if (after.outcome && !before.outcome && !isOtherGame) {
      this.sound("end");
      this.#host.emit("seega-end", { ...after.outcome });
    }
  }

  /** @param {() => unknown} action */
  #enter(action) {
    if (!this.attempt(action)) this.sound("refusal");
  }

  #showNotice() {
    this.render();
    this.#view.announce(this.#notices.shown(this.#view.words)?.text ?? "");
  }

  async #seekHint() {
    this.#notices.advise(({ t }) => t("status.seeking-hint"));
    this.#showNotice();
    if (this.#adviser.isSearching) return;
    const hint = await this.#adviser
      .seek(this.controller.timeline.game.record())
      .catch((cause) => this.refuse({ code: "engine-failed", wording: "hint-failed", cause }));
    if (!hint) return;
    // The hint is for the whole turn, so a stone that it does not use goes back.
    const { selected } = this.controller.state;
    if (selected && !hint.path.includes(selected)) this.escape();
    this.#adviser.hint = hint;
    this.#notices.advise((words) => words.hint(hint));
    this.#showNotice();
  }

  #askToResign() {
    /** @type {Side} */
    const side = this.#settings.person ?? this.controller.state.side;
    this.#notices.resigning = side;
    this.#showNotice();
  }

  #toggleMute() {
    this.#isMuted = !this.#isMuted;
    this.#speaker.close();
    this.render();
  }
}
