/** @import { Snapshot } from "../game/timeline.js" */

/**
 * Each way of starting has a key of its own, so that a change of attributes costs no game.
 * @type {(name: string, start: { size: number, ending: string, position?: string, moves: string, record?: string }) => string}
 */
export function storageKey(name, { size, ending, position, moves, record }) {
  if (record) return ["seega-game", name, record].join(":");
  // Released keys are spelled this way, whatever the words mean.
  const words = moves
    .replace(/, (?=\w\w( |$))/g, ",")
    .split(" ")
    .filter(Boolean);
  return ["seega-game", name, position ?? size, ending, ...words].join(":");
}

/** Keeps a snapshot in `localStorage`. What cannot be read moves to another key, and is not lost. */
export class SavedGame {
  #report;
  /** After a failure nothing is written: the player is told once, and unread data stays. */
  #failed = false;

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
    this.#attempt(() => {
      const text = localStorage.getItem(this.key);
      if (text === null) return;
      try {
        open(JSON.parse(text));
      } catch {
        this.#setAside(text);
      }
    });
  }

  /** @param {Snapshot} snapshot */
  save(snapshot) {
    this.#attempt(() => localStorage.setItem(this.key, JSON.stringify(snapshot)));
  }

  /**
   * Calls back whenever another tab plays on in this game, until the signal aborts.
   * @param {Window} view
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  watch(view, onChange, signal) {
    view.addEventListener("storage", ({ key }) => key === this.key && onChange(), { signal });
  }

  /** @param {string} text */
  #setAside(text) {
    let number = 1;
    while (localStorage.getItem(`${this.key}:aside:${number}`) !== null) number++;
    localStorage.setItem(`${this.key}:aside:${number}`, text);
    localStorage.removeItem(this.key);
    this.#report("storage-set-aside");
  }

  /** @param {() => void} action */
  #attempt(action) {
    if (this.#failed) return;
    try {
      action();
    } catch {
      this.#failed = true;
      this.#report("storage-failed");
    }
  }
}
