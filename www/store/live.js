// A live game among the stored games. Its save also holds the seat: the keys and the signed messages.

import { removeGame } from "./catalogue.js";
import { GAME, readSlot, withSummary, writeSlot } from "./games.js";
import { names } from "./values.js";

/** @import { Snapshot } from "../game/timeline.js" */
/** @import { Papers } from "../live/papers.js" */
/** @import { Side, State } from "../seega.js" */
/** @import { Save } from "./games.js" */

/** @typedef {Save & { live: Papers }} LiveSave */

const LIVE = `${GAME}live-`;

/** A save must name a level, though no computer plays in this one. */
const LEVEL = 1;

/** The route that opens a stored live game. @param {Save} save */
export function liveRoute(save) {
  const { secret, host } = /** @type {LiveSave} */ (save).live ?? {};
  return `live/${secret}/${host}`;
}

/** @param {string} name */
function readLive(name) {
  const save = /** @type {LiveSave | undefined} */ (readSlot(name)?.save);
  return save?.live instanceof Object ? [save] : [];
}

/** The save of one game, followed by any other versions of it that a backup has brought. @param {string} secret */
export const liveSaves = (secret) =>
  names(LIVE + secret)
    .sort()
    .flatMap(readLive)
    .filter(({ live }) => live.secret === secret);

export const allLiveSaves = () => names(LIVE).flatMap(readLive);

/**
 * Stores a game if it has changed, and says whether it had.
 * @param {{ live: Papers, side: Side, snapshot: Snapshot }} game
 * @param {State} state
 */
export function keepLive(game, state) {
  const name = LIVE + game.live.secret;
  const [old] = readLive(name);
  /** @param {typeof game} save */
  const essence = ({ live, snapshot }) => JSON.stringify([live, snapshot]);
  if (old && essence(old) === essence(game)) return false;
  const changed = Math.max(Date.now(), (old?.changed ?? 0) + 1);
  const save = /** @type {Save} */ ({ opponent: "live", level: LEVEL, ...game, changed });
  writeSlot({ name, save: withSummary(save, state) });
  return true;
}

/** Removes the other versions of a game, once their messages have joined its own. @param {string} secret */
export const dropVersions = (secret) => names(`${LIVE}${secret}~`).forEach(removeGame);

/** Removes a game whose seat has gone to another, unless that other is in this browser too. @param {Papers} papers */
export function forgetLive({ secret, key }) {
  if (readLive(LIVE + secret)[0]?.live.key === key) removeGame(LIVE + secret);
}
