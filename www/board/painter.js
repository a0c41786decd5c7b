import { at, drawPebble, drawSlab, picture } from "./art.js";
import { h } from "../common/dom.js";
import { borderOf } from "./geometry.js";
import { drawOverStones, drawUnderStones } from "./marks.js";

/** @import { Scene } from "./scene.js" */
/** @import { Pebble } from "./motion.js" */
/** @import { Palette } from "./palette.js" */

/** @typedef {Map<string, HTMLCanvasElement>} Pictures */

/** @type {Map<string, WeakRef<Pictures>>} Boards that look alike share their pictures, for as long as one shows. */
const picturesByLook = new Map();

/** @param {string} look */
function picturesFor(look) {
  for (const [key, held] of picturesByLook) if (!held.deref()) picturesByLook.delete(key);
  const pictures = picturesByLook.get(look)?.deref() ?? new Map();
  picturesByLook.set(look, new WeakRef(pictures));
  return pictures;
}

/** @type {typeof import("./annotations.js") | undefined} The first turns do without these, so they load later. */
let annotations;
export const loadAnnotations = async () => (annotations = await import("./annotations.js"));

/** @type {typeof import("./sand.js") | undefined} Until it has come, the usual slab stands in. */
let sand;
const loadSand = async () => (sand = await import("./sand.js"));

/** @param {Scene} scene */
const isAnnotated = ({ marks = {}, threatened, phase, sacrificing, last }) =>
  phase === "over" ||
  sacrificing ||
  last?.sacrificed ||
  threatened?.length ||
  Object.keys(marks).length > 0;

/** Paints frames from pictures of the slab and the pebbles, each drawn once for a size and a palette. */
export class Painter {
  canvas = h("canvas", { "aria-hidden": "true" });
  /** @type {Pictures} */
  #pictures = new Map();
  #look = "";
  #onStale;

  /** @param {() => void} onStale called when there is more to paint, or the browser has dropped the pixels, as phones do to hidden tabs */
  constructor(onStale) {
    this.#onStale = onStale;
    this.canvas.addEventListener("contextrestored", () => {
      this.#pictures.clear();
      onStale();
    });
  }

  /** Gives back the memory of the pixels, until the next `paint`. */
  release() {
    if (!this.#look) return;
    this.#look = "";
    this.#pictures = new Map();
    this.canvas.width = this.canvas.height = 1;
  }

  /**
   * @param {Scene} scene
   * @param {Pebble[]} pebbles
   * @param {Palette} palette
   * @param {number} pixels the canvas's width in device pixels
   */
  paint(scene, pebbles, palette, pixels) {
    const { size } = scene;
    if (palette.sand && !sand) loadSand().then(this.#onStale, () => {});
    const art = (palette.sand && sand) || { drawSlab, drawPebble };
    const look = JSON.stringify([size, pixels, palette, art === sand]);
    if (look !== this.#look) {
      this.#look = look;
      this.#pictures = picturesFor(look);
      this.canvas.width = this.canvas.height = pixels;
    }
    const ctx = this.canvas.getContext("2d");
    if (!ctx) return;
    const scale = pixels / (size + 2 * borderOf(size));
    const origin = (0.5 + borderOf(size)) * scale;

    ctx.resetTransform();
    ctx.clearRect(0, 0, pixels, pixels);
    const slab = this.#picture("slab", pixels, scale, origin, (pen) =>
      art.drawSlab(pen, size, palette),
    );
    ctx.drawImage(slab, 0, 0);
    ctx.setTransform(scale, 0, 0, scale, origin, origin);
    annotations?.drawGlow(ctx, scene, palette);
    drawUnderStones(ctx, scene, palette);

    const span = Math.ceil(scale * 1.1);
    for (const { x, y, side, seed, lift, alpha } of [...pebbles].sort((a, b) => a.lift - b.lift)) {
      const pebble = this.#picture(side + seed, span, scale, span / 2, (pen) =>
        art.drawPebble(pen, side, seed, palette),
      );
      const width = span * (1 + lift * 0.3);
      // A pebble at rest lands on whole pixels, where it stays sharp.
      const snap = lift ? Number : Math.round;
      at(ctx, { x, y: y - lift * 0.12 }, () => {
        const { e, f } = ctx.getTransform();
        ctx.resetTransform();
        ctx.globalAlpha = alpha;
        ctx.drawImage(pebble, snap(e - width / 2), snap(f - width / 2), width, width);
      });
    }
    drawOverStones(ctx, scene, palette);
    if (annotations) annotations.drawAnnotations(ctx, scene, palette);
    else if (isAnnotated(scene)) loadAnnotations().then(this.#onStale, () => {});
  }

  /** @type {(key: string, ...recipe: Parameters<typeof picture>) => HTMLCanvasElement} */
  #picture(key, ...recipe) {
    const canvas = this.#pictures.get(key) ?? picture(...recipe);
    this.#pictures.set(key, canvas);
    return canvas;
  }
}
