// `#live` makes an invitation, and `#live/[VARIANT/]SECRET/HOST` opens its game. After that may come
// `watch`, or `seat` and a player's key, and then the messages that the link brings.

import { attempt } from "../../common/attempt.js";
import { unlessStandard, VARIANTS } from "../../game/terms.js";
import { isInvitation, publicKeyOf, unspellKey } from "../../live/keys.js";
import { livePath } from "../../store/live.js";
import { refusalPage } from "../pages/parts.js";
import playStrings from "../play/strings?languages";
import { showTitle } from "../shell/attention.js";
import { t, words } from "../shell/language.js";
import { inviteForm, joinForm } from "./forms.js";
import { showRoom } from "./room.js";
import { FollowedGame, loadPool, storedSeat } from "./sessions.js";
import liveStrings from "./strings?languages";
import "./live.css";

/** @typedef {{ key?: string, codes?: string[], hasAgreed?: boolean, applicant?: string }} Visit */

export const strings = [liveStrings, playStrings];

/** Whoever has read what a relay can see is not told again for the next game that they watch. */
let hasWatched = false;

/** @type {import("../shell/view.js").Mount} */
export async function mount(context, container) {
  const pool = await loadPool();
  const { path, signal, draft, keepDraft, setPath } = context;
  if (signal.aborted) return;
  showTitle(t("live.title"));
  /** @type {(reason: string, params?: Record<string, any>) => void} */
  const refuse = (reason, params) =>
    container.replaceChildren(refusalPage(t("live.title"), t(reason, params)));
  if (!path[0]) return inviteForm(pool, context);
  const named = isInvitation(path[1], path[2]) ? path[0] : undefined;
  const [secret, host = "", mark, ...rest] = path.slice(named ? 1 : 0);
  const variant = VARIANTS.find((known) => known === named);
  const invitation = { secret, host, variant: unlessStandard(variant) };

  /** @type {Visit} */
  const visit = { codes: mark && mark !== "watch" ? [mark, ...rest] : [], ...Object(draft) };
  if (mark === "seat") {
    Object.assign(visit, { key: attempt(() => unspellKey(rest[0])), codes: rest.slice(1) });
    if (!attempt(() => publicKeyOf(visit.key ?? ""))) return refuse("live.damaged");
    // The key must not stay in an address that the player may pass on.
    keepDraft(visit);
    setPath(...livePath({ ...invitation, variant: named }));
  }
  if (!isInvitation(secret, host)) return refuse("live.damaged");
  if (named && !variant)
    return refuse("live.unknown-rules", { known: VARIANTS.map((known) => words.variant(known)) });

  /** @param {string} [applicant] */
  async function enter(applicant) {
    const saved = storedSeat(secret) ?? { live: { ...invitation, key: visit.key, events: [] } };
    const followed = attempt(() => FollowedGame.of(saved, pool));
    if (!followed || (saved.snapshot && !followed.session.game.fold))
      return refuse("live.unreadable");
    if (applicant !== undefined) followed.session.apply(String(applicant));
    hasWatched = true;
    await showRoom(container, followed, context, visit.codes ?? []);
  }

  // Whoever has a seat has read what a relay can see.
  if (storedSeat(secret) || visit.hasAgreed || (mark === "watch" && hasWatched))
    return enter(visit.applicant);
  if (!pool.urls.length && !visit.codes?.length) return refuse("live.off");
  const purpose = visit.key ? "seat" : mark === "watch" ? mark : "invite";
  return joinForm(pool, purpose, invitation.variant, (applicant) => {
    keepDraft({ ...visit, hasAgreed: true, applicant });
    enter(applicant);
  });
}
