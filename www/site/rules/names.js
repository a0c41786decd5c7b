// How the variants are named, and linked to.

import { h } from "../../common/dom.js";
import { choices } from "../pages/parts.js";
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

/** A link to each variant's rules, or to a page under them. */
export const variantLinks = (under = "") =>
  choices(
    ...Object.keys(OWN_NAMES).map((variant) =>
      h("a", { class: "button", href: `#rules/${variant}${under}` }, variantTitle(variant)),
    ),
  );
