// What every learning view starts from.

import css from "./learn.css";
import { adoptStyles, h } from "../common/dom.js";
import { loadRules } from "../game/rules.js";
import { loadWords } from "../element/words.js";
import { translator } from "../common/language.js";
import { playOn } from "../site/play/start.js";
import { applySettings } from "../site/shell/appearance.js";
import { lang } from "../site/shell/language.js";
import { navigate } from "../site/shell/router.js";
import { StoredValue } from "../store/values.js";

/**
 * @import { Game, State } from "../seega.js"
 * @import { SeegaGame } from "../seega-game.js"
 * @import { Context } from "../site/shell/view.js"
 * @typedef {Awaited<ReturnType<typeof loadKit>>} Kit
 */

/**
 * The shell's context, with the rules, the element's `words` and the learning views' own `t`.
 * @param {Context} context
 */
export async function loadKit(context) {
  const [{ Game }, words, strings] = await Promise.all([
    loadRules(),
    loadWords(lang),
    {
      en: () => import("./strings/en.js"),
      it: () => import("./strings/it.js"),
      ar: () => import("./strings/ar.js"),
    }[lang](),
    adoptStyles(document, css),
  ]);
  return {
    argument: context.path.join("/"),
    setArgument: context.setPath,
    navigate,
    applySettings,
    startGame: playOn,
    /** @type {<T>(name: string, fallback: T, isValid: (data: any) => unknown) => StoredValue<T>} */
    store: (name, fallback, isValid) =>
      new StoredValue(name, { fallback, isValid, merge: (ours) => ours }),
    lang,
    Game,
    words,
    t: translator(lang, strings.default),
  };
}

/**
 * A `<seega-game>` in the player's settings, on which the computer never plays by itself.
 * @param {Kit} kit
 * @param {Record<string, string>} attributes
 * @param {...Node} slotted
 */
export function createBoard(kit, attributes, ...slotted) {
  const board = h("seega-game", { opponent: "human", ...attributes }, ...slotted);
  kit.applySettings(board);
  return /** @type {SeegaGame} */ (board);
}

/**
 * Asks a game one question and frees its wasm memory.
 * @template T
 * @param {Game} game
 * @param {(game: Game) => T} question
 */
export function ask(game, question) {
  try {
    return question(game);
  } finally {
    game.free();
  }
}

/**
 * A button that tests and styles can find by `name`.
 * @param {string} name
 * @param {string} label
 * @param {() => void} onclick
 * @param {string} [className]
 */
export function button(name, label, onclick, className) {
  return h("button", { type: "button", class: className, "data-action": name, onclick }, label);
}

/** The squares of a turn, in the order they are picked. */
export const squaresOf = (/** @type {string} */ turn) => turn.split(/[,x-]/);

/**
 * The review view's argument for a position by itself, in analysis or in the editor.
 * @param {Kit} kit
 * @param {{ position: string, ending: State["ending"] }} start
 * @param {"try" | "edit"} tool
 */
export function argumentFor({ Game }, { position, ending }, tool) {
  return `${ask(new Game({ position, ending }), (game) => game.link())}/0/${tool}`;
}
