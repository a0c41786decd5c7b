import { isRemote, opposite } from "../game/seat.js";

/** @import { Controller } from "../game/controller.js" */
/** @import { State } from "../seega.js" */
/** @import { Settings } from "./attributes.js" */

/**
 * A button's `data-action`.
 * @typedef {"end-turn" | "new-game" | "undo" | "redo" | "hint" | "resign" | "mute"
 *   | "count" | "offer-draw" | "accept" | "decline" | "finish"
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
  const playing = !state.outcome && !locked && controller.localSides.length > 0;
  const offers = controls.has("offers") && offersFor(state, controller, playing);
  const canFinish =
    playing &&
    state.decided &&
    !state.canEndTurn &&
    !controller.openOffer &&
    !Object.values(controller.seats).some(isRemote);
  const enabled = {
    undo: controller.canUndo,
    redo: controller.timeline.canRedo,
    hint: playing && !state.canEndTurn && !controller.isWaiting,
    resign: playing,
    ...(state.outcome && { "new-game": !locked }),
    ...(canFinish && { finish: true }),
  };
  const listed = Object.entries(enabled).filter(([action]) => controls.has(action));
  return {
    ...Object.fromEntries(listed),
    ...(state.canEndTurn && { "end-turn": playing }),
    ...offers,
    ...mute,
  };
}

/** @type {(state: State, controller: Controller, playing: boolean) => Actions} */
function offersFor({ phase, ending, canEndTurn }, { openOffer, localSides, timeline }, playing) {
  const isAsked = openOffer && !canEndTurn && localSides.includes(opposite(openOffer.by));
  const { offer } = timeline.notes;
  // An offer that was declined is not made again until the next turn, but the other kind may be.
  /** @param {string} kind */
  const mayOffer = (kind) =>
    playing &&
    !canEndTurn &&
    !openOffer &&
    !(offer?.kind === kind && localSides.includes(offer.by));
  return {
    ...(phase === "moving" && ending === "count" && { count: mayOffer("count") }),
    ...(phase === "moving" && { "offer-draw": mayOffer("draw") }),
    ...(isAsked && { accept: playing, decline: playing }),
  };
}
