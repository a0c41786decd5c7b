// A live game among the stored games. Its save also holds the seat: the keys and the signed messages.

import { attempt } from "../common/attempt.js";
import { removeGame } from "./catalogue.js";
import { GAME, readSlot, saveOf, writeSlot } from "./games.js";
import { keyOf, names, textOf } from "./values.js";

/** @import { LiveGame } from "../live/game.js" */

const LIVE = `${GAME}live-`;

/** @typedef {{ secret: string, host: string, variant?: string }} Invitation */

/** What follows `#live`. With the variant first, a release that knows none refuses the address. @param {Invitation} seat */
export const livePath = ({ variant, secret, host }) =>
  variant ? [variant, secret, host] : [secret, host];

/** The route that opens a live game. @param {Invitation} seat */
export const liveRoute = (seat) => ["live", ...livePath(seat)].join("/");

/** Those of all the games, or that of one followed by any other versions of it that a backup has brought. */
export const liveSaves = (secret = "") =>
  names(LIVE + secret)
    .sort()
    .map((name) => readSlot(name)?.save)
    .flatMap((save) => (save?.kind === "live" && save.live instanceof Object ? [save] : []));

/** Keeps one live game in step with its stored copies. */
export class LiveKeeper {
  /** The stored texts as last seen. */
  #texts = "";
  #name;
  #game;

  /** @param {LiveGame} game */
  constructor(game) {
    this.#game = game;
    this.#name = LIVE + game.seat.secret;
    this.key = keyOf(this.#name);
  }

  /** Whether the game was stored, and the player has deleted it. */
  get isDeleted() {
    return !!this.#texts && !textOf(this.#name);
  }

  /** Adds to the game whatever another tab, or a backup, has stored of it. Says whether there was any. */
  catchUp() {
    if (this.isDeleted || this.#texts === this.#read()) return false;
    this.#texts = this.#read();
    const { secret, key } = this.#game.seat;
    for (const save of liveSaves(secret))
      if (save.live.key === key) attempt(() => this.#game.join(save));
    return true;
  }

  /** Stores the game if it has changed. A watcher has no seat to keep, nor has a guest who came too late. */
  save() {
    const { side, seat: live, contest } = this.#game;
    const old = readSlot(this.#name)?.save;
    if (this.isDeleted || !contest) return;
    if (!side || (live.withdrawn && live.closed)) {
      if (old && old.live?.key === live.key) removeGame(this.#name);
      return void (this.#texts = "");
    }
    const save = saveOf({ kind: "live", side, live }, contest);
    if (save.snapshot.record === old?.snapshot.record) save.changed = old.changed;
    if (JSON.stringify(save) !== JSON.stringify(old)) writeSlot({ name: this.#name, save });
    // The messages of its other versions have joined its own.
    for (const name of names(`${this.#name}~`))
      if (readSlot(name)?.save.live?.key === live.key) removeGame(name);
    this.#texts = this.#read();
  }

  #read() {
    return names(this.#name).map(textOf).join();
  }
}
