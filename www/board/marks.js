// What is drawn about the stones. Each meaning has a shape of its own, so none rests on colour.
import { at, circle, fill, stroke } from "./art.js";
import { TURN, centreOf, pointOf, rowsOf } from "./geometry.js";

/** @import { Marks, Scene, Square, Step } from "./scene.js" */
/** @import { Palette } from "./palette.js" */
/** @typedef {(ctx: CanvasRenderingContext2D, scene: Scene, palette: Palette) => void} Layer */

const LARGEST_BOARD = 9;

export const CROSS = "M-.11 -.11L.11 .11M.11 -.11L-.11 .11";
const CHEVRONS = "M-.13 -.1L-.03 0L-.13 .1M.04 -.1L.14 0L.04 .1";
const CORNERS = "M-.46 -.31V-.46H-.31M.31 -.46H.46V-.31M.46 .31V.46H.31M-.31 .46H-.46V.31";
const STAR = "M0 -.25L.07 -.07L.25 0L.07 .07L0 .25L-.07 .07L-.25 0L-.07 -.07Z";

/**
 * The marks that show a turn: an arrow for steps, and otherwise rings.
 * @type {(path: Square[], phase: Scene["phase"]) => Marks}
 */
export const marksFor = (path, phase) =>
  phase === "placing" || path.length === 1 ? { rings: path } : { arrows: [path] };

/**
 * Marks that were set before a chain began, as they read now: a ring follows the stone, and its arrow
 * shows only the steps to come, or nothing once the stone has gone another way.
 * @type {(marks: Marks, chain: Step[]) => Marks}
 */
export function marksAfter(marks, chain) {
  if (!chain.length) return marks;
  const visited = [chain[0].from, ...chain.map(({ to }) => to)];
  /** @param {Square[]} path */
  const rest = (path) => {
    if (!visited.slice(0, -1).includes(path[0])) return [path];
    const isFollowed = visited.every((square, step) => square === path[step]);
    if (isFollowed) return path.length > visited.length ? [path.slice(chain.length)] : [];
    return path[0] === visited.at(-1) ? [path] : [];
  };
  const here = visited[chain.length];
  const rings = marks.rings?.map((square) => (visited.includes(square) ? here : square));
  return { ...marks, mistake: undefined, rings, arrows: marks.arrows?.flatMap(rest) };
}

/** A copy of a host's marks. Throws unless they name squares. @param {Marks} marks */
export function checkedMarks({ arrows = [], rings = [], values, counts, mistake }) {
  const squares = rowsOf(LARGEST_BOARD).flat();
  /** @param {unknown} list */
  const areSquares = (list) =>
    Array.isArray(list) && list.every((square) => squares.includes(square));
  const lists = [rings, Object.keys(values ?? {}), mistake ?? []].concat(arrows);
  const areValues = Object.values(values ?? {}).every((value) =>
    /^((narrow-)?win|draw|loss)$/.test(value),
  );
  if (!Array.isArray(arrows) || !areValues || !lists.every(areSquares))
    throw Object.assign(new Error("Marks are lists of squares"), { code: "bad-square" });
  return structuredClone({
    arrows,
    rings,
    ...(values && { values }),
    ...(counts && { counts }),
    ...(mistake && { mistake }),
  });
}

/** @type {(ctx: CanvasRenderingContext2D, size: number, squares: Square[] | undefined, draw: () => void) => void} */
export function onEach(ctx, size, squares, draw) {
  for (const square of squares ?? []) at(ctx, pointOf(square, size), draw);
}

/** A pale rim keeps a mark clear on sand and on either stone. @type {(palette: Palette) => string} */
export const rim = (palette) => (palette.plain ? palette.board : "#fff6e2");

/** @type {(ctx: CanvasRenderingContext2D, palette: Palette) => (path: Path2D, colour: string, width: number) => void} */
export const rimmedPen = (ctx, palette) => (path, colour, width) => {
  stroke(ctx, path, rim(palette), width + 0.045);
  stroke(ctx, path, colour, width);
};

/** The traces of the last turn, and where the next may go. @type {Layer} */
export function drawUnderStones(ctx, scene, palette) {
  const { size, stones, phase, last, selected, movable, targets = [], marks } = scene;
  const options = phase === "placing" && (!scene.bound || marks?.values) ? [] : targets;
  /** @param {Square} square */
  const isBare = (square) => !stones[square] && !options.some((target) => target.square === square);

  if (last) {
    const arrivals = [...last.placed, ...last.steps.slice(-1).map((step) => step.to)];
    onEach(ctx, size, arrivals, () => stroke(ctx, new Path2D(CORNERS), palette.ink, 0.035));
    for (const { from, to, captures } of last.steps) {
      const [start, end] = [pointOf(from, size), pointOf(to, size)];
      onEach(ctx, size, [from].filter(isBare), () => {
        ctx.rotate(Math.atan2(end.y - start.y, end.x - start.x));
        stroke(ctx, new Path2D(CHEVRONS), palette.ink, 0.04);
      });
      onEach(ctx, size, captures.filter(isBare), () =>
        stroke(ctx, new Path2D(CROSS), palette.ink, 0.04),
      );
    }
  }

  if (selected) {
    onEach(ctx, size, [selected], () => {
      stroke(ctx, circle(0.44), rim(palette), 0.09);
      stroke(ctx, circle(0.44), palette.mark, 0.055);
    });
  } else if (!marks?.rings?.length && !marks?.arrows?.length) {
    onEach(ctx, size, movable, () => {
      ctx.setLineDash([0, (TURN * 0.44) / 28]);
      stroke(ctx, circle(0.44), rim(palette), 0.05);
      stroke(ctx, circle(0.44), palette.mark, 0.037);
    });
  }

  for (const { square, captures } of options) {
    const shape = captures.length ? new Path2D(STAR) : circle(0.135);
    onEach(ctx, size, [square], () => {
      // The rosette fades, or the mark would be lost in it.
      ctx.globalAlpha = 0.7;
      if (square === centreOf(size) && !palette.sand) fill(ctx, circle(0.4), palette.board);
      ctx.globalAlpha = 1;
      stroke(ctx, shape, rim(palette), 0.06);
      fill(ctx, shape, captures.length ? palette.capture : palette.mark);
    });
  }
}

/** The stones at stake. @type {Layer} */
export function drawOverStones(ctx, { size, targets = [] }, palette) {
  const rimmed = rimmedPen(ctx, palette);
  const victims = targets.flatMap((target) => target.captures);
  onEach(ctx, size, victims, () => rimmed(new Path2D(CROSS), palette.capture, 0.06));
}
