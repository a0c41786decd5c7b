// The language on show, and the site's words in it.

import { chooseLanguage, direction, translator } from "../../common/language.js";
import { loadWords, Words } from "../../element/words.js";
import { loadWasm } from "../../game/wasm.js";
import { settings } from "../../store/settings.js";
import english from "../strings/first-screen.js";
import STRINGS from "../strings?languages";

/** @import { Language, Strings } from "../../common/language.js" */

/** @type {Language} */
export let lang = "en";

/** Translates a key of the site's own strings. */
export let t = translator(lang, english);

/** The element's own words, for sides, results and refusals. */
export let words = new Words();

/** The site's strings in the language on show, to which its parts add theirs. @type {Strings} */
let table = {};

/** Loads the notation that the first click does without. */
export async function withNotation() {
  const notation = await import("./notation.js");
  await notation.loadNotation();
  return notation;
}

/**
 * Loads what a lazy part needs: what all of them share, the rules, the notation, and its strings in
 * the language on show, which join `t`.
 * @template {import("./view.js").Part} Loaded
 * @param {Loaded} part
 */
export async function prepare(part) {
  const tables = [part.strings ?? []].flat().map((each) => each[lang]());
  const modules = part.strings ? [loadWasm(), withNotation()] : [];
  const [loaded] = await Promise.all([Promise.all(tables), import("./later.js"), ...modules]);
  Object.assign(table, ...loaded.map((each) => each.default));
  return part;
}

export const wantedLanguage = () => settings.get().lang ?? chooseLanguage(navigator.languages);

/** Loads the wanted language and rewords the parts of the page that are always there. */
export async function showLanguage() {
  const wanted = wantedLanguage();
  const [strings, loaded] = await Promise.all([STRINGS[wanted](), loadWords(wanted)]);
  if (wanted !== wantedLanguage()) return;
  table = strings.default;
  t = translator(wanted, table);
  words = loaded;
  lang = document.documentElement.lang = wanted;
  document.documentElement.dir = direction(lang);
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = t(node.getAttribute("data-text") ?? "");
  }
}

/** Why the player's text or file was not taken. Only the rules' refusals have a cause worth telling. @param {any} error */
export function explain(error) {
  if (typeof error?.code === "string") return words.error(error);
  if (error instanceof DOMException) return t("import.unreadable");
  console.error(error);
  return t("load-failed");
}
