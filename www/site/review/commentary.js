// What a review says of a turn or a position.

import { describeChances, describeFall, describeResult, valueFor } from "../learn/chances.js";
import { t } from "../learn/strings.js";
import { words } from "../shell/language.js";

/** @import { PlayedTurn, Review, Side } from "../../seega.js" */

/** The reasons that name what a turn does to particular stones. */
const TELLING = ["wins", "captures", "saves", "threatens", "stays-safe", "blocks"];

/**
 * How the game stands after `ply` turns: the result where that is exact, else the chances.
 * @type {(reviews: Review[], ply: number) => string}
 */
export function describeStanding(reviews, ply) {
  const [last, next] = [reviews[ply - 1], reviews[ply]];
  const result = next?.exact?.[0] ?? last?.exact?.[1];
  if (result) return describeResult(result);
  const chance = next?.before ?? last?.after;
  return chance === undefined ? "" : describeChances(chance);
}

/**
 * A mistake, what comes of it, and the better turn.
 * @type {(review: Review, played: PlayedTurn, own?: Side) => string}
 */
export function describeMistake(review, { side, turn }, own) {
  const { verdict, exact, punishment } = review;
  const charge = t(side === own ? "review.by-you" : "review.by", { side: words.side(side), turn });
  return [
    charge,
    exact ? describeFall(exact, side) : t(`review.${verdict}`),
    punishment && words.consequence(punishment),
    // A capture that was passed up has just been named.
    punishment?.pattern !== "missed" && describeBetter(review, side),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @type {(review: Review, side: Side) => string} */
function describeBetter({ best, exact }, side) {
  const { turn, reason } = best;
  if (exact) return t(`review.keeps.${valueFor(exact[0], side)}`, { turn });
  return TELLING.includes(reason)
    ? t("review.better.hint", { hint: words.hint(best) })
    : t("review.better", { turn });
}
