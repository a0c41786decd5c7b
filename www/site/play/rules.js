// The rules of a game that one tap starts, and how a list names them.

import { choices } from "../../store/settings.js";
import { words } from "../shell/language.js";

/** @import { Rules, Variant } from "../../seega.js" */

/** Who last chose a variant stays in it, on the same board. Anyone else gets the rated rules. @returns {Partial<Rules>} */
export function usualRules() {
  const { variant, size, ending } = choices.get();
  return variant ? { variant, size, ending } : {};
}

/** @type {(text: string, rules: { variant?: Variant }) => string} */
export const withVariant = (text, { variant }) =>
  variant ? `${words.variant(variant)} · ${text}` : text;
