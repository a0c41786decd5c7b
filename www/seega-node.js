// The package's entry in Node, whose `fetch` cannot read the wasm from disk.

// @ts-expect-error The site is checked without Node's types.
import { readFile } from "node:fs/promises";
import initFrom from "./seega.js";

export * from "./seega.js";

/** @type {typeof initFrom} */
export default function init(source) {
  return initFrom(
    source ?? { module_or_path: readFile(new URL("seega_bg.wasm", import.meta.url)) },
  );
}
