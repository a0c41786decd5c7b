// The words of the learning views, which load with the first of them.

import { translator } from "../../common/language.js";
import { lang } from "../shell/language.js";
import english from "./strings/en.js";

/** @import { Language, Table } from "../../common/language.js" */

/** @type {Record<Language, () => Promise<{ default: Table }>>} */
const TABLES = {
  en: async () => ({ default: english }),
  it: () => import("./strings/it.js"),
  ar: () => import("./strings/ar.js"),
};

/** Translates a key into the language on show, once `loadStrings` has run. */
export let t = translator("en", english);

export async function loadStrings() {
  const wanted = lang;
  const { default: table } = await TABLES[wanted]();
  if (wanted === lang) t = translator(lang, table);
}
