// The questions that New game and an invitation to a live game both ask. Each takes the last answer.

import { h } from "../../common/dom.js";
import { SIDES, SIZES } from "../../store/settings.js";
import { CLOCKS } from "../play/clocks.js";
import { t, words } from "../shell/language.js";
import { choice } from "./fields.js";

/** @param {import("../../seega.js").Side} last */
export const askSide = (last) =>
  choice(t("new.side"), "side", SIDES, last, (side) =>
    h("span", { class: `stone ${side}` }, words.side(side)),
  );

/** @param {number} last */
export const askSize = (last) =>
  choice(t("new.size"), "size", SIZES, last, (size) => `${size}×${size}`);

/** @param {string} [last] */
export function askClock(last) {
  const chosen = CLOCKS.find((clock) => clock === last) ?? "";
  return choice(t("new.clock"), "clock", CLOCKS, chosen, (clock) => clock || t("new.no-clock"));
}
