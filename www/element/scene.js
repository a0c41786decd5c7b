import { marksAfter } from "../board/marks.js";
import { isBound } from "./status.js";

/** @import { Scene } from "../board/scene.js" */
/** @import { Model } from "./view.js" */

/** What the board draws of a model. @type {(model: Model) => Scene} */
export function sceneOf({ state, settings: { threats, serious }, interactive, marks }) {
  const { size, stones, phase, selected, movable, threatened, history, chain, outcome } = state;
  // Once a stone is in hand, only its own choices are marked.
  const isChoosing = !!selected && phase === "moving";
  const last = isChoosing ? undefined : history.at(-1);
  const targets = serious
    ? state.targets.map(({ square }) => ({ square, captures: [] }))
    : state.targets;
  const counted = outcome?.reason === "count" || outcome?.reason === "early-count";
  const lastCaptures = last?.steps.flatMap(({ captures }) => captures);
  return {
    size,
    stones,
    phase,
    selected,
    last,
    marks: serious ? {} : marksAfter(marks, chain),
    ...(interactive && {
      movable,
      targets,
      bound: isBound(state),
      sacrificing: state.owesSacrifice,
    }),
    ...(threats && !isChoosing && { threatened }),
    ...(outcome && {
      winner: outcome.result === "draw" ? undefined : outcome.result,
      counted,
      fallen: lastCaptures?.filter((square) => !stones[square]),
    }),
  };
}
