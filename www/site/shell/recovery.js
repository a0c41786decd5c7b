// A part of the site that would not load is tried again, and a banner stands only until it has.

import { wait } from "../../common/wait.js";
import { button } from "./controls.js";
import { t } from "./language.js";
import { banner } from "./notices.js";
import { reload } from "./reload.js";

/** @typedef {"language" | "view" | "prompts" | "dialog"} Part */
/** @typedef {{ task: () => unknown, reopen?: import("./reload.js").Reopen }} Job */

/** The waits before each try that nobody has asked for. */
const WAITS_MS = [1000, 3000, 9000];

/** The latest job for each part, while it runs or has failed. @type {Map<Part, Job>} */
const jobs = new Map();

/** @type {Set<Part>} */
const failed = new Set();

/** @type {HTMLElement | undefined} */
let bar;

let hasEverFailed = false;

/**
 * A browser may remember a failed `import()` for as long as the page lives. A page reloads for that
 * only if something has happened since it failed, so it never reloads in a loop.
 */
let mayReload = false;

/**
 * Runs what the player has asked for, and says whether it worked.
 * @param {Part} part
 * @param {Job["task"]} task
 * @param {Job["reopen"]} [reopen] what to open again, should it take a reload
 */
export async function withRecovery(part, task, reopen) {
  const job = { task, reopen };
  const isSecondChance = mayReload;
  jobs.set(part, job);
  if (await run(part, job)) return true;
  if (isSecondChance && (await isSiteInReach()) && jobs.get(part) === job) reload(reopen);
  // A dialog must not open by itself, over whatever the player has turned to.
  else if (part !== "dialog") keepTrying(part, job);
  return false;
}

/** @param {Part} part */
export function forgetFailure(part) {
  jobs.delete(part);
  failed.delete(part);
  if (!failed.size) bar?.remove();
}

/** @type {(part: Part, job: Job) => Promise<boolean>} */
async function run(part, job) {
  try {
    await job.task();
    if (jobs.get(part) === job) forgetFailure(part);
    return true;
  } catch (error) {
    console.error(error);
    hasEverFailed = true;
    if (jobs.get(part) === job) failed.add(part);
    return false;
  } finally {
    if (failed.has(part) && !bar?.isConnected)
      bar = banner(t("load-failed"), button(t("retry"), tryAgain));
  }
}

/** @type {(part: Part, job: Job) => Promise<void>} */
async function keepTrying(part, job) {
  for (const ms of WAITS_MS) {
    await wait(ms);
    if (jobs.get(part) !== job || (await run(part, job))) return;
  }
}

function tryAgain() {
  for (const [part, { task, reopen }] of [...jobs]) {
    if (failed.has(part)) withRecovery(part, task, reopen);
  }
}

/** Without the site in reach, a reload would trade the game for the browser's error page. */
const isSiteInReach = () =>
  fetch(location.pathname, { cache: "no-store" }).then(
    (response) => response.ok,
    () => false,
  );

for (const type of ["click", "hashchange", "online"])
  addEventListener(type, () => (mayReload = hasEverFailed), { capture: true });

addEventListener("online", () => {
  forgetFailure("dialog");
  tryAgain();
});
