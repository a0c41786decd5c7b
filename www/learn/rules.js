// The rules, with diagrams that show the lessons' own positions.

import { h } from "../common/dom.js";
import { marksFor } from "../board/marks.js";
import { mountBoard } from "../board/board.js";
import { LESSONS } from "./course.js";
import { ask, loadKit, squaresOf } from "./kit.js";

/**
 * @import { Side } from "../seega.js"
 * @import { View } from "../site/shell/view.js"
 * @import { Kit } from "./kit.js"
 */

/** Each rule, and the lessons that illustrate it. */
const TRADITIONAL = {
  board: [],
  placing: ["place"],
  first: ["step"],
  moving: [],
  capturing: ["capture", "several", "between", "centre"],
  chains: ["chain"],
  blocked: ["block", "opening"],
  winning: [],
};
const ADDED = { stall: ["wall"], sizes: [] };
const NOTES = { fair: [], notation: [] };

/** @type {View["mount"]} */
export async function mount(container, context) {
  const kit = await loadKit(context);
  const { t } = kit;
  /** @type {{ destroy(): void }[]} */
  const boards = [];
  let rulesSoFar = 0;

  /** @param {string} id */
  function diagram(id) {
    const index = LESSONS.findIndex((lesson) => lesson.id === id);
    const host = h("div");
    boards.push(drawExample(kit, host, LESSONS[index]));
    const tryIt = h("a", { href: `#lessons/${index + 1}` }, t("rules.try"));
    return h("figure", {}, host, h("figcaption", {}, t(`lesson.${id}.caption`), " ", tryIt));
  }

  /**
   * @param {string} title
   * @param {Record<string, string[]>} rules
   */
  function part(title, rules) {
    const sections = Object.entries(rules).map(([rule, lessons]) => {
      const number = rules !== NOTES && h("span", { class: "rule-number" }, String(++rulesSoFar));
      const text = h("div", {}, h("h3", {}, number, t(`rules.${rule}`)));
      text.append(h("p", {}, t(`rules.${rule}.text`)));
      return h("div", { class: "rule" }, text, ...lessons.map(diagram));
    });
    return h("section", {}, h("h2", {}, t(title)), ...sections);
  }

  container.append(
    h(
      "div",
      { class: "page rules" },
      h("h1", {}, t("rules.title")),
      h("p", {}, t("rules.intro")),
      h("a", { class: "button primary", href: "#lessons" }, t("rules.learn")),
      part("rules.traditional", TRADITIONAL),
      part("rules.added", ADDED),
      part("rules.notes", NOTES),
    ),
  );
  return () => boards.forEach((board) => board.destroy());
}

/**
 * Draws a lesson's position with its example turn, and marks the stones that the turn takes.
 * @param {Kit} kit
 * @param {HTMLElement} host
 * @param {import("./course.js").Lesson} lesson
 */
function drawExample({ Game, t, words }, host, { position, example }) {
  const [{ size, stones, phase }, { history }] = ask(new Game({ position }), (game) => {
    game.play(example);
    return [game.state(0), game.state()];
  });
  const held = (/** @type {Side} */ side) =>
    Object.keys(stones).filter((square) => stones[square] === side);
  const label = t(phase === "placing" ? "rules.diagram.placing" : "rules.diagram", {
    dark: held("dark"),
    light: held("light"),
    turn: words.turn(history[0]),
  });
  const board = mountBoard(host, { t: words.t, label });
  board.show({
    size,
    stones,
    targets: history[0].steps
      .filter(({ captures }) => captures.length)
      .map(({ to, captures }) => ({ square: to, captures })),
    marks: marksFor(squaresOf(example), phase),
  });
  return board;
}
