// A match is two games with colours swapped, decided by games and then by stones.

/** @import { Side, State } from "../../seega.js" */

/** @type {(side: Side) => Side} */
export const opposite = (side) => (side === "dark" ? "light" : "dark");

/**
 * Each pair has the first player's figure first. `lead` is positive if that player is ahead.
 * @param {State} first
 * @param {State} second
 * @param {Side} side the first player's, in the second game
 */
export function scoreMatch(first, second, side) {
  /** @type {Side[]} */
  const players = [side, opposite(side)];
  const [games, stones] = [points, stonesLeft].map((measure) =>
    players.map((player) => measure(first, opposite(player)) + measure(second, player)),
  );
  return { games, stones, lead: games[0] - games[1] || stones[0] - stones[1] };
}

/** @type {(state: State, side: Side) => number} */
const points = ({ outcome }, side) =>
  outcome?.result === "draw" ? 0.5 : Number(outcome?.result === side);

/** To resign is to give up every stone, or it would be a way to keep them. @type {typeof points} */
const stonesLeft = ({ outcome, onBoard, inHand }, side) =>
  outcome?.reason === "resignation" && outcome.result !== side ? 0 : onBoard[side] + inHand[side];
