/** @import { Square } from "./scene.js" */
/** @typedef {{ x: number, y: number }} Point In squares from the top left; a square's middle is whole. */

/** The slab's border, as a share of its width. */
export const MARGIN = 0.062;
export const TURN = 2 * Math.PI;

/** @type {(point: Point, size: number) => Square} */
export const squareAt = ({ x, y }, size) => String.fromCharCode(97 + x) + (size - y);

/** @type {(square: Square, size: number) => Point} */
export const pointOf = (square, size) => ({
  x: square.charCodeAt(0) - 97,
  y: size - Number(square.slice(1)),
});

/** The board's squares, row by row from the top. @param {number} size */
export const rowsOf = (size) =>
  Array.from({ length: size }, (_, y) =>
    Array.from({ length: size }, (_, x) => squareAt({ x, y }, size)),
  );

/** @param {number} size */
export const centreOf = (size) => squareAt({ x: (size - 1) / 2, y: (size - 1) / 2 }, size);

/** The width of the slab's border, in squares. @param {number} size */
export const borderOf = (size) => (size * MARGIN) / (1 - 2 * MARGIN);
