// Every string in every language, and how a language is chosen and laid out.

import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { openMenu, openWith, saved } from "./support/site.js";
import { expect, pick, DIST, ROOT, square, stateOf, test } from "./support/test.js";

const WWW = join(ROOT, "www");
const load = (path) => import(pathToFileURL(join(WWW, path)).href);
const { LANGUAGES, translator } = await load("common/language.js");
/** Every folder that has strings of its own. */
const PARTS = (await readdir(WWW, { recursive: true })).flatMap(
  (path) => /^(.+)\/strings\/en\.js$/.exec(path)?.[1] ?? [],
);
const IMPORTS_LEARNING_STRINGS = /\/strings\.js";/;

const stringsOf = async (part, lang) => (await load(`${part}/strings/${lang}.js`)).default;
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

for (const part of ["element", "site", "site/learn"]) {
  test(`every string that the ${part} asks for by name exists`, async () => {
    // The site's lazy folders add their strings to its own.
    const isLearning = (other) => existsSync(join(WWW, other, "strings.js"));
    const own = PARTS.filter(
      (other) => other.startsWith(part.split("/")[0]) && isLearning(other) === isLearning(part),
    );
    const known = Object.assign(
      {},
      ...(await Promise.all(["element", ...own].map((other) => stringsOf(other, "en")))),
    );
    const [folder] = part.split("/");
    const files = (await readdir(join(WWW, folder), { recursive: true })).filter((file) =>
      file.endsWith(".js"),
    );
    const paths = [
      ...files.map((file) => join(WWW, folder, file)),
      ...(part === "site" ? [join(WWW, "index.html")] : []),
    ];
    const source = (await Promise.all(paths.map((path) => readFile(path, "utf8"))))
      .filter((text) => IMPORTS_LEARNING_STRINGS.test(text) === (part === "site/learn"))
      .join("\n");
    const keys = [...source.matchAll(/(?:\bt\(\s*|data-text=)"([\w.-]+)"/g)].map(([, key]) => key);
    expect(keys.length).toBeGreaterThan(10);
    expect(keys.filter((key) => !(key in known))).toEqual([]);
  });
}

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
  expect(codes.filter((code) => !strings[`error.${code}`])).toEqual([]);
});

const BROWSERS = {
  "it-CH": ["it", "Nuova partita"],
  "ar-EG": ["ar", "مباراة جديدة"],
  "ja-JP": ["en", "New game"],
};
for (const [locale, [lang, label]] of Object.entries(BROWSERS)) {
  test(`a browser in ${locale} gets ${lang}`, async ({ newProfile, site }) => {
    const page = await newProfile({ locale });
    await page.goto(site.url);
    await expect(page.locator("#board")).toHaveAttribute("lang", lang);
    await expect(page.locator("html")).toHaveAttribute("lang", lang);
    await expect(page.locator("#new-game")).toHaveText(label);
    await expect(page.locator("#toast")).toHaveText(
      (await stringsOf("site", lang))["offline.ready"],
    );
  });
}

test("Arabic, chosen in mid-turn, lays out right to left while the board keeps its direction", async ({
  page,
  site,
}) => {
  await openWith(page, site, saved("b2,d4 a1,e5"));
  await pick(page, ["c1"]);
  const before = await stateOf(page);
  await openMenu(page, "Settings");
  await page.getByLabel("العربية").check();
  await expect(page.getByRole("dialog", { name: "الإعدادات" })).toBeVisible();
  await expect(page.getByLabel("العربية")).toBeFocused();
  expect(await stateOf(page)).toEqual(before);

  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  const left = async (locator) => (await locator.boundingBox()).x;
  expect(await left(page.locator(".brand"))).toBeGreaterThan(await left(page.locator("#new-game")));
  expect(await left(square(page, "a1"))).toBeLessThan(await left(square(page, "e1")));

  await page.locator("[data-dialog=share]").click();
  await expect(page.locator("#share-record")).toHaveCSS("direction", "ltr");
  await page.goto(`${site.url}#games`);
  await expect(page.locator(".games li"), "two turns take the dual").toContainText("دوران");
});

for (const lang of LANGUAGES) {
  test.describe(`in ${lang}`, () => {
    test.use({ locale: lang });

    test("the strings are asked for before the site's code runs", async ({ page, site }) => {
      site.files["site/main.js"] = "";
      await page.goto(site.url);
      const files = lang === "en" ? [] : [`element-strings-${lang}.js`, `site-strings-${lang}.js`];
      await expect
        .poll(() => site.requests.flatMap((path) => path.match(/\w+-strings-.*/) ?? []).sort())
        .toEqual(files);
    });

    test("the bar fits at every width", async ({ page, site }) => {
      await page.goto(site.url);
      await expect(page.locator("#board")).toHaveAttribute("lang", lang);
      for (const width of [320, 1000, 1120, 1280]) {
        await page.setViewportSize({ width, height: 700 });
        const overflowing = await page
          .locator("header, nav, #new-game")
          .evaluateAll(
            (parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).length,
          );
        expect(overflowing, `at ${width} px`).toBe(0);
      }
    });
  });
}
