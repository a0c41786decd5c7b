// The game of an element that has a `storage-key`.

import { snapshotOf } from "../game/snapshot.js";
import { unlessStandard } from "../game/terms.js";
import { read, write } from "./storage.js";

/** @import { Terms } from "../game/terms.js" */
/** @import { Precautions } from "./storage.js" */

/**
 * Each way of starting has a key of its own, so that a change of attributes costs no game.
 * @type {(name: string, start: Terms & { moves: string, record?: string, fair?: boolean }) => string}
 */
export function storageKey(name, { rules, position, moves, record, fair, clock }) {
  // Released keys are spelled this way, whatever the words mean.
  const words = moves.replace(/, (?=\w\w( |$))/g, ",").split(" ");
  const start = record
    ? [record]
    : [position ?? rules?.size, rules?.ending, unlessStandard(rules?.variant), ...words];
  return ["seega-game", name, ...start, fair && "fair", clock?.join("+")].filter(Boolean).join(":");
}

/**
 * Keeps a snapshot under one key. What cannot be read moves to another key, and is not lost.
 * @param {string} key
 * @param {(code: "storage-failed" | "storage-set-aside") => void} report
 * @returns {import("./writer.js").Keeper}
 */
export function embeddedGame(key, report) {
  /** @type {string | undefined} What this element last read or wrote. */
  let known;
  /** The player is told once, for as long as the writes keep failing. */
  let isFailing = false;

  /** @type {(text: string | undefined, precautions?: Precautions) => boolean} */
  function put(text, precautions) {
    const wasFailing = isFailing;
    known = text;
    isFailing = !write(key, text ?? null, precautions);
    if (isFailing && !wasFailing) report("storage-failed");
    return !isFailing;
  }

  return {
    key,
    save: (contest) => void put(JSON.stringify(snapshotOf(contest))),
    catchUp(open) {
      if (read(key) === known || (known = read(key)) === undefined) return false;
      try {
        open(JSON.parse(known));
        return true;
      } catch {
        let number = 1;
        while (read(`${key}:aside:${number}`) !== undefined) number++;
        if (put(undefined, { asideKey: `${key}:aside:${number}` })) report("storage-set-aside");
        return false;
      }
    },
  };
}
