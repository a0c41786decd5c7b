// `#rules/VARIANT/2` is a variant's second lesson, and `#rules/VARIANT/next` the first not yet done.
// They are no steps of the path.

import { characterOf } from "../../game/characters.js";
import { lessons as progress } from "../../store/progress.js";
import { choices as lastChoices } from "../../store/settings.js";
import { actionButton } from "../learn/board.js";
import { END, lessonIndex, runLesson } from "../learn/series.js";
import { lessonJudge } from "../lessons/judge.js";
import { lessonsOf } from "../lessons/syllabus.js";
import { choices, page } from "../pages/parts.js";
import { begin } from "../play/start.js";
import { t } from "../shell/language.js";
import { usualSizes } from "../shell/notation.js";
import { variantLink } from "./names.js";

/** @import { Variant } from "../../seega.js" */

/** @type {(context: import("../shell/view.js").Context, variant: Variant) => HTMLElement} */
export function variantLesson(context, variant) {
  const [, wanted] = context.path;
  if (wanted === END) return farewell(variant);
  const lessons = lessonsOf(variant);
  const series = { view: "rules", path: [variant], prefix: "lesson", lessons, progress };
  const index = Math.max(lessonIndex(series, wanted), 0);
  const judge = lessonJudge(lessons[index], `${t(`lesson.${lessons[index].id}.rule`)} `);
  const board = runLesson(context, series, index, { judge, isSpelledOut: true });
  board.querySelector("h1")?.append(" ", variantLink(variant, "roomy"));
  return board;
}

/** Offers a game on the usual board, against the opponent last chosen. @param {Variant} variant */
function farewell(variant) {
  const size = usualSizes()[variant];
  const last = lastChoices.get();
  const strength = { character: characterOf(last) };
  const play = () =>
    begin({ kind: "computer", strength, side: last.side }, { rules: { variant, size } });
  const onward = choices(
    actionButton("play", t("rules.play", { size: `${size}×${size}` }), play, "primary"),
    variantLink(variant, "button"),
  );
  return page(t("lessons.end"), [onward], "farewell");
}
