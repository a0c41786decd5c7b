import { Engine } from "./engine.js";

/** Puts one question at a time to the engine, and makes sure that a cancelled one is never acted on. */
export class Adviser {
  #engine = new Engine();
  /** @type {symbol | undefined} */
  #open;
  #onFailure;

  /** @param {(error: unknown) => void} onFailure */
  constructor(onFailure) {
    this.#onFailure = onFailure;
  }

  get busy() {
    return this.#open !== undefined;
  }

  /**
   * @template Answer
   * @param {(engine: Engine) => Promise<Answer>} question
   * @param {(answer: Answer) => void} act
   */
  async ask(question, act) {
    const ticket = (this.#open = Symbol());
    const [reply] = await Promise.allSettled([question(this.#engine)]);
    if (this.#open !== ticket) return;
    this.#open = undefined;
    if (reply.status === "fulfilled") return act(reply.value);
    this.dismiss();
    this.#onFailure(reply.reason);
  }

  /** Drops the open question. An idle worker is kept for the next. */
  cancel() {
    this.#open = undefined;
    if (this.#engine.busy) this.#engine.cancel();
  }

  /** Drops the worker too. */
  dismiss() {
    this.#open = undefined;
    this.#engine.cancel();
  }
}
