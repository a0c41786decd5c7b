import english from "./strings/en.js";

/** @import { Hint, PlayedTurn, Side, State } from "../seega.js" */
/** @typedef {"en" | "it" | "ar"} Language */
/** @typedef {Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>} Table */
/** @typedef {Record<string, string | number | string[] | undefined>} Params */

/** @type {Record<Language, () => Promise<{ default: Table }>>} */
const TABLES = {
  en: async () => ({ default: english }),
  it: () => import("./strings/it.js"),
  ar: () => import("./strings/ar.js"),
};

/**
 * What stands between the items of a list. `Intl.ListFormat` knows, but its first use costs a slow phone 150 ms.
 * @type {Record<Language, { pair: string, middle: string, last: string }>}
 */
const JOINS = {
  en: { pair: " and ", middle: ", ", last: ", and " },
  it: { pair: " e ", middle: ", ", last: " e " },
  ar: { pair: " و", middle: " و", last: " و" },
};

export const LANGUAGES = /** @type {Language[]} */ (Object.keys(TABLES));

/**
 * The first of these language tags that we speak, else English.
 * @param {readonly string[]} tags
 * @returns {Language}
 */
export function chooseLanguage(tags) {
  const spoken = tags.flatMap((tag) =>
    LANGUAGES.filter((lang) => lang === tag.toLowerCase().split(/[-_]/)[0]),
  );
  return spoken[0] ?? "en";
}

/** @param {string} lang */
export const direction = (lang) => (lang === "ar" ? "rtl" : "ltr");

/** @type {(items: string[], lang: Language) => string} */
function listOf(items, lang) {
  const { pair, middle, last } = JOINS[lang];
  if (items.length <= 2) return items.join(pair);
  return items.slice(0, -1).join(middle) + last + items.at(-1);
}

/**
 * Looks up `key` and fills in each `{name}`. `count` chooses among plural forms, and arrays become lists.
 * @param {Language} lang
 * @param {Table} table
 * @returns {(key: string, params?: Params) => string}
 */
export function translator(lang, table) {
  const plurals = new Intl.PluralRules(lang);
  /** Isolation keeps notation and names in their own order inside right-to-left text. @param {unknown} value */
  const isolate = (value) => (direction(lang) === "rtl" ? `\u2068${value}\u2069` : `${value}`);

  return (key, params = {}) => {
    const entry = table[key] ?? key;
    const text =
      typeof entry === "string"
        ? entry
        : (entry[plurals.select(Number(params.count))] ?? entry.other);
    return (text ?? key).replace(/\{(\w+)\}/g, (_, name) => {
      const value = params[name] ?? "";
      return Array.isArray(value) ? listOf(value.map(isolate), lang) : isolate(value);
    });
  };
}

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

  /** @param {any} error what the rules API threw, or `{ code, params }` for a problem of the element's own */
  error(error) {
    const key = `error.${error?.code}`;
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

  /** Who won. @param {State} state */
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
