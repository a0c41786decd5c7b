// What is drawn over a board to explain it: threats, sacrifices, hints, a host's marks, and how the game ended.

import { arrowsAlong } from "./arrows.js";
import { at, blend, circle, fill, stroke, write } from "./art.js";
import { TURN, pointOf, rowsOf } from "./geometry.js";
import { CROSS, onEach, rim, rimmedPen } from "./marks.js";

const TRIANGLE = "M0 -.21L.21 .15H-.21Z";
const WARNING = "M.27 -.44L.43 -.16H.11Z";
const VALUES = {
  win: TRIANGLE,
  "narrow-win": TRIANGLE,
  draw: "M-.16 -.075H.16M-.16 .075H.16",
  loss: "M0 .17L.15 -.1H-.15Z",
};

/** A glow under the winner's stones. @type {import("./marks.js").Layer} */
export function drawGlow(ctx, { size, stones, winner }, palette) {
  if (!winner || palette.plain) return;
  const glow = blend(ctx.createRadialGradient(0, 0, 0.3, 0, 0, 0.54), {
    0: "#ffe9a0",
    0.5: "#ffd75ecc",
    1: "#ffd75e00",
  });
  const survivors = Object.keys(stones).filter((square) => stones[square] === winner);
  onEach(ctx, size, survivors, () => fill(ctx, circle(0.54), glow));
}

/** @type {import("./marks.js").Layer} */
export function drawAnnotations(
  ctx,
  { size, stones, marks, threatened, counted, fallen, movable, sacrificing, last },
  palette,
) {
  const rimmed = rimmedPen(ctx, palette);
  if (sacrificing)
    onEach(ctx, size, movable, () => rimmed(new Path2D(CROSS), palette.capture, 0.06));
  if (last?.sacrificed)
    onEach(ctx, size, [last.sacrificed], () => stroke(ctx, new Path2D(CROSS), palette.ink, 0.04));
  onEach(ctx, size, threatened, () => {
    rimmed(new Path2D(WARNING), palette.capture, 0.04);
    fill(ctx, new Path2D(WARNING), palette.capture);
    stroke(ctx, new Path2D("M.27 -.35V-.27M.27 -.2v.001"), rim(palette), 0.04);
  });
  onEach(ctx, size, marks?.rings, () => rimmed(circle(0.4), palette.mark, 0.06));
  for (const [square, value] of Object.entries(marks?.values ?? {})) {
    const [shape, count] = [new Path2D(VALUES[value]), marks?.counts?.[square]];
    const colour =
      value === "draw" ? palette.ink : value === "loss" ? palette.capture : palette.mark;
    onEach(ctx, size, [square], () => {
      if (count) {
        write(ctx, `${count}`, { x: 0, y: 0.2 }, { height: 0.28, colour: palette.ink });
        ctx.transform(0.7, 0, 0, 0.7, 0, -0.12);
      }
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
    for (const [step, { tail, head }] of arrows.entries()) {
      const point = { x: tail.x * 0.7 + head.x * 0.3, y: tail.y * 0.7 + head.y * 0.3 };
      at(ctx, point, () => rimmed(circle(0.07), palette.mark, 0.14));
      write(ctx, `${step + 1}`, point, { height: 0.23, colour: rim(palette) });
    }
  }

  onEach(ctx, size, fallen, () => {
    rimmed(new Path2D(CROSS), palette.capture, 0.07);
    ctx.setLineDash([TURN * 0.015]);
    stroke(ctx, circle(0.36), palette.capture, 0.04);
  });
  const tally = { dark: 0, light: 0 };
  for (const square of counted ? rowsOf(size).flat() : []) {
    const side = stones[square];
    if (!side) continue;
    const [number, { x, y }] = [`${++tally[side]}`, pointOf(square, size)];
    const height = palette.sand ? 0.33 : 0.4;
    // A date stone is narrower than its number, which therefore gets an outline.
    for (let angle = 0; palette.sand && side === "dark" && angle < TURN; angle += TURN / 8) {
      const point = { x: x + 0.04 * Math.cos(angle), y: y + 0.04 * Math.sin(angle) };
      write(ctx, number, point, { height, colour: palette.dark });
    }
    write(
      ctx,
      number,
      { x, y },
      { height, colour: side === "dark" ? palette.light : palette.dark },
    );
  }
}
