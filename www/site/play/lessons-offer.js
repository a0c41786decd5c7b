import { h } from "../../common/dom.js";
import { settings } from "../../store/settings.js";
import { changeSettings } from "../shell/appearance.js";
import { closeButton } from "../shell/controls.js";
import { t } from "../shell/language.js";

/**
 * A newcomer is offered the lessons until they take them, decline, or get on with a game.
 * @param {import("../../store/games.js").Save} save
 * @param {import("../../seega.js").State} state
 */
export function lessonsOffer({ opponent, side, match }, { history, outcome }) {
  if (!settings.get().offerLessons || outcome || match) return [];
  const link = h("a", { href: "#lessons" }, t("offer.accept"));
  const offer = h("div", { class: "offer" }, h("p", {}, t("offer"), " ", link));
  const decline = () => {
    changeSettings({ offerLessons: false });
    offer.remove();
  };
  offer.append(closeButton(decline, t("offer.decline")));
  if (!history.some((turn) => opponent === "human" || turn.side === side)) return [offer];
  decline();
  return [];
}
