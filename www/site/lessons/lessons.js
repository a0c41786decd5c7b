// The lessons: `#lessons/3` is the third, and `#lessons` the first that is not yet done.

import { h } from "../../common/dom.js";
import { lessons as progress } from "../../store/progress.js";
import { END, lessonIndex, runLesson } from "../learn/series.js";
import { choices, link, page } from "../pages/parts.js";
import { routeAfter } from "../path/steps.js";
import { t } from "../shell/language.js";
import { lessonJudge } from "./judge.js";
import { LESSONS } from "./syllabus.js";
export { default as strings } from "../learn/strings?languages";

const SERIES = { view: "lessons", prefix: "lesson", lessons: LESSONS, progress };

/** @type {import("../shell/view.js").Mount} */
export function mount(context) {
  const [wanted] = context.path;
  if (wanted === END) return farewell();
  const index = Math.max(lessonIndex(SERIES, wanted), 0);
  return runLesson(context, SERIES, index, {
    judge: lessonJudge(LESSONS[index]),
    isSpelledOut: true,
  });
}

function farewell() {
  const advice = ["lessons.advice", "rules.fair.text"].map((key) => h("p", {}, t(key)));
  const next = link(routeAfter(`lessons/${LESSONS.length}`), t("path.onward"), "button primary");
  const onward = choices(next, link("play", t("lessons.play"), "button"));
  return page(t("lessons.end"), [...advice, onward], "farewell");
}
