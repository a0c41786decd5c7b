// Messages that belong to no view. Their container is a live region, so each is announced.

import { h, icon } from "../common/dom.js";
import { t } from "./settings.js";

const notices = /** @type {HTMLElement} */ (document.getElementById("notices"));
const toasts = notices.appendChild(h("section"));
const TOAST_MS = 5000;
const MOST_TOASTS = 2;

/** Shows a message in passing. @param {string} message */
export function notify(message) {
  [...toasts.children].find((shown) => shown.textContent === message)?.remove();
  const toast = toasts.appendChild(h("p", {}, message));
  if (toasts.children.length > MOST_TOASTS) toasts.firstChild?.remove();
  setTimeout(() => toast.remove(), TOAST_MS);
}

/**
 * Shows a message until it is dismissed.
 * @param {string} message
 * @param {HTMLElement} [action]
 */
export function banner(message, action) {
  const bar = h(
    "div",
    {},
    h("span", {}, message),
    action,
    closeButton(() => bar.remove()),
  );
  notices.append(bar);
  return bar;
}

/** @param {() => void} onclick */
export const closeButton = (onclick, label = t("close")) =>
  h(
    "button",
    { type: "button", class: "quiet close", "aria-label": label, onclick },
    icon("m7 7 10 10M17 7 7 17"),
  );
