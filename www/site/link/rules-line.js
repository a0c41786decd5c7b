import { h } from "../../common/dom.js";
import { t, words } from "../shell/language.js";

/** Tells a friend who has been sent a game that its rules are not the usual ones. @param {import("../../seega.js").Variant} variant */
export const rulesLine = (variant = "standard") =>
  variant !== "standard" &&
  h(
    "p",
    { class: "rules-line" },
    t("link.rules", { variant: words.variant(variant) }),
    " ",
    h("a", { href: "#rules" }, t("link.rules-differ")),
  );
