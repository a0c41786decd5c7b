import { announcement } from "./announcement.js";
import { eventsOf, isEnd } from "./events.js";

/** @import { Change } from "../game/seat.js" */
/** @import { Presenter } from "./presenter.js" */

/** Turns a change of the game into pictures, words, sounds and events. @type {(presenter: Presenter, change: Change) => void} */
export function react(presenter, change) {
  const { cause, before, after, turn } = change;
  const { controller, view, host, notices, adviser, runner } = presenter;
  const isPlayed = cause === "played" || (cause === "received" && !!turn);
  const isInPlace =
    ["entered", "offered", "answered", "received"].includes(cause) &&
    before.position === after.position &&
    !after.outcome;
  presenter.ply = undefined;
  if (runner.playOut && cause !== "finished") runner.stopAwaitingEnd();
  // A hint stays on the board while the person enters it.
  if (isInPlace) adviser.callOff();
  else adviser.forget();
  notices.pass();
  if (after.outcome || !(isPlayed || cause === "received")) notices.resigning = undefined;
  if (["opened", "followed", "undone", "redone"].includes(cause)) view.board.hurry();

  const playedOut = cause === "finished" && after.history.slice(before.history.length);
  const status = presenter.render(
    playedOut || (isPlayed && !before.entry.length ? turn : undefined),
  );
  if (isNews(presenter, change))
    view.announce(announcement(change, status, controller, view.words));
  if (playedOut) revealEnd(presenter);
  else if (isEnd(change)) presenter.sounds.play("end");

  const events = eventsOf(change, controller.timeline.game);
  if (cause !== "followed") host.save();
  for (const event of events) host.emit(...event);
}

/** Of the games that are put on the board, only a new one is announced. @type {(presenter: Presenter, change: Change) => boolean} */
const isNews = ({ settings: { controls, replay }, isVeiled }, { cause, after }) =>
  cause === "opened"
    ? !after.history.length && controls.has("status") && !replay && !isVeiled
    : cause !== "followed";

/** The result of a game that was played out waits for the stones. @param {Presenter} presenter */
async function revealEnd(presenter) {
  const { runner } = presenter;
  const { playOut } = runner;
  await presenter.view.board.settled();
  if (playOut !== runner.playOut) return;
  runner.stopAwaitingEnd();
  presenter.sounds.play("end");
  presenter.render();
}
