// The end of the second course: what to remember about placing, and where to practise it.

import { h } from "../../common/dom.js";
import { t } from "../learn/strings.js";

const MAXIMS = ["light", "dark", "myths"];

export const summary = () =>
  h(
    "div",
    { class: "page" },
    h("h1", {}, t("course.end")),
    h("p", {}, t("course.gates")),
    h("ul", { class: "maxims" }, ...MAXIMS.map((name) => h("li", {}, t(`maxim.${name}`)))),
    h("p", {}, t("course.evidence")),
    h(
      "p",
      { class: "row choices" },
      h("a", { class: "button primary", href: "#play" }, t("lessons.play")),
      h("a", { class: "button", href: "#puzzles/placing" }, t("solved.puzzles")),
      h("a", { class: "button", href: "#course/1" }, t("course.again")),
    ),
  );
