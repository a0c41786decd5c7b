// The puzzles: `#puzzles` lists them, `#puzzles/17` and `#puzzles/daily` open one.

import { adoptStyles } from "../../common/dom.js";
import { loadRules } from "../../game/rules.js";
import { loadStrings, t } from "../learn/strings.js";
import { puzzleBoard } from "./attempt.js";
import { PUZZLES, dailyPuzzle, numberOf } from "./book.js";
import { contents } from "./contents.js";
import css from "./puzzles.css";

/** @import { View } from "../shell/view.js" */

adoptStyles(document, css);

/** @type {View["mount"]} */
export async function mount(container, context) {
  const [rules] = await Promise.all([loadRules(), loadStrings()]);
  const [wanted] = context.path;
  const isDaily = wanted === "daily";
  const puzzle = isDaily ? dailyPuzzle() : PUZZLES[Number(wanted) - 1];
  if (!puzzle) return container.append(contents());
  const title = isDaily ? t("puzzles.daily") : t("puzzle.new.label", { number: numberOf(puzzle) });
  container.append(puzzleBoard(context, rules, puzzle, title));
}
