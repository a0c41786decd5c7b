// `#rules/VARIANT`: what a variant does differently, and which of that is our own choice.

import { h } from "../../common/dom.js";
import { differencesOf, lessonsOf } from "../lessons/syllabus.js";
import { choices, link, page } from "../pages/parts.js";
import { t } from "../shell/language.js";
import { usualSizes } from "../shell/notation.js";
import { diagram } from "./diagram.js";
import { variantTitle } from "./names.js";

/** @type {(variant: import("../../seega.js").Variant, leaving: AbortSignal) => HTMLElement} */
export function variantRules(variant, leaving) {
  const size = usualSizes()[variant];
  const rules = differencesOf(variant).map((difference) => {
    const { id } = difference;
    const number = lessonsOf(variant).findIndex((lesson) => lesson.id === id) + 1;
    const route = number ? `rules/${variant}/${number}` : undefined;
    const text = [h("h2", {}, t(`lesson.${id}.title`)), h("p", {}, t(`lesson.${id}.rule`))];
    const picture = diagram(difference, { route }, leaving);
    return h("div", { class: "rule" }, h("div", {}, ...text), picture);
  });
  const content = [
    h("p", {}, t("rules.differences", { size: `${size}×${size}` })),
    choices(
      link(`rules/${variant}/next`, t("rules.learn"), "button primary"),
      link("rules", t("rules.all"), "button"),
    ),
    ...rules,
    h("h2", {}, t("rules.ours")),
    h("p", {}, t(`rules.${variant}.ours`)),
    choices(
      link("history", t("view.history"), "button"),
      link(`print/${size}/${variant}`, t("view.print"), "button"),
    ),
  ];
  return page(variantTitle(variant), content, "rules");
}
