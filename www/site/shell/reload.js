// A reload that the player hardly notices. What it must keep rides in the tab's history, which
// works even with storage blocked.

import { tabCopy } from "../../store/tab.js";

/** @typedef {{ dialog?: string }} Reopen */

/** @param {Reopen} [reopen] */
export function reload(reopen) {
  history.replaceState({ ...history.state, ...reopen, game: tabCopy() }, "");
  location.reload();
}

/** What the page before this one handed over. It is given once. @returns {Reopen & { game?: string }} */
export function takeHandover() {
  const { game, dialog, ...rest } = history.state ?? {};
  if (game) history.replaceState(rest, "");
  return { game, dialog };
}
