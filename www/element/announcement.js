import { isBound } from "./status.js";

/** @import { Controller } from "../game/controller.js" */
/** @import { Change } from "../game/seat.js" */
/** @import { Status } from "./status.js" */
/** @import { Words } from "./words.js" */

/**
 * What a screen reader is told of a change: what has happened, then what is to be done.
 * @type {(change: Change, status: Status, controller: Controller, words: Words) => string}
 */
export function announcement(change, { title, detail }, controller, words) {
  const { after, turn } = change;
  const { offer, declined } = controller.standing;
  const isSpelledOut = !controller.isWaiting || after.firstMove || (!turn && (offer || declined));
  // The status tells of a skip itself, and once is enough.
  const played = turn && (isSpelledOut && after.skipped ? { ...turn, skipped: undefined } : turn);
  const news = played
    ? words.turn(played, after.history.at(-2))
    : newsOf(change, controller, words);
  const stop = /[?؟]$/.test(title) ? "" : ".";
  const task = [title + stop, detail, !controller.isWaiting && choicesIn(after, words)];
  return [news, ...(isSpelledOut ? task : [])].filter(Boolean).join(" ");
}

/** Names the marked squares that the status points at. @type {(state: Change["after"], words: Words) => string | false} */
function choicesIn(state, { t }) {
  const squares = state.owesSacrifice
    ? state.movable
    : isBound(state) && state.targets.map(({ square }) => square);
  return squares && t("status.choices", { squares });
}

/** @type {(change: Change, controller: Controller, words: Words) => string | undefined} */
function newsOf({ cause, after }, { person }, words) {
  const { t } = words;
  if (cause === "opened")
    return person ? t("status.new-game-as", { side: words.side(person) }) : t("status.new-game");
  if (cause === "undone" || cause === "redone" || cause === "finished") return t(`status.${cause}`);
  if (cause !== "entered" || after.outcome) return undefined;
  const captured = after.chain.at(-1)?.captures;
  if (captured) return t("status.captured", { captured });
  return after.selected && t("status.picked", { square: after.selected });
}
