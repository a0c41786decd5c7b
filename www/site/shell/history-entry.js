// The browser's current history entry, in which a view keeps its address and its draft.

/** Safari refuses more than 100 writes in ten seconds, which a held arrow key would make. */
const PERIOD_MS = 10_000;
const PROMPT_WRITES = 40;
const DELAY_MS = 300;

let periodStart = 0;
let writes = 0;

/** Whether there is room for one more write with no delay. */
function mayWriteNow() {
  const now = performance.now();
  if (now - periodStart > PERIOD_MS) [periodStart, writes] = [now, 0];
  return ++writes <= PROMPT_WRITES;
}

/** The entry that is current when this is made. Once it is not, nothing is written. */
export class HistoryEntry {
  /** The address as last written. Back changes it a moment before the router hears. */
  #hash = location.hash;
  #wanted = { hash: location.hash, draft: history.state?.draft };
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #signal;

  /** @param {AbortSignal} signal aborts when the entry is left */
  constructor(signal) {
    this.#signal = signal;
    // A click may be on a link that leaves the entry.
    for (const type of ["click", "pagehide"])
      addEventListener(type, () => this.settle(), { capture: true, signal });
  }

  /** @returns {unknown} */
  get draft() {
    return this.#wanted.draft;
  }

  /** @param {{ hash?: string, draft?: unknown }} change */
  update(change) {
    Object.assign(this.#wanted, change);
    this.#timer ??= setTimeout(() => this.settle(), DELAY_MS);
    if (mayWriteNow()) this.settle();
  }

  /** Makes the write that is being held back, if there is one. */
  settle() {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#signal.aborted || location.hash !== this.#hash) return;
    const { hash, draft } = this.#wanted;
    history.replaceState({ draft }, "", hash || undefined);
    this.#hash = location.hash;
  }
}
