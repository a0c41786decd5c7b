// The three solutions side by side. `seega-cli generate summary` makes their files.

import { VARIANTS } from "../../game/terms.js";
import { percent } from "../learn/chances.js";
import { table } from "../pages/parts.js";
import { t, words } from "../shell/language.js";
import egyptian from "./egyptian.json";
import kharbga from "./kharbga.json";
import standard from "./standard.json";

/** @import { Result, Side } from "../../seega.js" */
/** @typedef {{ result: Result, firstMover: Side, boards: Record<Result, number> }} Summary */

const SUMMARIES = /** @type {Record<string, Summary>} */ ({ standard, egyptian, kharbga });
const RESULTS = /** @type {const} */ (["dark", "draw", "light"]);

/** @param {Result} result */
const nameOf = (result) =>
  result === "draw" ? words.t("result.draw") : words.t("result.wins", { side: words.side(result) });

/** @param {[heading: string, cell: (summary: Summary) => string][]} rows */
const byVariant = (rows) =>
  table(
    ["", ...VARIANTS.map((variant) => words.variant(variant))],
    rows.map(([heading, cell]) => [heading, ...VARIANTS.map((name) => cell(SUMMARIES[name]))]),
  );

export const resultsTable = () =>
  byVariant([
    [t("solved.best"), ({ result }) => nameOf(result)],
    [t("solved.first"), ({ firstMover }) => words.side(firstMover)],
  ]);

export const sharesTable = () =>
  byVariant(
    RESULTS.map((result) => [
      nameOf(result),
      ({ boards }) => percent(boards[result] / (boards.dark + boards.draw + boards.light), 1),
    ]),
  );
