// The slab and the pebbles, drawn in units of one square and lit from the top left. Shading is
// translucent black and white, so that it suits any colours a host chooses.
import { h } from "../common/dom.js";
import { TURN, borderOf, centreOf, pointOf, rowsOf } from "./geometry.js";

/** @import { Side } from "./scene.js" */
/** @import { Palette } from "./palette.js" */
/** @typedef {CanvasRenderingContext2D} Context */

/** @param {number} alpha */
export const shade = (alpha) => `rgb(46 24 4 / ${alpha})`;
/** @param {number} alpha */
export const shine = (alpha) => `rgb(255 248 228 / ${alpha})`;

/** Random numbers from 0 to 1 that repeat for a seed, so that a stone keeps its looks. @param {number} seed */
export function randomFrom(seed) {
  return () => {
    seed = (seed + 0x9e3779b9) | 0;
    const mixed = Math.imul(seed ^ (seed >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32;
  };
}

/** A circle worn slightly out of shape. @type {(radius: number, wear: number, random: () => number) => Path2D} */
function wornCircle(radius, wear, random) {
  const waves = [2, 3, 4].map((count) => ({
    count,
    depth: (wear * (1 + random())) / count ** 2,
    at: random() * TURN,
  }));
  const path = new Path2D();
  for (let angle = 0; angle < TURN; angle += TURN / 64) {
    const reach =
      waves.reduce((sum, { count, depth, at }) => sum + depth * Math.cos(count * angle + at), 1) *
      radius;
    path.lineTo(reach * Math.cos(angle), reach * Math.sin(angle));
  }
  path.closePath();
  return path;
}

/** @type {(gradient: CanvasGradient, stops: Record<number, string>) => CanvasGradient} */
export function blend(gradient, stops) {
  for (const [offset, colour] of Object.entries(stops))
    gradient.addColorStop(Number(offset), colour);
  return gradient;
}

/** @type {(ctx: Context, path: Path2D, style: string | CanvasGradient) => void} */
export function fill(ctx, path, style) {
  ctx.fillStyle = style;
  ctx.fill(path);
}

/** @type {(ctx: Context, path: Path2D, style: string | CanvasGradient, width: number) => void} */
export function stroke(ctx, path, style, width) {
  Object.assign(ctx, { strokeStyle: style, lineWidth: width, lineCap: "round", lineJoin: "round" });
  ctx.stroke(path);
}

/** Draws with the origin moved to a point. @type {(ctx: Context, point: { x: number, y: number }, draw: () => void) => void} */
export function at(ctx, { x, y }, draw) {
  ctx.save();
  ctx.translate(x, y);
  draw();
  ctx.restore();
}

/**
 * A square canvas, drawn on with `scale` pixels to a square and the origin `origin` pixels in.
 * @type {(pixels: number, scale: number, origin: number, draw: (ctx: Context) => void) => HTMLCanvasElement}
 */
export function picture(pixels, scale, origin, draw) {
  const canvas = h("canvas", { width: pixels, height: pixels });
  const ctx = canvas.getContext("2d");
  ctx?.setTransform(scale, 0, 0, scale, origin, origin);
  if (ctx) draw(ctx);
  return canvas;
}

/**
 * Draws once what is slow to draw, and prints it on each of these points.
 * @type {(ctx: Context, points: { x: number, y: number }[], width: number, draw: (ctx: Context) => void) => void}
 */
function stamp(ctx, points, width, draw) {
  const scale = ctx.getTransform().a;
  const pixels = Math.ceil(scale * width);
  const [print, across] = [picture(pixels, scale, pixels / 2, draw), pixels / scale];
  for (const { x, y } of points)
    ctx.drawImage(print, x - across / 2, y - across / 2, across, across);
}

/** A chisel cut: a dark groove with a lit lower lip. @type {(ctx: Context, path: Path2D, width: number) => void} */
function carve(ctx, path, width) {
  at(ctx, { x: width / 2, y: width * 0.7 }, () => stroke(ctx, path, shine(0.32), width));
  stroke(ctx, path, shade(0.36), width);
}

/** @type {(ctx: Context, size: number, palette: Palette) => void} */
export function drawSlab(ctx, size, palette) {
  const random = randomFrom(size);
  const border = borderOf(size);
  const [start, width] = [-0.5 - border, size + 2 * border];
  const slab = new Path2D();
  slab.roundRect(start, start, width, width, width * 0.035);
  ctx.clip(slab);
  fill(ctx, slab, palette.board);

  if (!palette.plain) {
    const daylight = () =>
      ctx.createLinearGradient(start, start, start + width * 0.6, start + width);
    fill(ctx, slab, blend(daylight(), { 0: shine(0.2), 0.5: shine(0), 1: shade(0.1) }));
    drawSandstone(ctx, start, width, random);
    const edge = blend(daylight(), { 0: shine(0.55), 0.55: shade(0.1), 1: shade(0.4) });
    stroke(ctx, slab, edge, width * 0.014);
    drawBorder(ctx, size, border);
  }
  const squares = rowsOf(size).flatMap((row) => row.map((square) => pointOf(square, size)));
  stamp(ctx, squares, 1.1, (pen) => drawHollow(pen, palette, random));
  at(ctx, pointOf(centreOf(size), size), () => drawRosette(ctx, palette));
  drawCoordinates(ctx, size, border, palette);
}

/** Drifting strata under a scatter of grains. @type {(ctx: Context, start: number, width: number, random: () => number) => void} */
function drawSandstone(ctx, start, width, random) {
  for (let layer = 0; layer < 26; layer++) {
    const level = start + (random() * 1.3 - 0.1) * width;
    /** @param {number} along */
    const point = (along) =>
      `${start + along * width} ${level - (along * 0.18 + random() * 0.07) * width}`;
    const stratum = new Path2D(`M${point(0)}C${point(0.3)} ${point(0.7)} ${point(1)}`);
    const tone = layer % 2 ? shine(0.04) : shade(0.018);
    stroke(ctx, stratum, tone, width * (0.004 + random() ** 2 * 0.06));
  }
  drawGrains(ctx, start, width, random, 240);
}

/** @type {(ctx: Context, start: number, width: number, random: () => number, count: number) => void} */
export function drawGrains(ctx, start, width, random, count) {
  const thirds = [1, 3, 5].map((sixths) => start + (width * sixths) / 6);
  const patches = thirds.flatMap((y) => thirds.map((x) => ({ x, y })));
  stamp(ctx, patches, width / 3, (pen) => {
    const anywhere = () => ((random() - 0.5) * width) / 3;
    for (const tone of [shade(0.13), shine(0.22)]) {
      pen.fillStyle = tone;
      for (let grain = 0; grain < count; grain++) {
        const across = width * (0.0012 + random() ** 3 * 0.0026);
        pen.fillRect(anywhere(), anywhere(), across, across);
      }
    }
  });
}

/** A groove round the field, and the zigzag that writes "water" in hieroglyphs. @type {(ctx: Context, size: number, border: number) => void} */
function drawBorder(ctx, size, border) {
  const cuts = new Path2D();
  cuts.roundRect(-0.52, -0.52, size + 0.04, size + 0.04, 0.12);
  const [top, right] = [-0.51 - border / 2, size - 0.49 + border / 2];
  const teeth = 44;
  const wave = Array.from({ length: teeth + 1 }, (_, tooth) => ({
    along: -0.35 + (tooth * (size - 0.3)) / teeth,
    out: border * (tooth % 2 ? 0.12 : -0.12),
  }));
  cuts.addPath(new Path2D(`M${wave.map(({ along, out }) => `${along} ${top - out}`)}`));
  cuts.addPath(new Path2D(`M${wave.map(({ along, out }) => `${right + out} ${along}`)}`));
  carve(ctx, cuts, border * 0.05);
}

/** @type {(ctx: Context, palette: Palette, random: () => number) => void} */
function drawHollow(ctx, palette, random) {
  const bowl = wornCircle(0.435, 0.035, random);
  // Without shading, a round hollow would pass for a stone.
  if (palette.plain) return stroke(ctx, new Path2D("M-.5 -.5h1v1h-1Z"), palette.ink, 0.012);
  const slope = () => ctx.createLinearGradient(-0.25, -0.38, 0.25, 0.38);
  // Ever wider, faint strokes round the rim off, as if by years of fingers.
  const lip = blend(slope(), { 0: shade(0.05), 0.45: shade(0), 0.55: shine(0), 1: shine(0.2) });
  for (const width of [0.03, 0.055, 0.08, 0.11]) stroke(ctx, bowl, lip, width);
  fill(ctx, bowl, blend(slope(), { 0: shade(0.3), 0.55: shade(0.15), 1: shade(0.02) }));
  const wall = ctx.createRadialGradient(0.06, 0.09, 0.2, 0.06, 0.09, 0.56);
  fill(ctx, bowl, blend(wall, { 0: shade(0), 0.55: shade(0.1), 1: shade(0.46) }));
}

/** The centre's pattern: a lotus rosette inlaid in faience. @type {(ctx: Context, palette: Palette) => void} */
function drawRosette(ctx, palette) {
  const petal = new Path2D("M.09 0Q.24 -.115 .39 0Q.24 .115 .09 0");
  const bud = new Path2D("M.27 0L.33 -.035L.39 0L.33 .035Z");
  const [glaze, gold] = palette.plain ? [palette.ink, palette.ink] : ["#1f8f96", "#f3cf73"];
  for (let turn = 0; turn < 8; turn++) {
    fill(ctx, petal, glaze);
    stroke(ctx, petal, shine(0.7), 0.012);
    ctx.rotate(TURN / 16);
    fill(ctx, bud, gold);
    ctx.rotate(TURN / 16);
  }
  fill(ctx, circle(0.062), gold);
  // The corners still tell the centre when a stone covers the rosette.
  const corner = new Path2D("M.49 .49H.25A.55 .55 0 0 0 .49 .25Z");
  for (let turn = 0; turn < 4; turn++) {
    fill(ctx, corner, glaze);
    stroke(ctx, corner, shine(0.7), 0.012);
    ctx.rotate(TURN / 4);
  }
}

/** @type {(ctx: Context, size: number, border: number, palette: Palette) => void} */
export function drawCoordinates(ctx, size, border, palette) {
  const style = { font: "Georgia, serif", height: border * 0.58, colour: palette.ink };
  for (let line = 0; line < size; line++) {
    write(ctx, String.fromCharCode(97 + line), { x: line, y: size - 0.5 + border * 0.45 }, style);
    write(ctx, `${size - line}`, { x: -0.5 - border / 2, y: line }, style);
  }
}

/**
 * Writes a bold text around a point.
 * @type {(ctx: Context, text: string, point: { x: number, y: number }, style: { height: number, colour: string, font?: string }) => void}
 */
export function write(ctx, text, point, { height, colour, font = "sans-serif" }) {
  at(ctx, point, () => {
    // Browsers round or refuse a font that is a fraction of a pixel high, so it is set large and scaled.
    ctx.scale(height / 100, height / 100);
    Object.assign(ctx, { font: `bold 100px ${font}`, textAlign: "center", fillStyle: colour });
    ctx.fillText(text, 0, 35);
  });
}

/** @param {number} radius */
export function circle(radius) {
  const path = new Path2D();
  path.arc(0, 0, radius, 0, TURN);
  return path;
}

/** @type {(ctx: Context, outline: Path2D, colour: string) => void} */
export function fillWithShadow(ctx, outline, colour) {
  const pixels = ctx.getTransform().a;
  ctx.save();
  Object.assign(ctx, { shadowColor: shade(0.65), shadowBlur: pixels * 0.07 });
  Object.assign(ctx, { shadowOffsetX: pixels * 0.025, shadowOffsetY: pixels * 0.045 });
  fill(ctx, outline, colour);
  ctx.restore();
}

/**
 * Dark is basalt crossed by a quartz vein, and Light is speckled limestone.
 * @type {(ctx: Context, side: Side, seed: number, palette: Palette) => void}
 */
export function drawPebble(ctx, side, seed, palette) {
  const random = randomFrom(seed);
  const dark = side === "dark";
  const outline = wornCircle(0.335 + random() * 0.018, 0.17, random);
  if (palette.plain) {
    stroke(ctx, outline, palette[dark ? "light" : "dark"], 0.07);
    return fill(ctx, outline, palette[side]);
  }

  fillWithShadow(ctx, outline, palette[side]);
  ctx.clip(outline);
  const hue = dark ? 180 + random() * 200 : 20 + random() * 30;
  fill(ctx, outline, `hsl(${hue} 40% 55% / ${random() * 0.09})`);

  at(ctx, { x: 0, y: 0 }, () => {
    ctx.rotate(random() * TURN);
    if (dark) drawVein(ctx, random);
    for (let speck = 0; speck < 46; speck++) {
      const tone = dark ? shine(random() * 0.13) : shade(random() * 0.26);
      const point = { x: random() * 0.7 - 0.35, y: random() * 0.7 - 0.35 };
      at(ctx, point, () => fill(ctx, circle(0.004 + random() ** 3 * 0.011), tone));
    }
  });

  const roundness = ctx.createRadialGradient(-0.11, -0.14, 0, -0.05, -0.07, 0.46);
  /** @type {Record<number, string>} */
  const stops = dark
    ? { 0: shine(0.3), 0.3: shine(0.11), 0.62: "#0000", 1: "#000a" }
    : { 0: "#fffc", 0.45: "#fff0", 0.68: shade(0.07), 1: shade(0.42) };
  fill(ctx, outline, blend(roundness, stops));
  stroke(ctx, outline, dark ? "#0007" : shade(0.45), 0.018);
}

/** @type {(ctx: Context, random: () => number) => void} */
function drawVein(ctx, random) {
  const [level, bow] = [0.04 + random() * 0.16, 0.3 + random() * 0.5];
  for (const strand of [0, 0.035, 0.075].slice(0, random() * 3.6)) {
    let drift = level + strand;
    const points = Array.from({ length: 21 }, (_, step) => {
      const x = step / 25 - 0.4;
      drift += (random() - 0.5) * 0.018;
      return `${x} ${drift - bow * x * x}`;
    });
    const vein = new Path2D(`M${points}`);
    stroke(ctx, vein, shine(0.05), 0.05);
    stroke(ctx, vein, shine(strand ? 0.14 : 0.3), 0.005 + random() * 0.012);
  }
}
