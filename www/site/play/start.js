// The ways a game gets onto the main board.

import { loadRules, using } from "../../game/rules.js";
import { removeGame, summarised } from "../../store/catalogue.js";
import { ID_TAG, newSlot, randomId } from "../../store/games.js";
import { choices } from "../../store/settings.js";
import { heldName, takeUp } from "../../store/tab.js";
import { navigate } from "../shell/router.js";

/** @import { Rules } from "../../game/rules.js" */
/** @import { Side } from "../../seega.js" */
/** @import { Match, SummarisedSlot } from "../../store/games.js" */
/** @import { Choices } from "../../store/settings.js" */

/** The levels that the page's own module plays, at once. */
const QUICK_LEVELS = [1, 2];

/** The game of a tab that has none. Its first click need not wait for a worker. @param {Rules} rules */
export function firstGame({ Game }) {
  const { size, ending, side, level } = choices.get();
  return using(new Game({ size, ending }), (game) => {
    if (side === "light" && QUICK_LEVELS.includes(level)) game.play(game.bestTurn({ level }).turn);
    return newSlot({ opponent: "computer", side, level }, game);
  });
}

/**
 * Makes a game this tab's, and says whether it displaced one in progress, which stays stored.
 * @param {Rules} rules
 * @param {SummarisedSlot} slot
 */
export function switchTo(rules, slot) {
  const name = heldName();
  const old = name === slot.name ? undefined : summarised(rules, name)?.save.summary;
  takeUp(slot);
  if (old && !old.begun) removeGame(name);
  return Boolean(old?.begun && !old.outcome);
}

/** @type {(rules: Rules, slot: SummarisedSlot) => Promise<void>} */
export function showGame(rules, slot) {
  switchTo(rules, slot);
  return navigate("play");
}

/** @type {(rules: Rules, chosen: Choices, match?: Match) => Promise<void>} */
export function startNew(rules, { size, ending, ...players }, match) {
  const slot = using(new rules.Game({ size, ending }), (game) => {
    if (players.opponent === "link") game.setTag(ID_TAG, randomId());
    return newSlot(players, game, { match });
  });
  return showGame(rules, slot);
}

/**
 * Opens a game for practice on the main board.
 * @param {object} request
 * @param {string} request.record the turns so far, or a bare position
 * @param {"computer" | "human"} [request.opponent] the computer plays at the level last chosen
 * @param {Side} [request.side] the person's; by default, the side to play
 */
export async function playOn({ record, opponent = "computer", side }) {
  const rules = await loadRules();
  const slot = using(rules.Game.fromRecord(record), (game) => {
    const players = { opponent, side: side ?? game.state().side, level: choices.get().level };
    return newSlot(players, game, { practice: true });
  });
  await showGame(rules, slot);
}
