// Live games in a variant: their messages are of a version that no earlier release takes.

import { unseal } from "../../www/live/envelope.js";
import { LiveGame } from "../../www/live/game.js";
import { mailboxOf } from "../../www/live/keys.js";
import { liveRoute } from "../../www/store/live.js";
import {
  adding,
  altered,
  gistOf,
  reloaded,
  seatedPair,
  stateAt,
  TERMS,
  turnsAt,
  visit,
} from "./support/live.js";
import { expect, test } from "./support/test.js";

const messageOf = ({ seat, ownEvent }) => unseal(mailboxOf(seat.secret), ownEvent).message;

test("a standard game's messages and address do not speak of a variant", () => {
  const { host, guest } = seatedPair({ variant: "standard" });
  const terms = JSON.stringify(TERMS);
  expect(JSON.stringify(messageOf(host))).toBe(
    `{"name":"Amal","acts":[],"terms":${terms},"version":2,"guest":"${guest.ownEvent.pubkey}"}`,
  );
  expect(messageOf(guest)).toEqual({ name: "Bruno", acts: [], version: 2 });
  expect(liveRoute(host.seat)).toBe(`live/${host.seat.secret}/${host.seat.host}`);
  expect(JSON.stringify(host.seat)).not.toContain("variant");
});

for (const variant of ["egyptian", "kharbga"]) {
  test(`${variant} outlasts a reload and a rematch, in messages of version 3`, () => {
    const { host, guest } = seatedPair({ variant });
    const rematches = [host, guest].map(({ rematch }) => new LiveGame({ live: rematch }));
    for (const game of [host, reloaded(guest), ...rematches]) {
      expect(stateAt(game).variant).toBe(variant);
      expect(messageOf(game).version).toBe(3);
      expect(liveRoute(game.seat)).toMatch(`live/${variant}/`);
    }
    expect(rematches[1].receive(rematches[0].ownEvent, "link")).toBe("accepted");
  });
}

test("a guest gets no seat under other rules than the invitation told", () => {
  for (const [told, variant] of [
    [undefined, "kharbga"],
    ["egyptian", "kharbga"],
    ["kharbga", "standard"],
  ]) {
    const host = LiveGame.open({ ...TERMS, variant }, "Amal");
    const guest = visit({ ...host.seat, variant: told });
    expect(guest.receive(host.ownEvent, "relay")).toBe("malformed");
    expect(guest.sit("Bruno")).toBe(false);
  }
});

test("a message whose version does not fit its rules is refused", () => {
  for (const [variant, version] of [
    ["kharbga", 1],
    ["kharbga", 2],
    ["kharbga", 4],
    ["standard", 3],
  ]) {
    const { host, guest } = seatedPair({ variant });
    expect(
      host.receive(
        altered(guest, () => ({ version })),
        "relay",
      ),
    ).toBe("malformed");
    expect(
      guest.receive(
        altered(host, () => ({ version })),
        "relay",
      ),
    ).toBe("malformed");
  }
  const host = LiveGame.open(TERMS, "Amal");
  const smuggled = altered(host, ({ terms }) => ({ terms: { ...terms, variant: "kharbga" } }));
  expect(visit(host.seat).receive(smuggled, "relay")).toBe("malformed");
});

test("a sacrifice travels as a turn, and is timed as one", () => {
  const terms = { variant: "egyptian", position: "o1x2/x4/5/5/4x x 0", clock: [60, 2] };
  const { host, guest, clock, play } = seatedPair(terms);
  play("e1-e2", "a5-b5", "e2-e1", "b5-a5", "c5-b5");
  expect(stateAt(guest).owesSacrifice).toBe(true);
  expect(guest.receive(altered(host, adding([2, 5, "turn", "b5-c5", 600])), "relay")).toBe(
    "illegal",
  );
  const before = host.timeLeft;
  clock.at += 5000;
  play("xb5");
  expect(turnsAt(guest).at(-1)).toBe("xb5");
  expect(guest.contest.times(clock.at).dark).toBe(before - 5000 + 2000);
  expect(gistOf(guest)).toEqual(gistOf(host));
});
