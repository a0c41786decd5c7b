// A link to each lesson, ticked when it is done.

import { h } from "../../common/dom.js";
import { lessonsDone } from "../../store/progress.js";
import { LESSONS } from "../learn/course.js";
import { t } from "../learn/strings.js";

/** @param {number} current the number of the lesson on show */
export function createTrail(current) {
  const element = h("ol", { slot: "panel", class: "trail", "aria-label": t("lessons.title") });

  function update() {
    const done = lessonsDone();
    const items = LESSONS.map(({ id }, index) => item(id, index + 1, done.includes(id)));
    element.replaceChildren(...items);
  }

  /** @type {(id: string, number: number, isDone: boolean) => HTMLElement} */
  function item(id, number, isDone) {
    const title = t(`lesson.${id}.title`);
    const link = {
      href: `#lessons/${number}`,
      class: isDone && "solved",
      "aria-label": t(isDone ? "lessons.done" : "lessons.open", { number, title }),
      "aria-current": number === current && "step",
    };
    const badge = h("b", {}, isDone ? "✓" : String(number));
    return h("li", {}, h("a", link, badge, h("span", {}, title)));
  }

  update();
  const centre = () => element.children[current - 1].scrollIntoView({ block: "nearest", inline: "center" });
  // It has a size only once the board around it has been laid out.
  new ResizeObserver(centre).observe(element);
  return { element, update };
}
