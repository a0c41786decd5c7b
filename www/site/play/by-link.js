// A game by link: what the friend has played and said, and the link that goes back.

import { h } from "../../common/dom.js";
import { opposite } from "../../game/seat.js";
import { nameSide, withRecord } from "../../game/terms.js";
import { examine } from "../../store/catalogue.js";
import { settings } from "../../store/settings.js";
import { showDialog } from "../dialogs/dialog.js";
import { submit, textField, valuesOf } from "../dialogs/fields.js";
import { aboutVariant } from "../dialogs/terms.js";
import { changeSettings } from "../shell/appearance.js";
import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialogs.js";
import { t, words } from "../shell/language.js";
import { linkOf } from "../shell/notation.js";
import { linkTo, sendLink } from "../shell/sending.js";
import { NAME_LENGTH, playerName } from "./names.js";
import { say } from "./prompt.js";
import { showGame } from "./start.js";

/** @import { Save, Slot } from "../../store/save.js" */
/** @import { Prompter } from "./prompt.js" */

const REMARK_LENGTH = 120;

/** @type {Prompter} */
export function byLink(game) {
  const { name, save, state } = game;
  const [last, offer] = [state.history.at(-1), offerOf(save)];
  const isWaiting = state.side !== save.side;
  const played = last && t("link.played", { side: playerName(state, last.side), turn: last.turn });
  const status = isWaiting
    ? say(t("link.waiting", { side: words.side(state.side) }), offer && t(`link.offering-${offer}`))
    : say(played, t("link.yours", { side: words.side(save.side) }));
  const remark = remarkOf(save).slice(0, 2 * REMARK_LENGTH);
  /** @type {HTMLElement[]} */
  const says = [status];
  if (remark) says.push(h("p", { class: "remark" }, h("q", {}, h("bdi", {}, remark))));
  // A link does not tell who opens it: it may be the player's own, in another browser.
  if (save.joined === state.history.length) {
    if (state.variant !== "standard") says.push(aboutVariant(state.variant));
    const side = opposite(save.side);
    const swap = () => amend({ name, save: { ...save, side } });
    says.push(button(t("link.other-side", { side: words.side(side) }), swap));
  }
  const offers = [sendButton(save, "link.send"), button(t("link.note"), () => askForNote(game))];
  return { says, offers: isWaiting ? offers : [] };
}

/** The player's own, while it stands. @param {Save} save */
const offerOf = ({ side, snapshot: { offer } }) =>
  offer?.by === side && !offer.declined ? offer.kind : undefined;

/** @param {Save} save */
const remarkOf = (save) =>
  withRecord(save.snapshot.record, (game) => game.state().annotation.remark);

/** @type {(save: Save, key: string) => HTMLElement} */
export const sendButton = (save, key) => button(t(key), () => send(save), "primary");

/** @param {Save} save */
function send(save) {
  const code = withRecord(save.snapshot.record, (game) => {
    nameSide(game, save.side, settings.get().name);
    return linkOf(game.record());
  });
  const url = linkTo(["game", code, offerOf(save)].filter(Boolean).join("/"));
  return sendLink({ url }, () => openDialog("share"));
}

/** Asks for a name and a line of text, and sends the link with them. @param {Slot} slot */
function askForNote({ name, save }) {
  const form = h(
    "form",
    {},
    textField(t("new.name"), "name", settings.get().name, NAME_LENGTH),
    textField(t("link.remark"), "remark", remarkOf(save), REMARK_LENGTH),
    submit(t("link.send"), finish, "primary"),
  );

  function finish() {
    const values = valuesOf(form);
    changeSettings({ name: values.name.trim() });
    const record = withRecord(save.snapshot.record, (game) => {
      nameSide(game, save.side, settings.get().name);
      game.setRemark(values.remark);
      return game.record();
    });
    const noted = { ...save, snapshot: { ...save.snapshot, record } };
    amend({ name, save: noted });
    send(noted);
  }
  showDialog(t("link.note"), form);
}

/** Stores and shows a change that is no act. @param {Slot} slot */
function amend(slot) {
  const amended = examine(slot);
  if (amended) showGame(amended);
}
