// Judges another try at a position in which a mistake was made, just as the review judged that.

import { describeConsequence } from "../../element/reasons/reasons.js";
import { engine } from "../../game/engine.js";
import { squaresOf } from "../../game/wasm.js";
import { t, words } from "../shell/language.js";
import { describeFall, valueFor } from "./chances.js";

/** @import { Judge } from "./exercise.js" */

/**
 * The squares of a mistake to cross out. A stone that the better turn places too was not the fault.
 * @type {(played: string, best: string, phase: string) => string[]}
 */
export function squaresAtFault(played, best, phase) {
  const right = phase === "placing" ? squaresOf(best) : [];
  return squaresOf(played).filter((square) => !right.includes(square));
}

/** @type {(played: string, best: string) => Judge} */
export const mistakeJudge = (played, best) => async (game, signal) => {
  const { side, phase, owesSacrifice } = game.state(0);
  if (!game.state().history.length) {
    const task = t("again.task", { side: words.side(side), turn: played });
    const text = owesSacrifice ? `${task} ${words.t("status.sacrifice")}` : task;
    const marks = { mistake: squaresAtFault(played, best, phase) };
    return { status: "open", text, solution: best, marks };
  }
  const { exact, punishment } = await engine.ask("review", game.record(), signal, 0);
  if (!punishment) {
    const kept = exact ? valueFor(exact[1], side) : "loss";
    return { status: "solved", text: t(kept === "loss" ? "again.holds" : `again.keeps.${kept}`) };
  }
  // The line of a missed capture is the answer, which is for the player to find.
  if (punishment.pattern === "missed") return { status: "failed", text: t("again.missed") };
  const verdict = describeFall(exact, side) ?? t("again.fails");
  const text = `${verdict} ${describeConsequence(words, punishment)}`;
  return { status: "failed", text, line: punishment.line };
};
