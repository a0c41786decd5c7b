// What the store does when clocks run out, room runs short, or tabs disagree.

import { setImmediate as heard, setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "./support/test.js";

const MODULES = ["backup", "catalogue", "games", "results", "settings", "storage", "tab", "writer"];

async function storeIn(tab) {
  const store = await tab.import("game/wasm.js", ...MODULES.map((name) => `store/${name}.js`));
  await store.loadWasm();
  return store;
}

const text = (data, version = 1) => JSON.stringify({ version, data });
const result = (game) => ({ game, at: 1, character: "hare", side: "dark", score: 1, rated: true });
const backupOf = (texts) =>
  new Blob([JSON.stringify({ format: "seega-backup", version: 1, texts })]);

/** Dark has a minute, and its turn began two minutes ago. */
const overdue = (more) => ({
  opponent: "computer",
  character: "hare",
  level: 1,
  side: "dark",
  changed: 5,
  snapshot: {
    version: 1,
    record: '[TimeControl "60+0"] a1,a2 e1,e2',
    entry: [],
    clock: { since: Date.now() - 120_000 },
  },
  ...more,
});

test.describe("a clock that ran out while the site was closed", () => {
  for (const [way, meet] of Object.entries({
    "is listed": (store) => store.bringUpToDate(),
    "is deleted": (store) => store.removeGame("game:0"),
    "is resumed": (store) => store.resumeGame(),
  })) {
    test(`is a loss as of that moment, if the game ${way}`, async ({ tab }) => {
      const save = overdue();
      tab.localStorage.setItem("seega:game:0", text(save));
      tab.localStorage.setItem("seega:latest", text("game:0"));
      const store = await storeIn(tab);
      await meet(store);
      await store.bringUpToDate();
      const at = save.snapshot.clock.since + 60_000;
      expect(store.results.get()).toMatchObject([{ game: "game:0", score: 0, rated: true, at }]);
      for (const { save } of store.storedGames().slots)
        expect(save.summary.outcome).toEqual({ result: "light", reason: "time-forfeit" });
    });
  }

  test("is no loss for the computer", async ({ tab }) => {
    tab.localStorage.setItem("seega:game:0", text(overdue({ side: "light" })));
    const store = await storeIn(tab);
    await store.bringUpToDate();
    expect([store.results.get(), store.storedGames().slots[0].save.summary.outcome]).toEqual([
      [],
      undefined,
    ]);
  });
});

test("each flag of version 1 becomes a kind", async ({ tab }) => {
  const { asSave } = await storeIn(tab);
  const kindOf = (flags) => asSave(overdue(flags)).kind;
  expect(
    [
      {},
      { guided: true },
      { practice: true },
      { opponent: "human", practice: true },
      { opponent: "link" },
    ].map(kindOf),
  ).toEqual(["computer", "guided", "practice", "local", "link"]);
  expect(asSave(overdue({ character: undefined, level: 4 })).strength).toEqual({ level: 4 });
  expect(asSave(overdue({ opponent: "human" }))).not.toHaveProperty("strength");
  expect(asSave(overdue({ opponent: "cat" }))).toBeUndefined();
});

test("with storage full, two tabs' results and settings are all kept once there is room", async ({
  profile,
}) => {
  const stores = [await storeIn(profile.openTab()), await storeIn(profile.openTab())];
  stores[0].settings.update((old) => ({ ...old, theme: "light" }));
  profile.fillStorage();
  stores.forEach((store, at) => store.results.add([result(`game:${at}`)]));
  stores[0].settings.update((old) => ({ ...old, theme: "dark", name: "Amal" }));
  stores[1].settings.update((old) => ({ ...old, sound: false, lang: "it" }));
  for (const store of stores) expect(store.waitingWrites(), "the player is told").toHaveLength(2);
  profile.storage.quota = Infinity;
  for (const store of stores) store.resumeWrites([]);
  await heard();
  for (const store of stores) {
    expect(
      store.results
        .get()
        .map(({ game }) => game)
        .sort(),
    ).toEqual(["game:0", "game:1"]);
    expect(store.settings.get()).toMatchObject({
      theme: "dark",
      name: "Amal",
      sound: false,
      lang: "it",
    });
  }
});

test("a backup that does not all fit changes nothing, whatever the room", async ({
  profile,
  tab,
}) => {
  const store = await storeIn(tab);
  store.results.add([result("game:here")]);
  const backup = backupOf({
    "game:0": text(overdue({ side: "light" })),
    results: text([result("game:0")]),
  });
  const [before, used] = [{ ...tab.localStorage }, profile.storage.used];
  let refusals = 0;
  for (
    profile.storage.quota = used;
    !store.storedGames().slots.length;
    profile.storage.quota += 20
  ) {
    const error = await store.restoreBackup(backup).then(
      () => {},
      (error) => error,
    );
    if (!error) break;
    refusals++;
    expect([error.reason, { ...tab.localStorage }, store.waitingWrites()]).toEqual([
      "no-room",
      before,
      [],
    ]);
  }
  expect(refusals).toBeGreaterThan(10);
  expect([store.results.get().length, store.storedGames().slots.length]).toEqual([2, 1]);
});

test("one tab is the writer: the last used, and another when that has gone", async ({
  profile,
}) => {
  const tabs = [profile.openTab(), profile.openTab(), profile.openTab()];
  const lives = tabs.map(() => new AbortController());
  const writers = [];
  for (const [at, tab] of tabs.entries())
    writers.push(
      new (await storeIn(tab)).Writer(`game ${process.pid}`, () => {}, lives[at].signal),
    );
  const holders = async () => (
    await sleep(50),
    writers.flatMap(({ isHeld }, at) => (isHeld ? at : []))
  );
  expect(await holders()).toHaveLength(1);
  tabs[0].dispatchEvent(new Event("focus"));
  expect(await holders()).toEqual([0]);
  lives[0].abort();
  expect((await holders()).filter(Boolean)).toHaveLength(1);
  for (const life of lives) life.abort();
});

const game = (record, more) => ({
  opponent: "human",
  side: "light",
  changed: 5,
  snapshot: { version: 1, record, entry: [] },
  ...more,
});

for (const [name, odd] of Object.entries({
  "cut short": '{"version":1,"data":{"opponent":"hum',
  "of a newer version": text(game("b2,d4"), 3),
  "with an illegal turn": text(game("b2,c3")),
  "of the wrong shape": text(game("b2,d4", { snapshot: null })),
})) {
  test(`a stored game ${name} is told of and listed apart, and stays as it is`, async ({ tab }) => {
    tab.localStorage.setItem("seega:game:odd", odd);
    tab.localStorage.setItem("seega:latest", text("game:odd"));
    const store = await storeIn(tab);
    let told = 0;
    expect([store.resumeGame(() => told++), told]).toEqual([undefined, 1]);
    expect(store.storedGames()).toEqual({ slots: [], unreadable: ["game:odd"] });
    expect(tab.localStorage.getItem("seega:game:odd")).toBe(odd);
  });
}

test("a backup's versions of one game are merged: the further stands, and two ways are both kept", async ({
  tab,
}) => {
  const link = { opponent: "link", side: "dark" };
  const ours = [
    game("a1,a2"),
    game("b1,b2 b3,b4"),
    game("c1,c2 e1,e2"),
    game('[Id "abc"] d1,d2', link),
  ];
  ours.forEach((save, at) => tab.localStorage.setItem(`seega:game:${at}`, text(save)));
  const store = await storeIn(tab);
  const backup = backupOf({
    "game:0": text(game("a1,a2 a3,a4", { changed: 9 })),
    "game:0~x": text(game("a1,a2 a4,a5", { changed: 10 })),
    "game:1": text(game("b1,b2", { changed: 1 })),
    "game:2": text(game("c1,c2 e4,e5", { changed: 9 })),
    "game:elsewhere": text(game('[Id "abc"] d1,d2 d3,d4', { ...link, changed: 9 })),
  });
  for (let time = 0; time < 2; time++) {
    await store.restoreBackup(backup);
    expect(
      store
        .storedGames()
        .slots.map(({ save }) => save.snapshot.record)
        .sort(),
    ).toEqual([
      '[Id "abc"] d1,d2 d3,d4',
      "a1,a2 a3,a4",
      "a1,a2 a4,a5",
      "b1,b2 b3,b4",
      "c1,c2 e1,e2",
      "c1,c2 e4,e5",
    ]);
  }
});

test("a wrong backup is refused with its cause, and changes nothing", async ({ tab }) => {
  const store = await storeIn(tab);
  const texts = { "game:new": text(game("a1,a2")) };
  const whole = await backupOf(texts).text();
  for (const [content, reason] of [
    ["", "damaged"],
    ["1. b2,d4", "damaged"],
    ["null", "damaged"],
    [whole.slice(0, -9), "damaged"],
    [backupOf({ ...texts, lessons: 3 }), "damaged"],
    [whole.replace('"version":1', '"version":2'), "newer"],
    [whole.padEnd(20_000_001), "too-large"],
  ])
    await expect(store.restoreBackup(new Blob([content]))).rejects.toMatchObject({ reason });
  expect({ ...tab.localStorage }).toEqual({});
});

test.describe("a variant", () => {
  test("is stored only where a game is in one, and its result is unrated", async ({ tab }) => {
    const store = { ...(await storeIn(tab)), ...(await tab.import("game/terms.js")) };
    for (const variant of store.VARIANTS) {
      const game = store.gameOf({ rules: { variant }, position: "5/5/5/1xo2/3x1 x 0" }, ["d1xd2"]);
      const contest = store.contestOf(game);
      const slot = store.newSlot(
        { kind: "computer", side: "dark", strength: { character: "hare" } },
        contest,
      );
      store.writeSlot(slot);
      store.logResult(slot, contest.state());
      const isStandard = variant === "standard";
      expect(/variant/i.test(tab.localStorage.getItem(`seega:${slot.name}`))).toBe(!isStandard);
      expect(store.verified(slot.name).save.snapshot.version).toBe(isStandard ? 1 : 2);
    }
    expect(store.results.get().map(({ variant, rated }) => [variant, rated])).toEqual([
      [undefined, true],
      ["egyptian", false],
      ["kharbga", false],
    ]);
  });

  test("keeps its mistakes apart from the standard ones, also in a backup", async ({ tab }) => {
    const store = { ...(await storeIn(tab)), ...(await tab.import("store/progress.js")) };
    const slip = { at: 1, position: "5/5/5/1xo2/3x1 x 0", played: "d1-e1", best: "d1xd2" };
    store.mistakes.add(
      ["standard", "egyptian", "kharbga"].map((variant) => ({ ...slip, variant })),
    );
    store.mistakes.add([{ ...slip, variant: "kharbga", solved: true }]);
    expect(tab.localStorage.getItem("seega:mistakes")).toBe(text([slip]));

    const backup = new Blob([store.writeBackup()]);
    tab.localStorage.removeItem("seega:variant-mistakes");
    expect(await store.restoreBackup(backup)).toMatchObject({ aside: 0 });
    expect(store.mistakes.get()).toEqual([
      slip,
      { ...slip, variant: "egyptian" },
      { ...slip, variant: "kharbga", solved: true },
    ]);
  });
});
