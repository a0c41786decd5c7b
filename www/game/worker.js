// The engine's worker. It is bundled into one file, so that it starts from memory with no network.

import { answer } from "./question.js";

addEventListener("message", ({ data: { module, question } }) => {
  try {
    postMessage({ value: answer(module, question) });
  } catch (/** @type {any} */ error) {
    // An error loses its `code` on the way to the page, and a plain object does not.
    postMessage({ error: { ...error, message: error.message } });
  }
});

addEventListener("messageerror", () => {
  throw new Error("The compiled engine did not reach the worker");
});
