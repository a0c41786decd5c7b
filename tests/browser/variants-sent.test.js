// A variant stays with its game or position wherever that is sent: to a friend, into analysis, or onto another page.

import { join, invite, named, playBetween, test } from "./support/live.js";
import { button, openMenu } from "./support/site.js";
import { action, expect, resign, stateOf } from "./support/test.js";

test("a guest is told the rules before joining, a rematch keeps them, and unknown ones are refused", async ({
  page,
  site,
  newProfile,
}) => {
  const guest = await newProfile();
  const link = await invite(page, site, { variant: "kharbga" });
  await guest.goto(link.replace("kharbga", "tablut"));
  await expect(guest.getByRole("alert")).toContainText("Standard, Egyptian, and Kharbga");
  await guest.goto(link);
  await expect(guest.locator(".live-form")).toContainText("Rules: Kharbga");
  await join(guest, link);
  await expect(page.locator("dialog")).toBeHidden();
  await playBetween({ dark: page, light: guest }, ["a1,d3"]);
  await resign(guest);
  await named(guest, "Rematch").click();
  await named(page, "Accept rematch").click();
  for (const player of [page, guest]) {
    await player.waitForURL((url) => url.href !== link);
    await player.reload();
    expect(await stateOf(player)).toMatchObject({ variant: "kharbga", size: 7, history: [] });
  }
});

test("a bare position is imported under the chosen rules, which the editor and Share keep", async ({
  page,
  site,
  newProfile,
}) => {
  // The standard rules would skip Dark.
  const position = "oooxo/xxoxx/xo1ox/xxoox/xooxo x 0";
  await page.goto(`${site.url}#games`);
  await button(page, "Import a game").click();
  await page.getByLabel("Paste a record").fill(position);
  await page.getByRole("radio", { name: "Kharbga" }).check();
  await button(page, "Open").click();
  expect(await stateOf(page)).toMatchObject({
    variant: "kharbga",
    position,
    outcome: { reason: "no-first-move" },
  });

  await action(page, "edit").click();
  const rules = (scope) => scope.locator('select[name="variant"]');
  await expect(rules(page)).toHaveValue("kharbga");
  await rules(page).selectOption("egyptian");
  const friend = await newProfile();
  await friend.goto(page.url());
  await expect(rules(friend)).toHaveValue("egyptian");
  await openMenu(friend, "Share");
  await expect(friend.locator("#share-record")).toHaveValue(/^\[Variant "egyptian"\]/);
  await expect(friend.locator("#share-embed")).toHaveValue(/ variant="egyptian"/);
});
