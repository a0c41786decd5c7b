// The editor's controls. They show a draft and report what is chosen.

import { h } from "../../common/dom.js";
import { actionButton } from "../learn/controls.js";
import { t } from "../learn/strings.js";
import { words } from "../shell/language.js";

/**
 * @import { Setup, Side } from "../../seega-page.js"
 * @import { Draft } from "./draft.js"
 */

/** @type {Side[]} */
const SIDES = ["light", "dark"];

/**
 * @param {object} handlers
 * @param {(changes: Partial<Setup>) => void} handlers.onSetup
 * @param {(changes: Partial<Pick<Draft, "ending" | "brush">>) => void} handlers.onOption
 * @param {(text: string) => void} handlers.onText
 * @param {() => void} handlers.onClear
 * @param {() => void} handlers.onAnalyse
 * @param {() => void} handlers.onPlay
 */
export function createForm({ onSetup, onOption, onText, onClear, onAnalyse, onPlay }) {
  const text = h("input", {
    type: "text",
    name: "position",
    class: "notation",
    spellcheck: "false",
    autocapitalize: "none",
    autocomplete: "off",
  });
  text.addEventListener("input", () => onText(text.value));
  const problem = h("p", { class: "error", role: "alert" });
  const brushes = SIDES.map((brush) => {
    const radio = {
      type: "radio",
      name: "brush",
      value: brush,
      onchange: () => onOption({ brush }),
    };
    return h("label", { class: "button" }, h("input", radio), words.side(brush));
  });
  const named = (/** @type {string} */ value) => t(`editor.${value}`);
  const element = h(
    "form",
    {},
    h(
      "div",
      { class: "row", role: "radiogroup", "aria-label": t("editor.brush") },
      ...brushes,
      actionButton("clear", t("editor.clear"), onClear, "quiet"),
    ),
    h(
      "div",
      { class: "row" },
      h(
        "button",
        { class: "primary", "data-action": "analyse", onclick: analyse },
        t("editor.analyse"),
      ),
      actionButton("play-on", t("review.play-on"), onPlay),
    ),
    problem,
    h(
      "div",
      { class: "fields" },
      choice(
        "side",
        SIDES,
        (side) => words.side(side),
        (side) => onSetup({ side }),
      ),
      choice("phase", ["moving", "placing"], named, (phase) =>
        onSetup({ quietTurns: phase === "moving" ? 0 : undefined }),
      ),
      choice(
        "size",
        /** @type {const} */ ([5, 7, 9]),
        (size) => `${size} × ${size}`,
        (size) => onSetup({ size }),
      ),
      choice("ending", /** @type {const} */ (["count", "draw"]), named, (ending) =>
        onOption({ ending }),
      ),
    ),
    h("label", {}, t("editor.text"), text),
  );

  /** Enter clicks the button too. A sandboxed frame would never see `submit`. @param {Event} event */
  function analyse(event) {
    event.preventDefault();
    onAnalyse();
  }

  return {
    element,

    /** @param {Draft} draft */
    show({ setup: { side, size, quietTurns }, text: position, ending, brush }) {
      const phase = quietTurns === undefined ? "placing" : "moving";
      for (const [name, value] of Object.entries({ side, phase, size, ending, brush, position })) {
        element[name].value = value;
      }
    },

    /** @param {string} message */
    showProblem: (message) => void (problem.textContent = message),
  };
}

/**
 * @template {string | number} Value
 * @param {string} name
 * @param {readonly Value[]} values
 * @param {(value: Value) => string} label
 * @param {(value: Value) => void} onChoose
 */
function choice(name, values, label, onChoose) {
  const options = values.map((value) => h("option", { value }, label(value)));
  const select = h("select", { name }, ...options);
  select.addEventListener("change", () => onChoose(values[select.selectedIndex]));
  return h("label", {}, t(`editor.${name}`), select);
}
