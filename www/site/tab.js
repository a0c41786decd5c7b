// The game that this tab is playing, kept safe from reloads and from other tabs.

import { choices, emptyRecord, examine, load, newName, newSlot, withGame } from "./saves.js";
import { attempt, decode, encode, readText, remove, store, write } from "./storage.js";

/** @import { Slot } from "./saves.js" */

/** In sessionStorage, which no other tab can change. */
const OWN_COPY = "seega:tab";

/** The name of the game last played in any tab. */
const latest = store("latest", "", (name) => typeof name === "string");

/** @type {Slot | undefined} */
let current;

/**
 * After a reload, the game that the tab had; in a new tab, the latest one if it is unfinished;
 * failing that, a new one.
 * @param {() => void} [onUnreadable] told if the game to resume cannot be read
 */
export async function currentGame(onUnreadable) {
  if (current) return current;
  const own = await ownGame();
  const slot = own ?? (await unfinishedGame(onUnreadable)) ?? (await firstGame());
  if (current) return current;
  current = slot;
  if (own) await rescue(own);
  remember(slot);
  return slot;
}

/** Makes a game this tab's. @param {Slot} slot */
export function takeUp(slot) {
  current = slot;
  keep(slot);
}

/** Saves a game. If another tab has changed it meanwhile, it goes on under a new name. @param {Slot} slot */
export function keep(slot) {
  writeApart(slot);
  if (slot === current) latest.update(() => slot.name);
}

/** @param {string} name */
export function deleteGame(name) {
  remove(name);
  if (current?.name === name) remember((current = freshGame()));
}

/** Reloads the page. The game rides in the tab's history, which works even with storage blocked. */
export function reloadWithGame() {
  if (current) history.replaceState({ game: copyOf(current) }, "");
  location.reload();
}

function ownGame() {
  const carried = history.state?.game;
  if (carried) history.replaceState(null, "");
  return examine(decode(carried ?? attempt(() => sessionStorage.getItem(OWN_COPY)), Boolean));
}

/** @param {() => void} [onUnreadable] */
async function unfinishedGame(onUnreadable) {
  const name = latest.get();
  const slot = await load(name);
  if (!slot && readText(name)) onUnreadable?.();
  const betweenMatchGames = slot?.save.match && !slot.save.match.first;
  return betweenMatchGames || !slot?.state.outcome ? slot : undefined;
}

const freshGame = () =>
  newSlot({ ...choices.get(), opponent: "computer" }, emptyRecord(choices.get()));

/** Levels 1 and 2 are quick and need no trained data, so the first click need not wait for a worker. */
async function firstGame() {
  const slot = freshGame();
  const { side, level, snapshot } = slot.save;
  if (side === "dark" || level > 2) return slot;
  snapshot.record = await withGame(snapshot.record, (game) => {
    game.play(game.bestTurn({ level }).turn);
    return game.record();
  });
  return slot;
}

/** @param {Slot} slot */
function writeApart(slot) {
  if (readText(slot.name) !== slot.text) slot.name = newName();
  slot.text = write(slot.name, slot.save);
  if (slot === current) remember(slot);
}

/** @param {Slot} slot */
const copyOf = ({ name, save, text }) => encode({ name, save, text });

/** @param {Slot} slot */
function remember(slot) {
  // A copy that cannot be renewed must not outlive the game's later clicks.
  attempt(() => sessionStorage.removeItem(OWN_COPY));
  attempt(() => sessionStorage.setItem(OWN_COPY, copyOf(slot)));
}

/** Saves this tab's game apart, unless what is stored under its name holds all of it. @param {Slot} slot */
async function rescue(slot) {
  if (readText(slot.name) === slot.text) return;
  const [ours, stored] = await Promise.all([examine(slot), load(slot.name)]);
  if (ours && !stored?.line.startsWith(ours.line)) writeApart(slot);
}

addEventListener("storage", () => {
  if (!current) return;
  if (readText(current.name)) return rescue(current);
  // Another tab has deleted the game. It stays on this board, and only a click saves it again.
  current.text = undefined;
  remember(current);
});
