// Review, analysis and the position editor. CODE is a game's link code and PLY a count of turns.
//
//   #review                 sets up a position
//   #review/CODE[/PLY]      reviews a game
//   #review/CODE/PLY/try    tries turns from one of its positions; `/TURN` follows for each
//   #review/CODE/PLY/edit   changes one of its positions

import { h } from "../common/dom.js";
import { mountAnalysis } from "./analysis.js";
import { mountEditor } from "./editor.js";
import { mountGameReview } from "./game-review.js";
import { ask, loadKit } from "./kit.js";

/**
 * @import { SeegaError, State } from "../seega.js"
 * @import { View } from "../site/shell/view.js"
 * @import { Kit } from "./kit.js"
 *
 * @typedef {object} Subject A game, and the point in it that the address names.
 * @property {string} code
 * @property {string} record
 * @property {State} end
 * @property {State} state
 * @property {number} ply
 */

/** @type {View["mount"]} */
export async function mount(container, context) {
  const kit = await loadKit(context);
  const [code, ply, tool, ...tried] = kit.argument.split("/");
  if (!code) return mountEditor(container, kit);

  let subject;
  try {
    subject = readSubject(kit, code, Number(ply));
  } catch (error) {
    container.append(unreadable(kit, /** @type {SeegaError} */ (error)));
    return () => {};
  }
  if (tool === "edit") return mountEditor(container, kit, subject.state);
  if (tool !== "try" && subject.end.history.length) return mountGameReview(container, kit, subject);
  return mountAnalysis(container, kit, subject, tried);
}

/**
 * @param {Kit} kit
 * @param {string} code
 * @param {number} wanted a ply; one that the game does not have means its end
 * @returns {Subject}
 */
function readSubject({ Game }, code, wanted) {
  return ask(Game.fromLink(code), (game) => {
    const end = game.state();
    const ply = wanted in end.history ? wanted : end.history.length;
    return { code, record: game.record(), end, state: game.state(ply), ply };
  });
}

/**
 * @param {Kit} kit
 * @param {SeegaError} error
 */
function unreadable({ t, words }, error) {
  return h(
    "div",
    { class: "page" },
    h("h1", {}, t("review.title")),
    h("p", { class: "error", role: "alert" }, words.error(error)),
    h("a", { class: "button", href: "#review" }, t("editor.title")),
  );
}
