// What a press on a square, a button or a key does.

import { engine } from "../game/engine.js";

/** @import { Square } from "../seega.js" */
/** @import { Action } from "./actions.js" */
/** @import { Presenter } from "./presenter.js" */

/** @type {(presenter: Presenter, square: Square) => void} */
export function pick(presenter, square) {
  const { controller, settings } = presenter;
  if (presenter.runner.isBusy) return presenter.view.board.hurry();
  if (settings.replay || settings.locked || !controller.localSides.length) return;
  presenter.notices.clear();
  presenter.view.board.hurry();
  controller.prompt();
  enter(presenter, () => controller.pick(square));
}

/** Undoes the last pick of the turn being entered. In a serious game, a capture stands. @param {Presenter} presenter */
export function escape({ controller, settings: { locked, replay, serious } }) {
  const { entry, chain } = controller.state;
  if (entry.length && !locked && !replay && !(serious && chain.length)) controller.undo();
}

/** @type {(presenter: Presenter, action: Action) => void} */
export function act(presenter, action) {
  const { controller, state, notices } = presenter;
  if (!presenter.actions[action]) return;
  const { resigning } = notices;
  notices.clear();
  const ply = state.history.length;
  const side = controller.person ?? state.side;
  const askToResign = () => {
    notices.resigning = side;
    presenter.showNotice();
  };
  const actions = {
    "end-turn": () => enter(presenter, () => controller.endTurn()),
    "new-game": () => presenter.host.restart(),
    undo: () => controller.undo(),
    redo: () => presenter.attempt(() => controller.redo()),
    hint: () => seekHint(presenter),
    resign: () => (resigning ? controller.resign(resigning) : askToResign()),
    count: () => controller.offer("count", side),
    "offer-draw": () => controller.offer("draw", side),
    accept: () => presenter.attempt(() => controller.answer(true)),
    decline: () => controller.answer(false),
    finish: () => playOut(presenter),
    mute() {
      presenter.sounds.toggleMute();
      presenter.render();
    },
    first: () => goTo(presenter, 0),
    previous: () => goTo(presenter, ply - 1),
    next: () => goTo(presenter, ply + 1),
    last: () => goTo(presenter, Infinity),
  };
  actions[action]();
}

/** Shows so many turns of a replay. @type {(presenter: Presenter, ply: number) => void} */
export function goTo(presenter, ply) {
  const { controller, view } = presenter;
  const turns = controller.state.history;
  const from = presenter.ply ?? turns.length;
  const to = Math.max(0, Math.min(Math.trunc(ply) || 0, turns.length));
  if (!presenter.settings.replay || from === to) return;
  presenter.ply = to < turns.length ? to : undefined;
  presenter.notices.pass();
  view.board.hurry();
  const { phase, detail } = presenter.render(to === from + 1 ? turns[from] : undefined);
  view.announce(`${phase}. ${detail}`);
  presenter.host.emit("seega-change");
}

/** @type {(presenter: Presenter, action: () => unknown) => void} */
function enter(presenter, action) {
  if (!presenter.attempt(action)) presenter.sounds.play("refusal");
}

/** @param {Presenter} presenter */
async function seekHint(presenter) {
  const { controller, notices, adviser } = presenter;
  notices.advise(({ t }) => t("status.seeking-hint"));
  presenter.showNotice();
  if (adviser.isSearching) return;
  const hint = await adviser
    .seek(controller.timeline.game.record())
    .catch((cause) => presenter.refuse({ code: "engine-failed", wording: "hint-failed", cause }));
  if (!hint) return;
  // The hint is for the whole turn, so a stone that it does not use goes back.
  const { selected } = controller.state;
  if (selected && !hint.path.includes(selected)) escape(presenter);
  adviser.hint = hint;
  notices.advise((words) => words.hint(hint));
  presenter.showNotice();
  if (controller.timeline.notes.assisted) return;
  controller.timeline.notes.assisted = true;
  presenter.host.save();
  presenter.host.emit("seega-change");
}

/** @param {Presenter} presenter */
async function playOut(presenter) {
  const { controller } = presenter;
  const signal = presenter.runner.awaitEnd();
  try {
    const turns = await engine.playOut(controller.timeline.game.record(), signal);
    if (!signal.aborted) controller.finish(turns);
  } catch (cause) {
    if (signal.aborted) return;
    presenter.runner.stopAwaitingEnd();
    presenter.refuse({ code: "engine-failed", wording: "engine-data-missing", cause });
  }
}
