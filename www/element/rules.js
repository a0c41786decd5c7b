// The fragment makes this an instance of our own, which a host's call of `init()` cannot disturb.
// @ts-expect-error TypeScript does not look past a fragment.
import { Game, initSync } from "../seega.js#element";
import { readCode } from "./sections.js";

/** @typedef {typeof import("../seega.js")} Api */

/**
 * @typedef {object} Rules
 * @property {Api["Game"]} Game
 * @property {WebAssembly.Module} module the code: enough for the rules and the gentle levels
 * @property {() => Promise<WebAssembly.Module>} loadWhole with the data too; it retries after a failure
 * @property {Promise<string | undefined>} scriptUrl a copy of `seega.js` in memory, for workers
 */

/** Loads the rules once a page, and keeps what a new worker needs to start with no network. */
export const loadRules = untilItWorks(load);

/** @returns {Promise<Rules>} */
async function load() {
  // Bundlers find and copy files only when `new URL(literal, import.meta.url)` is spelled out.
  const downloadWasm = () => download(new URL("../seega_bg.wasm", import.meta.url));
  const response = await downloadWasm();
  const module = await WebAssembly.compile(await readCode(response.clone()));
  initSync({ module });

  const scriptUrl = download(new URL("../seega.js", import.meta.url))
    .then(async (response) => scriptInMemory(await response.text()))
    .catch(() => undefined);

  const loadWhole = untilItWorks(async () => {
    const file = response.bodyUsed ? await downloadWasm() : response;
    return WebAssembly.compile(await file.arrayBuffer());
  });
  // A failure is told when the data is needed.
  loadWhole().catch(() => {});
  return { Game, module, loadWhole, scriptUrl };
}

/** @returns {Promise<Pick<Api, "Game" | "initSync">>} */
export const loadSpareInstance = () => import("./spare.js");

/** @param {string} source */
export const scriptInMemory = (source) =>
  URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

/** @param {URL} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
}

/**
 * Shares one run of `task` among all callers, and forgets it if it fails.
 * @template Value
 * @param {() => Promise<Value>} task
 */
function untilItWorks(task) {
  /** @type {Promise<Value> | undefined} */
  let run;
  return () =>
    (run ??= task().catch((error) => {
      run = undefined;
      throw error;
    }));
}
