// The frame around every dialog.

import FORM_STYLES from "../forms.css";
import { h } from "../../common/dom.js";
import { closeButton } from "../notices.js";
import { closeDialog, loadStyles } from "../router.js";

export { FORM_STYLES };

/**
 * Shows `content` above the page, in place of any other dialog.
 * @param {string} title
 * @param {HTMLElement} content
 */
export async function showDialog(title, content) {
  await loadStyles(FORM_STYLES);
  closeDialog();
  const heading = h("h2", { id: "dialog-title" }, title);
  const dialog = h(
    "dialog",
    { "aria-labelledby": heading.id, closedby: "any" },
    h("div", { class: "row title" }, heading, closeButton(closeDialog)),
    content,
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
