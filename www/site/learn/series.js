// A series of lessons, taken in any order, with a trail of links that are ticked as they are done.

import { h } from "../../common/dom.js";
import { t } from "../shell/language.js";
import { runExercise } from "./exercise.js";
import "./trail.css";

/**
 * @import { Context } from "../shell/view.js"
 * @import { Exercise } from "./exercise.js"
 *
 * @typedef {object} Series
 * @property {string} view
 * @property {string[]} [path] what stands in an address between the view and the number
 * @property {string} prefix a lesson's words are `<prefix>.<id>.*`
 * @property {{ id: string, position: string }[]} lessons
 * @property {{ get(): string[], add(ids: string[]): unknown }} progress the ids of the lessons done
 */

/** What stands in an address, in place of a number, for the page after the last lesson. */
export const END = "end";

/** The index of the lesson in an address, else of the first not done, else -1. @type {(series: Series, wanted: string) => number} */
export function lessonIndex({ lessons, progress }, wanted) {
  const index = Number(wanted) - 1;
  return index in lessons ? index : lessons.findIndex(({ id }) => !progress.get().includes(id));
}

/**
 * @param {Context} context
 * @param {Series} series
 * @param {number} current the lesson's index
 * @param {Pick<Exercise, "judge" | "isSpelledOut">} judging
 */
export function runLesson(context, series, current, judging) {
  const { view, path = [], prefix, lessons, progress } = series;
  const route = [view, ...path].join("/");
  const lesson = lessons[current];
  const trail = h("ol", { slot: "panel", class: "stack trail", "aria-label": t(`view.${view}`) });
  const showTrail = () => trail.replaceChildren(...lessons.map(trailItem));

  /** @type {(lesson: { id: string }, index: number) => HTMLElement} */
  function trailItem({ id }, index) {
    const [number, title] = [index + 1, t(`${prefix}.${id}.title`)];
    const isDone = progress.get().includes(id);
    const link = {
      // Without the slash, a link that has scrolled out of sight passes for a skip link.
      href: `#/${route}/${number}`,
      class: isDone ? "roomy solved" : "roomy",
      "aria-label": t(isDone ? "lessons.done" : "lessons.open", { number, title }),
      "aria-current": index === current && "step",
    };
    const badge = h("b", {}, isDone ? "✓" : String(number));
    return h("li", {}, h("a", link, badge, h("span", {}, title)));
  }

  const board = runExercise(context, {
    ...judging,
    start: lesson,
    route: `${route}/${current + 1}`,
    heading: h("h1", {}, t(`${prefix}.${lesson.id}.title`)),
    next: () => `${route}/${lessons[current + 1] ? current + 2 : END}`,
    solved(consequence) {
      progress.add([lesson.id]);
      showTrail();
      return `${t(`${prefix}.${lesson.id}.right`)} ${consequence}`.trim();
    },
  });
  board.append(trail);
  showTrail();
  const centre = () =>
    trail.children[current].scrollIntoView({ block: "nearest", inline: "center" });
  // It has a size only once the board around it has been laid out.
  new ResizeObserver(centre).observe(trail);
  context.setPath(...path, current + 1);
  return board;
}
