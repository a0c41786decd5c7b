// Every string in every language.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { WWW } from "../../scripts/lib/sources.js";
import { LANGUAGES, translator } from "../../www/common/language.js";
import "../../www/element/late-words.js";
import arabic from "../../www/element/strings/ar.js";
import english from "../../www/element/strings/en.js";
import { DIST } from "../browser/support/server.js";
import { expect, test } from "./support/test.js";

/** Every folder that has strings of its own. */
const PARTS = (await readdir(WWW, { recursive: true })).flatMap(
  (path) => /^(.+)\/strings\/en\.js$/.exec(path)?.[1] ?? [],
);

const stringsOf = async (part, lang) =>
  (await import(`../../www/${part}/strings/${lang}.js`)).default;
const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

/** The plural forms that counts in a game can take. */
function formsOf(lang) {
  const rules = new Intl.PluralRules(lang);
  return new Set(Array.from({ length: 1000 }, (_, count) => rules.select(count)));
}

for (const part of PARTS) {
  for (const lang of LANGUAGES) {
    test(`no string of the ${part} is missing in ${lang}`, async () => {
      const [english, strings] = [await stringsOf(part, "en"), await stringsOf(part, lang)];
      expect(Object.keys(strings).sort()).toEqual(Object.keys(english).sort());
      for (const [key, entry] of Object.entries(strings)) {
        const wanted = placeholders(english[key].other ?? english[key]);
        expect(placeholders(entry.other ?? entry), key).toEqual(wanted);
        if (typeof entry === "string") {
          expect(entry.trim(), key).not.toBe("");
          continue;
        }
        for (const form of formsOf(lang)) {
          expect(entry[form], `${key}: ${form}`).toBeTruthy();
          // A form for one number may spell that number out.
          const others = (names) => names.filter((name) => name !== "{count}");
          expect(others(placeholders(entry[form])), `${key}: ${form}`).toEqual(others(wanted));
        }
      }
    });
  }
}

for (const folder of ["element", "site"]) {
  test(`every string that the ${folder} asks for by name exists`, async () => {
    // The site's lazy folders add their strings to its own.
    const parts = ["element", ...PARTS.filter((part) => part.startsWith(folder))];
    const known = Object.assign(
      {},
      ...(await Promise.all(parts.map((part) => stringsOf(part, "en")))),
    );
    const files = await readdir(join(WWW, folder), { recursive: true });
    const paths = files
      .filter((file) => file.endsWith(".js"))
      .map((file) => join(WWW, folder, file));
    if (folder === "site") paths.push(join(WWW, "index.html"));
    const source = (await Promise.all(paths.map((path) => readFile(path, "utf8")))).join("\n");
    const keys = [...source.matchAll(/(?:\bt\(\s*|data-text=)"([\w.-]+)"/g)].map(([, key]) => key);
    expect(keys.length).toBeGreaterThan(10);
    expect(keys.filter((key) => !(key in known))).toEqual([]);
  });
}

test("the site's first script has the English that it and its page ask for", async () => {
  const [all, first] = [await stringsOf("site", "en"), await stringsOf("site", "first-screen")];
  const read = (file) => readFile(join(DIST, file), "utf8");
  const source = (await read("site/main.js")) + (await read("index.html"));
  const asked = [...source.matchAll(/(?:\(|data-text=)["`]([\w.-]+)["`][,)>\s]/g)].map(
    ([, key]) => key,
  );
  expect(asked).toEqual(expect.arrayContaining(["aim", "menu"]));
  expect(asked.filter((key) => key in all && !(key in first))).toEqual([]);
});

for (const lang of LANGUAGES) {
  test(`lists are joined in ${lang} as Intl would join them`, () => {
    const t = translator(lang, { list: "{items}" });
    for (let count = 0; count <= 4; count++) {
      const items = ["a1", "e2", "c3", "i4"].slice(0, count);
      const withoutIsolates = t("list", { items }).replace(/[\u2068\u2069]/g, "");
      expect(withoutIsolates).toBe(new Intl.ListFormat(lang).format(items));
    }
  });
}

test("every refusal that the rules can give has words", async () => {
  const types = await readFile(join(DIST, "seega.d.ts"), "utf8");
  const codes = /type ErrorCode =([^;]*";)/.exec(types)[1].match(/(?<=")[\w-]+(?=")/g);
  const strings = await stringsOf("element", "en");
  expect(codes).toContain("centre-closed");
  // Only a programmer can meet this one.
  expect(codes.filter((code) => !strings[`error.${code}`])).toEqual(["not-initialised"]);
});

test("no stone is said to be taken, and Arabic has one word for a game", () => {
  expect(
    JSON.stringify(Object.values(english)).match(
      /\b(takes?|taken|took)\b(?! (out|the \w+( line)? out))/gi,
    ),
  ).toBeNull();
  expect(JSON.stringify(arabic)).not.toContain("لعبة");
});

test("Arabic captures and counts turns as players do", async () => {
  const tables = await Promise.all(PARTS.map((part) => stringsOf(part, "ar")));
  expect(JSON.stringify(tables).match(/[أؤئ]سر(?!ع)|أدوار|\} دور/g)).toBeNull();
});

test("French has its own apostrophes, quotes and no-break spaces", async () => {
  const tables = await Promise.all(PARTS.map((part) => stringsOf(part, "fr")));
  const texts = tables
    .flatMap(Object.values)
    .flatMap((entry) => (typeof entry === "string" ? entry : Object.values(entry)));
  expect(texts.filter((text) => /['"“”]|[^\u00a0][:;?!%»]|«[^\u00a0]/.test(text))).toEqual([]);
});
