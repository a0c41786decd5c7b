// `#history`: what is recorded of the game, kept apart from legend and from our own rules.

import { h } from "../../common/dom.js";
import learning from "../learn/strings?languages";
import { variantLinks } from "../rules/names.js";
import { t } from "../shell/language.js";
import { choices, link, page } from "./parts.js";
import own from "./strings?languages";
import "./pages.css";

export const strings = [own, learning];

/** Each is cited in its own language, with its title between the stars. */
const SOURCES = [
  "Lane, *An Account of the Manners and Customs of the Modern Egyptians* (1836), pp. 356–357.",
  "R. Davies, “Some Arab Games and Puzzles”, *Sudan Notes and Records* 8 (1925), pp. 138–139.",
  "*Kharbga Game Network* (mounirn/KharbgaNet), rules page.",
];

/** @type {import("../shell/view.js").Mount} */
export function mount() {
  /** @param {"h2" | "p" | "li"} tag @param {string} key */
  const part = (tag, key) => h(tag, {}, t(`history.${key}`));
  const sources = SOURCES.map((source) => source.split("*")).map(([before, title, after]) =>
    h("li", {}, before, h("cite", {}, title), after),
  );
  const content = [
    part("p", "intro"),
    part("h2", "recorded"),
    part("p", "lane"),
    part("p", "davies"),
    part("p", "variants"),
    choices(...variantLinks("button")),
    part("h2", "legend"),
    part("p", "pharaohs"),
    part("h2", "ours"),
    h("ul", {}, ...["free", "changed", "added"].map((key) => part("li", key))),
    link("rules", t("view.rules"), "button"),
    part("h2", "sources"),
    h("ul", { lang: "en", dir: "ltr" }, ...sources),
    part("p", "caveat"),
  ];
  return page(t("view.history"), content, "chronicle");
}
