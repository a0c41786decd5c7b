// A seat at a live game in storage: as first released, in a backup, damaged, and with no room.

import { KIND, OLD_KIND } from "../../www/live/envelope.js";
import { turnsAt, visit } from "../node/support/live.js";
import { StandInRelay } from "../node/support/stand-in-relay.js";
import {
  connected,
  invite,
  join,
  named,
  seatOf,
  playBetween,
  showsTurns,
  sitDown,
  test,
} from "./support/live.js";
import { fillStorage, fixture, seedTexts, storedGames, storedTexts } from "./support/site.js";
import { expect, pick, playTurn, stateOf } from "./support/test.js";

const FROZEN = await fixture("live-v1.json");
const [[KEY, TEXT]] = Object.entries(FROZEN.storage);

/** A real relay would refuse messages of a fixture's age. */
const useStandIn = (page, relay, standIn) =>
  page.routeWebSocket(relay.url, (socket) =>
    socket.onMessage(standIn.accept("page", (text) => socket.send(text)).receive),
  );

test("a stored game and a turn link of version 1 still open, and the game goes on", async ({
  page,
  site,
}) => {
  await page.clock.setFixedTime(FROZEN.time);
  // The relay is not asked to take messages of that age.
  site.relays = [];
  await seedTexts(page, site, FROZEN.storage);
  await page.goto(`${site.url}#games`);
  await expect(page.locator(".games li")).toContainText("Amal against Bruno");
  await named(page, "Resume").click();
  await expect(page.locator("seega-game")).toBeVisible();
  await showsTurns(page, ["a1,a2", "b1,b2", "c1,c2"]);
  await page.goto(`${site.url}#${FROZEN.turnLink}`);
  await expect(page.locator("#toast")).toHaveText("Bruno: Good luck!");
  await expect(page.locator('[data-side="light"] .clock')).toHaveText("4:56");
  await playTurn(page, "e1,e2");
  await page.reload();
  await showsTurns(page, ["a1,a2", "b1,b2", "c1,c2", "d1,d2", "e1,e2"]);
});

test("a stored game, a turn link and a seat link of version 2 open", async ({
  page,
  site,
  relay,
  newProfile,
}) => {
  const { time, storage, turnLink, seatLink } = await fixture("live-v2.json");
  const [guest, standIn] = [await newProfile(), new StandInRelay()];
  const { live } = Object.values(storage)
    .map((text) => JSON.parse(text).data)
    .find((data) => data.live);
  standIn.date = time;
  const { receive } = standIn.accept("earlier", () => {});
  for (const event of live.events) receive(JSON.stringify(["EVENT", event]));
  for (const player of [page, guest]) {
    await player.clock.setFixedTime(time);
    await useStandIn(player, relay, standIn);
  }
  await guest.goto(`${site.url}#${seatLink}`);
  await named(guest, "Go on with my game").click();
  await expect(guest.locator("seega-game")).toBeVisible();
  await showsTurns(guest, ["a1,a2", "b1,b2", "c1,c2"]);
  expect(await seatOf(guest)).toMatchObject({ secret: live.secret, key: expect.any(String) });

  await seedTexts(page, site, storage);
  await page.goto(`${site.url}#${turnLink}`);
  await expect(page.locator("seega-game")).toBeVisible();
  await showsTurns(page, ["a1,a2", "b1,b2", "c1,c2", "d1,d2"]);
  await playTurn(page, "e1,e2");
  await showsTurns(page, ["a1,a2", "b1,b2", "c1,c2", "d1,d2", "e1,e2"]);
});

test("a seat link and a turn link of version 3 still open, and the game goes on in its variant", async ({
  page,
  site,
}) => {
  const { time, seatLink, turnLink } = await fixture("live-v3.json");
  const turns = ["e1-e2", "a5-b5", "e2-e1", "b5-a5", "c5-b5"];
  await page.clock.setFixedTime(time);
  site.relays = [];
  await page.goto(`${site.url}#${seatLink}`);
  await named(page, "Go on with my game").click();
  await expect(page.locator("seega-game")).toBeVisible();
  await showsTurns(page, turns);
  await page.goto(`${site.url}#${turnLink}`);
  await expect(page.locator('[data-side="dark"] .clock')).toHaveText("5:02");
  await playTurn(page, "a5-b5");
  await page.reload();
  await showsTurns(page, [...turns, "xb5", "a5-b5"]);
  expect((await stateOf(page)).variant).toBe("egyptian");
});

test("a damaged seat says so and stays stored, and a damaged entry costs only itself", async ({
  page,
  site,
}) => {
  site.relays = [];
  await page.clock.setFixedTime(FROZEN.time);
  const route = FROZEN.turnLink.replace(/\/\w+$/, "");
  const damaged = (change) => {
    const stored = JSON.parse(TEXT);
    change(stored.data);
    return { [KEY]: JSON.stringify(stored) };
  };
  const texts = damaged(({ live }) => (live.key = "no key"));
  await seedTexts(page, site, texts);
  await page.goto(`${site.url}#${route}`);
  await expect(page.getByRole("alert")).toContainText("cannot be read");
  expect((await storedTexts(page))[KEY]).toContain("no key");

  await seedTexts(
    page,
    site,
    damaged(({ snapshot }) => (snapshot.entry = ["z9"])),
  );
  await page.goto(`${site.url}#${route}`);
  await expect(page.locator("seega-game")).toBeVisible();
  await showsTurns(page, ["a1,a2", "b1,b2", "c1,c2"]);
});

test("a backup takes a seat to another browser, which catches up with its own later turns", async ({
  page,
  newProfile,
  site,
}) => {
  const [guest, other] = [await newProfile(), await newProfile()];
  const { play, link } = await sitDown(page, guest, site);
  await play("a1,a2");
  await page.goto(`${site.url}#games`);
  await expect(page.locator(".backup")).toContainText("keys to your live games");
  const download = page.waitForEvent("download");
  await named(page, "Export everything").click();
  const file = await (await download).path();
  await page.goto(link);
  await connected(page);
  await play("b1,b2", "c1,c2", "d1,d2");
  await page.goto("about:blank");

  await other.goto(`${site.url}#games`);
  await other.locator(".backup [type=file]").setInputFiles(file);
  await expect.poll(() => seatOf(other)).toBeDefined();
  await other.goto(link);
  await showsTurns(other, ["a1,a2", "b1,b2", "c1,c2", "d1,d2"]);
  await playBetween({ dark: other, light: guest }, ["e1,e2"]);
});

test("a seat moves by link to another browser, after a warning that is given once", async ({
  page,
  newProfile,
  site,
}) => {
  const [guest, other] = [await newProfile(), await newProfile()];
  const { play, link } = await sitDown(page, guest, site);
  await play("a1,a2");
  await expect(guest.locator("#notices")).toContainText("may forget your seat");
  await guest.reload();
  await named(guest, "Move my seat").click();
  await expect(guest.locator("dialog")).toContainText("Whoever has it plays as you");
  await expect(guest.locator(".qr-code svg")).toBeVisible();
  await expect(guest.locator("#notices")).toBeEmpty();
  await other.goto(await guest.locator("#share-link").inputValue());
  await expect(other, "the key leaves the address").toHaveURL(link);
  await named(other, "Go on with my game").click();
  await showsTurns(other, ["a1,a2"]);
  await playBetween({ dark: page, light: other }, ["b1,b2"]);
  await showsTurns(guest, ["a1,a2", "b1,b2"]);
});

test("a game of version 1 goes on over a relay, under the new kind", async ({
  page,
  site,
  relay,
}) => {
  const { live } = JSON.parse(TEXT).data;
  const standIn = new StandInRelay();
  await useStandIn(page, relay, standIn);
  await seedTexts(page, site, FROZEN.storage);
  await page.goto(`${site.url}#games`);
  await expect.poll(() => standIn.taken).toHaveLength(1);
  const friend = visit(live);
  for (const event of [...live.events, standIn.taken[0].event]) friend.receive(event, "relay");
  expect([turnsAt(friend).length, friend.seat.events.map(({ kind }) => kind)]).toEqual([
    3,
    [KIND, OLD_KIND],
  ]);
});

test("a second version of a game, as a backup may leave, joins the first", async ({
  page,
  site,
}) => {
  site.relays = [];
  await page.clock.setFixedTime(FROZEN.time);
  await seedTexts(page, site, { [KEY]: TEXT, [`${KEY}~other`]: TEXT });
  await page.goto(`${site.url}#${FROZEN.turnLink}`);
  await expect.poll(() => storedGames(page)).toHaveLength(1);
  await showsTurns(page, ["a1,a2", "b1,b2", "c1,c2", "d1,d2"]);
});

test("with storage full, a game is still played", async ({ page, newProfile, site }) => {
  const guest = await newProfile();
  for (const player of [page, guest]) await player.addInitScript(fillStorage);
  const { play } = await sitDown(page, guest, site);
  await play("a1,a2", "b1,b2");
  await expect(page.locator("#notices")).toContainText("cannot be saved");
});

test("a double tap makes one invitation, and Back does not return to its form", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#rules`);
  await page.goto(`${site.url}#live`);
  await page.locator('[value="7"]').check();
  await page.reload();
  await named(page, "Make the invitation").dblclick();
  await expect(page.locator(".qr-code svg")).toBeVisible();
  expect((await storedGames(page)).length).toBe(1);
  expect((await stateOf(page)).size).toBe(7);
  await page.goBack();
  await expect(page).toHaveURL(/#rules$/);
});

test("a change of language keeps the seat and the turn being entered", async ({
  page,
  newProfile,
  site,
}) => {
  const guest = await join(await newProfile(), await invite(page, site, { side: "light" }));
  await pick(guest, ["a1"]);
  await guest.locator('[data-dialog="settings"]').click();
  await guest.locator('[name="lang"][value="it"]').check();
  await expect(guest.locator(".live-bar .connection")).toHaveText("Connesso");
  await guest.keyboard.press("Escape");
  await pick(guest, ["a2"]);
  await showsTurns(page, ["a1,a2"]);
});
