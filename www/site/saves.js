// Saved games, and the one among them that this tab is playing.

import { loadRules } from "../element/rules.js";
import { attempt, decode, names, readText, remove, store, write } from "./storage.js";

/** @import { Ending, Side, State } from "../seega.js" */

/**
 * What the New game dialog asks.
 * @typedef {object} Choices
 * @property {"computer" | "human" | "link"} opponent
 * @property {Side} side the person's; between two people at one board, the first player's
 * @property {number} level
 * @property {number} size
 * @property {Ending} ending
 */

/**
 * @typedef {Pick<Choices, "opponent" | "side" | "level"> & {
 *   snapshot: { version: 1, record: string, entry: string[] },
 *   changed: number,
 *   match?: { first?: string },
 * }} Save `match.first` is the record of game one, during game two
 */

/** A save, its name in storage, and its text as this tab last saw it there. */
/** @typedef {{ name: string, save: Save, text?: string }} Slot */

/** @typedef {Slot & { state: State }} LoadedSlot */

const GAME = "game:";
const TAB_KEY = "seega:tab";
export const LEVELS = [1, 2, 3, 4, 5, 6];
export const SIZES = [5, 7, 9];

/** @param {any} value */
const namesPlayers = ({ opponent, side, level }) =>
  ["computer", "human", "link"].includes(opponent) &&
  ["dark", "light"].includes(side) &&
  LEVELS.includes(level);

export const choices = store(
  "choices",
  /** @type {Choices} */ ({ opponent: "computer", side: "light", level: 2, size: 5, ending: "count" }),
  (value) => namesPlayers(value) && SIZES.includes(value.size) && ["count", "draw"].includes(value.ending),
);

/** The name of the game last played in any tab. */
const latest = store("latest", "", (name) => typeof name === "string");

/** @type {Slot | undefined} */
let current;

/**
 * @param {Choices} choices
 * @returns {Save}
 */
export const newSave = ({ opponent, side, level, size, ending }, record = `[Size "${size}"] [Ending "${ending}"]`) => ({
  opponent,
  side,
  level,
  snapshot: { version: 1, record, entry: [] },
  changed: Date.now(),
});

/** @param {Save} save */
export const newSlot = (save) => ({
  name: GAME + Date.now().toString(36) + Math.random().toString(36).slice(2, 8),
  save,
});

/**
 * Reads a record, lends the game to `use`, and frees it.
 * @template T
 * @param {string} record
 * @param {(game: import("../seega.js").Game) => T} use
 */
export async function withGame(record, use) {
  const game = (await loadRules()).Game.fromRecord(record);
  try {
    return use(game);
  } finally {
    game.free();
  }
}

/** @param {Pick<Save["snapshot"], "record"> & { entry?: string[] }} snapshot */
export const stateOf = ({ record, entry = [] }) =>
  withGame(record, (game) => {
    for (const square of entry) game.pick(square);
    return game.state();
  });

/**
 * A stored game, unless it is missing, damaged or of a later version. Those stay where they are.
 * @param {string} name
 * @returns {Promise<LoadedSlot | undefined>}
 */
export async function load(name) {
  const text = readText(name);
  /** @type {Save | undefined} */
  const save = decode(text, (value) => namesPlayers(value) && value.snapshot.version === 1 && new Date(value.changed).toJSON());
  if (!save) return undefined;
  await loadRules();
  try {
    if (save.match?.first) await stateOf({ record: save.match.first });
    return { name, save, text, state: await stateOf(save.snapshot) };
  } catch {
    return undefined;
  }
}

/** Every game worth listing, latest first, and the names of those that cannot be read. */
export async function loadAll() {
  const all = names(GAME);
  const slots = await Promise.all(all.map(load));
  const games = slots.filter((slot) => slot !== undefined).filter(isBegun);
  return {
    games: games.sort((a, b) => b.save.changed - a.save.changed),
    unreadable: all.filter((_, index) => !slots[index]),
  };
}

/** A fresh board, with at most the computer's first stones, is not worth keeping. @param {LoadedSlot} slot */
function isBegun({ save, state }) {
  const stones = state.onBoard.dark + state.onBoard.light;
  const computerOpened = save.opponent === "computer" && save.side === "light" && state.history.length === 1;
  return stones > (computerOpened ? 2 : 0) || Boolean(state.outcome || save.match?.first);
}

/**
 * This tab's game. After a reload it is the one the tab had; in a new tab, the latest one if it
 * is unfinished; failing that, a new one.
 * @param {() => void} [onUnreadable] told if the game to resume cannot be read
 */
export async function currentGame(onUnreadable) {
  if (current) return current;
  const handedOver = history.state?.game;
  if (handedOver) history.replaceState(null, "");
  const own = attempt(() => sessionStorage.getItem(TAB_KEY));
  const name = own ?? latest.get();
  /** @type {Slot & { state?: State } | undefined} */
  const stored = handedOver ?? (await load(name));
  if (!stored && name && readText(name)) onUnreadable?.();
  const matchGoesOn = stored?.save.match && !stored.save.match.first;
  const resumed = own || matchGoesOn || !stored?.state?.outcome ? stored : undefined;
  current ??= resumed ?? newSlot(newSave({ ...choices.get(), opponent: "computer" }));
  rememberInTab(current);
  return current;
}

/** Makes a game this tab's. The one it replaces stays saved. @param {Slot} slot */
export async function switchTo(slot) {
  const old = await load((await currentGame()).name);
  if (old && old.name !== slot.name && !isBegun(old)) remove(old.name);
  current = slot;
  keep(slot);
}

/** Saves a game that this tab has just played or opened. @param {Slot} slot */
export function keep(slot) {
  writeOwn(slot);
  latest.update(() => slot.name);
}

/** @param {string} name */
export function deleteGame(name) {
  remove(name);
  if (current?.name === name) current = undefined;
}

/** Reloads the page. The game rides in the tab's history, which works even when storage is full. */
export function reloadWithGame() {
  history.replaceState({ game: current }, "");
  location.reload();
}

/** If another tab has changed the stored game, this tab goes on under a new name. @param {Slot} slot */
function writeOwn(slot) {
  if (readText(slot.name) !== slot.text) slot.name = newSlot(slot.save).name;
  slot.text = write(slot.name, slot.save);
  rememberInTab(slot);
}

/** @param {Slot} slot */
const rememberInTab = ({ name }) => attempt(() => sessionStorage.setItem(TAB_KEY, name));

// Another tab has played on in this tab's game: keep this side of the fork too.
addEventListener("storage", () => {
  const text = current && readText(current.name);
  if (current && text && text !== current.text) writeOwn(current);
});
