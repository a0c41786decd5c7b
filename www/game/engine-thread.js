// Where the engine runs: in the page's one worker, or on the page itself where a host forbids workers.

import { download, downloadWasm, untilItWorks } from "../common/download.js";

/** @import { Question } from "./question.js" */
/** @typedef {{ value?: unknown, error?: { message: string } }} Reply */

const loadModule = untilItWorks(() => downloadWasm(new URL("../seega_bg.wasm", import.meta.url)));

/** `new Worker` refuses a file of another origin, but takes a copy of it. */
const loadWorkerFile = untilItWorks(async () => {
  const response = await download(new URL("../element/worker.js", import.meta.url));
  return URL.createObjectURL(new Blob([await response.text()], { type: "text/javascript" }));
});

const loadOnPage = () => import("./on-page.js");

/** @type {Worker | undefined} */
let worker;
let areWorkersRefused = false;

/** Downloads all that a search may need, so that the network is not needed again. */
export const preload = () => Promise.allSettled([loadModule(), loadWorkerFile(), loadOnPage()]);

/**
 * Answers one question. The caller waits for it before asking the next.
 * @param {Question} question
 * @param {AbortSignal} signal
 */
export async function think(question, signal) {
  const [module, workerFile] = await Promise.all([loadModule(), loadWorkerFile()]);
  signal.throwIfAborted();
  const reply = areWorkersRefused ? undefined : await askWorker(workerFile, module, question);
  if (!reply) return (await loadOnPage()).thinkOnPage(module, question);
  if (!reply.error) return reply.value;
  // A crash inside the wasm would spoil every later answer.
  endWorker();
  throw Object.assign(new Error(reply.error.message), reply.error);
}

/** Frees the worker's memory. The next question starts another. */
export function endWorker() {
  worker?.terminate();
  worker = undefined;
}

/**
 * @param {string} file
 * @param {WebAssembly.Module} module
 * @param {Question} question
 * @returns {Promise<Reply | undefined>} nothing if the worker may not run
 */
function askWorker(file, module, question) {
  return new Promise((resolve, reject) => {
    worker ??= new Worker(file, { type: "module", name: "seega" });
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event);
    };
    worker.postMessage({ module, question });
  }).catch(() => {
    areWorkersRefused = true;
    endWorker();
  });
}
