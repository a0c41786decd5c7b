// The fields that the dialogs are made of.

import { h } from "../../common/dom.js";
import { button } from "../shell/controls.js";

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

/** @type {(label: string, name: string, value: string | undefined, maxlength: number) => HTMLElement} */
export const textField = (label, name, value, maxlength) =>
  h(
    "label",
    { class: "text" },
    label,
    h("input", { type: "text", name, value, maxlength, dir: "auto", autocomplete: "off" }),
  );

/**
 * A form's button, of which Enter clicks the first. A sandboxed frame would never see `submit`.
 * @type {(label: string, action: () => unknown, className?: string) => HTMLElement}
 */
export const submit = (label, action, className) =>
  h("button", { class: className, onclick: (event) => (event.preventDefault(), action()) }, label);

/** @param {string} text */
export const note = (text) => h("p", { class: "note" }, text);

/** What a form holds, by name. An unchecked box is absent. @param {HTMLFormElement} form */
export const valuesOf = (form) =>
  /** @type {Record<string, any>} */ (Object.fromEntries(new FormData(form)));

/**
 * A button that opens the device's file chooser.
 * @param {string} label
 * @param {(file: File) => unknown} onChoose
 */
export function fileButton(label, onChoose) {
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    // Emptied, the input also answers when the same file is chosen again after a repair.
    input.value = "";
    if (file) onChoose(file);
  });
  return [button(label, () => input.click()), input];
}
