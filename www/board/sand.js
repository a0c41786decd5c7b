// The sand theme: hollows scooped by hand, pebbles and date stones. Units and light are those of art.js.
import {
  blend,
  fillWithShadow,
  drawCoordinates,
  drawGrains,
  drawPebble as drawRoundPebble,
  fill,
  picture,
  randomFrom,
  shade,
  shine,
  stroke,
} from "./art.js";
import { borderOf } from "./geometry.js";

const { abs, exp, floor, hypot, max, min, sin } = Math;

/** Sand has no sharp edge, so its relief is worked out this many pixels wide, and stretched. */
const RELIEF_PIXELS = 360;

/** @type {Record<number, ImageData>} By size of board, so that resizing a window stays quick. */
const reliefs = {};

/** A smooth hump, 1 high at 0. @type {(distance: number, width: number) => number} */
const hump = (distance, width) => exp(-((distance / width) ** 2));

/** How high the sand lies at a point. @type {(x: number, y: number, size: number) => number} */
function heightAt(x, y, size) {
  // No hand scoops two hollows alike.
  x += 0.016 * sin(y * 7.3 + x * 2.1) + 0.014 * sin(x * 4.4 - y * 1.7);
  y += 0.016 * sin(x * 6.7 - y * 2.6) + 0.014 * sin(y * 4.1 + x * 1.3);
  const middle = (size - 1) / 2;
  const fromCentre = max(abs(x - middle), abs(y - middle));
  /** @param {number} along */
  const offset = (along) => along - max(0, min(size - 1, floor(along + 0.5)));
  const fromHollow = hypot(offset(x), offset(y));
  const hollow = 0.028 * hump(fromHollow - 0.47, 0.08) - 0.18 * hump(fromHollow ** 2, 0.14);
  // The wind's ripples are left only round the board, and a finger has drawn a square round the centre.
  const wind = ((x * 0.6 + y) * 95) / size + 2 * sin(x * 2.2 - y);
  const ripples = 0.0016 * size * sin(wind) * min(1, max(0, fromCentre - middle - 0.45) * 6);
  return hollow + ripples - 0.045 * hump(fromCentre - 0.5, 0.04);
}

/** Translucent light and shade, from the slope and the depth. @type {(size: number, start: number, width: number) => ImageData} */
function reliefOf(size, start, width) {
  const image = new ImageData(RELIEF_PIXELS, RELIEF_PIXELS);
  /** @param {number} pixel */
  const placeOf = (pixel) => start + ((pixel + 0.5) * width) / RELIEF_PIXELS;
  for (let pixel = 0; pixel < RELIEF_PIXELS ** 2; pixel++) {
    const [x, y] = [placeOf(pixel % RELIEF_PIXELS), placeOf(floor(pixel / RELIEF_PIXELS))];
    const height = heightAt(x, y, size);
    const light = (height - heightAt(x - 0.006, y - 0.009, size)) * 9000 + height * 370;
    image.data.set(light > 0 ? [255, 244, 208, light * 1.1] : [96, 48, 8, -light], pixel * 4);
  }
  return image;
}

/** @type {typeof import("./art.js").drawSlab} */
export function drawSlab(ctx, size, palette) {
  const border = borderOf(size);
  const [start, width] = [-0.5 - border, size + 2 * border];
  const ground = new Path2D();
  ground.roundRect(start, start, width, width, width * 0.035);
  ctx.clip(ground);
  fill(ctx, ground, palette.board);
  const relief = (reliefs[size] ??= reliefOf(size, start, width));
  const shading = picture(RELIEF_PIXELS, 1, 0, (pen) => pen.putImageData(relief, 0, 0));
  ctx.drawImage(shading, start, start, width, width);
  drawGrains(ctx, start, width, randomFrom(size), 3600);
  drawCoordinates(ctx, size, border, palette);
}

/** Dark is a date stone with its groove upward. @type {typeof drawRoundPebble} */
export function drawPebble(ctx, side, seed, palette) {
  if (side === "light") {
    ctx.scale(0.9, 0.9);
    return drawRoundPebble(ctx, side, seed, palette);
  }
  const random = randomFrom(seed);
  const lie = new DOMMatrix()
    .rotate(random() * 110 - 65)
    .scale(0.0094 + random() * 0.0008, 0.0088 + random() * 0.0018);
  /** @param {string} outline in hundredths of a square */
  const laid = (outline) => {
    const path = new Path2D();
    path.addPath(new Path2D(outline), lie);
    return path;
  };
  const body = laid("M-41 0C-41-25 30-27 41-5Q43 0 41 5C30 27-41 25-41 0");
  fillWithShadow(ctx, body, palette.dark);
  ctx.clip(body);
  fill(ctx, body, `rgb(170 80 20 / ${random() * 0.2})`);
  for (let wrinkle = 0; wrinkle < 24; wrinkle++) {
    const along = random() * 76 - 38;
    stroke(ctx, laid(`M${along} ${random() * 40 - 26}q3 6 0 12`), shine(0.07), 0.012);
  }
  const bend = random() * 8 - 4;
  for (const width of [0.06, 0.12, 0.18])
    stroke(ctx, laid(`M-28 0Q0 ${bend} 29 0`), "#e9a56030", width);
  const roundness = ctx.createRadialGradient(-0.08, -0.12, 0, 0, 0, 0.45);
  fill(ctx, body, blend(roundness, { 0: shine(0.14), 0.5: shade(0), 1: shade(0.5) }));
  fill(ctx, laid(`M-37 0Q0 ${bend - 6} 38 0Q0 ${bend + 6} -37 0`), "#170a02");
  stroke(ctx, body, "#170a0288", 0.035);
}
