// A game by link: what the friend has played, said and offered, and the link that goes back.

import { h } from "../../common/dom.js";
import { opposite } from "../../game/seat.js";
import { readSlot, withSummary } from "../../store/games.js";
import { settings } from "../../store/settings.js";
import { attempt } from "../../store/storage.js";
import { takeUp } from "../../store/tab.js";
import { showDialog } from "../dialogs/dialog.js";
import { choice, submit, textField, valuesOf } from "../dialogs/fields.js";
import { changeSettings } from "../shell/appearance.js";
import { button } from "../shell/controls.js";
import { closeDialog } from "../shell/dialogs.js";
import { t, words } from "../shell/language.js";
import { linkTo, sendLink } from "../shell/sending.js";
import { NAME_LENGTH, NAME_TAGS, playerName } from "./names.js";
import { say, withGame } from "./prompt.js";

/** @import { Game } from "../../seega-page.js" */
/** @import { Save } from "../../store/games.js" */
/** @import { Prompter, Table } from "./prompt.js" */

const REMARK_LENGTH = 120;

/** @type {Prompter} */
export function byLink(table) {
  const { says = [], offers = [] } = (table.state.side === table.save.side ? toPlay : waiting)(
    table,
  );
  // A link does not tell who opens it: it may be the player's own, in another browser.
  if (table.save.joined === table.state.history.length) {
    const side = opposite(table.save.side);
    says.push(
      button(t("link.other-side", { side: words.side(side) }), () => amend(table, { side })),
    );
  }
  return { says, offers };
}

/** @type {Prompter} */
function toPlay(table) {
  const { save, state } = table;
  const last = state.history.at(-1);
  const played = last && t("link.played", { side: playerName(state, last.side), turn: last.turn });
  const says = [say(played, t("link.yours", { side: words.side(save.side) })), ...remarkOf(table)];
  const offer = offerOf(table);
  if (!offer) return { says };
  const accept = () =>
    amend(table, {}, (game) => (offer === "count" ? game.countNow() : game.agreeDraw()));
  return { says: [...says, say(t(`link.offered-${offer}`)), button(t("link.accept"), accept)] };
}

/** @type {Prompter} */
function waiting(table) {
  const offer = offerOf(table);
  const status = t("link.waiting", { side: words.side(table.state.side) });
  return {
    says: [say(status, offer && t(`link.offering-${offer}`)), ...remarkOf(table)],
    offers: [sendButton(table, "link.send"), button(t("link.note"), () => askForNote(table))],
  };
}

/** @param {Table} table */
const offerOf = ({ save: { offer }, state }) =>
  offer?.ply === state.history.length && !state.outcome ? offer.kind : undefined;

/** @param {Table} table */
function remarkOf(table) {
  const remark = withGame(table, (game) => game.remark()).slice(0, 2 * REMARK_LENGTH);
  return remark ? [h("p", { class: "remark" }, h("q", {}, h("bdi", {}, remark)))] : [];
}

/** @type {(table: Table, key: string) => HTMLElement} */
export const sendButton = (table, key) => button(t(key), () => send(table), "primary");

/** @param {Table} table */
function send(table) {
  const code = withGame(table, (game) => {
    sign(game, table.save);
    return game.link();
  });
  return sendLink(linkTo(["game", code, offerOf(table)].filter(Boolean).join("/")));
}

/** A record that is full of tags goes unsigned. @type {(game: Game, save: Save) => void} */
function sign(game, { side }) {
  const { name } = settings.get();
  if (name) attempt(() => game.setTag(NAME_TAGS[side], name));
}

/** Asks for a name, a line of text and an offer, and sends the link with them. @param {Table} table */
function askForNote(table) {
  const { ending, phase, history } = table.state;
  const kinds = ending === "count" ? ["none", "count", "draw"] : ["none", "draw"];
  const remark = withGame(table, (game) => game.remark());
  const form = h(
    "form",
    {},
    textField(t("new.name"), "name", settings.get().name, NAME_LENGTH),
    textField(t("link.remark"), "remark", remark, REMARK_LENGTH),
    phase === "moving" &&
      choice(t("link.offer"), "kind", kinds, offerOf(table) ?? "none", (kind) =>
        t(`link.offer-${kind}`),
      ),
    submit(t("link.send"), finish, "primary"),
  );

  function finish() {
    const { name, remark, kind = "none" } = valuesOf(form);
    changeSettings({ name: name.trim() });
    closeDialog();
    const offer = kind === "none" ? undefined : { kind, ply: history.length };
    const amended = amend(table, { offer }, (game) => {
      sign(game, table.save);
      game.setRemark(remark);
    });
    send({ ...table, ...amended });
  }
  showDialog(t("link.note"), form);
}

/**
 * Stores and shows a change that is no turn.
 * @param {Table} table
 * @param {Partial<Save>} change
 * @param {(game: Game) => void} [edit]
 */
function amend(table, change, edit) {
  const { name, save, open } = table;
  const slot = withGame(table, (game) => {
    edit?.(game);
    /** @type {Save["snapshot"]} */
    const snapshot = { version: 1, record: game.record(), entry: [] };
    const changed = Math.max(Date.now(), (readSlot(name)?.save ?? save).changed + 1);
    return takeUp({
      name,
      save: withSummary({ ...save, ...change, snapshot, changed }, game.state()),
    });
  });
  open(slot);
  return slot;
}
