// What is on show, as a link, a QR code, a record, embed code or a diagram.

import { attempt } from "../../common/attempt.js";
import { h } from "../../common/dom.js";
import { characterOf } from "../../game/characters.js";
import { gameOf, unlessStandard, withRecord } from "../../game/terms.js";
import { loadWasm } from "../../game/wasm.js";
import { choices } from "../../store/settings.js";
import { errorLine } from "../pages/parts.js";
import { button } from "../shell/controls.js";
import { explain, t, withNotation, words } from "../shell/language.js";
import { diagramOf, linkOf } from "../shell/notation.js";
import { onShow } from "../shell/router.js";
import { copy, download, linkTo, share } from "../shell/sending.js";
import { downloadPicture } from "./picture.js";
import { showDialog } from "./dialog.js";
import { embedCode, embedWhole } from "./embed-code.js";
import { checkbox, choice, valuesOf } from "./fields.js";
import { playerTags } from "./player-tags.js";
import { qrCode } from "./qr-code.js";

/** @import { Strength } from "../../game/seat.js" */
/** @import { Game } from "../../seega-page.js" */
/** @import { Save } from "../../store/save.js" */
/** @import { Shared } from "../shell/view.js" */

export async function open() {
  await Promise.all([loadWasm(), withNotation()]);
  try {
    showShare(onShow());
  } catch (error) {
    showDialog(t("share"), errorLine(explain(error)));
  }
}

/** @type {(shared: Shared) => void} */
export function showShare(shared) {
  const status = h("p", { class: "note", role: "status" });
  const [link, record, embed] = [1, 3, 3].map((rows) =>
    h("textarea", { rows, readonly: true, class: "notation" }),
  );

  /** @type {(name: string, field: HTMLTextAreaElement, other: HTMLElement | false) => HTMLElement[]} */
  function section(name, field, other) {
    const copyField = async () => {
      const copied = await copy(field.value);
      status.replaceChildren(t(copied ? "share.copied" : "share.copy-by-hand"));
      if (copied) return;
      field.focus();
      field.select();
    };
    field.id = `share-${name}`;
    const className = name === "link" ? "primary" : undefined;
    return [
      h("label", { class: "field", for: field.id }, t(`share.${name}`)),
      field,
      h("div", { class: "row" }, button(t(`share.copy-${name}`), copyField, className), other),
    ];
  }

  const send = "share" in navigator && button(t("link.send"), () => share({ url: link.value }));
  const code = h("div", { class: "qr-code" });
  const form = h("form", { class: "share" }, ...section("link", link, send), code);
  /** @param {string} route */
  const showLink = (route) => code.replaceChildren(qrCode((link.value = linkTo(route))));
  showLink(shared.route ?? "");

  if (shared.record) {
    const subjects = subjectsOf({ ...shared, record: shared.record });
    const what = choice(t("share.what"), "what", ["game", "position"], "game", (value) =>
      t(`share.${value}`),
    );
    const isPuzzle = shared.embed?.mode === "puzzle";
    what.hidden = subjects.game.isPosition || isPuzzle;
    const save = button(t("share.download"), () => download("seega-game.txt", record.value));
    const examples = h("a", { class: "button quiet", href: "examples.html" }, t("share.examples"));
    form.prepend(what);
    form.append(...section("record", record, save), ...section("embed", embed, examples));
    if (!isPuzzle)
      embed.after(
        checkbox(t("share.playable"), "playable", subjects.game.isFresh && !shared.embed),
      );
    form.append(...diagram(shared.past ?? subjects.position.record));

    const fill = () => {
      const values = valuesOf(form);
      const subject = values.what === "game" ? subjects.game : subjects.position;
      showLink(subject.route);
      record.value = subject.record;
      embed.value = values.playable ? subject.playable : subject.replay;
      status.textContent = "";
    };
    form.addEventListener("change", fill);
    fill();
  }
  form.append(h("div", { class: "footer" }, status));
  showDialog(t("share"), form);
}

/** @param {string} record */
function diagram(record) {
  const variant = withRecord(record, (game) => unlessStandard(game.state(0).variant));
  const svg = () => diagramOf(record, true, variant && words.variant(variant));
  const asSvg = button("SVG", () => download("seega-diagram.svg", svg(), "image/svg+xml"));
  const asPng = button("PNG", () => downloadPicture("seega-diagram.png", svg()));
  const label = h("p", { class: "field", id: "share-diagram" }, t("share.diagram"));
  return [
    label,
    h("div", { class: "row", role: "group", "aria-labelledby": label.id }, asSvg, asPng),
  ];
}

/**
 * The whole game and the position on show, each in every form.
 * @param {Shared & { record: string }} shared
 */
function subjectsOf({ record, position, route, save, embed }) {
  const strength = save?.strength ?? { character: characterOf(choices.get()) };
  return withRecord(record, (game) => ({
    position: describe(
      gameOf({ rules: game.state().rules, position: position ?? game.position() }),
      strength,
    ),
    game: {
      ...describe(game, strength, route, save),
      ...(embed && { replay: embedWhole(record, embed) }),
    },
  }));
}

/**
 * @param {Game} game
 * @param {Strength} strength the computer's, in an embed
 * @param {string} [route]
 * @param {Save} [save]
 */
function describe(game, strength, route = `game/${linkOf(game.record())}`, save) {
  const { history, outcome } = game.state();
  // Only the record is signed: the tags would lengthen the link.
  if (save) sign(game, save);
  return {
    route,
    record: game.record(),
    replay: embedCode(game),
    playable: embedCode(game, strength),
    isPosition: !history.length && !outcome,
    isFresh: history.length < 2 && !outcome,
  };
}

/** Adds the players and the date, where the record lacks them and has room. @type {(game: Game, save: Save) => void} */
function sign(game, save) {
  const { tags } = game.state();
  for (const [name, value] of Object.entries(playerTags(save))) {
    if (!tags[name]) attempt(() => game.setTag(name, value));
  }
  const day = new Date(save.changed);
  if (!tags.Date) attempt(() => game.setDate(day.getFullYear(), day.getMonth() + 1, day.getDate()));
}
