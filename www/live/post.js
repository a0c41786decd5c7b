// Carries a table's messages to and from every relay of the site.

import { KIND } from "./envelope.js";
import { Relay } from "./relay.js";

/** @import { Verdict } from "./ledger.js" */
/** @import { Table } from "./table.js" */

const MOST_APPLICANTS = 20;

export class Post {
  #relays;
  #table;

  /**
   * Nothing connects until `wake`.
   * @param {string[]} urls
   * @param {Table} table
   * @param {{ heard: (verdicts: Verdict[]) => void, changed: () => void }} observer
   */
  constructor(urls, table, observer) {
    this.#table = table;
    /** @type {import("./relay.js").Client} */
    const client = {
      filters: () => this.#filters(),
      outbox: () => this.#outbox(),
      hear(events, source) {
        // Oldest first, so that the host seats the first who asked.
        const inOrder = events.toSorted((a, b) => Object(a).created_at - Object(b).created_at);
        observer.heard(inOrder.map((event) => table.receive(event, source)));
      },
      changed: () => {
        if (this.isDelivered) table.noteSent();
        observer.changed();
      },
    };
    this.#relays = urls.map((url) => new Relay(url, client));
  }

  get status() {
    const states = this.#relays.map(({ state }) => state);
    const best = /** @type {const} */ (["open", "connecting", "refusing"]);
    return {
      state: best.find((state) => states.includes(state)) ?? /** @type {const} */ ("lost"),
      open: states.filter((state) => state === "open").length,
      all: states.length,
    };
  }

  /** Whether a relay in reach holds this player's latest message. */
  get isDelivered() {
    const id = this.#table.ownEvent?.id;
    return !id || this.#relays.some(({ taken }) => taken.has(id));
  }

  wake() {
    for (const relay of this.#relays) relay.wake();
  }

  publish() {
    for (const relay of this.#relays) relay.publish();
  }

  close() {
    for (const relay of this.#relays) relay.close();
  }

  /** The players are asked for by name, so that no crowd of others can push them out of the answer. */
  #filters() {
    const { mailbox, players, isSettled } = this.#table;
    const all = { kinds: [KIND], "#d": [mailbox] };
    return [
      { ...all, authors: players },
      ...(isSettled ? [] : [{ ...all, limit: MOST_APPLICANTS }]),
    ];
  }

  /** After this player's message comes the other's, which a relay may have forgotten while they are away. */
  #outbox() {
    const { ownEvent, papers, course } = this.#table;
    if (!ownEvent) return [];
    const parting = course?.players.length ? undefined : papers.rematch?.parting;
    const others = papers.events.filter((event) => event !== ownEvent);
    return [ownEvent, ...others, ...(parting ? [parting] : [])];
  }
}
