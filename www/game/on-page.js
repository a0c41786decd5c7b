import { answer } from "./question.js";

/** @import { Question } from "./question.js" */

/** A search here freezes the page, so it is kept this short. */
const PAGE_SEARCH_MS = 300;
const TIMED = ["bestTurn", "hint", "analysis"];

/**
 * Does the worker's job, for a host that forbids workers.
 * @param {WebAssembly.Module} module
 * @param {Question} question
 */
export function thinkOnPage(module, question) {
  if (!TIMED.includes(question.method)) return answer(module, question);
  const [limits] = question.args;
  const movetime = Math.min(limits?.movetime ?? Infinity, PAGE_SEARCH_MS);
  return answer(module, { ...question, args: [{ ...limits, movetime }] });
}
