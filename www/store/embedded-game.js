// The game of an element that has a `storage-key`.

import { read, watch, write } from "./storage.js";

/** @import { Snapshot } from "../game/timeline.js" */
/** @import { Precautions } from "./storage.js" */

/**
 * Each way of starting has a key of its own, so that a change of attributes costs no game.
 * @type {(name: string, start: { size: number, ending: string, position?: string, moves: string, record?: string, fair?: boolean, clock?: number[] }) => string}
 */
export function storageKey(name, { size, ending, position, moves, record, fair, clock }) {
  const manner = [fair && "fair", clock?.join("+")].filter(Boolean);
  if (record) return ["seega-game", name, record, ...manner].join(":");
  // Released keys are spelled this way, whatever the words mean.
  const words = moves
    .replace(/, (?=\w\w( |$))/g, ",")
    .split(" ")
    .filter(Boolean);
  return ["seega-game", name, position ?? size, ending, ...words, ...manner].join(":");
}

/** Keeps a snapshot under one key. What cannot be read moves to another key, and is not lost. */
export class SavedGame {
  #report;
  /** @type {string | undefined} What this element last read or wrote. */
  #text;
  /** The player is told once, for as long as the writes keep failing. */
  #isFailing = false;

  /**
   * @param {string} key
   * @param {(code: "storage-failed" | "storage-set-aside") => void} report
   */
  constructor(key, report) {
    this.key = key;
    this.#report = report;
  }

  /** @param {(snapshot: Snapshot) => void} open throws if the snapshot is unreadable or newer */
  load(open) {
    this.#text = read(this.key);
    if (this.#text === undefined) return;
    try {
      open(JSON.parse(this.#text));
    } catch {
      if (this.#write(null, { asideKey: this.#freeAsideKey() })) this.#report("storage-set-aside");
    }
  }

  /** @param {Snapshot} snapshot */
  save(snapshot) {
    this.#write(JSON.stringify(snapshot));
  }

  /**
   * Calls back whenever another tab has played on in this game, until the signal aborts.
   * @param {Window} view
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  watch(view, onChange, signal) {
    watch(() => read(this.key) !== this.#text && onChange(), signal, view);
  }

  /** @type {(text: string | null, precautions?: Precautions) => boolean} */
  #write(text, precautions) {
    const wasFailing = this.#isFailing;
    this.#text = text ?? undefined;
    this.#isFailing = !write(this.key, text, precautions);
    if (this.#isFailing && !wasFailing) this.#report("storage-failed");
    return !this.#isFailing;
  }

  #freeAsideKey() {
    let number = 1;
    while (read(`${this.key}:aside:${number}`) !== undefined) number++;
    return `${this.key}:aside:${number}`;
  }
}
