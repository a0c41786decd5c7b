// Judges a lesson by its one turn.

import { t } from "../shell/language.js";

/** @type {(lesson: import("./syllabus.js").Lesson, preface?: string) => import("../learn/exercise.js").Judge} */
export function lessonJudge({ id, judge, rings, reply }, preface = "") {
  return async (game) => {
    const [turn] = game.state().history;
    if (!turn) return { status: "open", text: preface + t(`lesson.${id}.task`), marks: { rings } };
    const verdict = judge(turn);
    if (verdict === "right") return { status: "solved", text: "", line: reply ? [reply] : [] };
    return { status: "failed", text: t(`lesson.${id}.${verdict}`) };
  };
}
