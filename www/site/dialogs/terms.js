// The questions that New game and an invitation to a live game both ask. Each takes the last answer.

import { h } from "../../common/dom.js";
import { VARIANTS } from "../../game/terms.js";
import { ENDINGS, SIDES, SIZES } from "../../store/settings.js";
import { link, note } from "../pages/parts.js";
import { t, words } from "../shell/language.js";
import { usualSizes } from "../shell/notation.js";
import { choice } from "./fields.js";

/** @import { Side, Variant } from "../../seega.js" */

/** Minutes, and the seconds that a turn adds. The first is no clock. */
const CLOCKS = ["", "3+2", "5+3", "10+5"];

/** @param {Side} side */
export const stoneLabel = (side) => h("span", { class: `stone ${side}` }, words.side(side));

/** @param {Side} last */
export const askSide = (last) => choice(t("new.side"), "side", SIDES, last, stoneLabel);

/** @param {Variant} [last] */
export const askVariant = (last = "standard") =>
  choice(t("new.variant"), "variant", VARIANTS, last, (variant) => words.variant(variant));

/** @param {number} last */
export const askSize = (last) =>
  choice(t("new.size"), "size", SIZES, last, (size) => `${size}×${size}`);

/** Choosing a variant also chooses its usual board. @param {{ variant?: Variant, size: number }} last */
export function askVariantAndSize(last) {
  const [variants, sizes] = [askVariant(last.variant), askSize(Number(last.size))];
  // A form that keeps a draft reads its fields as soon as this event reaches it.
  variants.addEventListener("input", ({ target }) => {
    const size =
      usualSizes()[/** @type {Variant} */ (/** @type {HTMLInputElement} */ (target).value)];
    /** @type {HTMLInputElement} */ (sizes.querySelector(`[value="${size}"]`)).checked = true;
  });
  return [variants, sizes];
}

/** What sets a variant apart, and where to read more. @param {Variant} variant */
export function aboutVariant(variant) {
  const about = note(t(`new.about.${variant}`));
  about.append(" ", link(`rules/${variant}`, t("view.rules")));
  return about;
}

/** @param {string} last */
export const askEnding = (last) => choice(t("new.ending"), "ending", ENDINGS, last);

/** @param {string} [last] */
export function askClock(last) {
  const chosen = CLOCKS.find((clock) => clock === last) ?? "";
  return choice(t("new.clock"), "clock", CLOCKS, chosen, (clock) => clock || t("new.no-clock"));
}
