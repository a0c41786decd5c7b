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
  #stopWatching;
  /** @type {(() => void) | undefined} */
  #cancelFrame;
  #grid;
  #onLanding;

  /** @param {BoardOptions} options */
  constructor({ t, label, onPick, onEscape, onLanding }) {
    this.t = t;
    this.#onLanding = onLanding;
    this.#grid =
      onPick &&
      new Grid({
        pick: onPick,
        escape: () => onEscape?.(),
        carry: (square, point) => this.#carry({ square, ...point }),
        release: (square, point) => {
          this.#motion.release(square, point);
          this.#carry(undefined);
        },
      });
    const picture = onPick ? {} : { role: "img", "aria-label": label };
    this.element = h(
      "div",
      { class: "board", ...picture },
      this.#probe,
      this.#painter.canvas,
      this.#grid?.element,
    );
  }

  /** Starts drawing, in whichever shadow root and document the board now is. */
  connect() {
    adoptStyles(/** @type {ShadowRoot} */ (this.element.getRootNode()), css);
    this.#stopWatching = watchPixels(this.#painter.canvas, (pixels) => {
      this.#pixels = pixels;
      this.#draw();
    });
  }

  /** Stops all work until the next `connect`. */
  destroy() {
    this.#stopWatching?.();
    this.#pixels = 0;
    this.#motion.finish();
    this.#draw();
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
    this.#motion.goTo(scene.stones);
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

  focus() {
    this.#grid?.focus();
  }

  /** @param {Point & { square: Square } | undefined} carried */
  #carry(carried) {
    this.#carried = carried;
    this.#redraw();
  }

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
 */
export function mountBoard(host, options) {
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  const board = new Board(options);
  root.replaceChildren(board.element);
  board.connect();
  return board;
}
