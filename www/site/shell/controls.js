// The buttons that every part of the site has.

import { h, icon } from "../../common/dom.js";
import { t } from "./language.js";

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [className]
 */
export const button = (label, onclick, className) =>
  h("button", { type: "button", class: className, onclick }, label);

/** @param {() => void} onclick */
export const closeButton = (onclick, label = t("close")) =>
  h(
    "button",
    { type: "button", class: "quiet close", "aria-label": label, onclick },
    icon("m7 7 10 10M17 7 7 17"),
  );
