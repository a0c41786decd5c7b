import { openMenu } from "./support/site.js";
import { LESSONS } from "../../www/site/lessons/syllabus.js";
import english from "../../www/site/learn/strings/en.js";
import { doubleTap, leaveAndReturn, openAfterRules, shared, voice } from "./support/learn.js";
import { PHONE, action, expect, pick, playTurn, square, stateOf, test } from "./support/test.js";

const words = (id, name) => english[`lesson.${id}.${name}`];
const addressOf = (id) => `#lessons/${LESSONS.findIndex((lesson) => lesson.id === id) + 1}`;

async function openLesson(page, site, id) {
  await page.goto(site.url + addressOf(id));
  await expect(voice(page)).toHaveText(words(id, "task"));
}

test.describe("on a small phone", () => {
  test.use(PHONE);

  test("a newcomer finds and completes every lesson", async ({ page, site }) => {
    await page.goto(site.url);
    await openMenu(page, "Learn");
    await page.getByRole("link", { name: "Next: Placing" }).click();
    for (const { id, example } of LESSONS) {
      await expect(voice(page)).toHaveText(words(id, "task"));
      await expect(voice(page)).toBeInViewport({ ratio: 1 });
      await playTurn(page, example, { touch: true });
      await expect(voice(page)).toHaveText(words(id, "right"));
      await expect(action(page, "continue")).toBeInViewport({ ratio: 1 });
      await action(page, "continue").tap();
    }
    await page.getByRole("link", { name: "Play a game" }).tap();
    expect((await stateOf(page)).phase).toBe("placing");

    await page.goto(`${site.url}#lessons`);
    await expect(page.getByRole("link", { name: /, done$/ })).toHaveCount(LESSONS.length);
  });
});

test("a wrong try is explained, earns no tick, and can be tried again", async ({ page, site }) => {
  await openLesson(page, site, "capture");
  await playTurn(page, "d1-e1");
  await expect(voice(page)).toHaveText(words("capture", "wrong"));
  await expect(page.getByRole("link", { name: /, done$/ })).toHaveCount(0);
  await action(page, "retry").click();
  await playTurn(page, "d1xd2");
  await expect(voice(page)).toHaveText(words("capture", "right"));
});

test("a try that breaks a rule names the rule, and the task stays", async ({ page, site }) => {
  await openLesson(page, site, "opening");
  await pick(page, ["e1"]);
  await expect(page.locator(".detail")).toContainText("must make an opening");
  await expect(voice(page)).toHaveText(words("opening", "task"));
});

test("a chain that is stopped early gets words of its own", async ({ page, site }) => {
  await openLesson(page, site, "chain");
  await pick(page, ["b3", "c3"]);
  await action(page, "end-turn").click();
  await expect(voice(page)).toHaveText(words("chain", "stopped"));
});

test("Dark's reply shows that the centre is safe", async ({ page, site }) => {
  await openLesson(page, site, "centre");
  await playTurn(page, "c2-c3");
  await expect
    .poll(async () => (await stateOf(page)).stones)
    .toMatchObject({ b3: "dark", c3: "light", d3: "dark" });
  await expect(voice(page)).toHaveText(words("centre", "right"));
});

test("the lessons resume at the first that is not done", async ({ page, site }) => {
  await openLesson(page, site, "place");
  await playTurn(page, "a1,e5");
  await expect(action(page, "continue")).toBeVisible();
  await page.goto("about:blank");
  await page.goto(`${site.url}#lessons`);
  await expect(voice(page)).toHaveText(words("step", "task"));
});

test("the keyboard alone fails a lesson, passes it and goes on", async ({ page, site }) => {
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await openLesson(page, site, "between");
  await square(page, "c1").focus();
  await press("Enter ArrowLeft Enter");
  await expect(action(page, "retry")).toBeFocused();
  await press("Enter");
  await expect(square(page, "b1")).toBeFocused();
  await press("ArrowRight Enter ArrowUp Enter");
  await expect(action(page, "continue")).toBeFocused();
  await press("Enter");
  await expect(voice(page)).toHaveText(words("centre", "task"));
});

test("the wall lesson ends in the count that it promises", async ({ page, site }) => {
  await openLesson(page, site, "wall");
  await playTurn(page, "a3-b3");
  await expect
    .poll(() => stateOf(page))
    .toMatchObject({
      outcome: { result: "light", reason: "count" },
      onBoard: { light: 6, dark: 4 },
    });
});

test("the rules set tradition apart from additions, with a diagram for each lesson", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#rules`);
  const part = (name) =>
    page.locator(".rules section", { has: page.getByRole("heading", { name }) });
  await expect(
    part("A traditional form of the game").getByRole("heading", { level: 3 }),
  ).toHaveCount(8);
  await expect(part("Our additions").getByRole("heading", { level: 3 })).toHaveText([
    /A stalled game ends/,
  ]);
  await expect(page.getByRole("img", { name: /^Diagram/ })).toHaveCount(LESSONS.length);

  const chain = page.locator("figure", { hasText: words("chain", "caption") });
  await expect(chain.getByRole("img")).toHaveAccessibleName(/from b3 to c2 and captured c4/);
  await chain.getByRole("link").click();
  await expect(voice(page)).toHaveText(words("chain", "task"));
});

test("a half-entered chain, a wrong try and a right one each outlast leaving", async ({
  page,
  site,
}) => {
  await openAfterRules(page, site, addressOf("chain"));
  await expect(voice(page)).toHaveText(words("chain", "task"));
  await pick(page, ["b3", "c3"]);
  await leaveAndReturn(page, () => expect(action(page, "end-turn")).toBeVisible());

  await action(page, "end-turn").click();
  await page.reload();
  await expect(voice(page)).toHaveText(words("chain", "stopped"));
  await action(page, "retry").click();
  await playTurn(page, "b3xc3xc2");
  await page.reload();
  await expect(voice(page)).toHaveText(words("chain", "right"));
});

test("Dark replies once, whenever the page is reloaded", async ({ page, site }) => {
  const turns = async () => (await stateOf(page)).history.map(({ turn }) => turn);
  await openLesson(page, site, "centre");
  await playTurn(page, "c2-c3");
  await page.reload();
  await expect.poll(turns).toEqual(["c2-c3", "d4-d3"]);
  await page.reload();
  await expect(voice(page)).toHaveText(words("centre", "right"));
  expect(await turns()).toEqual(["c2-c3", "d4-d3"]);
});

test("Share gives the lesson on show", async ({ page, site }) => {
  await page.goto(`${site.url}#lessons`);
  await expect(voice(page)).toHaveText(words("place", "task"));
  const { link, record } = await shared(page);
  expect(link).toBe(`${site.url}#lessons/1`);
  expect(record).toContain(LESSONS[0].position);
});

test("a double tap on Try again or Continue presses nothing else", async ({ page, site }) => {
  await openLesson(page, site, "capture");
  await playTurn(page, "d1-e1");
  await doubleTap(page, action(page, "retry"));
  await playTurn(page, "d1xd2");
  await doubleTap(page, action(page, "continue"));
  await expect(voice(page)).toHaveText(words("several", "task"));
  expect((await stateOf(page)).entry).toEqual([]);
});

test("a variant's lessons lie beside the path, and end in a game on its usual board", async ({
  page,
  site,
}) => {
  const pick = async (...squares) => {
    for (const square of squares) await page.locator(`[data-square=${square}]`).click();
  };
  await page.goto(`${site.url}#learn`);
  await page.getByRole("link", { name: "Kharbga" }).click();
  await expect(voice(page)).toContainText(words("first", "rule"));
  await pick("c4", "c3");
  await expect(voice(page)).toHaveText(words("first", "right"));

  await page.getByRole("link", { name: "Kharbga" }).click();
  await expect(page.getByRole("img")).toHaveCount(5);
  await page.getByRole("link", { name: "Learn by playing" }).click();
  await expect(page).toHaveURL(/#rules\/kharbga\/2$/);
  await page.goto(`${site.url}#learn`);
  await expect(page.getByText("0 of 45 steps done")).toBeVisible();

  await page.goto(`${site.url}#rules/kharbga/end`);
  await page.getByRole("button", { name: "Play a game on 7×7" }).click();
  await expect(page.locator("[data-square]")).toHaveCount(49);
  expect(await page.locator("seega-game").evaluate((board) => board.state.variant)).toBe("kharbga");
});
