// An open live game on screen: the state of the connection, the board, and the prompt beside it.

import { announce, h } from "../../common/dom.js";
import { PERSON } from "../../game/seat.js";
import { livePath, liveRoute } from "../../store/live.js";
import { askToPersist } from "../../store/persistence.js";
import { settings } from "../../store/settings.js";
import { hiddenTitle, refusalPage } from "../pages/parts.js";
import { applySettings, changeSettings } from "../shell/appearance.js";
import { button, iconButton } from "../shell/controls.js";
import { closeDialog } from "../shell/dialogs.js";
import { t } from "../shell/language.js";
import { banner, notify } from "../shell/notices.js";
import { navigate, redirect } from "../shell/router.js";
import { sendLink } from "../shell/sending.js";
import { connectionLine } from "./connection.js";
import { linkFor, purposeOf, showLink } from "./links.js";
import { nameOf, openPhrases, quote } from "./phrases.js";
import { news, nextSteps } from "./prompts.js";
import { friendAt } from "./seat.js";

/** @import { Context } from "../shell/view.js" */
/** @import { Purpose } from "./links.js" */
/** @import { FollowedGame } from "./sessions.js" */

const SPEECH = "M5 5h14a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1h-8l-4 4v-4H5a1 1 0 0 1-1-1V6a1 1 0 0 1 1-1";
const LINK = "M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2";
const MOVE = "M13 7V4H5v16h8v-3M10 12h11M18 9l3 3-3 3";

/** What is said of a turn link that changes nothing. A refused or rewritten one has its prompt. @type {Record<string, string>} */
const LINK_NEWS = {
  stale: "live.link.known",
  early: "live.link.early",
  stranger: "live.link.stranger",
  forged: "live.link.damaged",
  oversized: "live.link.damaged",
};

/**
 * @param {HTMLElement} container
 * @param {FollowedGame} followed
 * @param {Context} context
 * @param {string[]} codes the messages that a link brings
 */
export async function showRoom(container, followed, { signal, setPath, onShare }, codes) {
  const { session } = followed;
  const { game } = session;
  const connection = connectionLine(session);
  const speak = iconButton(t("live.say"), SPEECH, () => openPhrases(session));
  const move = iconButton(t("live.heading.seat"), MOVE, () => openLink("seat"));
  const share = iconButton(t("live.show-link"), LINK, () => openLink(purposeOf(session)));
  const prompt = h("div", { slot: "prompt", class: "prompt", "aria-live": "polite" });
  const actions = h("div", { slot: "actions", class: "prompt" });
  const search = h("p", { class: "page", role: "status" });
  const board = h("seega-game", { opponent: "human", class: "live-board" }, prompt, actions);
  /** @type {{ purpose: Purpose, follow: () => boolean } | undefined} */
  let dialog;
  /** @type {string | undefined} Whom the board is set up for. */
  let seated;
  let heard = tally();
  const playing = new AbortController();

  function tally() {
    const { said, wantRematch = [] } = game.fold ?? {};
    return { phrases: said?.length ?? Infinity, askers: wantRematch.length };
  }

  /** @param {Purpose} purpose */
  function openLink(purpose) {
    dialog = { purpose, follow: showLink(session, purpose) };
  }

  const sendTurn = () => sendLink(linkFor(session, "turn"), () => openLink("turn"));

  function seat() {
    const { side, snapshot } = game;
    if (!seated) board.snapshot = snapshot;
    seated = side ?? "watcher";
    const friend = friendAt(followed);
    board.seats = { dark: friend, light: friend, ...(side && { [side]: PERSON }) };
    if (side) setPath(...livePath(game.seat));
    if (side && !game.fold?.end)
      warnIfFragile(() => openLink("seat"), AbortSignal.any([signal, playing.signal]));
  }

  function show() {
    const { fold, side } = game;
    if (followed.isDeleted) return void redirect("games").then(() => notify(t("game-deleted")));
    if (game.seat.withdrawn)
      return container.replaceChildren(refusalPage(t("live.title"), t("live.withdrawn")));
    if (fold && seated !== (side ?? "watcher")) seat();
    if (fold?.end) playing.abort();
    const controls = side && !fold?.end ? "undo resign offers" : "";
    board.setAttribute("controls", `players status turns ${controls}`);
    [board.hidden, search.hidden] = [!fold, !!fold];
    speak.hidden = move.hidden = !side;
    const absence = session.status === "connecting" ? "live.searching" : "live.not-found";
    announce(search, t(session.isFouled ? "live.unusable" : absence));
    connection.show();
    if (dialog?.follow() && dialog.purpose === "invite" && game.players.length > 1) closeDialog();
    refill(prompt, fold ? news(session, sendTurn) : []);
    refill(actions, nextSteps(session));
    tellOnce();
  }

  /** A phrase shows, or a rematch is asked for or begins. */
  function tellOnce() {
    const [before, { fold, side, rematch }] = [heard, game];
    heard = tally();
    const phrase = fold?.said.slice(before.phrases).at(-1);
    if (phrase) notify(quote(session, phrase));
    if (!fold || !side || !rematch || heard.askers <= before.askers) return;
    const [asker] = fold.wantRematch;
    // The next game's seat is found by what is stored of this one.
    followed.keep();
    if (heard.askers === 2) navigate(liveRoute(rematch));
    else if (asker !== side) notify(t("live.rematch.asks", { name: nameOf(session, asker) }));
  }

  applySettings(board);
  container.classList.add("live-room");
  container.replaceChildren(
    hiddenTitle(t("live.title")),
    h("div", { class: "strip live-bar" }, connection.element, speak, move, share),
    search,
    board,
  );
  container.focus();
  const told = codes.map((code) => LINK_NEWS[session.open(code)]);
  if (told.length && told.every(Boolean)) notify(t(told[0]));
  followed.show(show, signal);
  onShare(() => ({ record: game.contest?.record(), route: liveRoute(game.seat) }));
  if (purposeOf(session) === "invite" && !game.fold?.steps.length && !game.seat.withdrawn)
    openLink("invite");
  await board.ready;
}

/** Says once what to do if the browser may clear the seat. @type {(moveSeat: () => void, leaving: AbortSignal) => Promise<void>} */
async function warnIfFragile(moveSeat, leaving) {
  if ((await askToPersist()) || settings.get().warned || leaving.aborted) return;
  changeSettings({ warned: true });
  const bar = banner(t("live.fragile"), button(t("live.heading.seat"), moveSeat));
  leaving.addEventListener("abort", () => bar.remove());
}

/** Writing the same again would drop the focus, and have it read out anew. @type {(parent: HTMLElement, wanted: unknown[]) => void} */
function refill(parent, wanted) {
  const children = wanted.filter((child) => child instanceof Node);
  const isSame =
    children.length === parent.children.length &&
    children.every((child, index) => child.isEqualNode(parent.children[index]));
  if (!isSame) parent.replaceChildren(...children);
}
