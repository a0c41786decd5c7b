/** @import { Problem } from "./attributes.js" */
/** @import { View } from "./view.js" */

/** The faults that stand until the host or the network mends them: on screen, and told once in an event. */
export class Problems {
  /** @type {Problem[]} */
  #standing = [];
  #view;
  #host;

  /**
   * @param {View} view
   * @param {{ emit: (type: string, detail: object) => void, retry: () => void }} host
   */
  constructor(view, host) {
    this.#view = view;
    this.#host = host;
  }

  /** @param {Problem[]} problems all that stand now; by default the same, to word them afresh */
  show(problems = this.#standing) {
    /** @param {Problem} problem */
    const say = (problem) => this.#view.words.error(problem);
    const known = this.#standing.map(say);
    this.#standing = problems;
    const canRetry = problems.some(({ code }) => code === "load-failed");
    this.#view.showProblems(problems.map(say), canRetry ? this.#host.retry : undefined);
    for (const problem of problems) {
      const message = say(problem);
      if (!known.includes(message)) this.#host.emit("seega-error", { code: problem.code, message });
    }
  }
}
