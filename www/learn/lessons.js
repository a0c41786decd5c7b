// The lessons: `#lessons/3` is the third, and `#lessons` the first that is not yet done.

import { h } from "../common/dom.js";
import { createCoach } from "./coach.js";
import { LESSONS } from "./course.js";
import { button, loadKit } from "./kit.js";

/**
 * @import { View } from "../site/shell/view.js"
 * @import { Kit } from "./kit.js"
 */

const END = "end";

/** @type {View["mount"]} */
export async function mount(container, context) {
  const kit = await loadKit(context);
  container.append(kit.argument === END ? farewell(kit) : lessonBoard(kit));
  return () => {};
}

/** The ids of the lessons done. @param {Kit} kit */
const progressOf = (kit) => kit.store("lessons", /** @type {string[]} */ ([]), Array.isArray);

/** @param {Kit} kit */
function lessonBoard(kit) {
  const { t } = kit;
  const progress = progressOf(kit);
  const done = progress.get();
  const lesson =
    LESSONS[Number(kit.argument) - 1] ?? LESSONS.find(({ id }) => !done.includes(id)) ?? LESSONS[0];
  const number = LESSONS.indexOf(lesson) + 1;
  const words = (/** @type {string} */ name) => t(`lesson.${lesson.id}.${name}`);
  kit.setArgument(String(number));

  const trail = h("ol", { slot: "panel", class: "trail", "aria-label": t("lessons.title") });
  const { board, say, reply } = createCoach(kit, {
    position: lesson.position,
    heading: h("h1", {}, words("title")),
    onReady: setTask,
    onTurn: judge,
  });
  const goOn = () => kit.navigate(`lessons/${number < LESSONS.length ? number + 1 : END}`);

  function setTask() {
    board.position = lesson.position;
    board.marks = { rings: lesson.rings };
    say("task", words("task"));
  }

  function judge() {
    const [turn] = board.state?.history ?? [];
    board.marks = {};
    const verdict = lesson.judge(turn);
    if (verdict !== "right") {
      say("wrong", words(verdict), button("retry", t("retry"), setTask, "primary"));
      return;
    }
    progress.update((ids) => [...new Set(ids).add(lesson.id)]);
    trail.replaceChildren(...trailLinks(kit, number));
    say("right", words("right"), button("continue", t("lessons.next"), goOn, "primary"));
    if (lesson.reply) reply(lesson.reply);
  }

  trail.append(...trailLinks(kit, number));
  board.append(trail);
  return board;
}

/**
 * A link to each lesson, ticked when it is done.
 * @param {Kit} kit
 * @param {number} current
 */
function trailLinks(kit, current) {
  const done = progressOf(kit).get();
  return LESSONS.map(({ id }, index) => {
    const number = index + 1;
    const isDone = done.includes(id);
    const title = kit.t(`lesson.${id}.title`);
    const link = {
      href: `#lessons/${number}`,
      class: isDone && "solved",
      "aria-label": kit.t(isDone ? "lessons.done" : "lessons.open", { number, title }),
      "aria-current": number === current && "step",
    };
    const badge = h("b", {}, isDone ? "✓" : String(number));
    return h("li", {}, h("a", link, badge, h("span", {}, title)));
  });
}

/** @param {Kit} kit */
function farewell({ t }) {
  return h(
    "div",
    { class: "page farewell" },
    h("h1", {}, t("lessons.end")),
    h("p", {}, t("lessons.advice")),
    h("p", {}, t("rules.fair.text")),
    h(
      "p",
      { class: "row choices" },
      h("a", { class: "button primary", href: "#play" }, t("lessons.play")),
      h("a", { class: "button", href: "#puzzles" }, t("puzzles.title")),
      h("a", { class: "button", href: "#rules" }, t("rules.title")),
    ),
  );
}
