/** @import { Params } from "../common/language.js" */
/** @import { Controller } from "../game/controller.js" */
/** @import { Change } from "../game/seat.js" */
/** @import { Side, State } from "../seega.js" */
/** @import { Settings } from "./attributes.js" */
/** @import { Words } from "./words.js" */

/**
 * @typedef {object} Status
 * @property {Side} [side] the side to play, or the winner
 * @property {string} title whose turn it is, or who won
 * @property {string} phase
 * @property {string} detail what to do next, or why the game ended
 * @property {string} recap the last turn, for layouts with room
 */

/** With this few turns left, the coming end matters more than how to move. */
const STALL_WARNING = 10;

/**
 * Says in words how the game stands.
 * @type {(state: State, controller: Controller, settings: Settings, words: Words) => Status}
 */
export function describe(state, controller, { person, replay, locked }, words) {
  const { t } = words;
  const { side, outcome, history } = state;
  const total = controller.state.history.length;
  const last = history.at(-1);
  const recap = last ? words.turn(last) : "";
  const phase =
    replay && total
      ? t("phase.replay", { ply: history.length, total })
      : t(`phase.${state.phase}`, { count: state.turnsLeft });

  if (outcome) {
    const winner = outcome.result === "draw" ? undefined : outcome.result;
    const title = winner && winner === person && !replay ? t("result.you") : words.result(state);
    return {
      side: winner,
      title,
      phase,
      detail: words.reason(state),
      recap: (replay && last?.comment) || recap,
    };
  }
  const name = { side: words.side(side) };
  if (replay) {
    const detail =
      last?.comment ?? (recap || t(total ? "status.start" : "status.count", state.onBoard));
    return {
      side,
      title: t("status.to-play", name),
      phase,
      detail,
      recap: last?.comment ? recap : "",
    };
  }
  const seated = controller.isWaiting ? "status.thinking" : "status.yours";
  const title = t(person && !controller.isStuck ? seated : "status.to-play", name);
  const [key, params] = nextStep(state, controller.isWaiting || locked);
  const blocked = state.skipped && words.side(state.skipped);
  return {
    side,
    title,
    phase,
    detail: key ? t(key, { ...name, blocked, ...params }) : recap,
    recap: key ? recap : "",
  };
}

/** @type {(state: State, watching: boolean) => [string?, Params?]} */
function nextStep(
  { phase, side, selected, targets, canEndTurn, skipped, owesOpening, turnsLeft, history },
  watching,
) {
  if (canEndTurn) return ["status.chain"];
  if (skipped) return [owesOpening ? "status.opening" : "status.skipped"];
  if (watching) return [];
  if (phase === "placing")
    return selected ? ["status.place-second", { square: selected }] : ["status.place-first"];
  if (selected)
    return [
      targets.some(({ captures }) => captures.length) ? "status.step-or-capture" : "status.step",
    ];
  if (history.at(-1)?.placed.length) return ["status.first-move"];
  if (history.at(-2)?.skipped === side) return ["status.was-skipped"];
  return turnsLeft && turnsLeft <= STALL_WARNING
    ? ["status.stalling", { count: turnsLeft }]
    : ["status.pick"];
}

/** What has just happened, for a screen reader. @type {(change: Change, words: Words) => string | undefined} */
export function newsOf({ cause, after, turn }, words) {
  const { t } = words;
  if (cause === "undone" || cause === "redone") return t(`status.${cause}`);
  if (turn) return words.turn(turn);
  const captured = after.chain.at(-1)?.captures;
  if (captured) return t("status.captured", { captured });
  return after.selected && t("status.picked", { square: after.selected });
}
