// A contest as plain JSON. docs/element.md describes the fields.

import { skew } from "../common/time.js";
import { Contest } from "./wasm.js";

/** @import { Side, Square } from "../seega.js" */

/**
 * @typedef {{ kind: "count" | "draw" | "take-back", by: Side, ply: number, declined?: boolean }} MadeOffer
 *
 * @typedef {object} Snapshot
 * @property {1 | 2} version 2 in a variant
 * @property {string} record
 * @property {Square[]} entry
 * @property {{ record: string, entry: Square[], undos: number[] }} [redo]
 * @property {MadeOffer} [offer]
 * @property {MadeOffer[]} [earlierOffers]
 * @property {number} [askedAt]
 * @property {number} [finishedFrom]
 * @property {boolean} [assisted]
 * @property {{ since?: number, spent?: number }} [clock]
 */

/** Throws if the snapshot is damaged, or of a later version. @param {Snapshot | undefined} snapshot */
export const restore = (snapshot) => Contest.restore(snapshot, skew());

/** @type {(contest: Contest) => Snapshot} */
export const snapshotOf = (contest) => contest.snapshot(skew());
