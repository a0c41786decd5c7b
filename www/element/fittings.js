/** @import { Settings } from "./attributes.js" */
/** @import { Session } from "./session.js" */
/** @import { View } from "./view.js" */

/** @typedef {{ element: HTMLElement, view: View, session: Session }} Parts */
/** @typedef {(parts: Parts, signal: AbortSignal) => unknown} Fit Fits an element out, until the signal aborts. */

/** @type {Record<"kiosk" | "faceToFace", () => Promise<{ fit: Fit }>>} */
const MODULES = {
  kiosk: () => import("./kiosk/kiosk.js"),
  faceToFace: () => import("./table/table.js"),
};

/** What few boards need, and so is loaded only when an attribute asks for it. */
export class Fittings {
  /** @type {Map<string, AbortController>} */
  #fitted = new Map();
  /** @type {Promise<unknown>} Settles when all that is wanted is in place, or has failed to load. */
  loaded = Promise.resolve();

  /**
   * @param {Parts} parts
   * @param {Settings} [settings] without them, everything is taken off
   */
  update(parts, settings) {
    for (const name of /** @type {(keyof typeof MODULES)[]} */ (Object.keys(MODULES))) {
      if (!settings?.[name]) {
        this.#fitted.get(name)?.abort();
        this.#fitted.delete(name);
      } else if (!this.#fitted.has(name)) {
        const life = new AbortController();
        this.#fitted.set(name, life);
        const fitting = MODULES[name]().then(
          ({ fit }) => life.signal.aborted || fit(parts, life.signal),
          // The game can be played without it, and the next update tries again.
          () => life.signal.aborted || this.#fitted.delete(name),
        );
        this.loaded = Promise.all([this.loaded, fitting]);
      }
    }
  }
}
