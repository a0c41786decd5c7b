// The puzzles: `#puzzles` lists them, `#puzzles/17` and `#puzzles/daily` open one.

import { h } from "../common/dom.js";
import { loadKit } from "./kit.js";
import { puzzleBoard } from "./puzzle-board.js";
import { openBook } from "./puzzle-book.js";

/**
 * @import { View } from "../site/shell/view.js"
 * @import { Kit } from "./kit.js"
 * @import { Book, Puzzle } from "./puzzle-book.js"
 */

const BADGES = { solved: "✓", tried: "•", new: "" };

/** @type {View["mount"]} */
export async function mount(container, context) {
  const kit = await loadKit(context);
  const book = await openBook(kit);
  const puzzle = kit.argument === "daily" ? book.daily() : book.puzzles[Number(kit.argument) - 1];
  container.append(puzzle ? puzzleBoard(kit, book, puzzle) : contents(kit, book));
  return () => {};
}

/**
 * @param {Kit} kit
 * @param {Book} book
 */
function contents({ t }, book) {
  const progress = book.progress();
  const isSolved = (/** @type {Puzzle} */ puzzle) => progress[puzzle.position] === "solved";
  const tally = (/** @type {Puzzle[]} */ puzzles) =>
    t("puzzles.tally", { solved: puzzles.filter(isSolved).length, total: puzzles.length });
  const next = book.next();

  /** @param {Puzzle} puzzle */
  function tile(puzzle) {
    const number = book.numberOf(puzzle);
    const result = progress[puzzle.position] ?? "new";
    const link = {
      href: `#puzzles/${number}`,
      class: result,
      "data-badge": BADGES[result],
      "aria-label": t(`puzzle.${result}.label`, { number }),
    };
    return h("li", {}, h("a", link, String(number)));
  }

  /** @param {number} grade */
  function chapter(grade) {
    const puzzles = book.puzzles.filter((puzzle) => puzzle.grade === grade);
    return h(
      "details",
      { class: "card chapter", open: grade === next?.grade },
      h("summary", {}, t(`puzzles.grade.${grade}`), h("span", { class: "muted" }, tally(puzzles))),
      h("ol", { class: "tiles" }, ...puzzles.map(tile)),
    );
  }

  const daily = t(isSolved(book.daily()) ? "puzzles.daily.solved" : "puzzles.daily");
  const nextLink = next && { class: "button primary", href: `#puzzles/${book.numberOf(next)}` };
  const grades = new Set(book.puzzles.map((puzzle) => puzzle.grade));
  return h(
    "div",
    { class: "page" },
    h("h1", {}, t("puzzles.title")),
    h("p", {}, t(next ? "puzzles.intro" : "puzzles.finished")),
    h(
      "p",
      { class: "row choices" },
      nextLink && h("a", nextLink, t("puzzles.next")),
      h("a", { class: "button", href: "#puzzles/daily" }, daily),
    ),
    ...[...grades].map(chapter),
  );
}
