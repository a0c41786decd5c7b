// `#kiosk[/VARIANT]`: the board alone, for a museum or a classroom. main.js sees to it that nothing is stored.

import { h } from "../../common/dom.js";
import { settings } from "../../store/settings.js";
import { t, withNotation } from "../shell/language.js";
import { hiddenTitle } from "./parts.js";

/** @type {import("../shell/view.js").Mount} */
export async function mount({ path: [variant] }, section) {
  const { theme, sound } = settings.get();
  /** @type {Record<string, number>} */
  const sizes = variant ? (await withNotation()).usualSizes() : {};
  const size = Object.hasOwn(sizes, variant) ? sizes[variant] : undefined;
  const board = h("seega-game", { kiosk: true, character: "beetle", variant, size, theme, sound });
  section.append(hiddenTitle(t("name")), board);
  await board.ready;
}
