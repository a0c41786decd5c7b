// Opens records, a position, a link or a backup, from a file or from pasted text.

import { attempt } from "../../common/attempt.js";
import { h } from "../../common/dom.js";
import { VARIANTS, withRecord } from "../../game/terms.js";
import { Contest, Game } from "../../game/wasm.js";
import { isBackup } from "../../store/backup.js";
import { storedGames, summarise } from "../../store/catalogue.js";
import { newSlot, writeSlot } from "../../store/games.js";
import { choices } from "../../store/settings.js";
import { PagedList } from "../games/paged-list.js";
import { errorLine } from "../pages/parts.js";
import { button } from "../shell/controls.js";
import { explain, t, words } from "../shell/language.js";
import { linkOf, readImport } from "../shell/notation.js";
import { notify } from "../shell/notices.js";
import { navigate } from "../shell/router.js";
import { importAll } from "./backup.js";
import { showDialog } from "./dialog.js";
import { choice, fileButton, NOTATION, valuesOf } from "./fields.js";
import { computerGameIn } from "./player-tags.js";
export { default as strings } from "../play/strings?languages";

/** @import { Save } from "../../store/save.js" */

/** More than the rules accept, so that they refuse a huge file without all of it being read. */
const READ_AT_MOST = 2 ** 20 + 1;

export function open() {
  const text = h("textarea", { id: "import-text", rows: 5, autofocus: true, ...NOTATION });
  const problem = errorLine();

  /** @param {Blob} source */
  const take = (source) =>
    bringIn(source, valuesOf(form).variant).catch((error) =>
      problem.replaceChildren(explain(error)),
    );

  const fromText = button(t("import.open"), () => take(new Blob([text.value])), "primary");
  const actions = h("div", { class: "row" }, fromText, ...fileButton(t("import.file"), take));
  const label = h("label", { class: "field", for: text.id }, t("import.text"));
  const last = choices.get().variant ?? "standard";
  const rules = choice(t("import.variant"), "variant", VARIANTS, last, (variant) =>
    words.variant(variant),
  );
  const form = h("form", {}, label, text, rules, problem, actions);
  showDialog(t("import"), form);
}

/** `variant` is for a bare position, which cannot name its own. @type {(source: Blob, variant: import("../../seega.js").Variant) => Promise<unknown>} */
async function bringIn(source, variant) {
  if (await isBackup(source)) return importAll(source);
  const bytes = await source.slice(0, READ_AT_MOST).arrayBuffer();
  const { route, records } = readImport(bytes, variant);
  if (route) return navigate(route);
  return records.length > 1 ? offer(records) : openRecord(records[0]);
}

/** @param {string[]} records */
function offer(records) {
  /** @param {number} index */
  function row(index) {
    const state = withRecord(records[index], (game) => game.state());
    const { Dark: dark, Light: light } = state.tags;
    const name =
      dark && light ? t("games.named", { dark, light }) : t("import.game", { number: index + 1 });
    const facts = [
      state.variant !== "standard" && words.variant(state.variant),
      t("games.turns", { count: state.history.length }),
      words.result(state),
    ];
    const about = h(
      "div",
      {},
      h("p", {}, name),
      h("p", { class: "note" }, facts.filter(Boolean).join(" · ")),
    );
    return h(
      "li",
      { class: "card row" },
      about,
      button(t("import.open"), () => openRecord(records[index])),
    );
  }
  async function keepAll() {
    for (const record of records) await keep(record);
    await navigate("games");
  }
  const list = new PagedList(t("import.several"), row);
  list.show([...records.keys()]);
  showDialog(
    t("import"),
    h("form", { class: "several" }, list.element, button(t("import.all"), keepAll, "primary")),
  );
}

/** @param {string} record */
async function openRecord(record) {
  const { isStudy, isKnown } = await keep(record);
  if (isKnown) notify(t("import.known"));
  await navigate(`review/${linkOf(record)}${isStudy ? "/0/try" : ""}`);
}

/** Keeps a game among the player's, once. It does not count in the results. @param {string} record */
async function keep(record) {
  const game = Game.fromStored(record);
  const { history, position, outcome, tags } = game.state();
  if (!history.length) return {};
  const isStudy = history.some(({ sideLines, glyph }) => sideLines || glyph);
  const pairing = outcome || isStudy ? undefined : await computerGameIn(tags);
  const isIt = (/** @type {Save} */ save) =>
    isStudy ? save.snapshot.record === record : save.kind !== "study" && holds(save, game);
  const stored = await summarise(storedGames().slots);
  const isKnown = stored.some(({ save }) => save.summary.position === position && isIt(save));
  const kind = isStudy ? "study" : "local";
  if (!isKnown) writeSlot(newSlot(pairing ?? { kind, side: "light" }, new Contest(game)));
  return { isStudy, isKnown };
}

/** Tags are not compared, since an export adds some. @type {(save: Save, game: Game) => boolean | undefined} */
const holds = ({ snapshot }, game) =>
  attempt(() =>
    withRecord(snapshot.record, (stored) => {
      if (stored.line() !== game.line()) return false;
      const kept = stored.state().history;
      return game
        .state()
        .history.every(({ comment }, ply) => !comment || comment === kept[ply].comment);
    }),
  );
