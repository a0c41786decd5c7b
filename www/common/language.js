// The languages that we speak, and how a table of strings becomes sentences.

/** @typedef {"en" | "it" | "ar"} Language */
/** @typedef {Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>} Table */
/** @typedef {Record<string, string | number | string[] | undefined>} Params */
/** @typedef {(key: string, params?: Params) => string} Translate */

/**
 * What stands between the items of a list. `Intl.ListFormat` knows, but its first use costs a slow phone 150 ms.
 * @type {Record<Language, { pair: string, middle: string, last: string }>}
 */
const JOINS = {
  en: { pair: " and ", middle: ", ", last: ", and " },
  it: { pair: " e ", middle: ", ", last: " e " },
  ar: { pair: " و", middle: " و", last: " و" },
};

export const LANGUAGES = /** @type {Language[]} */ (Object.keys(JOINS));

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
 * @returns {Translate}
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
