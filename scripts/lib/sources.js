// What the modules of www/ import that is no file. The bundler and the tests in Node both supply it.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES } from "../../www/common/language.js";

export const ROOT = join(import.meta.dirname, "../..");
export const WWW = join(ROOT, "www");
/** What wasm-bindgen and tsc have written. */
export const GENERATED = join(ROOT, "target/generated");

/** The sources import wasm-bindgen's modules as if they lay in www/. */
export const BINDINGS = /^(\.\.\/)+seega(-page|-site)?\.js$/;

/** `import tables from "./strings?languages"` gives a loader for each language's file in that folder. */
export const LANGUAGES_QUERY = /\?languages$/;

/**
 * The code behind such an import. English comes with its importer, and the others when wanted.
 * Where the folder has a first-screen.js, only that much of the English comes.
 * @param {string} folder
 */
export function languagesModule(folder) {
  const file = (lang) => JSON.stringify(join(folder, `${lang}.js`));
  const loader = (lang) =>
    lang === "en" ? "async () => ({ default: english })" : `() => import(${file(lang)})`;
  const loaders = LANGUAGES.map((lang) => `${lang}: ${loader(lang)}`);
  const english = existsSync(join(folder, "first-screen.js")) ? "first-screen" : "en";
  return `import english from ${file(english)}; export default { ${loaders} };`;
}
