import { adoptStyles, h } from "./dom.js";
import { MARGIN } from "./geometry.js";
import { Grid } from "./grid.js";
import { Motion } from "./motion.js";
import { Painter } from "./painter.js";
import { PALETTE_CSS, paletteProbe, readPalette } from "./palette.js";

/** @import { PlayedTurn, Side, Square, State } from "../seega.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Marks } from "./types.js" */
/** @import { Landing } from "./motion.js" */
/** @import { Words } from "./words.js" */

/**
 * @typedef {Pick<State, "size" | "stones">
 *   & Partial<Pick<State, "phase" | "selected" | "movable" | "targets" | "threatened">>
 *   & { last?: Pick<PlayedTurn, "placed" | "steps">, marks?: Marks, winner?: Side }} Scene
 */

/**
 * @typedef {object} BoardOptions
 * @property {Words} words
 * @property {(square: Square) => void} [onPick] without it, the board is a picture
 * @property {string} [label] the picture's description
 * @property {() => void} [onEscape]
 * @property {(landing: Landing, inMs: number) => void} [onLanding]
 */

export const BOARD_CSS = `${PALETTE_CSS}
.board {
  position: relative; aspect-ratio: 1; direction: ltr; border-radius: 3.5%;
  box-shadow: 0 2px 0 #3a230d99, 0 4px 12px #2e180440;
  -webkit-user-select: none; user-select: none; -webkit-tap-highlight-color: transparent;
}
canvas { position: absolute; inset: 0; width: 100%; height: 100%; }
[role=grid] { position: absolute; inset: ${MARGIN * 100}%; display: grid; }
[role=row] { display: flex; }
[role=gridcell] { flex: 1; border-radius: 22%; outline: none; touch-action: manipulation; }
[role=gridcell]:focus-visible { outline: 3px solid #14100c; outline-offset: -3px; box-shadow: 0 0 0 2px #fff; }
.target { cursor: pointer; }
.movable { cursor: grab; touch-action: none; }
@media (hover: hover) {
  .target:hover { background: radial-gradient(closest-side, #fff8e455 80%, transparent 88%); }
}
@media (forced-colors: active) { .board { outline: 1px solid; } }`;

/** The slab is slow to paint, so the usual one is painted while the rules download. @type {Scene} */
const WHILE_LOADING = { size: 5, stones: {} };

/** Draws the stones it is given and reports the squares picked. It knows no rule. */
export class Board {
  #painter = new Painter(() => this.#redraw());
  #probe = paletteProbe(() => this.#redraw());
  #observer = new ResizeObserver(([entry]) => this.#resize(entry));
  #motion = new Motion(0, {});
  /** @type {Scene | undefined} */
  #scene;
  /** @type {Point & { square: Square } | undefined} */
  #carried;
  /** @type {(() => void)[]} */
  #awaitingRest = [];
  #pixels = 0;
  #frame = 0;
  #grid;
  #onLanding;

  /** @param {BoardOptions} options */
  constructor({ words, label, onPick, onEscape, onLanding }) {
    this.words = words;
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

  /** Starts following the board's size on screen. */
  connect() {
    try {
      this.#observer.observe(this.#painter.canvas, { box: "device-pixel-content-box" });
    } catch {
      this.#observer.observe(this.#painter.canvas); // Safari does not report device pixels.
    }
  }

  /** Stops all work until the next `connect`. */
  destroy() {
    this.#observer.disconnect();
    this.#pixels = 0;
    this.hurry();
  }

  /**
   * @param {Scene} scene
   * @param {PlayedTurn} [turn] the turn that led here, to be played out step by step
   */
  show(scene, turn) {
    const fresh = scene.size !== this.#scene?.size;
    if (fresh) {
      this.#motion = new Motion(scene.size, scene.stones, this.#onLanding);
      this.#carried = undefined;
    }
    const visible = this.#pixels > 0 && !document.hidden;
    this.#motion.animated =
      !fresh && visible && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (turn) this.#motion.play(turn);
    this.#motion.goTo(scene.stones);
    this.#scene = scene;
    this.#grid?.show(scene, this.words);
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

  /** @param {ResizeObserverEntry | undefined} entry */
  #resize(entry) {
    if (!entry) return;
    const estimate = entry.contentRect.width * devicePixelRatio;
    const exact = entry.devicePixelContentBoxSize?.[0]?.inlineSize ?? 0;
    // Emulated screens report CSS pixels as device pixels.
    this.#pixels = Math.abs(exact - estimate) < 2 ? exact : Math.round(estimate);
    this.#draw();
  }

  #redraw() {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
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
  adoptStyles(root, BOARD_CSS);
  root.replaceChildren(board.element);
  board.connect();
  return board;
}
