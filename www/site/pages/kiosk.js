// `#kiosk`: the board alone, for a museum or a classroom. main.js sees to it that nothing is stored.

import { adoptStyles, h } from "../../common/dom.js";
import { settings } from "../../store/settings.js";
import { t } from "../shell/language.js";
import css from "./pages.css";

adoptStyles(document, css);

/** @type {import("../shell/view.js").View["mount"]} */
export async function mount(container) {
  const { theme, sound } = settings.get();
  const board = h("seega-game", { kiosk: true, character: "beetle", theme, sound });
  container.append(h("h1", { class: "visually-hidden" }, t("name")), board);
  await board.ready;
}
