import { Adviser } from "./adviser.js";
import { checkedMarks, marksFor } from "./marks.js";
import { Speaker } from "./sound.js";
import { actionsFor, describe } from "./status.js";

/** @import { Game, Hint, PlayedTurn, Square, State } from "../seega.js" */
/** @import { Marks, Snapshot } from "./types.js" */
/** @import { Session } from "./session.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Action, View } from "./view.js" */
/** @import { Words } from "./words.js" */
/** @typedef {{ kind: "refusal" | "confirm" | "hint", say: (words: Words) => string }} Notice */

/**
 * @typedef {object} Host
 * @property {(type: string, detail?: object) => void} emit
 * @property {(snapshot: Snapshot) => void} save
 * @property {() => void} restart
 */

/** Runs a game at the board: takes the person's input, asks the computer, and keeps the view in step. */
export class Table {
  /** @type {Marks} */
  marks = {};
  /** @type {number | undefined} How many turns a replay shows, when not all of them. */
  #ply;
  /** @type {Notice | undefined} */
  #notice;
  /** @type {Hint | undefined} */
  #hint;
  #adviser = new Adviser((error) => this.#engineFailed(error));
  #speaker = new Speaker();
  /** @type {{ code: string } | undefined} */
  #warning;
  /** The engine gave no answer, and has not been asked again. */
  #stuck = false;
  #muted = false;
  #awake = false;
  #veiled = true;
  #view;
  #settings;
  #host;

  /**
   * @param {View} view
   * @param {Session} session
   * @param {Settings} settings
   * @param {Host} host
   */
  constructor(view, session, settings, host) {
    this.session = session;
    this.#view = view;
    this.#settings = settings;
    this.#host = host;
  }

  /** The state on show. */
  get state() {
    return this.#ply === undefined ? this.session.state : this.session.game.state(this.#ply);
  }

  /** @param {Settings} settings */
  configure(settings) {
    const { person, level, replay } = this.#settings;
    this.#settings = settings;
    if (person !== settings.person || level !== settings.level || replay !== settings.replay)
      this.#forget();
    if (!settings.replay) this.#ply = undefined;
    this.render();
  }

  /** Nothing is drawn before this, so a game that was set while loading is the first one seen. */
  unveil() {
    this.#veiled = false;
    this.render();
  }

  wake() {
    this.#awake = true;
    this.letComputerPlay();
  }

  sleep() {
    this.#awake = false;
    this.#adviser.dismiss();
    this.#speaker.close();
  }

  /** @param {Game} game */
  open(game) {
    this.#replace(game);
    this.#host.save(this.session.snapshot);
    this.#host.emit("seega-change");
    this.letComputerPlay();
  }

  /** Shows a game without saving it or answering in it, as another tab may be doing. @param {Game} game */
  follow(game) {
    this.#replace(game);
    this.#host.emit("seega-change");
  }

  /** @param {Marks} marks */
  mark(marks) {
    try {
      this.marks = checkedMarks(marks);
      this.render();
    } catch (error) {
      this.refuse(error);
    }
  }

  /** Plays a whole turn, in place of any that is half entered. Throws a refusal. @param {string} turn */
  play(turn) {
    this.#advance((game) => game.play(turn), true);
  }

  /** @param {Square} square */
  pick(square) {
    if (this.#settings.replay || this.#settings.locked) return;
    this.#warning = undefined;
    this.#view.board.hurry();
    if (!this.#computersTurn) return this.#attempt((game) => game.pick(square));
    this.#stuck = false;
    this.refuse({ code: "not-your-turn" });
    this.letComputerPlay();
  }

  /** @param {Action} action */
  act(action) {
    const { state, session } = this;
    if (!actionsFor(state, session, this.#settings)[action]) return;
    this.#warning = undefined;
    const ply = state.history.length;
    const actions = {
      "end-turn": () => this.#attempt((game) => game.endTurn()),
      "new-game": () => this.#host.restart(),
      undo: () => this.#rewind(() => session.undo(this.#settings.person), "status.undone"),
      redo: () => this.#rewind(() => session.redo(), "status.redone"),
      hint: () => this.#askForHint(),
      resign: () => this.#resign(),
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
    if (this.session.state.entry.length && !this.#settings.locked && !this.#settings.replay) {
      this.#rewind(() => this.session.undo(), "status.undone");
    }
  }

  /** @param {number} ply */
  goTo(ply) {
    const turns = this.session.state.history;
    const [from, to] = [
      this.#ply ?? turns.length,
      Math.max(0, Math.min(Math.trunc(ply) || 0, turns.length)),
    ];
    if (!this.#settings.replay || from === to) return;
    this.#ply = to < turns.length ? to : undefined;
    this.#notice = undefined;
    this.#view.board.hurry();
    const { phase, detail } = this.render(to === from + 1 ? turns[from] : undefined);
    this.#view.announce(`${phase}. ${detail}`);
    this.#host.emit("seega-change");
  }

  /** Says why something was not done. @param {any} error */
  refuse(error) {
    this.#tell("refusal", (words) => words.error(error));
    this.#host.emit("seega-error", {
      code: error.code ?? "bad-option",
      message: this.#view.words.error(error),
    });
  }

  /** Like a refusal, but it outlasts the computer's turn: it stays until the person acts. @param {{ code: string }} error */
  warn(error) {
    this.#warning = error;
    this.refuse(error);
  }

  /** @type {Speaker["play"]} */
  sound(sound, inMs) {
    if (this.#settings.sound && !this.#muted && this.#awake) this.#speaker.play(sound, inMs);
  }

  /** @param {PlayedTurn} [turn] a turn to animate step by step */
  render(turn) {
    const { state, session } = this;
    const [settings, words] = [this.#settings, this.#view.words];
    const turns = session.state.history;
    const status = describe(state, turns.length, { ...settings, stuck: this.#stuck }, words);
    const model = {
      state,
      turns,
      settings,
      status,
      notice: this.#notice
        ? { kind: this.#notice.kind, text: this.#notice.say(words) }
        : this.#warning && { kind: "refusal", text: words.error(this.#warning) },
      actions: actionsFor(state, session, settings),
      interactive: !settings.replay && !settings.locked && !this.#computersTurn,
      muted: this.#muted,
      marks: this.#hint ? marksFor(this.#hint.path, state.phase) : this.marks,
    };
    if (!this.#veiled) this.#view.show(model, turn);
    return status;
  }

  get #computersTurn() {
    const { person, replay } = this.#settings;
    const { side, outcome } = this.session.state;
    return !!person && side !== person && !outcome && !replay;
  }

  /** @param {Game} game */
  #replace(game) {
    this.session.open(game);
    this.#ply = undefined;
    this.#forget();
    this.#view.board.hurry();
    this.render();
  }

  /** Drops all that belonged to the position before, the computer's answer included. */
  #forget() {
    this.#adviser.cancel();
    this.#hint = this.#notice = undefined;
    this.#stuck = false;
  }

  /** @param {unknown} cause */
  #engineFailed(cause) {
    this.#stuck = true;
    this.refuse({ code: "engine-failed", cause });
  }

  /** @type {(kind: Notice["kind"], say: Notice["say"]) => void} */
  #tell(kind, say) {
    this.#notice = { kind, say };
    this.render();
    this.#view.announce(say(this.#view.words));
  }

  /** @param {(game: Game) => unknown} change */
  #attempt(change) {
    try {
      this.#advance(change);
    } catch (error) {
      this.sound("refusal");
      this.refuse(error);
    }
  }

  /** @type {(change: (game: Game) => unknown, animate?: boolean) => void} */
  #advance(change, animate) {
    const [before, hint] = [this.session.state, this.#hint];
    this.session.change(change);
    const { state } = this.session;
    const turn = state.history[before.history.length];
    this.#ply = undefined;
    this.#forget();
    // A hint stays on the board while the person enters it.
    if (!turn && !state.outcome) this.#hint = hint;

    const { t } = this.#view.words;
    const captured = state.chain.at(-1)?.captures;
    const picked = captured
      ? t("status.captured", { captured })
      : state.selected && t("status.picked", { square: state.selected });
    this.#publish(
      before,
      turn ? this.#view.words.turn(turn) : picked,
      turn,
      animate && !before.entry.length,
    );
  }

  /** @type {(change: () => void, key: string) => void} */
  #rewind(change, key) {
    const before = this.session.state;
    change();
    this.#forget();
    this.#view.board.hurry();
    this.#publish(before, this.#view.words.t(key));
  }

  /** Shows, announces and reports a change. @type {(before: State, news?: string, turn?: PlayedTurn, animate?: boolean) => void} */
  #publish(before, news, turn, animate) {
    const { position, outcome } = this.session.state;
    const { title, detail } = this.render(animate ? turn : undefined);
    const next = this.#computersTurn ? [] : [`${title}.`, detail];
    this.#view.announce([news, ...next].filter(Boolean).join(" "));

    this.#host.save(this.session.snapshot);
    this.#host.emit("seega-change");
    if (turn) this.#host.emit("seega-turn", { turn: turn.turn, position });
    if (outcome && !before.outcome) {
      this.sound("end");
      this.#host.emit("seega-end", { ...outcome });
    }
    this.letComputerPlay();
  }

  letComputerPlay() {
    if (!this.#awake || !this.#computersTurn || this.#adviser.busy) return;
    const { level } = this.#settings;
    this.#adviser.ask(
      async (engine) => {
        const { turn } = await engine.bestTurn(this.session.game.record(), { level });
        await this.#view.board.settled();
        return turn;
      },
      (turn) => this.play(turn),
    );
  }

  #askForHint() {
    if (this.#adviser.busy) return;
    this.#tell("hint", ({ t }) => t("status.seeking-hint"));
    this.#adviser.ask(
      (engine) => engine.hint(this.session.game.record()),
      (hint) => {
        // The hint is for the whole turn, so a stone that it does not use goes back.
        const { selected } = this.session.state;
        if (selected && !hint.path.includes(selected)) this.escape();
        this.#hint = hint;
        this.#tell("hint", (words) => words.hint(hint));
      },
    );
  }

  #resign() {
    const side = this.#settings.person ?? this.session.state.side;
    if (this.#notice?.kind === "confirm") this.#attempt((game) => game.resign(side));
    else
      this.#tell("confirm", (words) =>
        words.t("status.confirm-resign", { side: words.side(side) }),
      );
  }

  #toggleMute() {
    this.#muted = !this.#muted;
    this.#speaker.close();
    this.render();
  }
}
