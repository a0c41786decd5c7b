// `#print[/SIZE[/VARIANT]]`: a board to play on, with the rules, on one sheet of paper.

import { pointOf } from "../../board/geometry.js";
import { h, svg } from "../../common/dom.js";
import { VARIANTS, gameOf } from "../../game/terms.js";
import { SIZES } from "../../store/settings.js";
import learning from "../learn/strings?languages";
import { differencesOf } from "../lessons/syllabus.js";
import { variantTitle } from "../rules/names.js";
import { button } from "../shell/controls.js";
import { t, words } from "../shell/language.js";
import { usualSizes } from "../shell/notation.js";
import { menu, variantRefusal } from "./parts.js";
import own from "./strings?languages";
import "./pages.css";

export const strings = [own, learning];

/** @import { Rules, State } from "../../seega.js" */

/** The topics of each numbered rule. A variant has its own words on some. */
const RULES = [
  ["place", "start"],
  ["first", "move"],
  ["capture", "centre"],
  ["chain"],
  ["blocked"],
  ["win"],
];

/** @type {import("../shell/view.js").Mount} */
export function mount({ path, setPath }) {
  const refusal = variantRefusal("print", path[1]);
  if (refusal) return refusal;
  const sizes = menu(SIZES, (size) => `${size}×${size}`, path[0]);
  const variants = menu(VARIANTS, (variant) => words.variant(variant), path[1]);
  [sizes.ariaLabel, variants.ariaLabel] = [t("new.size"), t("new.variant")];
  const sheet = h("div", { class: "sheet" });
  const chosen = () =>
    /** @type {Rules} */ ({ size: Number(sizes.value), variant: variants.value });
  const draw = () => sheet.replaceChildren(...sheetFor(chosen()));

  /** @param {Event} event */
  function onchange({ target }) {
    if (target === variants) sizes.value = `${usualSizes()[chosen().variant]}`;
    setPath(sizes.value, variants.value);
    draw();
  }
  draw();
  const printIt = button(t("print.print"), () => print(), "primary");
  const controls = h("div", { class: "row", onchange }, variants, sizes, printIt);
  return h("div", { class: "page printable" }, controls, sheet);
}

/** @param {Rules} rules */
function sheetFor(rules) {
  const { size, variant } = rules;
  const game = gameOf({ rules });
  const { inHand, stallLimit } = game.state();
  // A turn with only two squares to choose from is fixed.
  for (let open; (open = game.state().targets).length === 2;)
    game.play(open.map(({ square }) => square).join());

  /** @param {string} topic */
  function wordsOn(topic) {
    const difference = differencesOf(variant).find((each) => each.topic === topic);
    if (difference) return t(`lesson.${difference.id}.rule`);
    return topic === "start" ? "" : t(`print.${topic}`, { limit: stallLimit });
  }
  return [
    h("h1", {}, variant === "standard" ? t("name") : variantTitle(variant)),
    emptyBoard(size, game.state().stones),
    h("p", {}, t("print.stones", { stones: inHand.dark })),
    h("ol", {}, ...RULES.map((topics) => h("li", {}, topics.map(wordsOn).join(" ")))),
  ];
}

/**
 * In lines only, which spares ink and needs no printing of backgrounds.
 * @param {number} size
 * @param {State["stones"]} fixed the first stones, each marked by a dot of its colour
 */
function emptyBoard(size, fixed) {
  const hollows = Array.from({ length: size * size }, (_, index) =>
    svg("circle", { cx: (index % size) + 0.5, cy: Math.floor(index / size) + 0.5, r: 0.43 }),
  );
  const dots = Object.entries(fixed).map(([square, side]) => {
    const { x, y } = pointOf(square, size);
    return svg("circle", {
      cx: x + 0.5,
      cy: y + 0.5,
      r: 0.12,
      fill: side === "dark" ? "black" : "white",
    });
  });
  const middle = size / 2;
  const viewBox = `-0.1 -0.1 ${size + 0.2} ${size + 0.2}`;
  return svg(
    "svg",
    { viewBox, role: "img", "aria-label": t("print.board", { size: `${size}×${size}` }) },
    svg("rect", { x: -0.07, y: -0.07, width: size + 0.14, height: size + 0.14, rx: 0.3 }),
    ...hollows,
    ...dots,
    svg("path", { d: `M${middle - 0.2} ${middle - 0.2}l.4 .4m0-.4l-.4 .4` }),
  );
}
