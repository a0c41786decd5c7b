// Times are worked out from the record and the moment when the turn began, so no tick is ever counted
// and a sleeping tab or a reload loses none.

import { SIDES } from "./seat.js";

/** @import { Side } from "../seega.js" */
/** @import { Timeline } from "./timeline.js" */

/** No search is this long, so the page must have been asleep. */
const LONGEST_THOUGHT_MS = 5000;
/** The computer plans for this many more turns of its own. */
const TURNS_AHEAD = 40;

/** Whether a clock is counting down: it starts once each side has played a turn. @param {Timeline} timeline */
export const isTicking = ({ notes, state: { outcome, history } }) =>
  !!notes.clock && !outcome && SIDES.every((side) => history.some((turn) => turn.side === side));

/** The running turn begins now. @param {Timeline} timeline */
export function restartClock(timeline) {
  if (timeline.notes.clock) timeline.notes.clock = isTicking(timeline) ? { since: Date.now() } : {};
}

/** @param {Timeline} timeline */
const elapsed = (timeline) =>
  isTicking(timeline) ? Math.max(0, Date.now() - (timeline.notes.clock?.since ?? Infinity)) : 0;

/** Whether the running turn has lasted longer than the computer ever thinks. @param {Timeline} timeline */
export const hasSlept = (timeline) => elapsed(timeline) > LONGEST_THOUGHT_MS;

/**
 * The milliseconds that each side has now, and those that the running turn will add. Undefined in an untimed game.
 * @param {Timeline} timeline
 * @returns {Record<Side | "increment", number> | undefined}
 */
export function timesLeft(timeline) {
  const clocks = timeline.notes.clock && timeline.game.clocks();
  if (!clocks) return undefined;
  const { side, outcome } = timeline.state;
  const times = {
    dark: clocks.dark,
    light: clocks.light,
    increment: isTicking(timeline) ? clocks.increment * 1000 : 0,
  };
  times[side] = Math.max(0, times[side] - elapsed(timeline));
  if (outcome?.reason === "time-forfeit") times[outcome.result === "dark" ? "light" : "dark"] = 0;
  return times;
}

/** How long the side to play can afford to think. @param {Timeline} timeline */
export function timeForTurn(timeline) {
  const times = timesLeft(timeline);
  if (!times) return undefined;
  const left = times[timeline.state.side];
  return Math.floor(
    Math.min(left / TURNS_AHEAD + times.increment / 2, left / 2, LONGEST_THOUGHT_MS / 2),
  );
}
