import { loadRules, loadSpareInstance, scriptInMemory } from "./rules.js";

/** @import { Choice, Hint, Limits, Review } from "../seega.js" */
/** @import { Api } from "./rules.js" */
/** @typedef {{ method: "bestTurn" | "hint" | "review", record: string, argument: any }} Question */
/** @typedef {{ question: Question, resolve: (value: any) => void, reject: (error: unknown) => void }} Job */

/** Without a worker a search freezes the page, so it is kept this short. */
const PAGE_SEARCH_MS = 300;

/** @param {unknown} error */
export const isCancelled = (error) => error instanceof DOMException && error.name === "AbortError";

/** Asks the engine questions about a record: in a worker, or on the page where workers are forbidden. */
export class Engine {
  /** @type {Job[]} The first is being answered. */
  #jobs = [];
  /** @type {Worker | undefined} */
  #worker;
  #workerFailed = false;
  /** Whether a question has needed the trained data, which comes later than the code. */
  #needsData = false;

  /** @type {(record: string, limits: Limits) => Promise<Choice>} */
  bestTurn = (record, limits) => this.#ask({ method: "bestTurn", record, argument: limits });

  /** @type {(record: string, limits?: Limits) => Promise<Hint>} */
  hint = (record, limits) => this.#ask({ method: "hint", record, argument: limits });

  /** @type {(record: string, ply: number) => Promise<Review>} */
  review = (record, ply) => this.#ask({ method: "review", record, argument: ply });

  get busy() {
    return this.#jobs.length > 0;
  }

  /** Ends the worker and rejects every open question. The next question starts a new worker. */
  cancel() {
    this.#endWorker();
    for (const job of this.#jobs.splice(0))
      job.reject(new DOMException("The search was cancelled", "AbortError"));
  }

  #endWorker() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /** @param {Question} question */
  #ask(question) {
    return new Promise((resolve, reject) => {
      if (this.#jobs.push({ question, resolve, reject }) === 1) this.#start();
    });
  }

  async #start() {
    const [job] = this.#jobs;
    if (!job) return;
    try {
      const rules = await loadRules();
      const url = await rules.scriptUrl;
      const module = this.#needsData ? await rules.loadWhole() : rules.module;
      if (job !== this.#jobs[0]) return;
      if (url && !this.#workerFailed) return this.#post(job, url, module);

      const { Game } = this.#needsData ? await startOnPage(module) : rules;
      await new Promise((resolve) => setTimeout(resolve));
      if (job !== this.#jobs[0]) return;
      this.#finish(job, { value: answer(Game, shortened(job.question)) });
    } catch (error) {
      this.#finish(job, { error });
    }
  }

  /** @type {(job: Job, scriptUrl: string, module: WebAssembly.Module) => void} */
  #post(job, scriptUrl, module) {
    const retryOnPage = () => {
      if (job !== this.#jobs[0]) return;
      this.#workerFailed = true;
      this.#endWorker();
      this.#start();
    };
    try {
      this.#worker ??= spawn(scriptUrl);
      this.#worker.onerror = (event) => {
        event.preventDefault();
        retryOnPage();
      };
      this.#worker.onmessage = ({ data: { value, error } }) =>
        this.#finish(job, {
          value,
          error: error && Object.assign(new Error(error.message), error),
        });
      this.#worker.postMessage({ module, question: job.question });
    } catch {
      retryOnPage();
    }
  }

  /** @type {(job: Job, reply: { value?: unknown, error?: any }) => void} */
  #finish(job, { value, error }) {
    if (job !== this.#jobs[0]) return;
    if (error?.code === "engine-data-missing" && !this.#needsData) {
      // The same question goes to a new worker, which has the whole module.
      this.#needsData = true;
      this.#endWorker();
    } else {
      this.#jobs.shift();
      if (error) job.reject(error);
      else job.resolve(value);
    }
    this.#start();
  }
}

/** @param {WebAssembly.Module} module */
async function startOnPage(module) {
  const api = await loadSpareInstance();
  api.initSync({ module });
  return api;
}

/** @param {Question} question */
function shortened(question) {
  if (question.method === "review") return question;
  const movetime = Math.min(question.argument?.movetime ?? Infinity, PAGE_SEARCH_MS);
  return { ...question, argument: { ...question.argument, movetime } };
}

/** @type {string | undefined} */
let workerUrl;

/**
 * A worker made from memory starts on any origin, under any bundler and with no network.
 * @param {string} scriptUrl
 */
function spawn(scriptUrl) {
  workerUrl ??= scriptInMemory(`import * as api from "${scriptUrl}"; (${serve})(api, ${answer});`);
  return new Worker(workerUrl, { type: "module", name: "seega" });
}

// The two functions below travel to the worker as text: they may use nothing else from this file.

/** @type {(Game: Api["Game"], question: Question) => unknown} */
function answer(Game, { method, record, argument }) {
  const game = Game.fromRecord(record);
  try {
    return game[method](argument);
  } finally {
    game.free();
  }
}

/** @type {(api: Api, reply: typeof answer) => void} */
function serve(api, reply) {
  addEventListener("messageerror", () => {
    throw new Error("The compiled rules did not reach the worker");
  });
  addEventListener("message", ({ data: { module, question } }) => {
    api.initSync({ module });
    try {
      postMessage({ value: reply(api.Game, question) });
    } catch (/** @type {any} */ error) {
      postMessage({ error: { ...error, message: error.message } });
    }
  });
}
