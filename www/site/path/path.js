// `#learn`: the path as stepping stones, and under it what there is to look up.

import { h } from "../../common/dom.js";
import { choices, link, page } from "../pages/parts.js";
import { variantLinks } from "../rules/names.js";
import { t } from "../shell/language.js";
import { nextTile } from "./next-tile.js";
import { steps } from "./steps.js";
import "./path.css";
export { default as strings } from "../learn/strings?languages";

/** @import { Step } from "./steps.js" */

const PER_ROW = 5;
const PRACTICE = ["puzzles", "review"];
const REFERENCE = ["rules", "solved", "history", "print"];

/** @type {import("../shell/view.js").Mount} */
export function mount() {
  const all = steps();
  const next = all.find(({ isDone }) => !isDone);

  /** The rows run one way and back, so that each stone lies beside the last. @type {(step: Step, index: number, chapter: Step[]) => HTMLElement} */
  function stone(step, index, chapter) {
    const { route, title, isDone } = step;
    const [row, along, number] = [
      Math.floor(index / PER_ROW),
      index % PER_ROW,
      all.indexOf(step) + 1,
    ];
    const label = t(isDone ? "path.step.done" : "path.step", { number, title });
    const attributes = {
      href: `#/${route}`,
      title,
      "aria-label": label,
      "aria-current": step === next && "step",
    };
    const onward = !chapter[index + 1]
      ? ""
      : along === PER_ROW - 1
        ? "down"
        : row % 2
          ? "back"
          : "on";
    const item = h(
      "li",
      { class: `${onward} ${isDone ? "done" : ""}` },
      h("a", attributes, isDone ? "✓" : `${number}`),
    );
    item.style.gridArea = `${row + 1} / ${row % 2 ? PER_ROW - along : along + 1}`;
    return item;
  }

  const chapters = [...Map.groupBy(all, ({ chapter }) => chapter)].map(([name, chapter]) =>
    h(
      "section",
      {},
      h("h2", {}, t(`path.${name}`)),
      h("ol", { class: "stack stones" }, ...chapter.map(stone)),
    ),
  );
  /** @param {string[]} views */
  const links = (views) => choices(...views.map((view) => link(view, t(`view.${view}`), "button")));
  const more = [
    h("h2", {}, t("path.practice")),
    links(PRACTICE),
    h("h2", {}, t("rules.variants")),
    h("p", {}, t("rules.standard")),
    choices(...variantLinks("button", "/next")),
    h("h2", {}, t("path.reference")),
    links(REFERENCE),
  ];
  const top = nextTile() ?? h("p", {}, t("path.finished"));
  return page(
    t("view.learn"),
    [top, h("div", { class: "chapters" }, ...chapters), ...more],
    "path",
  );
}
