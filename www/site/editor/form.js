// The editor's controls. Each field is named as `fieldsOf` names it.

import { h } from "../../common/dom.js";
import { VARIANTS } from "../../game/terms.js";
import { ENDINGS, SIDES, SIZES } from "../../store/settings.js";
import { choice, NOTATION, submit } from "../dialogs/fields.js";
import { stoneLabel } from "../dialogs/terms.js";
import { actionButton } from "../learn/board.js";
import { menu } from "../pages/parts.js";
import { t, words } from "../shell/language.js";

/**
 * @param {Node} problem where the editor says what is wrong
 * @param {Record<"clear" | "analyse" | "playOn", () => void>} actions
 */
export function createForm(problem, { clear, analyse, playOn }) {
  const brushes = choice(t("editor.brush"), "brush", SIDES, SIDES[0], stoneLabel);
  brushes.firstElementChild?.classList.add("visually-hidden");
  const analysis = submit(t("editor.analyse"), analyse, "primary");
  analysis.dataset.action = "analyse";
  const menus = {
    side: menu(SIDES, (side) => words.side(side)),
    phase: menu(["moving", "placing"], (phase) => t(`editor.${phase}`)),
    size: menu(SIZES, (size) => `${size} × ${size}`),
    variant: menu(VARIANTS, (variant) => words.variant(variant)),
    ending: menu(ENDINGS, (ending) => t(`ending.${ending}`)),
  };
  const fields = Object.entries(menus).map(([name, select]) =>
    h("label", { class: "text" }, t(`editor.${name}`), Object.assign(select, { name })),
  );
  const text = h("input", { type: "text", name: "position", ...NOTATION });
  return h(
    "form",
    {},
    h(
      "div",
      { class: "row tools" },
      brushes,
      actionButton("clear", t("editor.clear"), clear, "quiet"),
    ),
    h(
      "div",
      { class: "row tools" },
      analysis,
      actionButton("play-on", t("review.play-on"), playOn),
    ),
    problem,
    h("div", { class: "pairs" }, ...fields),
    h("label", { class: "text" }, t("editor.text"), text),
  );
}
