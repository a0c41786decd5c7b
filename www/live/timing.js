// When the running turn began, by this device's clock. No device trusts another's time of day.

import { opposite } from "../game/seat.js";

/** @import { Side } from "../seega.js" */
/** @import { Course } from "./fold.js" */

/**
 * @typedef {object} Timing
 * @property {number} step which turn this is
 * @property {number} since
 * @property {number} used the time that the other player had reported by then
 * @property {boolean} [isSent] a relay has the act that began this turn, or it came from elsewhere
 * @property {boolean} [isClaimed]
 */

/** @typedef {"here" | "live" | "stored" | "link"} Source Where a change came from. A `stored` one waited at a relay. */

/** What the network is allowed, before the waiting side may claim a win on time. */
export const GRACE_MS = 20_000;

/** An act that takes longer than this to reach a relay starts the other's clock only then. */
const PROMPT_MS = 1000;

/**
 * The timing after a change. A turn that waited at a relay began about when the other player's
 * reported time says, so that closing the tab does not stop one's clock.
 * @param {Timing | undefined} timing
 * @param {Course} course
 * @param {{ own?: Side, now: number, source: Source }} change
 * @returns {Timing | undefined}
 */
export function retime(timing, course, { own, now, source }) {
  if (!course.clocks) return undefined;
  if (timing?.step === course.step)
    return own && course.claimant === own ? { ...timing, isClaimed: true } : timing;
  const used = own ? course.used[opposite(own)] : 0;
  const hasWaited = source === "stored" && course.wasTimed && course.toPlay === own;
  const latest =
    hasWaited && timing?.isSent && !timing.isClaimed
      ? timing.since + (used - timing.used) + GRACE_MS
      : now;
  return { step: course.step, since: Math.min(now, latest), used, isSent: source !== "here" };
}

/** @type {(timing: Timing, isOwnTurn: boolean, now: number) => Timing} */
export function onceSent(timing, isOwnTurn, now) {
  const isLate = !timing.isSent && !isOwnTurn && now - timing.since > PROMPT_MS;
  return { ...timing, since: isLate ? now : timing.since, isSent: true };
}

/** The milliseconds left to the side to play, below zero once they are over. @type {(course: Course, timing: Timing | undefined, now: number) => number} */
export function timeLeft({ clocks, toPlay, isClockRunning }, timing, now) {
  if (!clocks || !toPlay || !isClockRunning || !timing) return Infinity;
  return clocks[toPlay] - Math.max(0, now - timing.since);
}

/** What a turn played now leaves on its clock, in tenths of a second. @type {(course: Course, left: number) => number | undefined} */
export function tenthsAfterTurn({ clocks, toPlay, isClockRunning }, left) {
  if (!clocks || !toPlay) return undefined;
  return Math.floor((isClockRunning ? left + 1000 * clocks.increment : clocks[toPlay]) / 100);
}
