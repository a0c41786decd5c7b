// Each state of the element that looks different, swept by axe in each language and theme, with no network.

import { AxeBuilder } from "@axe-core/playwright";
import { WALL } from "./support/games.js";
import { PHONE, action, expect, setAttributes, test, twoPeople } from "./support/host.js";

const STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

for (const lang of ["en", "it", "ar"]) {
  for (const theme of ["light", "dark"]) {
    test(`the element's states are sound in ${lang}, ${theme}`, async ({
      page,
      host,
      game,
      context,
    }) => {
      if (theme === "light") await page.setViewportSize(PHONE.viewport);
      await page.clock.install();
      const attributes = `lang="${lang}" theme="${theme}" clock="30" kiosk face-to-face`;
      await host(`<body style="margin: 0">${twoPeople(WALL, attributes)}`);
      await context.setOffline(true);
      const press = (name) => () => action(game, name).press("Enter");
      const states = {
        table: () => setAttributes(game, { kiosk: null }),
        "dried up": () => setAttributes(game, { "face-to-face": null }),
        offer: press("count"),
        declined: press("decline"),
        character: () =>
          setAttributes(game, { opponent: "computer", side: "dark", character: "hippo" }),
        finished: press("finish"),
        kiosk: () => setAttributes(game, { kiosk: "" }),
        async demonstration() {
          await page.clock.fastForward(31_000);
          await expect(action(game, "wake")).toBeVisible();
        },
      };
      for (const [name, enter] of Object.entries(states)) {
        await enter();
        await expect(game.locator(".busy")).toHaveCount(0);
        const { violations } = await new AxeBuilder({ page })
          .setLegacyMode()
          .withTags(STANDARDS)
          .analyze();
        expect
          .soft(
            violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`)),
            name,
          )
          .toEqual([]);
        const overflow = await game
          .locator(".layout")
          .evaluate((box) => box.scrollWidth - box.clientWidth);
        expect.soft(overflow, name).toBe(0);
      }
    });
  }
}
