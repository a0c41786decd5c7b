// What is drawn about the stones. Each meaning has a shape of its own, so none rests on colour.
import { arrowsAlong } from "./arrows.js";
import { at, blend, circle, fill, stroke } from "./art.js";
import { TURN, centreOf, pointOf, rowsOf } from "./geometry.js";

/** @import { Marks, Scene, Square, Step } from "./scene.js" */
/** @import { Palette } from "./palette.js" */
/** @typedef {(ctx: CanvasRenderingContext2D, scene: Scene, palette: Palette) => void} Layer */

const LARGEST_BOARD = 9;

const CROSS = "M-.11 -.11L.11 .11M.11 -.11L-.11 .11";
const CHEVRONS = "M-.13 -.1L-.03 0L-.13 .1M.04 -.1L.14 0L.04 .1";
const CORNERS = "M-.46 -.31V-.46H-.31M.31 -.46H.46V-.31M.46 .31V.46H.31M-.31 .46H-.46V.31";
const STAR = "M0 -.25L.07 -.07L.25 0L.07 .07L0 .25L-.07 .07L-.25 0L-.07 -.07Z";
const WARNING = "M.27 -.44L.43 -.16H.11Z";
const VALUES = {
  win: "M0 -.21L.21 .15H-.21Z",
  draw: "M-.16 -.075H.16M-.16 .075H.16",
  loss: "M0 .17L.15 -.1H-.15Z",
};

/**
 * The marks that show a turn: rings while placing, an arrow afterwards.
 * @type {(path: Square[], phase: Scene["phase"]) => Marks}
 */
export const marksFor = (path, phase) =>
  phase === "placing" ? { rings: path } : { arrows: [path] };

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
  return {
    ...marks,
    mistake: undefined,
    rings: marks.rings?.map((square) =>
      visited.includes(square) ? visited[chain.length] : square,
    ),
    arrows: marks.arrows?.flatMap(rest),
  };
}

/** A copy of a host's marks. Throws unless they name squares. @param {Marks} marks */
export function checkedMarks({ arrows = [], rings = [], values, mistake }) {
  const squares = rowsOf(LARGEST_BOARD).flat();
  /** @param {unknown} list */
  const areSquares = (list) =>
    Array.isArray(list) && list.every((square) => squares.includes(square));
  const areValues = Object.values(values ?? {}).every((value) => Object.hasOwn(VALUES, value));
  const valued = Object.keys(values ?? {});
  if (
    Array.isArray(arrows) &&
    areValues &&
    [rings, valued, mistake ?? [], ...arrows].every(areSquares)
  )
    return structuredClone({
      arrows,
      rings,
      ...(values && { values }),
      ...(mistake && { mistake }),
    });
  throw Object.assign(new Error("Marks are lists of squares"), { code: "bad-square" });
}

/** @type {(ctx: CanvasRenderingContext2D, size: number, squares: Square[] | undefined, draw: () => void) => void} */
function onEach(ctx, size, squares, draw) {
  for (const square of squares ?? []) at(ctx, pointOf(square, size), draw);
}

/** A pale rim keeps a mark clear on sand and on either stone. @type {(palette: Palette) => string} */
const rim = (palette) => (palette.plain ? palette.board : "#fff6e2");

/** The traces of the last turn, and where the next may go. @type {Layer} */
export function drawUnderStones(
  ctx,
  { size, stones, phase, last, selected, movable, targets = [], marks, winner },
  palette,
) {
  const options = phase === "placing" ? [] : targets;
  /** @param {Square} square */
  const isBare = (square) => !stones[square] && !options.some((target) => target.square === square);

  if (winner && !palette.plain) {
    const glow = blend(ctx.createRadialGradient(0, 0, 0.3, 0, 0, 0.54), {
      0: "#ffe9a0",
      0.5: "#ffd75ecc",
      1: "#ffd75e00",
    });
    const survivors = Object.keys(stones).filter((square) => stones[square] === winner);
    onEach(ctx, size, survivors, () => fill(ctx, circle(0.54), glow));
  }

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
      if (square === centreOf(size)) fill(ctx, circle(0.4), palette.board);
      ctx.globalAlpha = 1;
      stroke(ctx, shape, rim(palette), 0.06);
      fill(ctx, shape, captures.length ? palette.capture : palette.mark);
    });
  }
}

/** Writes a number about the origin. @type {(ctx: CanvasRenderingContext2D, number: number, height: number, colour: string) => void} */
function drawNumber(ctx, number, height, colour) {
  // Browsers round a font that is a fraction of a pixel high.
  ctx.scale(height / 100, height / 100);
  Object.assign(ctx, { font: "bold 100px sans-serif", textAlign: "center", fillStyle: colour });
  ctx.fillText(`${number}`, 0, 35);
}

/** Stones at stake, hints, the host's marks, and how the game ended. @type {Layer} */
export function drawOverStones(ctx, scene, palette) {
  const { size, stones, targets = [], threatened, marks, counted, fallen } = scene;
  /** @type {(path: Path2D, colour: string, width: number) => void} */
  const rimmed = (path, colour, width) => {
    stroke(ctx, path, rim(palette), width + 0.045);
    stroke(ctx, path, colour, width);
  };
  const victims = targets.flatMap((target) => target.captures);
  onEach(ctx, size, victims, () => rimmed(new Path2D(CROSS), palette.capture, 0.06));
  onEach(ctx, size, threatened, () => {
    rimmed(new Path2D(WARNING), palette.capture, 0.04);
    fill(ctx, new Path2D(WARNING), palette.capture);
    stroke(ctx, new Path2D("M.27 -.35V-.27M.27 -.2v.001"), rim(palette), 0.04);
  });
  onEach(ctx, size, marks?.rings, () => rimmed(circle(0.4), palette.mark, 0.06));
  for (const [square, value] of Object.entries(marks?.values ?? {})) {
    const shape = new Path2D(VALUES[value]);
    const colour = { win: palette.mark, draw: palette.ink, loss: palette.capture }[value];
    onEach(ctx, size, [square], () => {
      rimmed(shape, colour, 0.06);
      if (value === "win") fill(ctx, shape, colour);
    });
  }

  const mistake = marks?.mistake ?? [];
  // Placing has no stone to start from.
  const isPath = mistake[0] in stones;
  for (const { tail, head } of isPath ? arrowsAlong(mistake, size) : []) {
    ctx.setLineDash([0, 0.15]);
    rimmed(new Path2D(`M${tail.x} ${tail.y}L${head.x} ${head.y}`), palette.capture, 0.08);
    ctx.setLineDash([]);
  }
  onEach(ctx, size, isPath ? mistake.slice(-1) : mistake, () => {
    ctx.scale(1.5, 1.5);
    rimmed(new Path2D(CROSS), palette.capture, 0.06);
  });

  for (const squares of marks?.arrows ?? []) {
    const arrows = arrowsAlong(squares, size);
    for (const { tail, head } of arrows) {
      const path = new Path2D(`M${tail.x} ${tail.y}L${head.x} ${head.y}`);
      const heading = new DOMMatrix()
        .translate(head.x, head.y)
        .rotateFromVector(head.x - tail.x, head.y - tail.y);
      path.addPath(new Path2D("M-.17 -.13L0 0L-.17 .13"), heading);
      rimmed(path, palette.mark, 0.08);
    }
    if (arrows.length < 2) continue;
    arrows.forEach(({ tail, head }, step) =>
      at(ctx, { x: tail.x * 0.7 + head.x * 0.3, y: tail.y * 0.7 + head.y * 0.3 }, () => {
        rimmed(circle(0.07), palette.mark, 0.14);
        drawNumber(ctx, step + 1, 0.23, rim(palette));
      }),
    );
  }

  onEach(ctx, size, fallen, () => {
    rimmed(new Path2D(CROSS), palette.capture, 0.07);
    ctx.setLineDash([TURN * 0.015]);
    stroke(ctx, circle(0.36), palette.capture, 0.04);
  });
  const tally = { dark: 0, light: 0 };
  for (const square of counted ? rowsOf(size).flat() : []) {
    const side = stones[square];
    const ink = side === "dark" ? palette.light : palette.dark;
    if (side) onEach(ctx, size, [square], () => drawNumber(ctx, ++tally[side], 0.4, ink));
  }
}
