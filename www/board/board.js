import { adoptStyles, h, windowOf } from "../common/dom.js";
import css from "./board.css";
import { Grid } from "./grid.js";
import { Motion } from "./motion.js";
import { Painter } from "./painter.js";
import { paletteProbe, readPalette } from "./palette.js";
import { watchPixels } from "./pixels.js";

/** @import { Translate } from "../common/language.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Landing } from "./motion.js" */
/** @import { Scene, Square, Turn } from "./scene.js" */

/**
 * @typedef {object} BoardOptions
 * @property {Translate} t names the board and its squares, for a screen reader
 * @property {(square: Square) => void} [onPick] without it, the board is a picture
 * @property {string} [label] the picture's description
 * @property {() => void} [onEscape]
 * @property {(landing: Landing, inMs: number) => void} [onLanding]
 */

/** The slab is slow to paint, so the usual one is painted while the rules download. @type {Scene} */
const WHILE_LOADING = { size: 5, stones: {} };

const RACE_MS = 2500;

/** Draws the stones it is given and reports the squares picked. It knows no rule. */
export class Board {
  #painter = new Painter(() => this.#redraw());
  #probe = paletteProbe(() => this.#redraw());
  #motion = new Motion(0, {});
  /** @type {Scene | undefined} */
  #scene;
  /** @type {Point & { square: Square } | undefined} */
  #carried;
  /** @type {(() => void)[]} */
  #awaitingRest = [];
  /** The canvas's width in device pixels, or 0 while nobody can see it. */
  #pixels = 0;
  /** @type {(() => void) | undefined} */
  #cancelFrame;
  #grid;
  #onLanding;

  /** @param {BoardOptions} options */
  constructor({ t, label, onPick, onEscape, onLanding }) {
    this.t = t;
    this.#onLanding = onLanding;
    this.#grid = onPick && new Grid({ pick: onPick, escape: onEscape, carry: this.#carry });
    const picture = onPick ? {} : { role: "img", "aria-label": label };
    const parts = [this.#probe, this.#painter.canvas, this.#grid?.element];
    this.element = h("div", { class: "board", ...picture }, ...parts);
  }

  /** Draws, in whichever shadow root and document the board now is, until the signal aborts. @param {AbortSignal} signal */
  connect(signal) {
    /** @param {number} pixels */
    const resize = (pixels) => {
      this.#pixels = pixels;
      if (signal.aborted) this.#motion.finish();
      this.#draw();
    };
    adoptStyles(/** @type {ShadowRoot} */ (this.element.getRootNode()), css);
    watchPixels(this.#painter.canvas, resize, signal);
    signal.addEventListener("abort", () => resize(0));
  }

  /**
   * @param {Scene} scene
   * @param {Turn | Turn[]} [turn] the turn that led here, to be played out step by step, or many to race through
   */
  show(scene, turn) {
    const fresh = scene.size !== this.#scene?.size;
    if (fresh) {
      this.#motion = new Motion(scene.size, scene.stones, this.#onLanding);
      this.#carried = undefined;
    }
    const visible = this.#pixels > 0 && !this.element.ownerDocument.hidden;
    this.#motion.animated =
      !fresh && visible && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (Array.isArray(turn)) this.#motion.race(turn, RACE_MS);
    else if (turn) this.#motion.play(turn);
    this.#motion.goTo(scene.stones, scene.last?.sacrificed);
    this.#scene = scene;
    this.#grid?.show(scene, this.t);
    this.#redraw();
  }

  /** Skips to the end of the animation. */
  hurry() {
    this.#motion.finish();
    this.#redraw();
  }

  /** Resolves when no stone is moving. @returns {Promise<void>} */
  async settled() {
    if (this.#motion.moving)
      await new Promise((resolve) => this.#awaitingRest.push(() => resolve(undefined)));
  }

  /** A moment of victory for a side's stones, once the others have come to rest. @param {import("./scene.js").Side} side */
  async celebrate(side) {
    await this.settled();
    if (this.#motion.animated)
      (await import("./victory.js").catch(() => {}))?.celebrate(
        this.element,
        this.#scene?.stones ?? {},
        side,
      );
  }

  focus() {
    this.#grid?.focus();
  }

  /** @type {(square: Square, point: Point, isDropped?: boolean) => void} */
  #carry = (square, point, isDropped) => {
    if (isDropped) this.#motion.release(square, point);
    this.#carried = isDropped ? undefined : { square, ...point };
    this.#redraw();
  };

  #redraw() {
    if (this.#cancelFrame) return;
    const view = windowOf(this.element);
    const frame = view.requestAnimationFrame(() => this.#draw());
    this.#cancelFrame = () => view.cancelAnimationFrame(frame);
  }

  #draw() {
    this.#cancelFrame?.();
    this.#cancelFrame = undefined;
    const scene = this.#scene ?? WHILE_LOADING;
    // A stone that was dropped but not moved finds its way home.
    if (!this.#carried && !this.#motion.moving) this.#motion.goTo(scene.stones);
    const pebbles = this.#motion.pebblesAt(performance.now()).map((pebble) => {
      if (pebble.square === this.#carried?.square)
        return { ...pebble, ...this.#carried, lift: 0.7 };
      return pebble.square === scene.selected && scene.phase === "moving"
        ? { ...pebble, lift: 0.15 }
        : pebble;
    });
    const { moving } = this.#motion;
    // Marks describe the final position, so they wait for the stones to reach it.
    const shown = moving ? { size: scene.size, stones: scene.stones } : scene;
    if (this.#pixels) this.#painter.paint(shown, pebbles, readPalette(this.#probe), this.#pixels);
    else this.#painter.release();
    if (moving) this.#redraw();
    else for (const resolve of this.#awaitingRest.splice(0)) resolve();
  }
}

/**
 * Puts a board of its own into `host`, for a diagram or an editor.
 * @param {HTMLElement} host
 * @param {BoardOptions} options
 * @param {AbortSignal} signal
 */
export function mountBoard(host, options, signal) {
  const board = new Board(options);
  host.attachShadow({ mode: "open" }).append(board.element);
  board.connect(signal);
  return board;
}
