// What happens once, when a live game changes: a phrase shows, an invitation closes, a rematch begins.

import { closeDialog } from "../shell/dialogs.js";
import { t } from "../shell/language.js";
import { notify } from "../shell/notices.js";
import { navigate } from "../shell/router.js";
import { nameOf, quote } from "./phrases.js";
import { routeOf } from "./seats.js";

/** @import { Invitation } from "./invitation.js" */
/** @import { Session } from "./session.js" */

/** Gives what to call after each change. @type {(session: Session, invitation: Invitation) => () => void} */
export function newsTeller(session, invitation) {
  const { table } = session;
  const tally = () => ({
    said: table.course?.said.length ?? Infinity,
    players: table.players.length,
    askers: table.course?.wantRematch.length ?? 0,
  });
  let known = tally();

  return () => {
    const [before, { course, side }] = [known, table];
    known = tally();
    const phrase = course?.said.slice(before.said).at(-1);
    if (phrase) notify(quote(session, phrase));
    if (known.players > before.players && invitation.isOpen) closeDialog();
    if (!course || !side || known.askers <= before.askers) return;
    const [asker] = course.wantRematch;
    const next = known.askers === 2 && table.rematch;
    // The last message of this game is stored and sent first.
    if (next) queueMicrotask(() => navigate(routeOf(next)));
    else if (asker !== side) notify(t("live.rematch.asks", { name: nameOf(session, asker) }));
  };
}
