// The variants, in the element and on the site.

import {
  action,
  canvasOf,
  eventsOf,
  expect,
  expectStatus,
  lastAnnouncement,
  pick,
  reload,
  setAttributes,
  square,
  stateOf,
  test,
  turnsOf,
  twoPeople,
} from "./support/host.js";
import {
  fixture,
  listedGames,
  newGame,
  pressForNewBoard,
  prompt,
  resign,
  seedTexts,
  storedTexts,
} from "./support/site.js";

/** Dark blocks Light with a3-a4. */
const ABOUT_TO_BLOCK = "ox3/1x3/x4/5/4x x 3";

test("the attribute and the property choose the variant, which has its own stored game", async ({
  page,
  host,
  game,
}) => {
  await host(twoPeople("", 'variant="egyptian" storage-key="blog"'));
  await expect(game.locator(".variant")).toHaveText("Egyptian");
  await pick(game, ["c1", "c5"]);
  expect(Object.keys(await storedTexts(page))).toEqual(["seega-game:blog:5:count:egyptian"]);

  await setAttributes(game, { variant: "siga" });
  await expect(game.getByRole("alert")).toContainText("standard, egyptian, kharbga");
  expect(await turnsOf(game)).toEqual(["c1,c5"]);

  await game.evaluate((element) => (element.variant = "standard"));
  expect(await stateOf(page)).toMatchObject({ variant: "standard", history: [] });
  await expect(game.locator(".variant")).toBeEmpty();
  const variants = await game.evaluate((element) => {
    element.record = '[Variant "kharbga"] b3,e5';
    const opened = element.variant;
    element.variant = "standard";
    return [opened, element.variant];
  });
  expect(variants).toEqual(["kharbga", "standard"]);

  await reload(page);
  expect(await turnsOf(game)).toEqual(["c1,c5"]);
});

test("the status and the refusals follow each variant's own rules", async ({ host, game }) => {
  await host(twoPeople("", 'variant="egyptian"'));
  await expectStatus(game, "Dark to play", "fixed places: put yours on the dots");
  await expect(square(game, "c5")).toHaveAccessibleName("c5, empty, marked");
  await pick(game, ["a3"]);
  await expectStatus(game, "Dark to play", "mid top and bottom");

  await setAttributes(game, { position: "2x2/2o2/1x3/xo1ox/4o x 0" });
  await pick(game, ["b3", "c3"]);
  await expectStatus(game, "Dark to play", "A chain must go on");
  await expect(action(game, "end-turn")).toBeHidden();
  await expect(action(game, "hint")).toBeDisabled();

  await setAttributes(game, { variant: "kharbga", position: null });
  await expectStatus(game, "Dark to play", "must go beside the centre");
  await pick(game, ["a1"]);
  await expect(lastAnnouncement(game)).toContainText("Marked: b3, c2, c4, and d3.");
  await pick(game, ["a2"]);
  await expect(game.locator(".detail[data-kind=refusal]")).toContainText("beside the centre");

  await setAttributes(game, { position: "ox3/x4/5/5/4x x 3" });
  await expectStatus(game, "Dark to play", "Dark plays again, and any turn will do.");
  await setAttributes(game, { position: "ooxoo/oxxxo/xo1ox/oxoxo/xoxxx x 0" });
  await expectStatus(game, "Light wins", "Dark has no first move");
});

test("a sacrifice is marked, hinted, made by keyboard, announced and undone", async ({
  page,
  host,
  game,
}) => {
  await host(twoPeople(ABOUT_TO_BLOCK, 'variant="egyptian"'));
  await pick(game, ["a3", "a4"]);
  await expect(lastAnnouncement(game)).toContainText("give it up. Marked: a4 and b5.");
  await expect(square(game, "b5")).toHaveAccessibleName("b5, dark stone, can be given up");
  const owing = await canvasOf(game);
  await pick(game, ["b4"]);
  await expectStatus(game, "Dark to play", "give up a stone of yours that touches one of theirs");

  await square(game, "b5").press("Enter");
  await expect(lastAnnouncement(game)).toContainText("Dark gave up b5. Light to play.");
  await action(game, "undo").click();
  expect((await stateOf(page)).owesSacrifice).toBe(true);
  await action(game, "hint").click();
  await expectStatus(game, "Dark to play", "Give up the stone in the ring.");
  expect(await canvasOf(game)).not.toBe(owing);
  await action(game, "redo").click();
  expect(await turnsOf(game)).toEqual(["a3-a4", "xb5"]);
  expect(await eventsOf(page, "seega-error")).toMatchObject([{ code: "sacrifice-owed" }]);
});

test("neither a double click nor a drag gives up a stone", async ({ page, host, game }) => {
  await host(twoPeople(ABOUT_TO_BLOCK, 'variant="egyptian"'));
  await pick(game, ["a3"]);
  await square(game, "a4").dblclick();
  await square(game, "a4").dragTo(square(game, "a3"), { steps: 5 });
  expect(await stateOf(page)).toMatchObject({ owesSacrifice: true, history: { length: 1 } });
});

test("a variant that is chosen in New game stays, is named, and is unrated", async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await newGame(page, { variant: "kharbga", side: "dark" });
  const rules = { variant: "kharbga", size: 7, ending: "count" };
  await pick(page, ["d3", "a1"]);
  await page.reload();
  await expect(page.locator(".variant")).toHaveText("Kharbga");
  await resign(page);
  await expect(prompt(page)).toContainText("Unrated: only standard 5×5 games");
  await pressForNewBoard(page, "Play again");
  expect((await stateOf(page)).rules).toEqual(rules);

  await page.goto(`${site.url}#ladder`);
  await expect(page.locator(".ladder")).toContainText(/Rules: Kharbga.*Lost.1/);
  await pressForNewBoard(page, "Play: Reed Hare");
  expect((await stateOf(page)).rules).toEqual(rules);
  await page.goto(`${site.url}#home`);
  await expect(page.locator(".tiles-of-home")).toContainText("Kharbga · Two players");
});

test("the kiosk and Watch take a variant from their address", async ({ page, site }) => {
  await page.goto(`${site.url}#watch/hare/beetle/siga`);
  await expect(page.getByRole("alert")).toContainText("standard, egyptian and kharbga");
  for (const route of ["watch/hare/beetle/kharbga", "kiosk/kharbga"]) {
    await page.goto("about:blank");
    await page.goto(`${site.url}#${route}`);
    expect((await stateOf(page)).rules).toMatchObject({ variant: "kharbga", size: 7 });
  }
});

test("what the first release with variants stored still opens", async ({ page, site }) => {
  const { storage } = await fixture("storage-variants.json");
  await seedTexts(page, site, storage);
  await page.goto(`${site.url}#play`);
  expect(await stateOf(page)).toMatchObject({ variant: "egyptian", entry: ["a3"] });
  await expect(await listedGames(page)).toHaveText([
    /^Two playersEgyptian · 5×5 · 1 turn/,
    /^Lost · Dark against Clay BeetleKharbga · 7×7/,
  ]);
  await page.goto(`${site.url}#puzzles/mine`);
  expect(await stateOf(page)).toMatchObject({ variant: "egyptian", owesSacrifice: true });
});

test("an address with an unknown variant lists the known ones", async ({ page, site }) => {
  for (const view of ["rules", "solved", "print/5", "watch/hare/cat"]) {
    const name = `shax${view.length}`;
    await page.goto(`${site.url}#${view}/${name}`);
    await expect(page.locator("main").getByRole("alert")).toHaveText(
      `The variant “${name}” is not played here. The known ones are standard, egyptian and kharbga.`,
    );
  }
});
