// What a press on a square, a button or a key does.

import { engine } from "../game/engine.js";
import { opposite } from "../game/seat.js";

/** @import { Act, Square } from "../seega-page.js" */
/** @import { Action } from "./actions.js" */
/** @import { Presenter } from "./presenter.js" */

/** @type {(presenter: Presenter, square: Square) => void} */
export function pick(presenter, square) {
  const { controller, settings } = presenter;
  presenter.view.board.hurry();
  presenter.retry();
  if (presenter.runner.task || settings.replay || settings.locked) return;
  if (!controller.localSides.length) return;
  // The status goes on saying why the game ended.
  if (controller.state.outcome) return presenter.report({ code: "game-over" });
  presenter.notices.clear();
  enter(presenter, "pick", square);
}

/** Undoes the last pick of the turn being entered. In a serious game, a capture stands. @param {Presenter} presenter */
export function escape(presenter) {
  const { locked, replay, serious } = presenter.settings;
  const { entry, chain } = presenter.state;
  if (entry.length && !locked && !replay && !(serious && chain.length))
    presenter.attempt(() => presenter.controller.undo());
}

/** @type {(presenter: Presenter, action: Action) => void} */
export function press(presenter, action) {
  const { controller, state, notices } = presenter;
  const { resigning } = notices;
  const readiness = presenter.actions[action];
  if (!readiness) return;
  notices.clear();
  if (readiness !== true) return presenter.refuse({ code: readiness });
  const ply = state.history.length;
  const { offer } = controller.standing;
  /** @param {Act["kind"]} kind */
  const answer = (kind) =>
    offer && controller.act({ by: opposite(offer.by), kind, detail: offer.kind });
  /** @param {string} detail */
  const propose = (detail) => controller.act({ by: controller.actor, kind: "offer", detail });
  const actions = {
    "end-turn": () => enter(presenter, "end-turn"),
    "new-game": () => presenter.host.restart(),
    undo: () =>
      controller.contest.canUndo(controller.reach) ? controller.undo() : propose("take-back"),
    redo: () => controller.redo(),
    hint: () => seekHint(presenter),
    resign() {
      if (resigning) return controller.act({ by: resigning, kind: "resign" });
      notices.askToResign(controller.actor);
      presenter.showNotice();
    },
    count: () => propose("count"),
    "offer-draw": () => propose("draw"),
    accept: () => answer("accept"),
    decline: () => answer("decline"),
    finish: () => playOut(presenter),
    mute() {
      presenter.sounds.toggleMute();
      presenter.render();
    },
    first: () => presenter.step(0),
    previous: () => presenter.step(ply - 1),
    next: () => presenter.step(ply + 1),
    last: () => presenter.step(Infinity),
  };
  presenter.attempt(actions[action]);
}

/** @type {(presenter: Presenter, kind: Act["kind"], detail?: string) => void} */
function enter(presenter, kind, detail) {
  const { controller } = presenter;
  if (!presenter.attempt(() => controller.act({ by: controller.actor, kind, detail })))
    presenter.sounds.play("refusal");
}

/** @type {typeof import("./reasons/reasons.js")} */
let reasons;
export const loadReasons = async () => (reasons = await import("./reasons/reasons.js"));

/** @param {Presenter} presenter */
async function seekHint(presenter) {
  const { controller, notices, adviser } = presenter;
  notices.advise(({ t }) => t("status.seeking-hint"));
  presenter.showNotice();
  if (adviser.isSearching) return;
  const hint = await adviser
    .seek(controller.contest.record(), loadReasons())
    .catch((cause) => presenter.refuse({ code: "engine-failed", wording: "hint-failed", cause }));
  if (!hint) return;
  // The hint is for the whole turn, so a stone that it does not use goes back.
  const { selected } = controller.state;
  if (selected && !hint.path.includes(selected)) escape(presenter);
  if (!presenter.attempt(() => controller.assist())) return;
  adviser.show(hint);
  notices.advise((words) => reasons.pointAtHint(words, hint, controller.state));
  presenter.showNotice(reasons.describeHint(presenter.view.words, hint));
}

/** @param {Presenter} presenter */
async function playOut(presenter) {
  const { controller, runner } = presenter;
  const signal = runner.begin("play-out");
  try {
    const turns = await engine.ask("playOut", controller.contest.record(), signal);
    if (!signal.aborted) controller.finish(turns);
  } catch (cause) {
    if (signal.aborted) return;
    runner.end("play-out");
    presenter.refuse({ code: "engine-failed", wording: "finish-failed", cause });
  }
}
