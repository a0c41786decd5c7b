// The board and the buttons of every learning view.

import { adoptStyles, h } from "../../common/dom.js";
import { wait } from "../../common/wait.js";
import "../../element/index.js";
import { applySettings } from "../shell/appearance.js";
import css from "./learn.css";

adoptStyles(document, css);

/** Long enough to see one turn before the answer to it. */
const PAUSE_MS = 600;

export const pause = () => wait(PAUSE_MS);

/**
 * A `<seega-game>` in the player's settings, on which the computer never plays by itself.
 * @param {Record<string, string>} attributes
 * @param {...Node} slotted
 */
export function createBoard(attributes, ...slotted) {
  const board = h("seega-game", { opponent: "human", ...attributes }, ...slotted);
  applySettings(board);
  return board;
}

/**
 * Resolves when the game just given to a new board is on it. `ready` would also wait for the engine.
 * @param {HTMLElement} board
 */
export const opened = (board) =>
  new Promise((resolve) => board.addEventListener("seega-change", resolve, { once: true }));

/**
 * A button that tests and styles can find by `name`.
 * @param {string} name
 * @param {string} label
 * @param {() => void} onclick
 * @param {string} [className]
 */
export function actionButton(name, label, onclick, className) {
  return h("button", { type: "button", class: className, "data-action": name, onclick }, label);
}
