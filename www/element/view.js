import { Board } from "../board/board.js";
import { direction } from "../common/language.js";
import { adoptStyles, h, isShortcut } from "../common/dom.js";
import { guardTaps } from "../common/taps.js";
import { SIDES } from "../game/seat.js";
import { Buttons, STEP_KEYS } from "./buttons.js";
import css from "./styles/index.css";
import { playerCard, showClock } from "./player-card.js";
import { sceneOf } from "./scene.js";
import { StatusPanel } from "./status-panel.js";
import { TurnList } from "./turn-list.js";
import { Words } from "./words.js";

/** @import { BoardOptions } from "../board/board.js" */
/** @import { Marks } from "../board/scene.js" */
/** @import { Seat } from "../game/seat.js" */
/** @import { PlayedTurn, Side, State } from "../seega.js" */
/** @import { Action, Actions } from "./actions.js" */
/** @import { Settings } from "./attributes.js" */
/** @import { Notice } from "./notices.js" */
/** @import { Status } from "./status.js" */

/**
 * @typedef {object} Model
 * @property {State} state
 * @property {PlayedTurn[]} turns every turn of the game, also those after `state`
 * @property {number[]} place where in their tree `state` is
 * @property {Settings} settings
 * @property {Record<Side, Seat>} seats
 * @property {Side} [person] the only side that is played here
 * @property {Record<Side, number>} [times] the milliseconds left
 * @property {boolean} isBusy the board is being set out or played out
 * @property {Status} status
 * @property {Notice} [notice] takes the place of the status's detail
 * @property {Actions} actions the buttons to show, and whether each is enabled
 * @property {boolean} interactive whether the person may pick squares
 * @property {boolean} muted
 * @property {Marks} marks
 */

/** Everything in the shadow root. It shows a model and reports what is pressed. */
export class View {
  words = new Words();
  #problems = h("div", { class: "problems", role: "alert" });
  #players = h("div", { class: "players" });
  #announcer = h("div", { class: "visually-hidden", role: "log", "aria-live": "polite" });
  #variant = h("b", { class: "variant" });
  #replay = false;
  #buttons;
  #status;
  #turnList;

  /**
   * @param {ShadowRoot} root
   * @param {Omit<BoardOptions, "t"> & { onAction: (action: Action) => void, onPlace: (place: number[]) => void }} handlers
   */
  constructor(root, { onAction, onPlace, ...boardHandlers }) {
    this.board = new Board({ t: this.words.t, ...boardHandlers });
    this.#turnList = new TurnList(onPlace);
    this.#buttons = new Buttons(onAction, () => this.board.focus());
    this.#status = new StatusPanel(this.#buttons.prompts);
    const side = h(
      "div",
      { class: "side" },
      h("slot", { name: "prompt" }),
      this.#status.element,
      h("div", { class: "actions" }, ...this.#buttons.tools, h("slot", { name: "actions" })),
      h("slot", { name: "panel" }),
      this.#turnList.fold,
      this.#turnList.element,
    );
    this.board.element.append(this.#variant);
    const stage = h("div", { class: "stage" }, this.board.element);
    stage.addEventListener("click", (event) => this.#focusForSteps(event));
    this.frame = h(
      "div",
      { class: "frame loading", role: "group", tabindex: -1 },
      h("div", { class: "layout" }, this.#problems, this.#players, stage, side),
      this.#announcer,
    );
    this.frame.addEventListener("keydown", (event) => this.#step(event, onAction));
    this.root = root;
    guardTaps(root);
    this.setWords(this.words);
    root.append(h("div", { class: "box" }, h("div", { class: "strut" }), this.frame));
  }

  /** Call whenever the element enters a document: styles do not follow it from one to another. @param {AbortSignal} signal */
  connect(signal) {
    adoptStyles(this.root, css);
    this.board.connect(signal);
  }

  /** @param {string} theme */
  setTheme(theme) {
    this.frame.dataset.theme = theme;
  }

  /** @param {Words} words */
  setWords(words) {
    this.words = words;
    this.board.t = words.t;
    Object.assign(this.frame, { lang: words.lang, dir: direction(words.lang) });
    this.frame.setAttribute("aria-label", words.t("game"));
    if (this.frame.classList.contains("loading"))
      this.#status.title.textContent = words.t("loading");
  }

  /** @type {(model: Model, turn?: PlayedTurn | PlayedTurn[]) => void} */
  show(model, turn) {
    const { state, settings, status } = model;
    const frame = this.frame;
    this.board.show(sceneOf(model), turn);

    this.#variant.textContent =
      state.variant === "standard" ? "" : this.words.variant(state.variant);
    this.#replay = settings.replay;
    this.#players.hidden = !settings.controls.has("players");
    this.#players.replaceChildren(...SIDES.map((side) => playerCard(side, model, this.words)));
    this.showClocks(model.times);
    this.#status.show(model, this.words);

    frame.classList.remove("loading");
    frame.classList.toggle("quiet", !settings.controls.has("status"));
    frame.classList.toggle("replay", settings.replay);
    frame.classList.toggle("over", !!state.outcome);
    frame.classList.toggle("busy", model.isBusy);
    frame.classList.toggle("face-to-face", settings.faceToFace);
    frame.classList.toggle("far", (status.side ?? settings.near) !== settings.near);
    Object.assign(frame.dataset, { size: state.size, near: settings.near });

    // A diagram has nothing beside the board, and needs no room for it.
    frame.classList.toggle("bare", settings.replay && !settings.controls.size && !this.#hasSlotted);
    this.#buttons.show(model, this.words);
    this.#turnList.element.hidden =
      !settings.controls.has("turns") || (settings.replay && !model.turns.length);
    this.#turnList.show(model, this.words);
  }

  /** @param {Model["times"]} times */
  showClocks(times) {
    SIDES.forEach((side, index) => {
      const card = this.#players.children[index];
      if (card) showClock(card, times?.[side]);
    });
  }

  /**
   * Lasting faults, such as a wrong attribute.
   * @param {{ message: string }[]} problems
   * @param {() => void} [retry] offered as a button
   */
  showProblems(problems, retry) {
    const messages = problems.map(({ message }) => message);
    const label = retry ? this.words.t("action.retry") : "";
    if (messages.join("") + label === this.#problems.textContent) return;
    const button = { type: "button", "data-action": "retry", onclick: retry };
    this.#problems.replaceChildren(...messages.map((message) => h("p", {}, message)));
    if (retry) this.#problems.append(h("button", button, label));
  }

  /** Tells a screen reader. Each message is a new node, so that a repeated one is read again. @param {string} text */
  announce(text) {
    this.#announcer.append(h("p", {}, text));
    if (this.#announcer.children.length > 5) this.#announcer.firstChild?.remove();
  }

  get #hasSlotted() {
    return [...this.frame.querySelectorAll("slot")].some((slot) => slot.assignedNodes().length);
  }

  /** After a click on a replay's board, the arrows step through turns rather than squares. @param {MouseEvent} event */
  #focusForSteps(event) {
    if (this.#replay && event.detail > 0) this.frame.focus({ preventScroll: true });
  }

  /** @type {(event: KeyboardEvent, onAction: (action: Action) => void) => void} */
  #step(event, onAction) {
    const action = STEP_KEYS[event.key];
    const slotted = !this.frame.contains(/** @type {Node} */ (event.target));
    if (!action || !this.#replay || slotted || event.defaultPrevented || isShortcut(event)) return;
    event.preventDefault();
    onAction(action);
  }
}
