// The list of puzzles, by grade, with the player's progress.

import { h } from "../../common/dom.js";
import { puzzleResults } from "../../store/progress.js";
import { t } from "../learn/strings.js";
import { PUZZLES, dailyPuzzle, nextPuzzle, numberOf, routeTo } from "./book.js";

/** @import { Puzzle } from "./book.js" */

const BADGES = { solved: "✓", tried: "•", new: "" };

export function contents() {
  const results = puzzleResults();
  const isSolved = (/** @type {Puzzle} */ puzzle) => results[puzzle.position] === "solved";
  const next = nextPuzzle();

  /** @param {Puzzle} puzzle */
  function tile(puzzle) {
    const number = numberOf(puzzle);
    const result = results[puzzle.position] ?? "new";
    const link = {
      href: `#${routeTo(puzzle)}`,
      class: result,
      "data-badge": BADGES[result],
      "aria-label": t(`puzzle.${result}.label`, { number }),
    };
    return h("li", {}, h("a", link, String(number)));
  }

  /** @param {number} grade */
  function chapter(grade) {
    const puzzles = PUZZLES.filter((puzzle) => puzzle.grade === grade);
    const solved = puzzles.filter(isSolved).length;
    const tally = h(
      "span",
      { class: "muted" },
      t("puzzles.tally", { solved, total: puzzles.length }),
    );
    return h(
      "details",
      { class: "card chapter", open: grade === next?.grade },
      h("summary", {}, t(`puzzles.grade.${grade}`), tally),
      h("ol", { class: "tiles" }, ...puzzles.map(tile)),
    );
  }

  const daily = t(isSolved(dailyPuzzle()) ? "puzzles.daily.solved" : "puzzles.daily");
  const grades = new Set(PUZZLES.map((puzzle) => puzzle.grade));
  return h(
    "div",
    { class: "page" },
    h("h1", {}, t("puzzles.title")),
    h("p", {}, t(next ? "puzzles.intro" : "puzzles.finished")),
    h(
      "p",
      { class: "row choices" },
      next && h("a", { class: "button primary", href: `#${routeTo(next)}` }, t("puzzles.next")),
      h("a", { class: "button", href: "#puzzles/daily" }, daily),
    ),
    ...[...grades].map(chapter),
  );
}
