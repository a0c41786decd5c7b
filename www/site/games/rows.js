// One game in the list, or one text that was set aside, with what can be done to it.

import { attempt } from "../../common/attempt.js";
import { h } from "../../common/dom.js";
import { scoreFor } from "../../game/seat.js";
import { withRecord } from "../../game/terms.js";
import { removeGame, verified } from "../../store/catalogue.js";
import { isPlayersTurn, isRemote, readSlot } from "../../store/games.js";
import { liveRoute } from "../../store/live.js";
import { markOf } from "../../store/results.js";
import { textOf } from "../../store/values.js";
import { showDialog } from "../dialogs/dialog.js";
import { showShare } from "../dialogs/share.js";
import { note } from "../pages/parts.js";
import { matchResult, matchStatus } from "../play/match-prompts.js";
import { showGame } from "../play/start.js";
import { button, iconButton } from "../shell/controls.js";
import { closeDialog } from "../shell/dialogs.js";
import { lang, t, words } from "../shell/language.js";
import { linkOf } from "../shell/notation.js";
import { navigate } from "../shell/router.js";
import { download } from "../shell/sending.js";
import { playersOf } from "./players.js";
import { RESULTS } from "./results-table.js";

/** @import { SummarisedSlot } from "../../store/save.js" */

const BIN = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5";

/** Making a format costs more than a page of rows. @type {Record<string, Intl.DateTimeFormat>} */
const dateFormats = {};

/** @param {number} time */
function dateOf(time) {
  dateFormats[lang] ??= new Intl.DateTimeFormat(lang, {
    dateStyle: "medium",
    timeStyle: "short",
    numberingSystem: "latn",
  });
  return dateFormats[lang].format(time);
}

/** @type {(slot: SummarisedSlot, isOver: boolean, onStale: () => void) => HTMLElement} */
export function gameRow({ name, save }, isOver, onStale) {
  const [{ size, turns, variant }, isStudy] = [save.summary, save.kind === "study"];
  const facts = [`${size}×${size}`, t("games.turns", { count: turns }), dateOf(save.changed)];
  if (variant) facts.unshift(words.variant(variant));
  const mark = save.strength
    ? markOf(save)
    : save.live && save.summary.outcome && !save.live.final && "unconfirmed";
  if (mark) facts.push(t(`mark.${mark}`));
  const details = facts.flatMap((fact, index) => [index ? " · " : "", h("bdi", {}, fact)]);

  /** The game is read only now, and may be gone or unreadable. @type {(key: string, deed: (slot: SummarisedSlot) => unknown, className?: string) => HTMLElement} */
  function action(key, deed, className) {
    const onclick = () => {
      const slot = verified(name);
      return slot ? deed(slot) : onStale();
    };
    return button(t(key), onclick, className);
  }
  /** @param {SummarisedSlot} slot */
  const replay = (slot) => navigate(routeOf(slot.save));
  /** @param {SummarisedSlot} slot */
  const resume = (slot) => (slot.save.live ? navigate(liveRoute(slot.save.live)) : showGame(slot));
  /** @param {SummarisedSlot} slot */
  const share = ({
    save,
    save: {
      snapshot: { record },
    },
  }) =>
    showShare(
      isStudy
        ? { record, route: routeOf(save), embed: { mode: "replay", ply: 0 } }
        : { record, save },
    );

  const about = h("div", {}, h("p", {}, ...title(save)), h("p", { class: "note" }, ...details));
  const standing = save.match && attempt(() => matchLine(save));
  if (standing) about.append(note(standing));
  return row(name, about, [
    !isOver && action("games.resume", resume, "primary"),
    isOver && !!save.live && action("games.open", resume, "quiet"),
    action(isStudy ? "games.open" : "games.replay", replay, isOver ? undefined : "quiet"),
    action("games.export", share, "quiet"),
  ]);
}

/** @param {SummarisedSlot["save"]} save */
const routeOf = ({ kind, snapshot }) =>
  `review/${linkOf(snapshot.record)}${kind === "study" ? "/0/try" : ""}`;

/** @param {SummarisedSlot["save"]} save */
function title(save) {
  const { kind, side, summary } = save;
  const [{ outcome }, players] = [summary, playersOf(save)];
  if (kind === "study") return [h("bdi", {}, summary.title || players)];
  if (isPlayersTurn(save)) return [h("b", { class: "call" }, t("your-turn")), " · ", players];
  if (!outcome) return isRemote(save) ? [t("games.their-turn"), " · ", players] : [players];
  const result = kind === "local" ? undefined : RESULTS[2 * scoreFor(outcome.result, side)];
  const verdict = result ? t(`games.${result}`) : words.result({ outcome });
  return [h("b", { class: result }, verdict), " · ", players];
}

/** @type {(save: SummarisedSlot["save"]) => string} */
function matchLine(save) {
  const game = { save, state: withRecord(save.snapshot.record, (game) => game.state()) };
  return save.match?.first && game.state.outcome ? matchResult(game).join(" ") : matchStatus(game);
}

/** @type {(name: string) => HTMLElement} */
export function asideRow(name) {
  const label = h("p", {}, h("span", { class: "notation" }, name));
  return row(name, h("div", {}, label, note(t("games.aside-note"))), [
    button(t("share.download"), () => download("seega-data.txt", textOf(name) ?? "")),
  ]);
}

/** @type {(name: string, about: HTMLElement, actions: (HTMLElement | false)[]) => HTMLElement} */
function row(name, about, actions) {
  const label = t("games.delete");
  const discard = () => {
    closeDialog();
    // The focus has gone back to a button that is about to go.
    /** @type {HTMLElement | null} */ (bin.closest(".view"))?.focus({ preventScroll: true });
    deleteGame(name);
  };
  const onclick = () => {
    const answers = [button(t("cancel"), closeDialog), button(label, discard, "danger")];
    const question = h("form", {}, about.cloneNode(true), h("div", { class: "row" }, ...answers));
    showDialog(t("games.delete-question"), question);
  };
  const bin = iconButton(label, BIN, onclick, "bin");
  return h("li", { class: "card row" }, about, h("div", { class: "row" }, ...actions, bin));
}

/** An invitation is withdrawn, so that nobody takes a seat at it. @param {string} name */
async function deleteGame(name) {
  const save = readSlot(name)?.save;
  const withdraw = () =>
    import("../live/sessions.js").then((live) => save?.live && live.withdraw(save));
  if (!(save?.live?.events?.length === 1 && (await withdraw().catch(() => false))))
    removeGame(name);
}
