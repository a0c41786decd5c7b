// A stored game: how one is made, summarised, read and written.

import { attempt } from "../common/attempt.js";
import { now, skew } from "../common/time.js";
import { SIDES } from "../game/seat.js";
import { snapshotOf } from "../game/snapshot.js";
import { NAME_TAGS, unlessStandard, withRecord } from "../game/terms.js";
import { fromVersion1 } from "./migration.js";
import { isStrength } from "./settings.js";
import { announce, write } from "./storage.js";
import { decode, encode, keyOf, textOf } from "./values.js";

/** @import { Contest, State } from "../seega-page.js" */
/** @import { Pairing, Save, Slot, SummarisedSlot } from "./save.js" */

const VERSION = 2;
const PEOPLE = ["local", "link", "live", "study"];
const COMPUTERS = ["computer", "practice", "guided"];

/** What starts the name of every game. */
export const GAME = "game:";

/** The tag by which a link is known to continue a stored game. */
export const ID_TAG = "Id";

/** A list has no room for more of a player's name, and the record has all of it. */
const LONGEST_NAME = 100;

/** A finished live game is followed for this long, in case of a confirmation or a rematch. */
const LINGER_MS = 30 * 24 * 3600_000;

export const randomId = () => Math.random().toString(36).slice(2, 7);
export const newName = () => GAME + Date.now().toString(36) + randomId();

/** @type {(pairing: Pairing, contest: Contest) => SummarisedSlot} */
export const newSlot = (pairing, contest) => ({ name: newName(), save: saveOf(pairing, contest) });

/** A game as it stands now. @type {(earlier: Pairing, contest: Contest) => SummarisedSlot["save"]} */
export const saveOf = (earlier, contest) =>
  withSummary({ ...earlier, snapshot: snapshotOf(contest), changed: Date.now() }, contest);

/** @type {(save: Save, contest: Contest) => SummarisedSlot["save"]} */
export function withSummary(save, contest) {
  const state = contest.state();
  const { size, history, position, side, outcome, tags } = state;
  const [dark, light] = SIDES.map((each) => tags[NAME_TAGS[each]]?.slice(0, LONGEST_NAME));
  // A computer is not charged while nobody runs it, and a live game keeps its own time.
  const isCharged = save.kind === "local" || (save.strength && side === save.side);
  const since = isCharged ? save.snapshot.clock?.since : undefined;
  const summary = {
    size,
    variant: unlessStandard(state.variant),
    turns: history.length,
    position,
    toPlay: side,
    begun: isBegun(save, state),
    outcome,
    deadline: since && since + (contest.times(now(), history.length)?.[side] ?? Infinity),
    id: tags[ID_TAG],
    names: dark && light ? { dark, light } : undefined,
    title: save.kind === "study" ? tags.Event?.slice(0, LONGEST_NAME) : undefined,
  };
  return { ...save, summary };
}

/**
 * A fresh board, with at most the computer's first turn, is not worth keeping, unless it invites a friend.
 * @type {(save: Save, state: State) => boolean}
 */
function isBegun(save, { onBoard, history, outcome }) {
  const { kind, side, match, start, snapshot, live } = save;
  if (isRemote(save)) return !live?.withdrawn;
  if (outcome || kind === "study" || match?.first || snapshot.redo) return true;
  if (start || kind === "guided")
    return history.some((turn) => kind === "local" || turn.side === side);
  const hasComputerOpened = kind === "computer" && side === "light" && history.length === 1;
  return onBoard.dark + onBoard.light > (hasComputerOpened ? 2 : 0);
}

/** @param {Pairing} pairing */
export const isRemote = ({ kind }) => kind === "link" || kind === "live";

/** Whether a friend who is elsewhere waits for this player. @param {Save} save */
export const isPlayersTurn = ({ summary, ...save }) =>
  isRemote(save) && summary?.toPlay === save.side && summary.begun && !summary.outcome;

/** Whether the site should be connected for this game. @param {Save} save */
export const awaitsNews = ({ live, summary, changed }) =>
  !!live && !live.closed && (!summary?.outcome || Date.now() - changed < LINGER_MS);

/** Whether its clock has run out since it was stored. @param {Save} save */
export const isOverdue = ({ summary }) => now() + skew() >= (summary?.deadline ?? Infinity);

/** @param {Slot} slot @returns {slot is SummarisedSlot} */
export const isSummarised = (slot) => !!slot.save.summary && !isOverdue(slot.save);

/** The save that data of any version stands for, if it has the form of one. @type {(data: any) => Save | undefined} */
export const asSave = (data) =>
  attempt(() => {
    const save = data.kind ? data : fromVersion1(data);
    const { kind, side, strength, snapshot, changed } = save;
    const hasPlayers = COMPUTERS.includes(kind) ? isStrength(strength) : PEOPLE.includes(kind);
    const isDated = typeof changed === "number" && !Number.isNaN(new Date(changed).getTime());
    const hasGame = [1, 2].includes(snapshot.version) && typeof snapshot.record === "string";
    return hasPlayers && SIDES.includes(side) && isDated && hasGame ? save : undefined;
  });

/**
 * The game under a name, if it has the form of one. What has not stays where it is.
 * @param {string} name
 * @returns {Slot | undefined}
 */
export function readSlot(name, text = textOf(name)) {
  const save = asSave(decode(text, Boolean, VERSION) ?? decode(text, Boolean));
  return save && { name, save };
}

/** @param {Save} save */
export const textOfSave = (save) => encode(save, VERSION);

/** @param {Slot} slot */
export function writeSlot({ name, save }) {
  write(keyOf(name), textOfSave(save), { spareKey: keyOf(newName()) });
  if (isRemote(save)) announce(keyOf(name));
}

/**
 * The turns of a game as text, which starts with that of each earlier moment in it. Any part of a study
 * may change, so no version of one starts with another.
 * @param {Save} save
 */
export const lineOf = ({ kind, snapshot: { record } }) =>
  attempt(() =>
    withRecord(record, (game) => (kind === "study" ? JSON.stringify(record) : game.line())),
  );
