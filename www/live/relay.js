// One connection to one Nostr relay (NIP-01), kept up for as long as a game is open.

import { LONGEST_CONTENT } from "./envelope.js";

/** @import { NostrEvent } from "./envelope.js" */

/**
 * @typedef {object} Client
 * @property {() => object[]} filters what to ask for
 * @property {() => NostrEvent[]} outbox what the relay should hold
 * @property {(events: unknown[], source: "live" | "stored") => void} hear
 * @property {() => void} changed
 */

const SUBSCRIPTION = "game";
const LONGEST_FRAME = LONGEST_CONTENT + 1000;
const MOST_STORED = 50;

/** A relay that takes longer to answer counts as lost. */
const PATIENCE_MS = 8000;

/** The waits before each new try. The last goes on for ever. */
const RETRY_MS = [250, 1000, 2000, 4000, 8000, 15_000, 30_000];

/** A connection can die without a word, so a quiet one is asked again now and then. */
const QUIET_MS = 60_000;

export class Relay {
  /** @type {"connecting" | "open" | "refusing" | "lost"} It stays lost while it tries again. */
  state = "connecting";
  /** @type {Set<string>} The events that the relay has taken on this connection. */
  taken = new Set();
  /** @type {Set<string>} Those that it has yet to answer. */
  #sent = new Set();
  /** @type {unknown[] | undefined} Its stored events, while they are coming. */
  #stored;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #failures = 0;
  #url;
  #client;

  /**
   * @param {string} url
   * @param {Client} client
   */
  constructor(url, client) {
    this.#url = url;
    this.#client = client;
  }

  /** Connects at once, or checks that the connection still works. */
  wake() {
    if (!this.#socket) this.#connect();
    else if (!this.#stored) this.#subscribe();
  }

  /** Sends what the relay lacks. It reads first, in case this player has gone further elsewhere. */
  publish() {
    if (!this.#socket || this.#stored) return;
    for (const event of this.#client.outbox()) {
      if (this.taken.has(event.id) || this.#sent.has(event.id)) continue;
      this.#sent.add(event.id);
      this.#socket.send(JSON.stringify(["EVENT", event]));
      this.#awaitAnswer();
    }
  }

  close() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = undefined;
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    // Closing a socket that is still opening would be logged as an error.
    socket.onopen = () => socket.close();
    if (socket.readyState === WebSocket.OPEN) socket.close();
  }

  #connect() {
    this.#stored = [];
    this.#sent.clear();
    try {
      this.#socket = new WebSocket(this.#url);
    } catch {
      return this.#fail("lost");
    }
    this.#socket.onopen = () => this.#subscribe();
    this.#socket.onmessage = ({ data }) => this.#read(data);
    this.#socket.onclose = () => this.#fail("lost");
    this.#awaitAnswer();
  }

  #subscribe() {
    this.#stored = [];
    this.#socket?.send(JSON.stringify(["REQ", SUBSCRIPTION, ...this.#client.filters()]));
    this.#awaitAnswer();
  }

  /** @param {unknown} data */
  #read(data) {
    const [type, subject, body, reason] = parse(data);
    if (type === "OK") return this.#acknowledge(subject, body, reason);
    if (subject !== SUBSCRIPTION) return;
    if (type === "CLOSED") this.#fail("refusing");
    else if (type === "EOSE") this.#catchUp();
    else if (type === "EVENT" && !this.#stored) this.#client.hear([body], "live");
    else if (type === "EVENT" && this.#stored && this.#stored.length < MOST_STORED)
      this.#stored.push(body);
  }

  #catchUp() {
    const stored = this.#stored;
    if (!stored) return;
    this.#stored = undefined;
    if (this.state !== "refusing" || !this.#client.outbox().length) this.state = "open";
    // What it has just sent is what it holds. It may have forgotten the rest.
    this.taken = new Set(stored.map((event) => Object(event).id));
    this.#client.hear(stored, "stored");
    this.publish();
    this.#settle();
  }

  /** @type {(id: string, isTaken: unknown, reason: unknown) => void} */
  #acknowledge(id, isTaken, reason) {
    const isRefused = isTaken !== true && !String(reason).startsWith("duplicate:");
    // Only the first of the outbox is this player's latest message. Some relays refuse without an id.
    const isVital = id ? id === this.#client.outbox()[0]?.id : this.#sent.size > 0;
    if (isRefused && isVital) return this.#fail("refusing");
    if (!this.#sent.delete(id)) return;
    this.taken.add(id);
    this.#settle();
  }

  /** Once everything is answered, the connection is known to be good. */
  #settle() {
    if (!this.#socket) return;
    if (!this.#sent.size && !this.#stored) {
      this.state = "open";
      this.#failures = 0;
      this.#after(QUIET_MS, () => this.wake());
    }
    this.#client.changed();
  }

  #awaitAnswer() {
    this.#after(PATIENCE_MS, () => this.#fail("lost"));
  }

  /** @param {"refusing" | "lost"} state */
  #fail(state) {
    this.close();
    this.state = state;
    this.taken.clear();
    this.#after(RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)], () => this.#connect());
    this.#client.changed();
  }

  /** @type {(ms: number, action: () => void) => void} */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}

/** @param {unknown} data @returns {any[]} */
function parse(data) {
  try {
    const frame = typeof data === "string" && data.length <= LONGEST_FRAME && JSON.parse(data);
    return Array.isArray(frame) ? frame : [];
  } catch {
    return [];
  }
}
