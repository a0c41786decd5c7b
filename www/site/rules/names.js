// How the variants are named, and linked to.

import { h } from "../../common/dom.js";
import { lang, t } from "../shell/language.js";

/** @type {Record<string, string>} */
const OWN_NAMES = { egyptian: "سيجة", kharbga: "خربقة" };

/** With the game's own name, which the Arabic title already is. @param {string} variant */
export const variantTitle = (variant) =>
  h(
    "span",
    {},
    t(`rules.${variant}`),
    ...(lang === "ar" ? [] : [" · ", h("bdi", { lang: "ar" }, OWN_NAMES[variant])]),
  );

/** @type {(variant: string, className: string, under?: string) => HTMLElement} */
export const variantLink = (variant, className, under = "") =>
  h("a", { class: className, href: `#rules/${variant}${under}` }, variantTitle(variant));

/** A link to each variant's rules, or to a page under them. @type {(className: string, under?: string) => HTMLElement[]} */
export const variantLinks = (className, under) =>
  Object.keys(OWN_NAMES).map((variant) => variantLink(variant, className, under));
