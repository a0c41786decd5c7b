// Opens a record, a position or a link, from a file or from pasted text.

import { h } from "../../common/dom.js";
import { button } from "../controls.js";
import { loadAll } from "../history.js";
import { navigate } from "../router.js";
import { choices, lineOf, newSlot, withGame } from "../saves.js";
import { t, words } from "../settings.js";
import { keep } from "../tab.js";
import { showDialog } from "./dialog.js";

/** @import { Game } from "../../seega.js" */
/** @import { LoadedSlot } from "../saves.js" */

/** More than the rules accept, so that they refuse a huge file without all of it being read. */
const READ_AT_MOST = 2 ** 20 + 1;
const LINK = /#((?:game|review)(?:\/|%2f)\w+)/i;
const POSITION = /^["“„«'‘]?((?:[xo\d]+\/){3}[^"“”»'’]*)["“”»'’]?$/i;
/** A link in one of these is a part of a record, and not the thing to open. */
const TAG_OR_COMMENT = /\[[^[\]]*\]|\{[^{}]*\}/g;

export function open() {
  const text = h("textarea", {
    id: "import-text",
    rows: 5,
    class: "notation",
    spellcheck: "false",
    autocapitalize: "off",
    autofocus: true,
  });
  const file = h("input", { type: "file", hidden: true });
  const problem = h("p", { class: "error", role: "alert" });

  /** @param {Promise<void>} opening */
  const report = (opening) =>
    opening.catch((error) =>
      problem.replaceChildren(
        error instanceof DOMException ? t("import.unreadable") : words.error(error),
      ),
    );

  file.addEventListener("change", () => report(openFile(file)));
  return showDialog(
    t("import"),
    h(
      "form",
      {},
      h("label", { class: "field", for: text.id }, t("import.text")),
      text,
      problem,
      h(
        "div",
        { class: "row" },
        button(
          t("import.open"),
          () => report(openText(text.value.slice(0, READ_AT_MOST))),
          "primary",
        ),
        button(t("import.file"), () => file.click()),
        file,
      ),
    ),
  );
}

/** @param {HTMLInputElement} input */
async function openFile(input) {
  const [file] = input.files ?? [];
  // Emptied, the input also answers when the same file is chosen again after a repair.
  input.value = "";
  if (!file) return;
  const bytes = new Uint8Array(await file.slice(0, READ_AT_MOST).arrayBuffer());
  await openText(new TextDecoder().decode(bytes), bytes);
}

/**
 * A link is looked for last, since a record's title may hold one.
 * @param {string} text
 * @param {string | Uint8Array} record a file's bytes, since the rules know more encodings
 */
async function openText(text, record = text) {
  const position = POSITION.exec(text.trim())?.[1];
  try {
    await add((Rules) => (position ? new Rules({ position }) : Rules.fromRecord(record)));
  } catch (/** @type {any} */ error) {
    const route =
      error.code !== "record-too-large" && LINK.exec(text.replace(TAG_OR_COMMENT, ""))?.[1];
    if (!route) throw error;
    await navigate(route);
  }
}

/** Keeps a game among the player's, once, and opens its review. @param {(Rules: typeof Game) => Game} read */
async function add(read) {
  const { record, code, line, history } = await withGame(read, (game) => ({
    record: game.record(),
    code: game.link(),
    line: lineOf(game),
    history: game.state().history,
  }));
  /** Tags are not compared, since an export adds some. @param {LoadedSlot} stored */
  const holdsIt = (stored) =>
    stored.line === line &&
    history.every(({ comment }, ply) => !comment || comment === stored.state.history[ply].comment);
  if (history.length && !(await loadAll()).games.some(holdsIt))
    keep(newSlot({ ...choices.get(), opponent: "human" }, record));
  await navigate(`review/${code}`);
}
