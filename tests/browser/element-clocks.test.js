// Clocks, under a time of day that the tests set.

import {
  action,
  eventsOf,
  expect,
  expectStatus,
  playTurns,
  reload,
  setAttributes,
  square,
  stateOf,
  test,
  turnsOf,
  twoPeople,
} from "./support/host.js";
import { answersHeld, holdAnswers, release } from "./support/worker.js";

const NOON = Date.parse("2030-01-01T12:00:00Z");
const TIMED = `clock="1+2" storage-key="timed"`;

/** The date jumps and no timer makes up for it, as when a tab has slept. */
const at = (page, seconds) => page.clock.setFixedTime(NOON + seconds * 1000);
const clocks = (game) => game.getByRole("timer");

test.beforeEach(({ page }) => at(page, 0));

test("clocks start after a turn each, add the increment, and go into the record", async ({
  page,
  host,
  game,
}) => {
  await host(twoPeople("", TIMED));
  await at(page, 500);
  await playTurns(page, "a1,a2 e1,e2");
  await expect(clocks(game)).toHaveText(["1:00", "1:00"]);
  await at(page, 515);
  await expect(game.getByRole("timer", { name: "Dark’s clock" })).toHaveText("0:45");
  await playTurns(page, "b1,b2");
  await at(page, 520);
  await reload(page);
  await expect(clocks(game)).toHaveText(["0:47", "0:55"]);
  const record = await game.evaluate(({ record }) => record);
  expect(record).toContain(`[TimeControl "60+2"]`);
  expect(record).toMatch(/b1,b2\s+\{\[%clk\s+0:00:47.0\]\}/);
});

test("a loss on time is recorded, and stands after a reload", async ({ page, host, game }) => {
  await host(`<seega-game side="dark" level="1" ${TIMED}></seega-game>`);
  await playTurns(page, "a1,a2");
  await expect.poll(() => turnsOf(game)).toHaveLength(2);
  await at(page, 55.5);
  await expect(clocks(game).first()).toHaveText("0:04.5");
  await at(page, 60);
  await expectStatus(game, "You lose", "Dark ran out of time.");
  expect(await eventsOf(page, "seega-end")).toEqual([{ result: "light", reason: "time-forfeit" }]);
  await reload(page);
  await expect(clocks(game)).toHaveText(["0:00.0", "1:00"]);
  expect(await game.evaluate(({ record }) => record)).toMatch(/Termination "time.forfeit"/);
});

test("a person's time runs out while the page is closed", async ({ page, host, game }) => {
  const { url } = await host(twoPeople("", TIMED));
  await playTurns(page, "a1,a2 e1,e2");
  await page.goto("about:blank");
  await at(page, 3600);
  await page.goto(`${url}host.html`);
  await expectStatus(game, "Light wins", "Dark ran out of time.");
});

test("the computer loses no time while the page is closed or asleep", async ({
  page,
  host,
  game,
}) => {
  await holdAnswers(page);
  await host(`<seega-game side="dark" level="3" moves="a1,a2 e1,e2" ${TIMED}></seega-game>`);
  await playTurns(page, "b1,b2");
  await answersHeld(page, 1);
  await at(page, 3600);
  await reload(page);
  await answersHeld(page, 1);
  await at(page, 7200);
  await release(page);
  await expect.poll(() => turnsOf(game)).toHaveLength(4);
  await expect(clocks(game)).toHaveText(["1:02", "1:02"]);
});

test("a replay shows a turn's remark and not its clock", async ({ page, host, game }) => {
  await host(
    `<seega-game mode="replay" record="1. a1,a2 {[%clk 0:01:00]} 2. e1,e2 {bold [%clk 0:00:59]}"></seega-game>`,
  );
  await expect(game.locator(".detail")).toHaveText("bold");
  await action(game, "previous").click();
  await expect(game.locator(".detail")).toHaveText("Dark placed a1 and a2.");
  expect((await stateOf(page)).history).toHaveLength(1);
});

test("a wrong clock is named, and costs no game", async ({ page, host, game }) => {
  await host(twoPeople());
  await square(game, "a1").click();
  for (const clock of ["soon", "0+5", "-1"]) {
    await setAttributes(game, { clock });
    await expect(game.getByRole("alert")).toContainText(
      "The attribute clock is wrong. Give minutes",
    );
    expect((await stateOf(page)).entry).toEqual(["a1"]);
  }
  await expect(clocks(game)).toHaveCount(0);
});
