import { pointOf } from "./geometry.js";

/** @import { Point } from "./geometry.js" */
/** @import { Square } from "./scene.js" */

/** How far, in squares, an arrow keeps to its right where another comes back the same way. */
const LANE = 0.19;
/** The gap at a chain's stops, which keeps each head clear of the next tail. */
const GAP = 0.13;

/**
 * An arrow for each step of a path, in order.
 * @type {(squares: Square[], size: number) => { tail: Point, head: Point }[]}
 */
export function arrowsAlong(squares, size) {
  const steps = squares.slice(1).map((to, index) => [squares[index], to]);
  const gap = steps.length > 1 ? GAP : 0;
  return steps
    .filter(([from, to]) => from !== to)
    .map(([from, to]) => {
      const [start, end] = [pointOf(from, size), pointOf(to, size)];
      const length = Math.hypot(end.x - start.x, end.y - start.y);
      const [dx, dy] = [(end.x - start.x) / length, (end.y - start.y) / length];
      const lane = steps.some((step) => step[0] === to && step[1] === from) ? LANE : 0;
      /** @type {(point: Point, ahead: number) => Point} */
      const shifted = ({ x, y }, ahead) => ({
        x: x + dx * ahead - dy * lane,
        y: y + dy * ahead + dx * lane,
      });
      return { tail: shifted(start, gap), head: shifted(end, -gap) };
    });
}
