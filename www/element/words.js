import { chooseLanguage, translator } from "../common/language.js";
import english from "./strings/en.js";

/** @import { Hint, PlayedTurn, Side, State } from "../seega.js" */
/** @import { Language, Table } from "../common/language.js" */

/** @type {Record<Language, () => Promise<{ default: Table }>>} */
const TABLES = {
  en: async () => ({ default: english }),
  it: () => import("./strings/it.js"),
  ar: () => import("./strings/ar.js"),
};

/** Puts what the rules API reports into sentences. */
export class Words {
  #table;

  /**
   * @param {Language} lang
   * @param {Table} table
   */
  constructor(lang = "en", table = english) {
    this.lang = lang;
    this.t = translator(lang, table);
    this.#table = table;
  }

  /** @param {Side} side */
  side(side) {
    return this.t(side);
  }

  /** @param {any} error what the rules API threw, or the element's own `{ code, params?, wording? }` */
  error(error) {
    const key = `error.${error?.wording ?? error?.code}`;
    const cause =
      key in this.#table
        ? this.t(key, error.params)
        : this.t("error.unknown", { cause: error?.message });
    const { attribute, turnNumber, turnText } = error ?? {};
    const places = [
      attribute && this.t("error.in-attribute", { name: attribute }),
      turnNumber && this.t("error.in-turn", { number: turnNumber, turn: turnText }),
    ];
    return [...places, cause].filter(Boolean).join(" ");
  }

  /** @param {Hint} hint */
  hint({ turn, reason, squares }) {
    return this.t(`hint.${reason}`, { turn, squares, count: squares.length });
  }

  /** @param {PlayedTurn} turn */
  turn({ side, placed, steps, skipped }) {
    const path = steps.map((step) => step.to);
    const captured = steps.flatMap((step) => step.captures);
    const key = placed.length ? "turn.placed" : captured.length ? "turn.captured" : "turn.stepped";
    const sentence = this.t(key, {
      side: this.side(side),
      placed,
      from: steps[0]?.from,
      to: path.at(-1),
      captured,
    });
    return skipped
      ? `${sentence} ${this.t("turn.skipped", { side: this.side(skipped) })}`
      : sentence;
  }

  /** Who won. @param {Pick<State, "outcome">} state */
  result({ outcome }) {
    if (!outcome) return "";
    return outcome.result === "draw"
      ? this.t("result.draw")
      : this.t("result.wins", { side: this.side(outcome.result) });
  }

  /** Why the game ended. @param {State} state */
  reason({ outcome, onBoard, stallLimit }) {
    if (!outcome) return "";
    const loser = this.side(outcome.result === "dark" ? "light" : "dark");
    return this.t(`reason.${outcome.reason}`, { loser, limit: stallLimit, ...onBoard });
  }

  /** Who won and why. @param {State} state */
  outcome(state) {
    return state.outcome ? `${this.result(state)}. ${this.reason(state)}` : "";
  }
}

/** @param {string} tag a language tag */
export async function loadWords(tag) {
  const lang = chooseLanguage([tag]);
  return new Words(lang, (await TABLES[lang]()).default);
}
