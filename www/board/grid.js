import { h, isShortcut } from "../common/dom.js";
import { MARGIN, centreOf, pointOf, rowsOf, squareAt } from "./geometry.js";

/** @import { Scene, Square } from "./scene.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Translate } from "../common/language.js" */

/**
 * @typedef {object} Handlers
 * @property {(square: Square) => void} pick
 * @property {() => void} [escape]
 * @property {(square: Square, point: Point, isDropped?: boolean) => void} carry a stone is being dragged
 */

/** How far a press travels, in squares, before it is a drag and not an unsteady tap. */
const DRAG_START = 0.2;

/** The cells over the canvas. They name the squares, and turn clicks, drags and keys alike into picks. */
export class Grid {
  /** @type {Map<Square, HTMLElement>} */
  #cells = new Map();
  /** @type {Scene} */
  #scene = { size: 0, stones: {} };
  /** @type {{ id: number, square: Square, start: Point, dragging: boolean } | undefined} */
  #press;
  #dragged = false;
  #handlers;

  /** @param {Handlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
    this.element = h("div", {
      role: "grid",
      onclick: (event) => this.#click(event),
      onkeydown: (event) => this.#key(event),
      onfocusin: (event) => this.#rove(event.target),
      onpointerdown: (event) => this.#down(event),
      onpointermove: (event) => this.#move(event),
      onpointerup: (event) => this.#up(event),
      onpointercancel: (event) => this.#up(event),
      // Chromium would take a quick drag for a fling, and swallow the tap that follows it.
      ontouchmove: (event) => this.#press?.dragging && event.cancelable && event.preventDefault(),
    });
    this.element.style.inset = `${MARGIN * 100}%`;
  }

  /** @type {(scene: Scene, t: Translate) => void} */
  show(scene, t) {
    if (scene.size !== this.#scene.size) this.#build(scene.size);
    this.#scene = scene;
    this.element.setAttribute("aria-label", t("board", { size: scene.size }));
    for (const [square, cell] of this.#cells) {
      const held = square === scene.selected;
      cell.setAttribute("aria-label", nameOf(square, scene, t));
      cell.setAttribute("aria-selected", `${held}`);
      const isMovable = held || !!scene.movable?.includes(square);
      cell.classList.toggle("movable", scene.phase !== "placing" && isMovable);
      cell.toggleAttribute("data-final", isMovable && !!scene.sacrificing);
      cell.classList.toggle("target", !!scene.targets?.some((target) => target.square === square));
    }
  }

  focus() {
    [...this.#cells.values()].find((cell) => cell.tabIndex === 0)?.focus({ preventScroll: true });
  }

  /** @param {number} size */
  #build(size) {
    const cellOf = (/** @type {Square} */ square) =>
      h("div", { role: "gridcell", "data-square": square, tabindex: -1 });
    const rows = rowsOf(size).map((row) => row.map(cellOf));
    this.#cells = new Map(rows.flat().map((cell) => [cell.dataset.square ?? "", cell]));
    this.#press = undefined;
    this.element.replaceChildren(...rows.map((row) => h("div", { role: "row" }, ...row)));
    this.#rove(this.#cells.get(centreOf(size)));
  }

  /** The board is one tab stop: the square that last had the focus. @param {EventTarget} [focused] */
  #rove(focused) {
    for (const cell of this.#cells.values()) cell.tabIndex = cell === focused ? 0 : -1;
  }

  /** Taps arrive as clicks, which the browser withholds from a swipe. @param {MouseEvent} event */
  #click(event) {
    const square = squareOf(event);
    const endsDrag = this.#dragged && event.detail > 0;
    this.#dragged = false;
    if (square && !endsDrag) this.#handlers.pick(square);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const square = squareOf(event);
    if (!square || isShortcut(event)) return;
    const { size, selected } = this.#scene;
    const { x, y } = pointOf(square, size);
    /** @type {Record<string, Point>} */
    const moves = {
      ArrowLeft: { x: x - 1, y },
      ArrowRight: { x: x + 1, y },
      ArrowUp: { x, y: y - 1 },
      ArrowDown: { x, y: y + 1 },
      Home: { x: 0, y },
      End: { x: size - 1, y },
    };
    const move = moves[event.key];
    if (move) this.#cells.get(squareAt(move, size))?.focus({ preventScroll: true });
    else if (event.key === "Escape" && selected) this.#handlers.escape?.();
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat) this.#handlers.pick(square);
    event.preventDefault();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (!event.isPrimary || event.button !== 0) return;
    this.#dragged = false;
    const square = squareOf(event);
    const cell = square && this.#cells.get(square);
    // A stone that a pick would give up must not be lost to a drag.
    if (!cell || this.#scene.sacrificing) return;
    // A finger on any other square scrolls the page. A mouse may try any stone, and hear why not.
    const { phase, stones } = this.#scene;
    const tried = event.pointerType === "mouse" && phase === "moving" && square in stones;
    if (!tried && !cell.classList.contains("movable")) return;
    this.#press = { id: event.pointerId, square, start: this.#pointAt(event), dragging: false };
    cell.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    const point = this.#pointAt(event);
    if (!press.dragging) {
      if (Math.hypot(point.x - press.start.x, point.y - press.start.y) < DRAG_START) return;
      press.dragging = true;
      if (this.#scene.selected !== press.square) this.#handlers.pick(press.square);
    }
    if (this.#scene.selected === press.square) this.#handlers.carry(press.square, point);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    this.#press = undefined;
    if (!press.dragging) return;
    this.#dragged = true;
    const cancelled = event.type === "pointercancel";
    const point = cancelled ? press.start : this.#pointAt(event);
    const square = squareAt({ x: Math.round(point.x), y: Math.round(point.y) }, this.#scene.size);
    this.#handlers.carry(press.square, point, true);
    const isElsewhere = square !== press.square && this.#cells.has(square);
    if (isElsewhere && this.#scene.selected === press.square) this.#handlers.pick(square);
  }

  /** Offsets from the pressed cell hold however a host turns or scales the board. @param {PointerEvent} event */
  #pointAt({ target, offsetX, offsetY }) {
    const { dataset, offsetWidth, offsetHeight } = /** @type {HTMLElement} */ (target);
    const { x, y } = pointOf(dataset.square ?? "", this.#scene.size);
    return { x: x + offsetX / offsetWidth - 0.5, y: y + offsetY / offsetHeight - 0.5 };
  }
}

/** @param {Event} event */
const squareOf = (event) => /** @type {HTMLElement} */ (event.target).dataset.square;

/** All that the canvas shows of a square, in words. @type {(square: Square, scene: Scene, t: Translate) => string} */
function nameOf(square, scene, t) {
  const { size, stones, phase, movable, targets, bound, sacrificing, threatened, marks } = scene;
  const target =
    phase === "placing" && !bound ? undefined : targets?.find((option) => option.square === square);
  const facts = [
    square,
    square === centreOf(size) && t("square.centre"),
    t(`square.${stones[square] ?? "empty"}`),
    movable?.includes(square) && t(sacrificing ? "square.sacrifice" : "square.movable"),
    target && t(bound ? "square.place" : "square.target"),
    target?.captures.length && t("square.captures", { squares: target.captures }),
    threatened?.includes(square) && t("square.threatened"),
    [marks?.rings, marks?.arrows].flat(2).includes(square) && t("square.marked"),
    marks?.values?.[square] && t(`square.${marks.values[square]}`),
    marks?.counts?.[square] && t("square.count", { count: marks.counts[square] }),
  ];
  return facts.filter(Boolean).join(t("comma"));
}
