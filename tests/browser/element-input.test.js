// Dragging, swiping, animation and drawing.

import { CHAIN } from "./support/games.js";
import {
  PHONE,
  colourAt,
  expect,
  frames,
  pick,
  square,
  stateOf,
  test,
  turnsOf,
  twoPeople,
} from "./support/host.js";

async function middleOf(game, name) {
  const { x, y, width, height } = await square(game, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function dragByMouse(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 6 });
  await page.mouse.up();
}

async function dragByFinger(page, from, to, end = "touchEnd") {
  const input = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    input.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  for (const share of [0.2, 0.4, 0.6, 0.8, 1]) {
    await touch("touchMove", {
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    });
    await frames(page, 1);
  }
  await touch(end);
}

const isDarkStone = async (game, name) => Math.max(...(await colourAt(game, name))) < 130;
const TALL_PAGE = `<div style="height: 200vh"></div>`;

for (const [pointer, device, drag] of [
  ["mouse", {}, dragByMouse],
  ["finger", PHONE, dragByFinger],
]) {
  test.describe(`by ${pointer}`, () => {
    test.use(device);
    test.beforeEach(({ host }) => host(twoPeople(CHAIN) + TALL_PAGE));

    test("a chain is dragged step by step, and the page stays still", async ({ page, game }) => {
      await drag(page, await middleOf(game, "b3"), await middleOf(game, "c3"));
      await drag(page, await middleOf(game, "c3"), await middleOf(game, "c2"));
      await expect.poll(() => turnsOf(game)).toEqual(["b3xc3xc2"]);
      expect(await page.evaluate(() => scrollY)).toBe(0);
    });

    test("a stone dropped on a wrong square or off the board goes home", async ({ page, game }) => {
      const home = await middleOf(game, "b3");
      await drag(page, home, await middleOf(game, "a4"));
      await expect(game.locator(".detail")).toContainText("No diagonal");
      await drag(page, home, { x: home.x, y: 1 });
      await expect.poll(() => isDarkStone(game, "b3")).toBe(true);
      expect(await isDarkStone(game, "a4")).toBe(false);
      await pick(game, ["a3"], { touch: pointer === "finger" });
      await expect.poll(() => turnsOf(game)).toEqual(["b3-a3"]);
    });
  });
}

test("a dragged stone follows the mouse", async ({ page, host, game }) => {
  await host(twoPeople(CHAIN));
  await square(game, "b3").hover();
  await page.mouse.down();
  await square(game, "e5").hover();
  await expect.poll(() => isDarkStone(game, "e5")).toBe(true);
  expect(await isDarkStone(game, "b3")).toBe(false);
});

test("dragging the opponent's stone says why it stays", async ({ page, host, game }) => {
  await host(twoPeople(CHAIN));
  await dragByMouse(page, await middleOf(game, "c4"), await middleOf(game, "d4"));
  await expect(game.locator(".detail")).toContainText("opponent’s");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a swipe from an empty square scrolls the page and places nothing", async ({
    page,
    host,
    game,
  }) => {
    await host(twoPeople() + TALL_PAGE);
    await dragByFinger(page, await middleOf(game, "b1"), await middleOf(game, "b4"));
    await page.waitForFunction(() => scrollY > 50);
    expect((await stateOf(page)).stones).toEqual({});
  });

  test("a drag that the system interrupts plays nothing", async ({ page, host, game }) => {
    await host(twoPeople(CHAIN));
    await dragByFinger(page, await middleOf(game, "b3"), await middleOf(game, "a3"), "touchCancel");
    await expect.poll(() => isDarkStone(game, "b3")).toBe(true);
    expect(await turnsOf(game)).toEqual([]);
  });
});

for (const deviceScaleFactor of [1, 1.5, 3]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test("the canvas has a pixel for each of the screen's", async ({ page, host, game }) => {
      await host(twoPeople());
      const error = () =>
        game
          .locator("canvas")
          .evaluate((canvas) =>
            Math.abs(canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio),
          );
      await expect.poll(error).toBeLessThanOrEqual(1);
      await page.setViewportSize({ width: 411, height: 731 });
      await expect.poll(error).toBeLessThanOrEqual(1);
    });
  });
}

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  /** Opens the chain with the page's clock in the test's hands. */
  async function openPaused(page, host) {
    await page.clock.install({ time: 0 });
    await host(twoPeople(CHAIN));
    await frames(page);
    await page.clock.pauseAt(3_600_000);
  }

  test("a played chain is shown one step at a time", async ({ page, host, game }) => {
    await openPaused(page, host);
    await game.evaluate((element) => void element.play("b3xc3xc2"));
    const seen = [];
    for (let tick = 0; tick < 40; tick++) {
      await page.clock.runFor(40);
      const lightOn = async (name) => (await colourAt(game, name))[2] > 190;
      const now = `${await isDarkStone(game, "c2")} ${await lightOn("c4")} ${await lightOn("b2")}`;
      if (now !== seen.at(-1)) seen.push(now);
    }
    // Whether the stone has reached c2, and whether c4 and b2 still stand.
    expect(seen).toEqual([
      "false true true",
      "false false true",
      "true false true",
      "true false false",
    ]);
  });

  test("clicks during an animation are not lost", async ({ page, host, game }) => {
    await openPaused(page, host);
    await game.evaluate((element) => void element.play("b3xc3xc2"));
    for (const name of ["e1", "d1"]) {
      const { x, y } = await middleOf(game, name);
      await page.mouse.click(x, y);
    }
    expect(await turnsOf(game)).toEqual(["b3xc3xc2", "e1-d1"]);
  });

  test("reduced motion shows the end of a turn in the next frame", async ({ page, host, game }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await openPaused(page, host);
    await game.evaluate((element) => void element.play("b3xc3xc2"));
    await page.clock.runFor(20);
    expect(await isDarkStone(game, "c2")).toBe(true);
  });

  test("an idle page draws nothing and asks for no frame", async ({ page, host, game }) => {
    await page.addInitScript(() => {
      window.work = 0;
      window.nextFrame = requestAnimationFrame.bind(window);
      for (const [owner, name] of [
        [window, "requestAnimationFrame"],
        [CanvasRenderingContext2D.prototype, "drawImage"],
      ]) {
        const original = owner[name];
        owner[name] = function (...parameters) {
          window.work++;
          return original.apply(this, parameters);
        };
      }
    });
    const workIn = (count) =>
      page.evaluate(async (count) => {
        window.work = 0;
        while (count--) await new Promise(window.nextFrame);
        return window.work;
      }, count);
    await host(twoPeople(CHAIN));
    await game.evaluate((element) => element.play("b3xc3xc2"));
    expect(await page.evaluate(() => window.work)).toBeGreaterThan(0);
    await workIn(3);
    expect(await workIn(60)).toBe(0);
  });
});
