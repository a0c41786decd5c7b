import { BOARD_CSS, Board } from "./board.js";
import { adoptStyles, h, icon, isShortcut } from "./dom.js";
import { TurnList, playerCard } from "./panels.js";
import { CSS } from "./styles.js";
import { Words, direction } from "./words.js";

/** @import { PlayedTurn, State } from "../seega.js" */
/** @import { BoardOptions } from "./board.js" */
/** @import { Marks } from "./types.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Status } from "./status.js" */
/** @typedef {keyof typeof ICONS} Action */

/**
 * @typedef {object} Model
 * @property {State} state
 * @property {PlayedTurn[]} turns every turn of the game, also those after `state`
 * @property {Settings} settings
 * @property {Status} status
 * @property {{ kind: string, text: string }} [notice] takes the place of the status's detail
 * @property {Partial<Record<Action, boolean>>} actions the buttons to show, and whether each is enabled
 * @property {boolean} interactive whether the person may pick squares
 * @property {boolean} muted
 * @property {Marks} marks
 */

const ICONS = {
  "end-turn": "M5 13l4 4L19 7",
  "new-game": "M20 12a8 8 0 1 1-2.6-5.9L20 8.5M20 4v4.5h-4.5",
  undo: "M9 14L4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "M15 14l5-5-5-5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  hint: "M10 21h4M9.5 17.5h5c0-3 3.5-4 3.5-8.5a6 6 0 0 0-12 0c0 4.5 3.5 5.5 3.5 8.5",
  resign: "M6 21V4c5-2.5 7 2.5 13 0v10c-6 2.5-8-2.5-13 0",
  first: "M6 6v12M17 6l-6 6 6 6",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  last: "M18 6v12M7 6l6 6-6 6",
  mute: "M4 9v6h3l5 4V5L7 9zM16 9.5l5 5M21 9.5l-5 5",
};
/** @type {Record<string, Action>} */
const STEP_KEYS = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "last" };

/** Everything in the shadow root. It shows a model and reports what is pressed. */
export class View {
  words = new Words();
  #problems = h("div", { class: "problems", role: "alert" });
  #players = h("div", { class: "players" });
  #title = h("b", { class: "title" });
  #phase = h("span", { class: "phase" });
  #detail = h("p", { class: "detail", dir: "auto" });
  #recap = h("p", { class: "recap", dir: "auto" });
  #stone = h("i");
  #head = h("p", { class: "head" }, this.#stone, this.#title, this.#phase);
  #announcer = h("div", { class: "announcer", role: "log", "aria-live": "polite" });
  #replay = false;
  #buttons;
  #turnList;
  #frame;

  /**
   * @param {ShadowRoot} root
   * @param {Omit<BoardOptions, "words"> & { onAction: (action: Action) => void, onPly: (ply: number) => void }} handlers
   */
  constructor(root, { onAction, onPly, ...boardHandlers }) {
    this.board = new Board({ words: this.words, ...boardHandlers });
    this.#turnList = new TurnList(onPly);
    this.#buttons = new Map(
      /** @type {Action[]} */ (Object.keys(ICONS)).map((action) => {
        const attributes = {
          type: "button",
          "data-action": action,
          hidden: true,
          onclick: () => onAction(action),
        };
        return [action, h("button", attributes, icon(ICONS[action]), h("span"))];
      }),
    );
    const [endTurn, newGame, ...others] = this.#buttons.values();
    const body = h("div", { class: "body" }, this.#detail, endTurn, newGame);
    const side = h(
      "div",
      { class: "side" },
      h("slot", { name: "prompt" }),
      h("div", { class: "status" }, this.#head, body, this.#recap),
      h("div", { class: "actions" }, ...others, h("slot", { name: "actions" })),
      h("slot", { name: "panel" }),
      this.#turnList.element,
    );
    const stage = h(
      "div",
      { class: "stage", onclick: (event) => this.#focusForSteps(event) },
      this.board.element,
    );
    this.#frame = h(
      "div",
      {
        class: "frame loading",
        role: "group",
        tabindex: -1,
        onkeydown: (event) => this.#step(event, onAction),
      },
      h("div", { class: "layout" }, this.#problems, this.#players, stage, side),
      this.#announcer,
    );
    adoptStyles(root, CSS + BOARD_CSS);
    this.setWords(this.words);
    root.append(h("div", { class: "box" }, h("div", { class: "strut" }), this.#frame));
  }

  /** @param {string} theme */
  setTheme(theme) {
    this.#frame.dataset.theme = theme;
  }

  /** @param {Words} words */
  setWords(words) {
    this.words = this.board.words = words;
    Object.assign(this.#frame, { lang: words.lang, dir: direction(words.lang) });
    this.#frame.setAttribute("aria-label", words.t("game"));
    if (this.#frame.classList.contains("loading")) this.#title.textContent = words.t("loading");
  }

  /** @type {(model: Model, turn?: PlayedTurn) => void} */
  show(model, turn) {
    const { state, settings, status, notice, interactive, marks } = model;
    const { size, stones, phase, selected, movable, targets, threatened, history, chain } = state;
    const last = chain.length ? { placed: [], steps: chain } : history.at(-1);
    const options = interactive && { movable, targets };
    this.board.show(
      {
        size,
        stones,
        phase,
        selected,
        last,
        marks,
        winner: state.outcome && status.side,
        ...options,
        ...(settings.threats && { threatened }),
      },
      turn,
    );

    this.#replay = settings.replay;
    this.#frame.classList.remove("loading");
    this.#players.hidden = !settings.controls.has("players");
    this.#players.replaceChildren(
      playerCard("dark", state, settings, this.words),
      playerCard("light", state, settings, this.words),
    );

    const withStatus = settings.controls.has("status");
    this.#head.hidden = this.#recap.hidden = !withStatus;
    this.#frame.classList.toggle("quiet", !withStatus);
    this.#frame.classList.toggle("replay", settings.replay);
    this.#frame.classList.toggle("over", !!state.outcome);
    this.#stone.className = status.side ? `pebble ${status.side}` : "";
    this.#title.textContent = status.title;
    this.#phase.textContent = status.phase;
    this.#phase.title = state.turnsLeft
      ? this.words.t("status.stalling", { count: state.turnsLeft })
      : "";
    this.#detail.textContent = notice?.text ?? (withStatus ? status.detail : "");
    this.#detail.dataset.kind = notice?.kind ?? "";
    this.#recap.textContent = status.recap;

    // A diagram has nothing beside the board, and needs no room for it.
    this.#frame.classList.toggle(
      "bare",
      settings.replay && !settings.controls.size && !this.#hasSlotted,
    );
    this.#showButtons(model);
    this.#turnList.element.hidden =
      !settings.controls.has("turns") || (settings.replay && !model.turns.length);
    this.#turnList.show(model.turns, history.length, settings.replay, this.words);
  }

  /** Lasting faults, such as a wrong attribute. @param {string[]} messages */
  showProblems(messages) {
    if (messages.join("") === this.#problems.textContent) return;
    this.#problems.replaceChildren(...messages.map((message) => h("p", {}, message)));
  }

  /** Tells a screen reader. Each message is a new node, so that a repeated one is read again. @param {string} text */
  announce(text) {
    this.#announcer.append(h("p", {}, text));
    if (this.#announcer.children.length > 5) this.#announcer.firstChild?.remove();
  }

  get #hasSlotted() {
    return [...this.#frame.querySelectorAll("slot")].some((slot) => slot.assignedNodes().length);
  }

  /** @param {Model} model */
  #showButtons({ actions, notice, muted, settings, turns }) {
    for (const [action, button] of this.#buttons) {
      // Without their buttons, the steps of a replay still answer to keys.
      const isStep = Object.values(STEP_KEYS).includes(action);
      const hidden =
        !(action in actions) || (isStep && !(settings.controls.has("steps") && turns.length));
      if (hidden && button.matches(":focus")) this.board.focus();
      button.hidden = hidden;
      // Unlike `disabled`, this leaves the focus where it is.
      button.setAttribute("aria-disabled", `${!actions[action]}`);
      const confirming = action === "resign" && notice?.kind === "confirm";
      button.classList.toggle("confirming", confirming);
      /** @type {Node} */ (button.lastChild).textContent = this.words.t(
        `action.${confirming ? "confirm" : action}`,
      );
    }
    this.#buttons.get("mute")?.setAttribute("aria-pressed", `${muted}`);
  }

  /** After a click on a replay's board, the arrows step through turns rather than squares. @param {MouseEvent} event */
  #focusForSteps(event) {
    if (this.#replay && event.detail > 0) this.#frame.focus({ preventScroll: true });
  }

  /** @type {(event: KeyboardEvent, onAction: (action: Action) => void) => void} */
  #step(event, onAction) {
    const action = STEP_KEYS[event.key];
    const slotted = !this.#frame.contains(/** @type {Node} */ (event.target));
    if (!action || !this.#replay || slotted || event.defaultPrevented || isShortcut(event)) return;
    event.preventDefault();
    onAction(action);
  }
}
