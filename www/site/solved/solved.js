// `#solved[/VARIANT]`: the results in plain words, around a board that shows the value of every square.

import { h } from "../../common/dom.js";
import { VARIANTS, gameOf } from "../../game/terms.js";
import { createExplorer } from "../analysis/explorer.js";
import { resume } from "../learn/board.js";
import { choices, link, menu, page, variantRefusal } from "../pages/parts.js";
import { t, words } from "../shell/language.js";
import { resultsTable, sharesTable } from "./results.js";
import "./solved.css";
export { default as strings } from "../learn/strings?languages";

/** @import { Rules } from "../../seega.js" */

/** @param {string} key */
const paragraph = (key) => h("p", {}, t(`solved.${key}`));

/** @type {(name: string, ...content: Node[]) => Node[]} */
const section = (name, ...content) => [
  h("h2", {}, t(`solved.${name}`)),
  paragraph(`${name}.text`),
  ...content,
];

/** @type {import("../shell/view.js").Mount} */
export function mount({ path, setPath, signal, draft, keepDraft }) {
  const refusal = variantRefusal("solved", path[0]);
  if (refusal) return refusal;
  const { board } = createExplorer("undo redo", signal);
  const variants = menu(VARIANTS, (variant) => words.variant(variant), path[0]);
  const invitation = h("p");

  function open() {
    const rules = /** @type {Rules} */ ({ variant: variants.value });
    resume(board, gameOf({ rules }), draft);
    invitation.textContent = t(`solved.try.${rules.variant}`);
  }
  open();
  variants.addEventListener("change", () => {
    setPath(variants.value);
    open();
  });
  board.addEventListener("seega-change", () => keepDraft(board.snapshot));

  const onward = choices(
    link("course", t("view.course"), "button primary"),
    link("drills", t("view.drills"), "button"),
    link("puzzles/placing", t("solved.puzzles"), "button"),
  );
  const content = [
    paragraph("result"),
    resultsTable(),
    h("label", { class: "row" }, t("solved.try"), variants),
    board,
    invitation,
    ...section("difference", paragraph("difference.kharbga")),
    ...section("meaning"),
    ...section("placing", sharesTable()),
    ...section("how"),
    ...section("limits"),
    onward,
  ];
  return page(t("solved.title"), content, "solution");
}
