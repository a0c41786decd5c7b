// What a board is given to draw. It takes all of it on trust, and knows no rule.

/** @typedef {string} Square The name on the board's edges, such as `"c3"`. */
/** @typedef {"dark" | "light"} Side */
/** @typedef {{ from: Square, to: Square, captures: Square[] }} Step */
/** @typedef {{ side: Side, placed: Square[], steps: Step[], sacrificed?: Square }} Turn */

/**
 * @typedef {object} Marks
 * @property {Square[][]} [arrows] each runs through its squares in order
 * @property {Square[]} [rings]
 * @property {Square[]} [mistake] the squares of a turn to cross out: two to place on, or a path
 * @property {Record<Square, "win" | "narrow-win" | "draw" | "loss">} [values] what playing on each square leads to
 * @property {Record<Square, number>} [counts] under a value: with how many second stones it does
 */

/**
 * @typedef {object} Scene
 * @property {number} size
 * @property {Record<Square, Side>} stones
 * @property {"placing" | "moving" | "over"} [phase]
 * @property {Square} [selected]
 * @property {Square[]} [movable]
 * @property {{ square: Square, captures: Square[] }[]} [targets]
 * @property {boolean} [bound] the targets are marked although stones are being placed
 * @property {boolean} [sacrificing] a pick gives up a movable stone
 * @property {Square[]} [threatened]
 * @property {Omit<Turn, "side">} [last] the turn whose traces show
 * @property {Marks} [marks]
 * @property {Side} [winner]
 * @property {boolean} [counted] each side's stones are numbered
 * @property {Square[]} [fallen] where the capture that ended the game was made
 */

export {};
