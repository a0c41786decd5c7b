// `#history`: what is recorded of the game, kept apart from legend and from our own rules.

import { adoptStyles, h } from "../../common/dom.js";
import { addStrings, t } from "../shell/language.js";
import css from "./pages.css";
import strings from "./strings?languages";

/** Each is cited in its own language: what comes before the title, the title, and what follows. */
const SOURCES = [
  [
    "Lane, ",
    "An Account of the Manners and Customs of the Modern Egyptians",
    " (1836), pp. 356–357.",
  ],
  [
    "R. Davies, “Some Arab Games and Puzzles”, ",
    "Sudan Notes and Records",
    " 8 (1925), pp. 138–139.",
  ],
];

adoptStyles(document, css);

/** @type {import("../shell/view.js").View["mount"]} */
export async function mount(container) {
  await addStrings(strings);
  /** @param {"h2" | "p" | "li"} tag @param {string} key */
  const part = (tag, key) => h(tag, {}, t(`history.${key}`));
  const sources = SOURCES.map(([before, title, after]) =>
    h("li", {}, before, h("cite", {}, title), after),
  );
  container.append(
    h(
      "article",
      { class: "page chronicle" },
      h("h1", {}, t("view.history")),
      part("p", "intro"),
      part("h2", "recorded"),
      part("p", "lane"),
      part("p", "davies"),
      part("h2", "legend"),
      part("p", "pharaohs"),
      part("h2", "ours"),
      h("ul", {}, ...["free", "first", "added"].map((key) => part("li", key))),
      h("a", { class: "button", href: "#rules" }, t("view.rules")),
      part("h2", "sources"),
      h("ul", { lang: "en", dir: "ltr" }, ...sources),
      part("p", "caveat"),
    ),
  );
}
