// A lesson's position as a picture, with its example turn and the stones that the turn takes.

import { mountBoard } from "../../board/board.js";
import { marksFor } from "../../board/marks.js";
import { h } from "../../common/dom.js";
import { gameOf } from "../../game/terms.js";
import { squaresOf } from "../../game/wasm.js";
import { link } from "../pages/parts.js";
import { t, words } from "../shell/language.js";

/**
 * @param {Omit<import("../lessons/syllabus.js").Lesson, "judge">} lesson
 * @param {{ route?: string, caption?: string }} under where to try it, and by default the turn in words
 * @param {AbortSignal} leaving
 */
export function diagram(lesson, { route, caption }, leaving) {
  const game = gameOf(lesson, [lesson.example]);
  const { size, stones, phase } = game.state(0);
  const [played] = game.state().history;
  const turn = words.turn(played);
  const held = Object.groupBy(Object.keys(stones), (square) => stones[square]);
  const key = phase === "placing" ? "rules.diagram.placing" : "rules.diagram";
  const label = held.dark ? t(key, { ...held, turn }) : turn;
  const targets = played.steps
    .filter(({ captures }) => captures.length)
    .map(({ to, captures }) => ({ square: to, captures }));
  const host = h("div");
  const board = mountBoard(host, { t: words.t, label }, leaving);
  board.show({ size, stones, targets, marks: marksFor(squaresOf(played.turn), phase) });
  const tryIt = route && link(route, t("rules.try"), "roomy");
  return h("figure", {}, host, h("figcaption", { class: "note" }, caption ?? turn, " ", tryIt));
}
