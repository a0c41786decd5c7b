// The site's share of storage: versioned JSON under `seega:NAME`. docs/storage.md has the formats.

import { attempt, keys, read, write } from "./storage.js";

const PREFIX = "seega:";
const VERSION = 1;

/** What starts the names under which unreadable texts are kept, once they are in the way. */
export const ASIDE = "aside:";

/** @param {string} name */
export const keyOf = (name) => PREFIX + name;

/** Every name that starts with `start`. */
export const names = (start = "") => keys(keyOf(start)).map((key) => key.slice(PREFIX.length));

/** @param {string} name */
export const textOf = (name) => read(keyOf(name));

/** @param {string} name */
export const asideName = (name) => `${ASIDE}${name}:${Date.now()}`;

/** @param {unknown} data */
export const encode = (data) => JSON.stringify({ version: VERSION, data });

/**
 * The data in a stored text, or undefined if it is absent, damaged or of a later version.
 * @param {string | undefined} text
 * @param {(data: any) => unknown} isValid may also throw
 */
export function decode(text, isValid) {
  if (text === undefined) return undefined;
  return attempt(() => {
    const { version, data } = JSON.parse(text);
    return version === VERSION && isValid(data) ? data : undefined;
  });
}

/**
 * One value under one name.
 * @template T
 */
export class StoredValue {
  /**
   * @param {string} name
   * @param {object} kind
   * @param {T} kind.fallback
   * @param {(data: any) => unknown} kind.isValid
   * @param {(ours: T, theirs: T) => T} kind.merge joins the value here with that of a backup
   */
  constructor(name, { fallback, isValid, merge }) {
    this.name = name;
    this.fallback = fallback;
    this.isValid = isValid;
    this.merge = merge;
  }

  /** @returns {T} */
  get() {
    return decode(textOf(this.name), this.isValid) ?? this.fallback;
  }

  /** Joins more to what is here. @param {T} more */
  add(more) {
    this.update((here) => this.merge(here, more));
  }

  /** Reads afresh before it writes, so that two tabs add to each other's. @param {(value: T) => T} change */
  update(change) {
    const [old, text] = [textOf(this.name), encode(change(this.get()))];
    if (text === old) return;
    const unreadable = old && decode(old, this.isValid) === undefined;
    write(keyOf(this.name), text, unreadable ? { asideKey: keyOf(asideName(this.name)) } : {});
  }
}
