// Versioned values in localStorage. The formats are described in docs/storage.md.

const PREFIX = "seega:";
const VERSION = 1;

/** The names under which unreadable values are kept once they are in the way. */
export const ASIDE = "aside:";

/**
 * What could not be written, so that the page works as usual until it is closed.
 * @type {Map<string, string>}
 */
const unsaved = new Map();

/** @type {() => void} */
let fail;

/** Resolves when a write first fails, because storage is blocked or full. */
export const storageFailure = new Promise((resolve) => (fail = () => resolve(undefined)));

/**
 * Even naming `localStorage` throws when it is blocked.
 * @template T
 * @param {() => T} action
 */
export function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** @param {string} name */
const storedText = (name) => attempt(() => localStorage.getItem(PREFIX + name)) ?? undefined;

/** @param {string} name */
export const readText = (name) => unsaved.get(name) ?? storedText(name);

/**
 * The value in a stored text, or undefined if it is absent, damaged or of a later version.
 * @param {string | undefined} text
 * @param {(value: any) => unknown} isValid may also throw
 */
export function decode(text, isValid) {
  return attempt(() => {
    const { version, data } = JSON.parse(text ?? "");
    return version === VERSION && isValid(data) ? data : undefined;
  });
}

/** @param {unknown} data */
export const encode = (data) => JSON.stringify({ version: VERSION, data });

/**
 * Stores a value, and returns the text it was stored as.
 * @param {string} name
 * @param {unknown} data
 * @param {string} [displaced] unreadable text under that name, to be set aside first
 */
export function write(name, data, displaced) {
  const text = encode(data);
  try {
    if (displaced) localStorage.setItem(`${PREFIX}${ASIDE}${name}:${Date.now()}`, displaced);
    localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
    fail();
  }
  return text;
}

/** @param {string} name */
export function remove(name) {
  unsaved.delete(name);
  attempt(() => localStorage.removeItem(PREFIX + name));
}

/** Every name that starts with `start`. @param {string} start */
export function names(start) {
  const stored = (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unsaved.keys()])].filter((name) => name.startsWith(start));
}

/**
 * One value under one name.
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @param {(value: any) => unknown} isValid
 * @returns {import("./view.js").Store<T>}
 */
export function store(name, fallback, isValid) {
  return {
    get: () => decode(readText(name), isValid) ?? fallback,
    update(change) {
      const stored = storedText(name);
      const unreadable = decode(stored, isValid) === undefined;
      write(name, change(this.get()), unreadable ? stored : undefined);
    },
  };
}
