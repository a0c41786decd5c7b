// The board of every learning view, and the words and buttons beside it.

import { attempt } from "../../common/attempt.js";
import { h } from "../../common/dom.js";
import { restore } from "../../game/snapshot.js";
import { applySettings } from "../shell/appearance.js";
import "./learn.css";

/** @import { Child } from "../../common/dom.js" */
/** @import { SeegaGame } from "../../element/seega-game.js" */
/** @import { Game } from "../../seega-page.js" */

/** Long enough to see one turn before the answer to it. */
export const PAUSE_MS = 600;

/**
 * A `<seega-game>` in the player's settings, on which the computer never plays by itself.
 * @param {Record<string, string>} attributes
 * @param {Child[]} prompt what is said beside it
 * @param {...Node} slotted
 */
export function createBoard(attributes, prompt, ...slotted) {
  const coach = h("div", { slot: "prompt", class: "stack coach" }, ...prompt);
  const board = h("seega-game", { opponent: "human", ...attributes }, coach, ...slotted);
  applySettings(board);
  return board;
}

/**
 * Resolves when the game just given to a new board is on it. `ready` would also wait for the engine.
 * @param {HTMLElement} board
 */
export const opened = (board) =>
  new Promise((resolve) => board.addEventListener("seega-change", resolve, { once: true }));

/** @param {SeegaGame} board */
export const turnsOf = (board) => board.state?.history.map(({ turn }) => turn) ?? [];

/** @param {Pick<Game, "state">} game */
const startOf = (game) => JSON.stringify(game.state(0), ["position", "variant", "ending"]);

/**
 * Opens a kept snapshot if it starts as `game` does, or else `game`. Says whether it resumed.
 * @type {(board: SeegaGame, game: Game, snapshot: any) => boolean}
 */
export function resume(board, game, snapshot) {
  const fits = attempt(() => startOf(restore(snapshot))) === startOf(game);
  if (fits) board.snapshot = snapshot;
  else board.record = game.record();
  return fits;
}

/** @type {(title: string, ...beside: Child[]) => HTMLElement} */
export const titleLine = (title, ...beside) =>
  h("div", { class: "row title-line" }, h("h1", { dir: "auto" }, title), ...beside);

/**
 * A button that tests and styles can find by `name`.
 * @type {(name: string, label: string, onclick: () => unknown, className?: string) => HTMLButtonElement}
 */
export const actionButton = (name, label, onclick, className) =>
  h("button", { type: "button", class: className, "data-action": name, onclick }, label);
