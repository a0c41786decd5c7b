// What a review says of a position, a turn, and a whole game.

import { describeConsequence, describeHint, describeValue } from "../../element/reasons/reasons.js";
import { opposite } from "../../game/seat.js";
import { strayStones } from "../course/maxims.js";
import { describeChances, describeFall, valueFor } from "../learn/chances.js";
import { t, words } from "../shell/language.js";
import { findingsOf } from "./findings.js";

/** @import { PlayedTurn, Review, Side } from "../../seega.js" */
/** @import { LinkedGame } from "../learn/routes.js" */

/** The reasons that name what a turn does to particular stones. */
const TELLING = ["wins", "captures", "saves", "threatens", "stays-safe", "blocks"];

/**
 * How the game stands after `ply` turns: the result where that is known, else the chances.
 * @type {(reviews: Review[], ply: number) => string}
 */
export function describeEvaluation(reviews, ply) {
  const [last, next] = [reviews[ply - 1], reviews[ply]];
  const known = last ?? next?.best;
  if (known?.value) return describeValue(words, known);
  const chance = last?.after ?? next?.before;
  return chance === undefined ? "" : describeChances(chance);
}

/**
 * A mistake, what comes of it, and the better turn.
 * @type {(review: Review, played: PlayedTurn, own?: Side) => string}
 */
export function describeMistake(review, played, own) {
  const { side, turn } = played;
  const { verdict, exact, cost, punishment } = review;
  // The stones that it costs are a reason, even where no one line shows them.
  const isTold = punishment && (punishment.pattern !== "unclear" || cost < 2);
  const sentences = [
    t(side === own ? "review.by-you" : "review.by", { side: words.side(side), turn }),
    describeFall(exact, side) ?? t(`review.${verdict}`),
    isTold && describeConsequence(words, punishment),
    // A capture that was passed up has just been named.
    punishment?.pattern !== "missed" && describeBetter(review, played),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @type {(review: Review, played: PlayedTurn) => string} */
function describeBetter({ best, exact, cost }, { side, placed }) {
  const { turn, reason } = best;
  if (exact && placed.length) return t(`review.keeps.${valueFor(exact[0], side)}`, { turn });
  if (cost > 1) return t("review.better.stones", { turn, count: cost });
  // The result was told a moment ago.
  const hint = TELLING.includes(reason) && describeHint(words, { ...best, value: undefined });
  return hint ? t("review.better.hint", { hint }) : t("review.better", { turn });
}

/**
 * What the player should take from a game of theirs, once every turn is judged.
 * @param {LinkedGame} game
 * @param {Side} own
 */
export function conclusionOf(game, own) {
  const { reviews, ownMistakes } = findingsOf(game);
  const { outcome, history, variant } = game.end;
  const [atStart] = (history[0].placed.length && reviews[0].exact) || [];
  // The course's advice on placing was found for the standard rules alone.
  const hasAdvice = variant === "standard";
  // The punishment of placing comes many turns later, so the habit teaches more than the line.
  const strays =
    hasAdvice && atStart && outcome?.result !== own
      ? strayStones(game.stateAt(0).stones, history, own)
      : 0;
  const count = ownMistakes.length;
  const isKept = reviews.every(
    ({ value = atStart, verdict }) => value === atStart && verdict === "good",
  );
  const wasLost = isKept && atStart === opposite(own) && outcome?.result === atStart;
  const sentences = [
    outcome && `${words.result(game.end, own)}.`,
    t(count ? "review.own" : wasLost ? "review.no-chance" : "review.blameless", { count }),
    strays && `${t("review.strays", { count: strays })} ${t(`review.habit.${own}`)}`,
  ];
  return {
    text: sentences.filter(Boolean).join(" "),
    isAboutPlacing: strays > 0 || (hasAdvice && wasLost),
  };
}
