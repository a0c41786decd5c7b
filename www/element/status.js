import { isElsewhere, opposite } from "../game/seat.js";
import { NAME_TAGS } from "../game/terms.js";

/** @import { Controller } from "../game/controller.js" */
/** @import { Side, State } from "../seega.js" */
/** @import { Settings } from "./attributes.js" */
/** @import { Words } from "./words.js" */

/**
 * @typedef {object} Status
 * @property {Side} [side] the side to play or to answer, or the winner
 * @property {string} title whose turn it is, or who won
 * @property {string} phase
 * @property {string} detail what to do next, or why the game ended
 * @property {string} recap the last turn, for layouts with room
 */

/** Whether captures have dried up, so that the coming end is the story of the game. @param {State} state */
export const isDry = ({ quietTurns = 0, outcome }) => quietTurns >= 6 && !outcome;

/** Whether the next stone may be placed on only some of the free squares. @param {State} state */
export const isBound = ({ phase, size, stones, targets }) =>
  phase === "placing" && targets.length < size * size - 1 - Object.keys(stones).length;

/** A friend or a host's own seat goes by its name, and any other side by its colour. @type {(side: Side, controller: Controller, words: Words) => { side: string }} */
function named(side, { seats, state, person }, words) {
  const friend = state.tags[NAME_TAGS[side]]?.slice(0, 48) || (person && words.t("friend"));
  return { side: seats[side].name || (isElsewhere(seats[side]) && friend) || words.side(side) };
}

/**
 * Says in words how the game stands.
 * @type {(shown: { state: State, turns: unknown[] }, controller: Controller, settings: Settings, words: Words) => Status}
 */
export function describe({ state, turns }, controller, settings, words) {
  const { t } = words;
  const { replay } = settings;
  const { side, outcome, history } = state;
  const { person, isWaiting } = controller;
  const [{ offer }, { remark }, total] = [controller.standing, state.annotation, turns.length];
  const last = history.at(-1);
  const inChain = state.chain.length > 0 && { side, placed: [], steps: state.chain };
  const recap = replay && last ? words.turn(last, history.at(-2)) : words.gist(inChain || last);
  const phase =
    replay && total
      ? t("phase.replay", { ply: history.length, total })
      : t(`phase.${isDry(state) ? "stalling" : state.phase}`, { count: state.turnsLeft });

  if (outcome) {
    return {
      side: outcome.result === "draw" ? undefined : outcome.result,
      title: words.result(state, person),
      phase,
      detail: words.reason(state),
      recap: (replay && remark) || recap,
    };
  }
  const name = named(side, controller, words);
  if (replay) {
    const start = t(total ? "status.start" : "status.count", state.onBoard);
    const [title, detail] = [t("status.to-play", name), remark || recap || start];
    return { side, title, phase, detail, recap: remark ? recap : "" };
  }
  const isOwn = offer?.by === person;
  if (offer && !inChain && (!isOwn || isWaiting)) {
    const { kind, by } = offer;
    const detail = t(
      isOwn ? "offer.waiting" : `offer.${kind}`,
      named(isOwn ? opposite(by) : by, controller, words),
    );
    const score = kind === "count" ? lead(state, person, words) : "";
    const title = t(`offer.title.${kind}`);
    return { side: opposite(by), title, phase, detail: `${detail} ${score}`.trim(), recap };
  }
  const seated = isWaiting ? "status.thinking" : "status.yours";
  const title = t(person && !controller.isStuck ? seated : "status.to-play", name);
  const detail = nextStep(state, controller, settings, words);
  return { side, title, phase, detail: detail || recap, recap: detail && recap };
}

/** Who leads. @type {(state: State, person: Side | undefined, words: Words) => string} */
function lead({ onBoard }, person, words) {
  const leader = onBoard.dark > onBoard.light ? "dark" : "light";
  const [more, fewer] = [onBoard[leader], onBoard[opposite(leader)]];
  const key = more === fewer ? "level" : leader === person ? "you-lead" : "leads";
  return words.t(`status.${key}`, { side: words.side(leader), more, fewer });
}

/** @type {(state: State, controller: Controller, settings: Settings, words: Words) => string} */
function nextStep(state, controller, { locked, serious, controls }, words) {
  const { phase, side, selected, targets, skipped, history, variant } = state;
  const { isWaiting, person } = controller;
  const { offer, declined } = controller.standing;
  const isWatching = isWaiting || locked;
  const names = { side: words.side(side), other: words.side(opposite(side)) };
  /** @param {string} key */
  const say = (key) => words.t(`status.${key}`, { ...names, count: state.turnsLeft });

  if (state.chain.length) return say(state.canEndTurn ? "chain" : "forced-chain");
  const made = offer ?? declined;
  if (made && !selected && opposite(made.by) !== person) {
    const key = offer ? "offer.waiting" : `offer.declined.${made.kind}`;
    return words.t(key, named(opposite(made.by), controller, words));
  }
  if (skipped) {
    const blocked = words.skip(skipped, history.at(-2));
    return `${blocked} ${say(extraTurnKey(state, isWatching))}`;
  }
  if (phase === "placing") return isWatching ? "" : say(placingKey(state));
  if (selected && !isWatching) {
    const canCapture = !serious && targets.some(({ captures }) => captures.length);
    return say(canCapture ? "step-or-capture" : "step");
  }
  const firstMove = variant === "kharbga" ? "first-move-frees" : "first-move";
  if (state.firstMove) return say(isWatching ? "moves-first" : firstMove);
  if (!isWatching && history.at(-2)?.skipped === side) return say("was-skipped");
  if (isDry(state)) return `${lead(state, person, words)} ${say(`until-${state.rules.ending}`)}`;
  if (isWatching) return "";
  const hasWayOut = state.decided && controls.has("finish") && controller.isAllHere;
  return hasWayOut ? `${lead(state, person, words)} ${say("decided")}` : say("pick");
}

/** @param {State} state */
function placingKey(state) {
  if (isBound(state)) return `bound.${state.variant}`;
  if (state.selected) return "place-second";
  return state.variant === "kharbga" && !state.onBoard.dark ? "gate" : "place-first";
}

/** @type {(state: State, isWatching: boolean) => string} */
function extraTurnKey({ owesSacrifice, owesOpening, variant }, isWatching) {
  if (owesSacrifice) return isWatching ? "sacrifices" : "sacrifice";
  return owesOpening ? "opening" : variant === "standard" ? "no-opening" : "owes-nothing";
}
