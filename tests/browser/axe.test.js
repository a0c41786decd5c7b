import AxeBuilder from "@axe-core/playwright";
import { comeBackOffline } from "./support/learn.js";
import { scenes, stage } from "./support/scenes.js";
import { PHONE, expect, loadGame, test } from "./support/test.js";

const SCENES = Object.entries(scenes(await loadGame()));
const STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

const DESKTOP = { viewport: { width: 1280, height: 720 } };
const ZOOMED = { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 };

/** Each language in each theme, spread over the three layouts. ZOOMED is DESKTOP at 200%. */
const SWEEPS = [
  { locale: "en", colorScheme: "light", ...PHONE },
  { locale: "en", colorScheme: "dark", ...DESKTOP },
  { locale: "it", colorScheme: "light", ...ZOOMED },
  { locale: "it", colorScheme: "dark", ...PHONE },
  { locale: "ar", colorScheme: "light", ...DESKTOP },
  { locale: "ar", colorScheme: "dark", ...PHONE },
];

async function violationsOn(page) {
  // The site has no frames, and the legacy mode saves opening a second page for each check.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .withTags(STANDARDS)
    .analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}

/** How far the page, the view or a dialog scrolls sideways. */
const sidewaysScroll = (page) =>
  page
    .locator("html, .view, dialog[open], seega-game .layout")
    .evaluateAll((boxes) => Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth)));

for (const sweep of SWEEPS) {
  test.describe(`${sweep.locale}, ${sweep.colorScheme}, ${sweep.viewport.width} px`, () => {
    test.use(sweep);

    test("axe finds no violation in any view, and none scrolls sideways", async ({
      page,
      site,
    }) => {
      test.slow();
      await comeBackOffline(page, site);
      await expect(page.locator("html")).toHaveAttribute("lang", sweep.locale);
      for (const [name, scene] of SCENES) {
        await stage(page, scene);
        expect.soft(await violationsOn(page), name).toEqual([]);
        expect.soft(await sidewaysScroll(page), name).toBe(0);
      }
    });

    test("the same holds for the examples page", async ({ page, site }) => {
      await page.goto(`${site.url}examples.html`);
      await page
        .locator("seega-game")
        .evaluateAll((boards) => Promise.all(boards.map(({ ready }) => ready)));
      expect(await violationsOn(page)).toEqual([]);
      expect(await sidewaysScroll(page)).toBe(0);
    });
  });
}
