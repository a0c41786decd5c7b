// The engine's reasons and results, in words. They are not needed until it has been asked, and so load late.

import { translator } from "../../common/language.js";
import { opposite } from "../../game/seat.js";
import ar from "./strings/ar.js";
import en from "./strings/en.js";
import fr from "./strings/fr.js";
import it from "./strings/it.js";

/** @import { Consequence, Hint, State } from "../../seega.js" */
/** @import { Words } from "../words.js" */

/** All come at once, so that a change of language can reword a hint without waiting. */
const TABLES = { en, fr, it, ar };
/** The patterns whose line is one example of a gain that nothing prevents. */
const FORCED = ["first-move", "backed", "answer", "squeeze", "prepared"];
const PLACING_AIMS = ["first-capture", "gate"];
const TRADES = ["recapture", "exchange"];

/** @type {(words: Words) => import("../../common/language.js").Translate} */
const translatorOf = ({ lang }) => translator(lang, TABLES[lang]);

/** Why a turn is good, and the result with best play where that is known. @type {(words: Words, hint: Hint) => string} */
export function describeHint(words, { turn, reason, squares, consequence, ...known }) {
  const key = `hint.${reason}`;
  const why =
    consequence && consequence.pattern !== "unclear"
      ? describeConsequence(words, consequence)
      : translatorOf(words)(key in en ? key : "hint.unclear", { turn, squares });
  return known.value && reason !== "wins" ? `${why} ${describeValue(words, known)}` : why;
}

/**
 * The same for one who sees the turn drawn on the board, and so needs no square spelled.
 * @type {(words: Words, hint: Hint, state: State) => string}
 */
export function pointAtHint(words, { reason, squares, consequence, ...known }, state) {
  const { phase, side, owesSacrifice } = state;
  const aim =
    consequence?.side === side && PLACING_AIMS.find((each) => each === consequence.pattern);
  // A sacrifice has no arrow, whatever speaks for it.
  const moving = owesSacrifice ? "sacrifices" : reason;
  const key = `point.${phase === "placing" ? aim || "placing" : moving}`;
  const why = translatorOf(words)(key in en ? key : "point.unclear", { count: squares.length });
  return known.value && reason !== "wins" ? `${why} ${describeValue(words, known)}` : why;
}

/** The result with best play, and whether a proof found it. @type {(words: Words, known: Pick<Hint, "value" | "proved">) => string} */
export function describeValue(words, { value = "draw", proved }) {
  const key = `${proved ? "proved" : "value"}.${value === "draw" ? value : "wins"}`;
  return translatorOf(words)(key, { side: words.t(value) });
}

/** What comes of a turn, with every stone that is taken. @type {(words: Words, consequence: Consequence) => string} */
export function describeConsequence(words, consequence) {
  const { turn, taken, side, line, path, captured, lost, gates } = consequence;
  const t = translatorOf(words);
  const facts = {
    turn,
    turns: [turn, ...line],
    placings: [turn, ...line.slice(0, -1)],
    line: line.join(" "),
    side: words.side(side),
    other: words.side(opposite(side)),
    from: path[0],
    to: path[1],
    captured,
    gates,
    won: captured.length,
    lost: lost.length,
  };
  const sentences = sentencesFor(consequence).map((key) => t(`consequence.${key}`, facts));
  if (taken.length) sentences.unshift(t("hint.captures", { turn, squares: taken }));
  return sentences.join(" ");
}

/** @param {Consequence} consequence */
function sentencesFor({ pattern, line }) {
  if (pattern === "unclear" && !line.length) return ["last"];
  if (TRADES.includes(pattern)) return ["forced", "trade"];
  // So short a line to the first move has no turn of the opponent's in it.
  if (/^(first-move|backed)$/.test(pattern) && line.length <= 2) return ["first-move"];
  if (!FORCED.includes(pattern)) return [pattern];
  return [pattern === "squeeze" ? pattern : "forced", "example"];
}
