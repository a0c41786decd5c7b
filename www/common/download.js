/** Like `fetch`, but an HTTP error is an error. @param {URL} url */
export async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
}

/** Compiles a wasm file, whatever type its host gives it. @param {URL} url */
export const downloadWasm = async (url) =>
  WebAssembly.compile(await (await download(url)).arrayBuffer());

/**
 * Shares one run of `task` among all callers, and forgets it if it fails.
 * @template Value
 * @param {() => Promise<Value>} task
 */
export function untilItWorks(task) {
  /** @type {Promise<Value> | undefined} */
  let run;
  return () =>
    (run ??= task().catch((error) => {
      run = undefined;
      throw error;
    }));
}
