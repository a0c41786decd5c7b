import init, { Game } from "../seega.js";

/**
 * @typedef {object} Rules
 * @property {typeof Game} Game
 * @property {WebAssembly.Module} module
 * @property {Promise<string | undefined>} scriptUrl a copy of `seega.js` in memory, for workers
 */

/** @type {Promise<Rules> | undefined} */
let loading;

/** Loads the rules once a page, and keeps what a new worker needs to start with no network. */
export function loadRules() {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

// Bundlers find and copy files only when `new URL(literal, import.meta.url)` is spelled out.
async function load() {
  const compiling = download(new URL("../seega_bg.wasm", import.meta.url)).then(compile);
  // This module has just imported the script, so the cached copy is the right one.
  const scriptUrl = download(new URL("../seega.js", import.meta.url), { cache: "force-cache" })
    .then(async (response) => scriptInMemory(await response.text()))
    .catch(() => undefined);
  const module = await compiling;
  await init({ module_or_path: module });
  return { Game, module, scriptUrl };
}

/** @param {string} source */
export const scriptInMemory = (source) =>
  URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

/** @type {(url: URL, options?: RequestInit) => Promise<Response>} */
async function download(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
}

/** @param {Response} response */
async function compile(response) {
  // Streaming insists on a content type that not every static host sends.
  if (response.headers.get("content-type") === "application/wasm")
    return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}
