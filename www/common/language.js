// The languages that we speak, and how a table of strings becomes sentences.

/** @typedef {keyof typeof SPOKEN} Language */
/** @typedef {Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>} Strings */
/** @typedef {Record<Language, () => Promise<{ default: Strings }>>} Tables */
/** @typedef {Record<string, string | number | string[] | undefined>} Params */
/** @typedef {(key: string, params?: Params) => string} Translate */

/**
 * The one list of languages. `joins` stand between the items of a list: a pair, the middle ones and
 * the last. `Intl.ListFormat` knows them, but its first use costs a slow phone 150 ms.
 */
const SPOKEN = {
  en: { name: "English", direction: "ltr", joins: [" and ", ", ", ", and "] },
  fr: { name: "Français", direction: "ltr", joins: [" et ", ", ", " et "] },
  it: { name: "Italiano", direction: "ltr", joins: [" e ", ", ", " e "] },
  ar: { name: "العربية", direction: "rtl", joins: [" و", " و", " و"] },
};

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufefc]/;

export const LANGUAGES = /** @type {Language[]} */ (Object.keys(SPOKEN));

/** What a language calls itself. @param {Language} lang */
export const ownName = (lang) => SPOKEN[lang].name;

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
export const direction = (lang) => SPOKEN[chooseLanguage([lang])].direction;

/** @type {(items: string[], lang: Language) => string} */
function listOf(items, lang) {
  const [pair, middle, last] = SPOKEN[lang].joins;
  if (items.length <= 2) return items.join(pair);
  return items.slice(0, -1).join(middle) + last + items.at(-1);
}

/**
 * Looks up `key` and fills in each `{name}`. `count` chooses among plural forms, and arrays become lists.
 * @param {Language} lang
 * @param {Strings} table
 * @returns {Translate}
 */
export function translator(lang, table) {
  const plurals = new Intl.PluralRules(lang);
  /** These marks are `<bdi>` in plain text: a name or notation cannot reorder a line of the other direction. @param {unknown} value */
  const isolate = (value) =>
    SPOKEN[lang].direction === "rtl" || RIGHT_TO_LEFT.test(`${value}`)
      ? `\u2068${value}\u2069`
      : `${value}`;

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
