import { comeBackOffline, voice } from "./support/learn.js";
import { action, expect, pick, square, stateOf, test } from "./support/test.js";

const text = (page) => page.getByLabel("Position as text");
const problem = (page) => page.locator(".editor").getByRole("alert");

test("a position is set up by hand, analysed and edited again, offline", async ({ page, site }) => {
  await comeBackOffline(page, site, "#review");
  await pick(page, ["b2", "d1", "a5", "a5"]);
  await page.getByRole("radio", { name: "Dark" }).check();
  await pick(page, ["c2"]);
  await expect(text(page)).toHaveValue("5/5/5/1ox2/3o1 o 0");

  await action(page, "analyse").click();
  await expect(voice(page)).toContainText("d1xd2 wins the game");
  await action(page, "edit").click();
  await expect(text(page)).toHaveValue("5/5/5/1ox2/3o1 o 0");
});

test("position text sets the board and every field", async ({ page, site }) => {
  await page.goto(`${site.url}#review`);
  await text(page).fill("x6/7/7/7/7/7/6o x 12");
  await expect(square(page, "a7")).toHaveAccessibleName(/dark stone/);
  await expect(page.getByLabel("To play")).toHaveValue("dark");
  await page.getByLabel("When captures stop").selectOption("draw");
  await action(page, "play-on").click();
  await expect(page).toHaveURL(/#play$/);
  expect(await stateOf(page)).toMatchObject({ position: "x6/7/7/7/7/7/6o x 12", ending: "draw" });
});

test("an impossible position is refused with its cause, and kept", async ({ page, site }) => {
  await page.goto(`${site.url}#review`);
  await page.getByLabel("Phase").selectOption("place");
  await page.getByRole("radio", { name: "Dark" }).check();
  await pick(page, ["c3", "a1"]);
  await action(page, "analyse").click();
  await expect(problem(page)).toContainText("centre");
  await pick(page, ["c3", "b1"]);
  await action(page, "analyse").click();
  expect((await stateOf(page)).position).toBe("5/5/5/5/xx3 o place");
});

test("stones come back when a board that shrank grows again", async ({ page, site }) => {
  await page.goto(`${site.url}#review`);
  const size = page.locator('select[name="size"]');
  await size.selectOption("9");
  await pick(page, ["i9", "a1"]);
  await size.selectOption("5");
  await expect(text(page)).toHaveValue("5/5/5/5/o4 o 0");
  await size.selectOption("9");
  await expect(square(page, "i9")).toHaveAccessibleName(/light stone/);
});
