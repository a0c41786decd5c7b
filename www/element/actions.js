import { now } from "../common/time.js";
import { opposite } from "../game/seat.js";
import { isDry } from "./status.js";

/** @import { Controller } from "../game/controller.js" */
/** @import { State } from "../seega.js" */
/** @import { Settings } from "./attributes.js" */

/**
 * A button's `data-action`.
 * @typedef {"end-turn" | "new-game" | "undo" | "redo" | "hint" | "resign" | "mute"
 *   | "count" | "offer-draw" | "accept" | "decline" | "finish"
 *   | "first" | "previous" | "next" | "last"} Action
 *
 * @typedef {Partial<Record<Action, boolean | string>>} Actions For each button on show: true if it
 *   can be pressed now, and otherwise the code of the reason, or false if it needs none.
 */

/** @type {(shown: { state: State, turns: unknown[] }, controller: Controller, settings: Settings) => Actions} */
export function actionsFor({ state, turns }, controller, { controls, replay, locked, sound }) {
  const mute = sound && controls.has("mute") && { mute: true };
  if (replay) {
    const back = state.history.length > 0;
    const on = state.history.length < turns.length;
    return { first: back, previous: back, next: on, last: on, ...mute };
  }
  const { contest, standing, isAllHere, localSides, reach, actor, isWaiting } = controller;
  const { offer } = standing;
  const isInChain = state.chain.length > 0;
  const playing = !state.outcome && !locked && localSides.length > 0;
  /** @param {string} detail */
  const mayOffer = (detail) =>
    playing && (contest.refusal({ by: actor, kind: "offer", detail }, now()) ?? true);
  const isAsked = offer && !isInChain && localSides.includes(opposite(offer.by));
  const offers = localSides.length > 0 && {
    ...(state.phase === "moving" && { "offer-draw": mayOffer("draw") }),
    ...((isDry(state) || state.decided) &&
      state.rules.ending === "count" && { count: mayOffer("count") }),
    ...(isAsked && { accept: playing, decline: playing }),
  };
  const canFinish = playing && state.decided && !isInChain && !offer && isAllHere;
  const tools = {
    undo:
      contest.canUndo(reach) ||
      (reach.turns === "none" ? mayOffer("take-back") : "nothing-to-take-back"),
    redo: standing.canRedo || "nothing-to-redo",
    hint: playing && (isWaiting ? "not-your-turn" : !isInChain || "turn-unfinished"),
    resign: playing,
    ...(state.outcome && { "new-game": !locked }),
    ...(canFinish && { finish: true }),
  };
  return {
    ...Object.fromEntries(Object.entries(tools).filter(([action]) => controls.has(action))),
    ...(state.canEndTurn && { "end-turn": playing }),
    ...(controls.has("offers") && offers),
    ...mute,
  };
}
