// The clocks on offer, each named by its minutes and the seconds that a turn adds.

/** The first is no clock. */
export const CLOCKS = ["", "3+2", "5+3", "10+5"];

/** @type {(clock: string) => [seconds: number, increment: number]} */
export function timeControlOf(clock) {
  const [minutes, increment] = clock.split("+").map(Number);
  return [60 * minutes, increment];
}

/** @param {{ seconds: number, increment: number }} timeControl */
export const clockName = ({ seconds, increment }) => `${seconds / 60}+${increment}`;
