// Has the engine judge each turn of a game, one question at a time.

import { engine } from "../../game/engine.js";

/**
 * @import { Review } from "../../seega.js"
 * @import { LinkedGame } from "../learn/routes.js"
 * @typedef {"working" | "stopped" | "failed" | "done"} Status
 */

/** The last game's reviews, so that coming back from a side line does not start again. */
let latest = { code: "", reviews: /** @type {Review[]} */ ([]) };

/** The reviews of a game's turns, as far as they have come. @param {LinkedGame} game */
export function reviewsOf({ code }) {
  if (latest.code !== code) latest = { code, reviews: [] };
  return latest.reviews;
}

/** The review of the turn about to be played. @type {(game: LinkedGame, signal: AbortSignal) => Promise<Review>} */
export const reviewOfTurn = async (game, signal) =>
  reviewsOf(game)[game.ply] ?? engine.review(game.record, game.ply, signal);

/**
 * @param {LinkedGame} game
 * @param {AbortSignal} signal ends the work for good
 * @param {(status: Status) => void} onProgress
 */
export function createReviewer(game, signal, onProgress) {
  const { record, end } = game;
  const reviews = reviewsOf(game);
  let run = new AbortController();

  return {
    /** One for each turn judged so far. */
    reviews,

    /** Goes on from the first turn that has no review. */
    async start() {
      run = new AbortController();
      const stopped = AbortSignal.any([signal, run.signal]);
      try {
        for (let ply = reviews.length; ply < end.history.length; ply++) {
          onProgress("working");
          reviews[ply] = await engine.review(record, ply, stopped);
        }
      } catch {
        return onProgress(stopped.aborted ? "stopped" : "failed");
      }
      onProgress("done");
    },

    stop: () => run.abort(),
  };
}
