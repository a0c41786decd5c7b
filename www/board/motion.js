import { pointOf } from "./geometry.js";

/** @import { Side, Square, Turn } from "./scene.js" */
/** @import { Point } from "./geometry.js" */
/** @typedef {Record<Square, Side>} Stones */
/** @typedef {Point & { side: Side, seed: number, square: Square, lift: number, alpha: number }} Pebble */
/** @typedef {{ start: number, end: number, tweens: [Pebble, Pebble][] }} Beat */
/** @typedef {"place" | "step" | "capture"} Landing */

const BEAT_MS = { place: 190, step: 220, capture: 260 };
/** The breath before a turn that the person did not enter, so that the eye can follow it. */
const PAUSE_MS = 220;
const ALOFT = { lift: 1, alpha: 0 };

/** Turns changes of position into a queue of short beats, and says where each pebble is at any instant. */
export class Motion {
  /** @type {Map<Square, Pebble>} Where the pebbles lie once every beat has played. */
  #resting = new Map();
  /** @type {Beat[]} */
  #beats = [];
  #size;
  #onLanding;

  /**
   * @param {number} size
   * @param {Stones} stones those that lie on the board from the start
   * @param {(landing: Landing, inMs: number) => void} [onLanding]
   */
  constructor(size, stones, onLanding) {
    this.#size = size;
    this.goTo(stones);
    this.#onLanding = onLanding;
  }

  /** Whether to animate at all. */
  animated = false;

  get moving() {
    return this.#beats.length > 0;
  }

  finish() {
    this.#beats = [];
  }

  /** Lets a dragged pebble go where it is: the next change carries it on from there. @type {(square: Square, point: Point) => void} */
  release(square, point) {
    const pebble = this.#resting.get(square);
    if (pebble) this.#resting.set(square, { ...pebble, ...point });
  }

  /** Plays a turn one stone and one step at a time. @param {Turn} turn */
  play({ side, placed, steps, sacrificed }) {
    const stones = Object.fromEntries(this.#pebbles.map((pebble) => [pebble.square, pebble.side]));
    this.#queue(PAUSE_MS, new Map(this.#resting));
    for (const square of placed) this.goTo(Object.assign(stones, { [square]: side }));
    if (sacrificed && delete stones[sacrificed]) this.goTo(stones, true);
    for (const { from, to, captures } of steps) {
      for (const square of [from, ...captures]) delete stones[square];
      this.goTo(Object.assign(stones, { [to]: side }));
    }
  }

  /** Plays many turns in about `ms`, in silence. @type {(turns: Turn[], ms: number) => void} */
  race(turns, ms) {
    const onLanding = this.#onLanding;
    this.#onLanding = undefined;
    for (const turn of turns) this.play(turn);
    this.#onLanding = onLanding;
    const now = performance.now();
    const pace = Math.min(1, ms / ((this.#beats.at(-1)?.end ?? Infinity) - now));
    for (const beat of this.#beats) {
      beat.start = now + (beat.start - now) * pace;
      beat.end = now + (beat.end - now) * pace;
    }
  }

  /**
   * Animates the difference: a stone that has a new neighbouring square slides, then others leave and arrive.
   * @param {Stones} stones
   * @param {unknown} [isSacrifice] a stone that leaves by itself then does so as a captured one does
   */
  goTo(stones, isSacrifice) {
    const gone = this.#pebbles.filter(({ square, side }) => stones[square] !== side);
    const come = Object.entries(stones).filter(
      ([at, side]) => this.#resting.get(at)?.side !== side,
    );

    const slid = new Map(this.#pebbles.map((each) => [each.square, this.#on(each.square, each)]));
    // One that was dragged and let go lies off its square.
    const isAstray = this.#pebbles.some(({ square, x, y }) => this.#distance(square, { x, y }) > 0);
    let landing = /** @type {Landing | undefined} */ (undefined);
    for (const [square, side] of come) {
      /** @param {Pebble} pebble */
      const isBeside = (pebble) => this.#distance(square, pointOf(pebble.square, this.#size)) === 1;
      const origin = gone.find((pebble) => pebble.side === side && isBeside(pebble));
      if (!origin || slid.has(square) || !slid.delete(origin.square)) continue;
      slid.set(square, this.#on(square, origin));
      landing = "step";
    }
    if (landing || isAstray) this.#queue(BEAT_MS.step, slid, landing);

    const kept = new Map([...slid].filter(([square, { side }]) => stones[square] === side));
    const arrivals = come.filter(([square]) => !kept.has(square));
    if (!arrivals.length && kept.size === slid.size) return;
    for (const [square, side] of arrivals)
      kept.set(square, this.#on(square, { side, seed: this.#seedFor(square) }));
    const kind = (landing || isSacrifice) && !arrivals.length ? "capture" : "place";
    this.#queue(BEAT_MS[kind], kept, kind);
  }

  /** @param {number} now @returns {Pebble[]} */
  pebblesAt(now) {
    this.#beats = this.#beats.filter((beat) => beat.end > now);
    const [beat] = this.#beats;
    if (!beat) return this.#pebbles;
    const elapsed = Math.max(0, (now - beat.start) / (beat.end - beat.start));
    const eased = elapsed * elapsed * (3 - 2 * elapsed);
    return beat.tweens.map(([from, to]) => {
      /** @param {"x" | "y" | "lift" | "alpha"} key */
      const between = (key) => from[key] + (to[key] - from[key]) * eased;
      const hop = from.square === to.square ? 0 : Math.sin(eased * Math.PI) / 3;
      const [x, y] = [between("x"), between("y")];
      return { ...to, x, y, lift: between("lift") + hop, alpha: between("alpha") };
    });
  }

  /** @type {(ms: number, next: Map<Square, Pebble>, landing?: Landing) => void} */
  #queue(ms, next, landing) {
    const now = performance.now();
    const start = Math.max(now, this.#beats.at(-1)?.end ?? 0);
    const leaving = new Map(this.#pebbles.map((pebble) => [pebble.seed, pebble]));
    /** @type {Beat["tweens"]} */
    const tweens = [];
    for (const pebble of next.values()) {
      tweens.push([leaving.get(pebble.seed) ?? { ...pebble, ...ALOFT }, pebble]);
      leaving.delete(pebble.seed);
    }
    for (const pebble of leaving.values()) tweens.push([pebble, { ...pebble, ...ALOFT }]);
    this.#resting = next;
    if (this.animated) this.#beats.push({ start, end: start + ms, tweens });
    const inMs = start - now + (landing === "capture" ? 0 : ms * 0.8);
    if (landing) this.#onLanding?.(landing, this.animated ? inMs : 0);
  }

  /** A seed gives a pebble its looks and its identity: the square's own, unless a pebble on the board has it. @param {Square} square */
  #seedFor(square) {
    const used = new Set(this.#pebbles.map((pebble) => pebble.seed));
    let seed = parseInt(square, 36);
    while (used.has(seed)) seed += 1000;
    return seed;
  }

  /** @type {(square: Square, pebble: { side: Side, seed: number }) => Pebble} */
  #on(square, { side, seed }) {
    return { side, seed, square, ...pointOf(square, this.#size), lift: 0, alpha: 1 };
  }

  get #pebbles() {
    return [...this.#resting.values()];
  }

  /** @type {(square: Square, point: Point) => number} */
  #distance(square, point) {
    const { x, y } = pointOf(square, this.#size);
    return Math.hypot(x - point.x, y - point.y);
  }
}
