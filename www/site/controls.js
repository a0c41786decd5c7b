// The controls that the site's dialogs and pages are made of.

import { h } from "../common/dom.js";

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [className]
 */
export const button = (label, onclick, className) =>
  h("button", { type: "button", class: className, onclick }, label);

/**
 * A row of radio buttons.
 * @template {string | number} T
 * @param {string} legend
 * @param {string} name
 * @param {readonly T[]} values
 * @param {T} chosen
 * @param {(value: T) => Node | string} labelOf
 */
export function choice(legend, name, values, chosen, labelOf) {
  const options = values.map((value) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, value, checked: value === chosen }),
      labelOf(value),
    ),
  );
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: "options" }, ...options));
}

/**
 * @param {string} label
 * @param {string} name
 * @param {boolean} checked
 */
export const checkbox = (label, name, checked) =>
  h("label", { class: "check" }, h("input", { type: "checkbox", name, checked }), label);

/** @param {string} text */
export const note = (text) => h("p", { class: "note" }, text);

/** What a form holds, by name. An unchecked box is absent. @param {HTMLFormElement} form */
export const valuesOf = (form) =>
  /** @type {Record<string, any>} */ (Object.fromEntries(new FormData(form)));
