import { isDry, opposite } from "../game/seat.js";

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

/**
 * Says in words how the game stands.
 * @type {(state: State, controller: Controller, settings: Settings, words: Words) => Status}
 */
export function describe(state, controller, settings, words) {
  const { t } = words;
  const { replay } = settings;
  const { side, outcome, history } = state;
  const { person, isWaiting, openOffer } = controller;
  const total = controller.state.history.length;
  const last = history.at(-1);
  const recap = last ? words.turn(last, history.at(-2)) : "";
  const phase =
    replay && total
      ? t("phase.replay", { ply: history.length, total })
      : t(`phase.${state.phase}`, { count: state.turnsLeft });

  if (outcome) {
    return {
      side: outcome.result === "draw" ? undefined : outcome.result,
      title: words.result(state, person),
      phase,
      detail: words.reason(state),
      recap: (replay && last?.remark) || recap,
    };
  }
  const name = { side: words.side(side) };
  if (replay) {
    const detail =
      last?.remark ?? (recap || t(total ? "status.start" : "status.count", state.onBoard));
    return {
      side,
      title: t("status.to-play", name),
      phase,
      detail,
      recap: last?.remark ? recap : "",
    };
  }
  if (openOffer && !state.canEndTurn) {
    const { kind, by } = openOffer;
    const detail =
      by === person
        ? t("offer.waiting", { side: words.side(opposite(by)) })
        : t(`offer.${kind}`, { side: words.side(by) });
    const lead = kind === "count" ? standing(state, person, words) : "";
    const title = t(`offer.title.${kind}`);
    return { side: opposite(by), title, phase, detail: `${detail} ${lead}`.trim(), recap };
  }
  const seated = isWaiting ? "status.thinking" : "status.yours";
  const title = t(person && !controller.isStuck ? seated : "status.to-play", name);
  const detail = nextStep(state, controller, settings, words);
  return { side, title, phase, detail: detail || recap, recap: detail && recap };
}

/** Who leads. @type {(state: State, person: Side | undefined, words: Words) => string} */
function standing({ onBoard }, person, words) {
  const leader = onBoard.dark > onBoard.light ? "dark" : "light";
  const [more, fewer] = [onBoard[leader], onBoard[opposite(leader)]];
  const key = more === fewer ? "level" : leader === person ? "you-lead" : "leads";
  return words.t(`status.${key}`, { side: words.side(leader), more, fewer });
}

/** @type {(state: State, controller: Controller, settings: Settings, words: Words) => string} */
function nextStep(state, { isWaiting, person, timeline }, { locked, serious }, words) {
  const { phase, side, selected, targets, skipped, history } = state;
  const { offer } = timeline.notes;
  const isWatching = isWaiting || locked;
  const names = { side: words.side(side), other: words.side(opposite(side)) };
  /** @param {string} key */
  const say = (key) =>
    words.t(`status.${key}`, { ...names, square: selected, count: state.turnsLeft });

  if (state.canEndTurn) return say("chain");
  if (offer?.declined && !selected && opposite(offer.by) !== person)
    return words.t(`offer.declined.${offer.kind}`, { side: words.side(opposite(offer.by)) });
  if (skipped) {
    const blocked = words.skip(skipped, history.at(-2));
    return `${blocked} ${say(state.owesOpening ? "opening" : "no-opening")}`;
  }
  if (phase === "placing") return isWatching ? "" : say(selected ? "place-second" : "place-first");
  if (selected && !isWatching) {
    const canCapture = !serious && targets.some(({ captures }) => captures.length);
    return say(canCapture ? "step-or-capture" : "step");
  }
  if (state.firstMove) return say(isWatching ? "moves-first" : "first-move");
  if (!isWatching && history.at(-2)?.skipped === side) return say("was-skipped");
  if (isDry(state)) return `${standing(state, person, words)} ${say(`until-${state.ending}`)}`;
  return isWatching ? "" : say("pick");
}
