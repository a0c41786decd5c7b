// `#game/CODE`: puts the game in a link on the board, beside whatever was being played.

import { h } from "../common/dom.js";
import { loadAll } from "./history.js";
import { choices, lineOf, newSlot, randomId, withGame } from "./saves.js";
import { t, words } from "./settings.js";
import { ID_TAG, switchTo } from "./start.js";
import { attempt } from "./storage.js";

/** @import { Game } from "../seega.js" */
/** @import { LoadedSlot } from "./saves.js" */

/** @type {import("./view.js").View["mount"]} */
export async function mount(container, { argument, notify }) {
  // A chat program may glue the sentence's punctuation to a link.
  const code = argument.split(/[^a-z0-9]/i, 1)[0];
  let linked;
  try {
    linked = await withGame((Game) => Game.fromLink(code), read);
  } catch (error) {
    container.append(refusal(error));
    return () => {};
  }

  if (!linked.id && !linked.state.history.length && !linked.state.outcome) {
    location.replace(`#review/${code}`);
    return () => {};
  }
  const { slot, overtaken } = placeAmong((await loadAll()).games, linked);
  const displaced = await switchTo(slot);
  if (overtaken) notify(t("link.overtaken"));
  else if (displaced) notify(t("link.kept"));
  location.replace("#play");
  return () => {};
}

/** A game that was not begun by link gets its id here, for the links that will follow. @param {Game} game */
function read(game) {
  const state = game.state();
  const id = state.tags[ID_TAG];
  // A record with no room for another tag still opens.
  if (!id && !state.outcome) attempt(() => game.setTag(ID_TAG, randomId()));
  return { id, state, line: lineOf(game), record: game.record() };
}

/**
 * A link updates the stored game that it continues, and never takes turns out of one.
 * @param {LoadedSlot[]} games
 * @param {ReturnType<typeof read>} linked
 */
function placeAmong(games, { id, state, line, record }) {
  const versions = games.filter((game) =>
    id
      ? game.save.opponent === "link" && game.state.tags[ID_TAG] === id
      : game.line === line && (state.outcome || game.save.opponent === "link"),
  );
  const asFar = versions.find((game) => game.line.startsWith(line));
  if (asFar) return { slot: asFar, overtaken: asFar.line !== line };

  const behind = versions.find((game) => line.startsWith(game.line));
  const opponent = state.outcome && !versions.length ? "human" : "link";
  const side = (behind ?? versions[0])?.save.side ?? state.side;
  const slot = newSlot({ ...choices.get(), opponent, side }, record);
  return { slot: behind ? { ...behind, save: slot.save } : slot };
}

/** @param {unknown} error */
const refusal = (error) =>
  h(
    "div",
    { class: "page" },
    h("h1", {}, t("link.failed")),
    h("p", { class: "error", role: "alert" }, words.error(error)),
    h("a", { class: "button primary", href: "#play" }, t("view.play")),
  );
