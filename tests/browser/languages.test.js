// How a language is chosen and laid out.

import { LANGUAGES } from "../../www/common/language.js";
import { openMenu, openWith, saved } from "./support/site.js";
import { expect, pick, square, stateOf, test } from "./support/test.js";

const BROWSERS = {
  "fr-TN": ["fr", "Nouvelle partie"],
  "it-CH": ["it", "Nuova partita"],
  "ar-EG": ["ar", "مباراة جديدة"],
  "ja-JP": ["en", "New game"],
};
for (const [locale, [lang, label]] of Object.entries(BROWSERS)) {
  test(`a browser in ${locale} gets ${lang} @service-worker`, async ({ newProfile, site }) => {
    const page = await newProfile({ locale });
    await page.goto(site.url);
    await expect(page.locator("#board")).toHaveAttribute("lang", lang);
    await expect(page.locator("html")).toHaveAttribute("lang", lang);
    await expect(page.locator("#new-game")).toHaveText(label);
    const { default: strings } = await import(`../../www/site/strings/${lang}.js`);
    await expect(page.locator("#toast")).toHaveText(strings["offline.ready"]);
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
  await expect(page.locator(".games li"), "two turns take the dual").toContainText("نقلتان");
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
          .locator("header, nav, .brand:lang(fr), #new-game")
          .evaluateAll(
            (parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).length,
          );
        expect(overflowing, `at ${width} px`).toBe(0);
      }
    });
  });
}
