// What the sweeps for accessibility check, and in which languages, themes and layouts.

import AxeBuilder from "@axe-core/playwright";
import { PHONE } from "./test.js";

const STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

const DESKTOP = { viewport: { width: 1280, height: 720 } };
const ZOOMED = { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 };

/** Each language in each theme, spread over the three layouts. ZOOMED is DESKTOP at 200%. */
export const SWEEPS = [
  { locale: "en", colorScheme: "light", ...PHONE },
  { locale: "en", colorScheme: "dark", ...DESKTOP },
  { locale: "it", colorScheme: "light", ...ZOOMED },
  { locale: "it", colorScheme: "dark", ...PHONE },
  { locale: "ar", colorScheme: "light", ...DESKTOP },
  { locale: "ar", colorScheme: "dark", ...PHONE },
];

export async function violationsOn(page) {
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
export const sidewaysScroll = (page) =>
  page
    .locator("html, .view, dialog[open], seega-game .layout")
    .evaluateAll((boxes) => Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth)));
