// For a museum or a classroom: the kiosk, the history and the printable board.

import { playAnyTurn, storedTexts, turnCount } from "./support/site.js";
import { expect, test } from "./support/test.js";

test("the kiosk has no bar and no link, and stores nothing @service-worker", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#kiosk`);
  await expect(page.locator("seega-game[kiosk]")).toBeVisible();
  await turnCount(page, 1);
  await playAnyTurn(page);
  await turnCount(page, 3);
  await expect(page.locator("body > header")).toBeHidden();
  await expect(page.getByRole("link")).toHaveCount(0);
  expect(await storedTexts(page)).toEqual({});
  const others = await page.evaluate(async () => [
    sessionStorage.length,
    (await caches.keys()).length,
    (await navigator.serviceWorker.getRegistrations()).length,
  ]);
  expect(others).toEqual([0, 0, 0]);
});

test("the site stores its games again once the kiosk is left", async ({ page, site }) => {
  await page.goto(`${site.url}#kiosk`);
  await turnCount(page, 1);
  await Promise.all([page.waitForEvent("load"), page.evaluate(() => (location.hash = "play"))]);
  await expect(page.locator("body > header")).toBeVisible();
  await page.waitForFunction(() => sessionStorage["seega:tab"]);
});

async function expectOneSheet(page, formats = ["A4", "Letter"]) {
  for (const format of formats) {
    const margin = { top: "15mm", bottom: "15mm", left: "15mm", right: "15mm" };
    const pdf = await page.pdf({ format, margin });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(1);
  }
}

const LEGENDS = { en: "legend", fr: "légende", it: "leggenda", ar: "أسطورة" };
for (const [locale, legend] of Object.entries(LEGENDS)) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test("the history names its sources, and sets the legend apart", async ({ page, site }) => {
      await page.goto(`${site.url}#history`);
      await expect(page.getByRole("heading", { name: legend })).toBeVisible();
      await expect(page.locator(".chronicle")).toContainText(/Lane.*1836.*Davies.*1925.*Ludii/);
    });

    test("each board prints with its rules on one sheet", async ({ page, site }) => {
      await page.goto(`${site.url}#print`);
      for (const [size, limit] of [
        [5, 40],
        [9, 80],
      ]) {
        await page.locator(".printable select").last().selectOption(`${size}`);
        await page.reload();
        await expect(page.locator(".sheet circle")).toHaveCount(size * size);
        await expect(page.locator(".sheet li").last()).toContainText(`${limit}`);
        await expectOneSheet(page);
      }
      // Each has its usual board, and Egypt's four first stones are marked.
      for (const [variant, circles, name] of [
        ["egyptian", 25 + 4, "سيجة"],
        ["kharbga", 49, "خربقة"],
      ]) {
        await page.locator(".printable select").first().selectOption(variant);
        await expect(page.locator(".sheet circle")).toHaveCount(circles);
        await expect(page.locator(".sheet h1")).toContainText(name);
        await expectOneSheet(page, ["Letter"]);
      }
    });
  });
}
