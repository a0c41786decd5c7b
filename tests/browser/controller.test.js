// The controller and its seats, in Node: they need no DOM.

import { readFile } from "node:fs/promises";
import { setImmediate as settled } from "node:timers/promises";
import { expect, test } from "@playwright/test";
import { Controller } from "../../www/game/controller.js";
import { PERSON } from "../../www/game/seat.js";
import { Timeline } from "../../www/game/timeline.js";
import { CHAIN, WON_BY_CAPTURE } from "./support/games.js";

const GENERATED = new URL("../../target/generated/", import.meta.url);
// Node would take the file itself for CommonJS, since no package.json there says otherwise.
const source = await readFile(new URL("seega-page.js", GENERATED), "base64");
const rules = await import(`data:text/javascript;base64,${source}`);
rules.initSync({ module: await readFile(new URL("seega-page_bg.wasm", GENERATED)) });

/** A seat whose answers the test gives by hand. */
function remoteSeat() {
  const [requests, heard] = [[], []];
  const play = (record, signal) =>
    new Promise((resolve, reject) => requests.push({ record, signal, resolve, reject }));
  return { requests, heard, play, hear: ({ cause, turn }) => heard.push(turn?.turn ?? cause) };
}

function startGame(seats, options) {
  const failures = [];
  const controller = new Controller(new Timeline(rules, new rules.Game(options)), {
    changed() {},
    seatFailed: (cause) => failures.push(cause),
  });
  controller.seat({ dark: PERSON, light: PERSON, ...seats });
  controller.start();
  return { controller, failures, turns: () => controller.state.history.map(({ turn }) => turn) };
}

test("two seats play a whole game, skips included, and both hear every turn", async () => {
  const script = [...WON_BY_CAPTURE.turns];
  const scripted = () => ({ ...remoteSeat(), play: async () => script.shift() });
  const seats = { dark: scripted(), light: scripted() };
  const { controller } = startGame(seats);
  await settled();
  expect(controller.state.outcome).toEqual({ result: "light", reason: "captured-all" });
  expect(seats.dark.heard).toEqual(WON_BY_CAPTURE.turns);
  expect(seats.light.heard).toEqual(WON_BY_CAPTURE.turns);
});

test("the person cannot pick for another seat, and its answer is void after an undo", async () => {
  const light = remoteSeat();
  const { controller, turns } = startGame({ light });
  controller.play("a1,a2");
  expect(() => controller.pick("e5")).toThrow("Not your turn");
  controller.undo();
  expect(light.requests.map(({ signal }) => signal.aborted)).toEqual([true]);
  light.requests[0].resolve("b1,b2");
  await settled();
  expect(turns()).toEqual([]);
});

test("a seat that gives an illegal turn changes nothing, and can be asked again", async () => {
  const dark = remoteSeat();
  const { controller, failures, turns } = startGame({ dark });
  dark.requests[0].resolve("c3,c4");
  await settled();
  expect(failures).toMatchObject([{ code: "centre-closed" }]);
  expect(controller.isStuck).toBe(true);
  controller.prompt();
  controller.prompt();
  expect(dark.requests).toHaveLength(2);
  dark.requests[1].resolve("b2,d4");
  await settled();
  expect(turns()).toEqual(["b2,d4"]);
});

test("every undo can be redone from a snapshot, back to the result", () => {
  const { controller } = startGame({}, { position: CHAIN });
  for (const turn of ["a2-a1", "e1-d1"]) controller.play(turn);
  for (const square of ["b3", "c3"]) controller.pick(square);
  controller.resign("dark");
  const states = [];
  while (controller.canUndo) {
    states.push(controller.state);
    controller.undo();
  }
  expect(states).toHaveLength(5);
  for (const state of states.reverse()) {
    const snapshot = JSON.parse(JSON.stringify(controller.timeline.snapshot));
    controller.open(Timeline.fromSnapshot(rules, snapshot));
    controller.redo();
    expect(controller.state).toEqual(state);
  }
  expect(controller.timeline.canRedo).toBe(false);
});
