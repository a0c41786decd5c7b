// Whose game a review is of, and the mistakes in it that are theirs to mend.

import { unlessStandard } from "../../game/terms.js";
import { storedGames, summarise } from "../../store/catalogue.js";
import { mistakes } from "../../store/progress.js";

/** @import { Review, Side } from "../../seega.js" */
/** @import { LinkedGame } from "../learn/routes.js" */

/**
 * The player's side, if this is a stored game of theirs in which they had only one.
 * @type {(game: LinkedGame) => Promise<Side | undefined>}
 */
export async function ownSide({ end }) {
  const slots = await summarise(storedGames().slots);
  const isIt = (/** @type {typeof slots[0]} */ { save: { kind, summary } }) =>
    !["local", "study"].includes(kind) &&
    summary.position === end.position &&
    summary.turns === end.history.length &&
    summary.variant === unlessStandard(end.variant);
  return slots.find(isIt)?.save.side;
}

/**
 * Stores the turns at these plies, to come back as puzzles.
 * @type {(game: LinkedGame, reviews: Review[], plies: number[]) => void}
 */
export function keepMistakes({ stateAt, end }, reviews, plies) {
  const found = plies.map((ply) => ({
    at: Date.now(),
    ...end.rules,
    position: stateAt(ply).position,
    played: end.history[ply].turn,
    best: reviews[ply].best.turn,
  }));
  if (found.length) mistakes.add(found);
}
