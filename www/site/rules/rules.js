// `#rules`: the standard rules, with diagrams that show the lessons' own positions.

import { h } from "../../common/dom.js";
import { VARIANTS } from "../../game/terms.js";
import { LESSONS } from "../lessons/syllabus.js";
import { link, page, variantRefusal } from "../pages/parts.js";
import { t } from "../shell/language.js";
import { diagram } from "./diagram.js";
import { variantLinks } from "./names.js";
import { variantLesson } from "./variant-lessons.js";
import { variantRules } from "./variant-rules.js";
import "./rules.css";
export { default as strings } from "../learn/strings?languages";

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
const ADDED = { stall: ["wall"] };
const NOTES = { sizes: [], fair: [], notation: [] };
const SECTIONS = { traditional: TRADITIONAL, added: ADDED, notes: NOTES };
const NUMBERED = Object.keys({ ...TRADITIONAL, ...ADDED });

/** @type {import("../shell/view.js").Mount} */
export function mount(context) {
  const { path, signal } = context;
  const refusal = variantRefusal("rules", path[0]);
  if (refusal) return refusal;
  const variant = VARIANTS.find((name) => name === path[0]) ?? "standard";
  if (variant === "standard") return standardRules(signal);
  return path[1] ? variantLesson(context, variant) : variantRules(variant, signal);
}

/** @param {AbortSignal} signal */
function standardRules(signal) {
  const sections = Object.entries(SECTIONS).map(([name, rules]) => section(name, rules, signal));
  const learn = link("lessons", t("rules.learn"), "button primary");
  const variants = h(
    "p",
    { class: "note variants" },
    t("rules.standard"),
    ...variantLinks("roomy"),
  );
  const top = [h("p", {}, t("rules.intro")), learn, variants];
  return page(t("rules.title"), [...top, ...sections], "rules");
}

/** @type {(name: string, topics: Record<string, string[]>, leaving: AbortSignal) => HTMLElement} */
function section(name, topics, leaving) {
  const items = Object.entries(topics).map(([rule, lessons]) => {
    const number = NUMBERED.indexOf(rule) + 1;
    const badge = number > 0 && h("span", { class: "rule-number" }, String(number));
    const heading = h("h3", {}, badge, t(`rules.${rule}`));
    const text = h("div", {}, heading, h("p", {}, t(`rules.${rule}.text`)));
    return h("div", { class: "rule" }, text, ...lessons.map((id) => lessonDiagram(id, leaving)));
  });
  return h("section", {}, h("h2", {}, t(`rules.${name}`)), ...items);
}

/** @type {(id: string, leaving: AbortSignal) => HTMLElement} */
function lessonDiagram(id, leaving) {
  const index = LESSONS.findIndex((lesson) => lesson.id === id);
  const under = { route: `lessons/${index + 1}`, caption: t(`lesson.${id}.caption`) };
  return diagram(LESSONS[index], under, leaving);
}
