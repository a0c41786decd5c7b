// The words of the learning views, which load with the first of them.

import { translator } from "../../common/language.js";
import { lang } from "../shell/language.js";
import tables from "./strings/?languages";
import english from "./strings/en.js";

/** Translates a key into the language on show, once `loadStrings` has run. */
export let t = translator("en", english);

export async function loadStrings() {
  const wanted = lang;
  const { default: table } = await tables[wanted]();
  if (wanted === lang) t = translator(lang, table);
}
