// The fragment makes this an instance of our own, which a host's call of `init()` cannot disturb.
// @ts-expect-error TypeScript does not look past a fragment.
import * as instance from "../seega.js#element";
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
  /** @type {Api} */
  const api = instance;
  api.initSync({ module });

  // This module has just imported the script, so the cached copy is the right one.
  const scriptUrl = download(new URL("../seega.js", import.meta.url), { cache: "force-cache" })
    .then(async (response) => scriptInMemory(await response.text()))
    .catch(() => undefined);

  const loadWhole = untilItWorks(async () => {
    const file = response.bodyUsed ? await downloadWasm() : response;
    return WebAssembly.compile(await file.arrayBuffer());
  });
  // A failure is told when the data is needed.
  loadWhole().catch(() => {});
  return { Game: api.Game, module, loadWhole, scriptUrl };
}

/**
 * An instance starts only once, so a page that has no workers runs the whole module in a second.
 * @returns {Promise<Api>}
 */
// @ts-expect-error TypeScript does not look past a fragment.
export const loadSpareInstance = () => import("../seega.js#engine");

/** @param {string} source */
export const scriptInMemory = (source) =>
  URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

/** @type {(url: URL, options?: RequestInit) => Promise<Response>} */
async function download(url, options) {
  const response = await fetch(url, options);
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
