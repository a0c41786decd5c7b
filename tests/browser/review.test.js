import { BLUNDER, comeBackOffline, marksOf, selfPlay, voice } from "./support/learn.js";
import { PHONE, action, expect, loadGame, playTurn, stateOf, test } from "./support/test.js";

const Game = await loadGame();
const blunder = Game.fromRecord(BLUNDER);
/** Dark could still win at turn 11, but places b5 and e3, and is overrun. */
const whole = Game.fromRecord(`
  a1,a5 a4,b2 b3,e2 e4,e5 d3,d5 b1,c5 c1,d2 d1,d4 a2,c2 a3,b4 b5,e3 c4,e1
  c4xc3 b4-b3 b5-b4 c5xc4xc5 a5-b5 a4xa5 a3-a4 a2-a3`);
const wholeLength = whole.state().history.length;

const plyOf = async (page) => (await stateOf(page)).history.length;
const moments = (page) => page.locator(".moments button");
const progress = (page) => page.getByRole("progressbar", { name: "Turns reviewed" });

async function reviewed(page) {
  await expect(page.locator(".review-panel")).toBeVisible();
  await expect(progress(page)).toBeHidden({ timeout: 150_000 });
}

test("a blunder planted in an imported record is found, offline", async ({ page, site }) => {
  await comeBackOffline(page, site, "#games");
  await page.getByRole("button", { name: "Import a game" }).click();
  await page.getByRole("textbox").fill(BLUNDER);
  await page.getByRole("button", { name: "Open" }).click();
  await reviewed(page);
  await moments(page).filter({ hasText: "Blunder by Light" }).filter({ hasText: "e2-d2" }).click();
  await expect(voice(page)).toContainText(/e2-d2.*blunder.*c2xc3 captures/);
  expect(await marksOf(page)).toEqual({ rings: [], arrows: [["c2", "c3"]] });
  await expect(page.getByRole("row", { name: /^Light/ }).getByRole("cell")).toHaveText(["0", "1"]);

  await action(page, "play-on").click();
  await expect(page).toHaveURL(/#play$/);
  await playTurn(page, "c2xc3");
  await expect.poll(() => plyOf(page)).toBeGreaterThan(1);
});

test("a whole game's deciding turns include placing", async ({ page, site }) => {
  await page.goto(`${site.url}#review/${whole.link()}`);
  await reviewed(page);
  await moments(page).filter({ hasText: "11. b5,e3" }).click();
  const { rings } = await marksOf(page);
  expect(rings).toHaveLength(2);
  await expect(voice(page)).toContainText(`Better: ${rings.toSorted().join(",")}`);
  const curve = await page.locator(".graph .dark").getAttribute("d");
  expect(curve.split("L")).toHaveLength(wholeLength + 1);
});

test("Next mistake visits each deciding turn, and goes round", async ({ page, site }) => {
  await page.goto(`${site.url}#review/${whole.link()}`);
  await reviewed(page);
  const listed = await moments(page).allTextContents();
  expect(listed.length).toBeGreaterThan(0);
  for (const text of [...listed, listed[0]]) {
    await action(page, "next-error").click();
    await expect(page.locator('.moments [aria-current="true"]')).toHaveText(text);
  }
});

test("a review runs in a worker, stops when told, and resumes", async ({ page, site }) => {
  const long = selfPlay(Game, { dark: 2, light: 2, seed: 2 });
  const done = () => progress(page).evaluate((bar) => bar.value);
  await page.goto(`${site.url}#review/${long.link()}`);
  await expect.poll(done, { intervals: [20] }).toBeGreaterThan(0);
  expect(page.workers()).not.toHaveLength(0);

  await page.getByRole("button", { name: "Stop" }).click();
  await expect.poll(() => page.workers()).toHaveLength(0);
  const stoppedAt = await done();
  expect(stoppedAt).toBeLessThan(long.state().history.length);
  await page.getByRole("button", { name: "Resume" }).click();
  await expect.poll(done, { intervals: [20] }).toBeGreaterThan(stoppedAt);

  await page.getByRole("link", { name: "Rules" }).click();
  await expect.poll(() => page.workers()).toHaveLength(0);
});

test("buttons, keys and the graph step through the game", async ({ page, site }) => {
  await page.goto(`${site.url}#review/${whole.link()}/3`);
  expect(await plyOf(page)).toBe(3);
  const keys = { ArrowRight: 4, End: wholeLength, ArrowLeft: wholeLength - 1, Home: 0 };
  for (const [key, ply] of Object.entries(keys)) {
    await page.keyboard.press(key);
    expect(await plyOf(page), key).toBe(ply);
  }
  await action(page, "next").click();
  await page.keyboard.press("ArrowRight");
  expect(await plyOf(page)).toBe(2);

  const graph = page.getByRole("slider", { name: "Evaluation graph" });
  await graph.click();
  expect(Math.abs((await plyOf(page)) - wholeLength / 2)).toBeLessThanOrEqual(1);
  await graph.press("Home");
  await graph.press("ArrowRight");
  expect(await plyOf(page)).toBe(1);
  await expect(graph).toHaveAttribute("aria-valuetext", /After turn 1 of/);
});

test("other turns can be tried, outlast a reload, and lead back", async ({ page, site }) => {
  await page.goto(`${site.url}#review/${blunder.link()}/0`);
  await action(page, "try").click();
  await expect(voice(page)).toContainText(/c2xc3 captures.*Light \d+%/);
  await playTurn(page, "e2-d2");
  await expect(voice(page)).toContainText(/Dark to play.*captures/);

  await page.reload();
  expect(await plyOf(page)).toBe(1);
  await action(page, "undo").click();
  await expect.poll(() => marksOf(page)).toEqual({ rings: [], arrows: [["c2", "c3"]] });

  await page.getByRole("link", { name: "Back to the review" }).click();
  await expect(voice(page)).toContainText(/e2-d2.*blunder/);
});

test("a record's names and comments are shown as text", async ({ page, site }) => {
  const record = `[Light "<b>Name</b>"] ${BLUNDER} {<img src=x> two stones}`;
  await page.goto(`${site.url}#review/${Game.fromRecord(record).link()}`);
  await expect(page.getByText("<img src=x> two stones", { exact: true })).toBeVisible();
  await expect(page.getByRole("rowheader", { name: "Light <b>Name</b>" })).toBeVisible();
});

test("a damaged address is explained", async ({ page, site }) => {
  await page.goto(`${site.url}#review/${whole.link().slice(0, 9)}`);
  await expect(page.getByRole("alert")).toContainText("damaged");
});

test.describe("on a small phone", () => {
  test.use(PHONE);

  test("a deciding turn brings the board and its words into view", async ({ page, site }) => {
    await page.goto(`${site.url}#review/${blunder.link()}`);
    await reviewed(page);
    await moments(page).first().tap();
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
    await expect(voice(page)).toBeInViewport({ ratio: 1 });
  });
});
