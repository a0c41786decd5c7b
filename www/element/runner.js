/** @import { Controller } from "../game/controller.js" */

/** Lets a controller run while its element is on a page and its board is not the engine's. */
export class Runner {
  /** A fair start is on its way, and nobody plays until it comes. */
  isAwaitingBoard = false;
  /** @type {AbortController | undefined} The game is being played out: by the engine, then on the board. */
  playOut;
  #isAwake = false;
  #controller;
  #onBusy;

  /**
   * @param {Controller} controller
   * @param {() => void} onBusy
   */
  constructor(controller, onBusy) {
    this.#controller = controller;
    this.#onBusy = onBusy;
  }

  get isBusy() {
    return this.isAwaitingBoard || !!this.playOut;
  }

  wake() {
    this.#isAwake = true;
    this.#update();
  }

  sleep() {
    this.#isAwake = false;
    this.stopAwaitingEnd();
  }

  /** @param {boolean} isAwaited */
  awaitBoard(isAwaited) {
    if (isAwaited === this.isAwaitingBoard) return;
    this.isAwaitingBoard = isAwaited;
    this.#update();
    if (isAwaited) this.#onBusy();
  }

  /** Holds the game still while the engine plays it out. The signal aborts if it changes all the same. */
  awaitEnd() {
    const { signal } = (this.playOut = new AbortController());
    this.#update();
    this.#onBusy();
    return signal;
  }

  stopAwaitingEnd() {
    this.playOut?.abort();
    this.playOut = undefined;
    this.#update();
  }

  #update() {
    if (this.#isAwake && !this.isBusy) this.#controller.start();
    else this.#controller.stop();
  }
}
