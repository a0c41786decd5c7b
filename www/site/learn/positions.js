// What can be done with a position, wherever it was found: analyse it, edit it, or play on from it.

import { using } from "../../game/rules.js";
import { restore } from "../../game/timeline.js";
import { playOn } from "../play/start.js";
import { navigate } from "../shell/router.js";
import { analysisPath, editorPath, reviewRoute } from "./routes.js";

/**
 * @import { Ending } from "../../seega-page.js"
 * @import { Rules } from "../../game/rules.js"
 * @import { Snapshot } from "../../game/timeline.js"
 * @typedef {{ position: string, ending?: Ending }} Start
 */

/**
 * The game that starts at a position. Throws if the position cannot occur.
 * @param {Rules} rules
 * @param {Start} start
 * @param {string[]} [turns] played from there
 */
export const gameAt = ({ Game }, { position, ending }, turns = []) =>
  using(new Game({ position, ending }), (game) => {
    for (const turn of turns) game.play(turn);
    return { code: game.link(), record: game.record(), state: game.state() };
  });

/** @type {(rules: Rules, start: Start) => void} */
export function analyse(rules, start) {
  navigate(reviewRoute(analysisPath(gameAt(rules, start).code, 0)));
}

/** @type {(rules: Rules, start: Start) => void} */
export function edit(rules, start) {
  navigate(reviewRoute(editorPath(gameAt(rules, start).code)));
}

/** Plays on against the computer, on the main board. @type {(rules: Rules, start: Start) => void} */
export function playFrom(rules, start) {
  playOn({ record: gameAt(rules, start).record });
}

/**
 * Whether a kept snapshot can be opened, and is of a game from this position.
 * @param {Rules} rules
 * @param {Snapshot | undefined} snapshot
 * @param {string} position
 * @returns {snapshot is Snapshot}
 */
export function startsAt(rules, snapshot, position) {
  try {
    return (
      !!snapshot && using(restore(rules, snapshot), (game) => game.state(0).position) === position
    );
  } catch {
    return false;
  }
}

/**
 * The squares of a mistake to cross out. A stone that the better turn places too was not the fault.
 * @type {(rules: Rules, played: string, best: string, phase: string) => string[]}
 */
export function squaresAtFault({ squaresOf }, played, best, phase) {
  const right = phase === "placing" ? squaresOf(best) : [];
  return squaresOf(played).filter((square) => !right.includes(square));
}
