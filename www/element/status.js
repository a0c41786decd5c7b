/** @import { Side, State } from "../seega.js" */
/** @import { Session } from "./session.js" */
/** @import { Action } from "./view.js" */
/** @import { Settings } from "./settings.js" */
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
 * @type {(state: State, total: number, settings: Settings & { stuck: boolean }, words: Words) => Status}
 */
export function describe(state, total, { person, replay, locked, stuck }, words) {
  const { t } = words;
  const { side, outcome, history } = state;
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
  const computers = !!person && side !== person;
  const seated = computers ? "status.thinking" : "status.yours";
  const title = t(person && !(computers && stuck) ? seated : "status.to-play", name);
  const [key, params] = nextStep(state, computers || locked);
  const blocked = state.skipped && words.side(state.skipped);
  return {
    side,
    title,
    phase,
    detail: key ? t(key, { ...name, blocked, ...params }) : recap,
    recap: key ? recap : "",
  };
}

/** @type {(state: State, watching: boolean) => [string?, import("./words.js").Params?]} */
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

/**
 * The buttons on offer, and whether each can be pressed now.
 * @type {(state: State, session: Session, settings: Settings) => Partial<Record<Action, boolean>>}
 */
export function actionsFor(state, session, { controls, person, replay, locked, sound }) {
  const mute = sound && controls.has("mute") && { mute: true };
  if (replay) {
    const [back, on] = [
      state.history.length > 0,
      state.history.length < session.state.history.length,
    ];
    return { first: back, previous: back, next: on, last: on, ...mute };
  }
  const playing = !state.outcome && !locked;
  const enabled = {
    undo: session.canUndo(person),
    redo: session.canRedo,
    hint: playing && !state.canEndTurn && (!person || person === state.side),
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
