// The plain parts that views are built from.

import { h } from "../../common/dom.js";
import { VARIANTS } from "../../game/terms.js";
import { t, words } from "../shell/language.js";

/** @import { Child } from "../../common/dom.js" */

/** @type {(title: Child, content: Child[], className?: string, beside?: Node) => HTMLElement} */
export function page(title, content, className = "", beside) {
  const heading = h("h1", {}, title);
  const top = beside ? h("div", { class: "row" }, heading, beside) : heading;
  return h("div", { class: `page ${className}` }, top, ...content);
}

/** For a view whose board speaks for itself. @param {string} title */
export const hiddenTitle = (title) => h("h1", { class: "visually-hidden" }, title);

/** @param {string} text */
export const note = (text) => h("p", { class: "note" }, text);

/** @type {(text?: string) => HTMLElement} */
export const errorLine = (text) => h("p", { class: "error", role: "alert" }, text);

/** Each row begins with its heading. @type {(columns: string[], rows: Child[][]) => HTMLElement} */
export function table(columns, rows) {
  const head = columns.map((text) => (text ? h("th", { scope: "col" }, text) : h("td")));
  const body = rows.map(([heading, ...cells]) =>
    h("tr", {}, h("th", { scope: "row" }, heading), ...cells.map((cell) => h("td", {}, cell))),
  );
  return h("table", {}, h("thead", {}, h("tr", {}, ...head)), h("tbody", {}, ...body));
}

/** @type {(route: string, label: string, className?: string) => HTMLElement} */
export const link = (route, label, className) =>
  h("a", { class: className, href: `#${route}` }, label);

/** Where to go from a page. @param {...Child} links */
export const choices = (...links) => h("p", { class: "row choices" }, ...links);

/** @type {<Value extends string | number>(values: readonly Value[], labelOf: (value: Value) => string, chosen?: string) => HTMLSelectElement} */
export function menu(values, labelOf, chosen) {
  const options = values.map((value) =>
    h("option", { value, selected: `${value}` === chosen }, labelOf(value)),
  );
  return h("select", {}, ...options);
}

/** Says why an address does not open. @type {(title: string, reason: string, onward?: Child) => HTMLElement} */
export const refusalPage = (title, reason, onward) =>
  page(title, [errorLine(reason), onward ?? link("play", t("view.play"), "button primary")]);

/** The page for an address that names an unknown variant. @type {(view: string, name?: string) => HTMLElement | false} */
export const variantRefusal = (view, name = "standard") =>
  !VARIANTS.some((variant) => variant === name) &&
  refusalPage(t(`view.${view}`), words.t("error.record-variant", { name }));
