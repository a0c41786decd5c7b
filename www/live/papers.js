// All that one device knows of a live game, as plain JSON.

/** @import { NostrEvent } from "./envelope.js" */
/** @import { Terms } from "./message.js" */
/** @import { Timing } from "./timing.js" */

/**
 * @typedef {object} Papers
 * @property {string} secret from the invitation: whoever has it can read the game
 * @property {string} host the host's public key, as the invitation spells it
 * @property {string} [key] this player's signing key. A watcher has none
 * @property {NostrEvent[]} events the latest accepted message of each player
 * @property {{ terms: Terms, guest: string, names: [string, string], parting?: NostrEvent }} [rematch]
 *   what the game before has settled, and this player's last message in it
 * @property {Timing} [timing]
 * @property {boolean} [byLink] the latest news came in a turn link, so its sender may have no relay
 * @property {boolean} [rewritten] a player has signed two histories that disagree
 */

export {};
