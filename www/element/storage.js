/** @import { Snapshot } from "./types.js" */

/**
 * Keeps one element's game in `localStorage`, as a snapshot beside the attributes it started from.
 * What cannot be used is moved to another key, never deleted.
 */
export class SavedGame {
  #key;
  #report;
  /** After a failure nothing is written, so the player is told once and unread data stays as it is. */
  #failed = false;

  /**
   * @param {string} name
   * @param {(code: "storage-failed" | "storage-set-aside") => void} report
   */
  constructor(name, report) {
    this.name = name;
    this.#key = `seega-game:${name}`;
    this.#report = report;
  }

  /** @param {StorageEvent} event */
  wasChangedBy(event) {
    return event.key === this.#key;
  }

  /**
   * @param {string} start the attributes that the game must have started from
   * @param {(snapshot: Snapshot) => void} open throws if the snapshot is unreadable or newer
   */
  load(start, open) {
    this.#attempt(() => {
      const text = localStorage.getItem(this.#key);
      if (text === null) return;
      try {
        const saved = JSON.parse(text);
        if (saved.start !== start) throw new Error("The game was saved for other attributes");
        open(saved);
      } catch {
        this.#setAside(text);
      }
    });
  }

  /** @type {(start: string, snapshot: Snapshot) => void} */
  save(start, snapshot) {
    this.#attempt(() => localStorage.setItem(this.#key, JSON.stringify({ ...snapshot, start })));
  }

  /** @param {string} text */
  #setAside(text) {
    let number = 1;
    while (localStorage.getItem(`${this.#key}:aside:${number}`) !== null) number++;
    localStorage.setItem(`${this.#key}:aside:${number}`, text);
    localStorage.removeItem(this.#key);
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
