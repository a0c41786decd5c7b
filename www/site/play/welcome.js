// What a newcomer sees beside the board: the aim, a capture happening, and a guided game on offer.

import { h } from "../../common/dom.js";
import { settings } from "../../store/settings.js";
import { changeSettings } from "../shell/appearance.js";
import { closeButton } from "../shell/controls.js";
import { t } from "../shell/language.js";

/**
 * It stands until the newcomer takes the offer, declines it, or has placed their stones.
 * @param {import("../../store/save.js").Save} save
 * @param {import("../../seega.js").State} state
 */
export function welcome({ strength, match, faceToFace }, { phase, history, variant }) {
  // The guided game would teach other rules than a variant's.
  if (!settings.get().offerLessons || match || faceToFace || variant !== "standard") return [];
  // Between two people it greets a friend who has been sent a link, and then makes room.
  if (!strength && history.length > 1) return [];
  const decline = () => {
    changeSettings({ offerLessons: false });
    offer.remove();
  };
  const capture = h("span", { class: "capture" }, h("i"), h("i"), h("i"));
  const text = h("span", {}, t("aim"), " ", h("b", {}, t("offer.accept")));
  const guide = h("a", { class: "roomy", href: "#guide" }, capture, text);
  const offer = h("div", { class: "offer" }, guide, closeButton(decline, t("offer.decline")));
  if (phase === "placing") return [offer];
  if (phase === "moving") decline();
  return [];
}
