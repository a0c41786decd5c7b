/** @import { Controller } from "../game/controller.js" */
/** @import { State } from "../seega.js" */
/** @import { Settings } from "./attributes.js" */

/**
 * A button's `data-action`.
 * @typedef {"end-turn" | "new-game" | "undo" | "redo" | "hint" | "resign" | "mute"
 *   | "first" | "previous" | "next" | "last"} Action
 */

/** @typedef {Partial<Record<Action, boolean>>} Actions */

/**
 * The buttons on offer, and whether each can be pressed now.
 * @type {(state: State, controller: Controller, settings: Settings) => Actions}
 */
export function actionsFor(state, controller, { controls, replay, locked, sound }) {
  const mute = sound && controls.has("mute") && { mute: true };
  if (replay) {
    const [back, on] = [
      state.history.length > 0,
      state.history.length < controller.state.history.length,
    ];
    return { first: back, previous: back, next: on, last: on, ...mute };
  }
  const playing = !state.outcome && !locked;
  const enabled = {
    undo: controller.canUndo,
    redo: controller.timeline.canRedo,
    hint: playing && !state.canEndTurn && !controller.isWaiting,
    resign: playing,
    ...(state.outcome && { "new-game": !locked }),
  };
  const listed = Object.entries(enabled).filter(([action]) => controls.has(action));
  return {
    ...Object.fromEntries(listed),
    ...(state.canEndTurn && { "end-turn": playing }),
    ...mute,
  };
}
