// Players of live games that need no browser, and hand their messages to one another.

import { seal, unseal } from "../../../www/live/envelope.js";
import { LiveGame } from "../../../www/live/game.js";
import { mailboxOf } from "../../../www/live/keys.js";
import "./wasm.js";

export const TERMS = { side: "dark", size: 5, ending: "count" };

/** What someone has who has only opened the invitation. */
export const visit = ({ secret, host, variant }, time) =>
  new LiveGame({ live: { secret, host, variant, events: [] } }, time);

/** The same seat after a reload. */
export const reloaded = ({ seat, snapshot }, time) =>
  new LiveGame(structuredClone({ live: seat, snapshot }), time);

/** A relay takes a player's latest message. */
export const delivered = (game) => (game.noteTaken(game.ownEvent.created_at), game.ownEvent);

/** A host and a guest who have heard each other. They share a clock, which a test moves on. */
export function seatedPair(terms) {
  const clock = { at: Date.UTC(2026, 0, 1), now: () => clock.at, skew: () => 0 };
  const host = LiveGame.open({ ...TERMS, ...terms }, "Amal", clock);
  const guest = visit(host.seat, clock);
  guest.receive(host.ownEvent, "relay");
  guest.sit("Bruno");
  const exchange = () => {
    host.receive(delivered(guest), "relay");
    guest.receive(delivered(host), "relay");
  };
  exchange();
  /** Plays turns, each by the side to play, and delivers them. */
  const play = (...turns) => {
    for (const turn of turns) {
      const mover = host.fold.standing.toPlay === host.side ? host : guest;
      if (!mover.act("turn", turn)) throw new Error(`${turn} was refused`);
      exchange();
    }
  };
  return { host, guest, clock, exchange, play };
}

export const stateAt = (game) => game.contest.state();
export const turnsAt = (game) => stateAt(game).history.map(({ turn }) => turn);

/** All of a game that two devices must agree on. */
export const gistOf = ({ contest, fold: { standing, said, wantRematch } }) =>
  structuredClone({ record: contest.record(), standing, said, wantRematch });

/** A player's latest message, altered by `change` and signed again, as a faulty client might send it. */
export function altered({ seat, ownEvent }, change, { key = seat.key, later = 1 } = {}) {
  const mailbox = mailboxOf(seat.secret);
  const { message } = unseal(mailbox, ownEvent);
  return seal(mailbox, key, { ...message, ...change(message) }, ownEvent.created_at + later);
}

/** For `altered`: the same log with these acts after it. */
export const adding =
  (...more) =>
  ({ acts }) => ({ acts: [...acts, ...more] });
