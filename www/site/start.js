// The ways a game gets onto the main board.

import { isBegun } from "./history.js";
import { navigate } from "./router.js";
import { choices, emptyRecord, load, newSlot, randomId, withGame } from "./saves.js";
import { remove } from "./storage.js";
import { currentGame, takeUp } from "./tab.js";

/** @import { Choices, Progress, Slot } from "./saves.js" */

/** The tag by which a link is known to continue a stored game. */
export const ID_TAG = "Id";

/** Makes a game this tab's, and says whether it displaced one in progress, which stays saved. @param {Slot} slot */
export async function switchTo(slot) {
  const { name } = await currentGame();
  const old = name === slot.name ? undefined : await load(name);
  takeUp(slot);
  if (old && !isBegun(old)) remove(name);
  return Boolean(old && isBegun(old) && !old.state.outcome);
}

/** @param {Slot} slot */
export async function show(slot) {
  await switchTo(slot);
  await navigate("play");
}

/**
 * @param {Choices} chosen
 * @param {Progress["match"]} [match]
 */
export async function startNew(chosen, match) {
  const record = await withGame(emptyRecord(chosen), (game) => {
    if (chosen.opponent === "link") game.setTag(ID_TAG, randomId());
    return game.record();
  });
  choices.update(() => chosen);
  await show(newSlot(chosen, record, { match }));
}

/** @param {import("./view.js").GameRequest} request */
export async function playOn({ record, opponent = "computer", side }) {
  side ??= await withGame(record, (game) => game.state().side);
  await show(newSlot({ ...choices.get(), opponent, side }, record, { practice: true }));
}
