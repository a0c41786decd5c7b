// Reads what a review says in English, and checks each sentence against the board.

import { prepare, showLanguage } from "../../../www/site/shell/language.js";
import { describeMistake } from "../../../www/site/review/commentary.js";
import { after, canLead, isPlacing, leadOf, other, sideOf, sureLead } from "./material.js";
import "./wasm.js";

/** The most turns that a reason may look ahead, before the captures that follow. */
const HORIZON = 3;
const MOST_TURNS = 5;
const GATES = ["b3", "c2", "c4", "d3"];

const listed = (text) => text.split(/,? and |, /);
const same = (one, two) => `${one.toSorted()}` === `${two.toSorted()}`;
const capturesOf = ({ steps }) => steps.flatMap((step) => step.captures);
const pathOf = ({ steps }) => `${steps[0].from} ${steps.map((step) => step.to).join(" ")}`;
const lastOf = (game, count = 1) => game.state().history.slice(-count);
const takenBy = (turns, side) => turns.filter((turn) => turn.side === side).flatMap(capturesOf);
const gatesOf = (game, side) => GATES.filter((gate) => game.state().stones[gate] === side);
const wordFor = (result, side) => (result === "draw" ? "draw" : result === side ? "win" : "loss");

/** Whether `side` is sure to be better off than before the turn. */
function gains(game, turn, side) {
  const lead = leadOf(game, side) + 1;
  const horizons = [...Array(HORIZON + 1).keys()];
  return after(game, [turn], () => horizons.some((turns) => canLead(game, side, lead, turns)));
}

/** Whether some turn of `side` goes along `path`, takes just `squares`, and leaves it better off than before `turn`. */
function strikes(game, turn, side, path, squares) {
  const lead = leadOf(game, side) + 1;
  const fits = ([played]) =>
    played.side === side && pathOf(played) === path && same(capturesOf(played), listed(squares));
  const lasts = () => [0, 1, 2].some((turns) => canLead(game, side, lead, turns));
  return after(
    game,
    [...listed(turn), path.replaceAll(" ", "x")],
    () => fits(lastOf(game)) && lasts(),
  );
}

/** Whether a line is short, leaves `side` better off, and passes `check` with the stones that it wins and loses. */
function isExample({ game, turn }, side, line, check) {
  const [turns, lead] = [line.split(" "), leadOf(game, side)];
  return after(game, [turn, ...turns], () => {
    const [won, lost] = [side, other(side)].map((by) => takenBy(lastOf(game, turns.length), by));
    return turns.length <= MOST_TURNS && leadOf(game, side) > lead && check(won, lost);
  });
}

/** Whether Light's first move takes these stones, with the rest placed in either order. */
const isFirstCapture = (game, squares) =>
  [0, -1].every(function placeOn(end) {
    if (isPlacing(game)) return after(game, [game.turns().at(end)], () => placeOn(end));
    const takes = () => squares.every((square) => capturesOf(lastOf(game)[0]).includes(square));
    return sideOf(game) === "light" && game.turns().some((turn) => after(game, [turn], takes));
  });

/** Each kind of sentence, and whether it is true of the position before the turn. */
const CLAIMS = [
  [/^(\w+) played (\S+)$/, ({ game, turn }, side, said) => sideOf(game) === side && said === turn],
  [/^that was a (mistake|blunder)$|^there is no short reason$/, () => true],
  [
    /^this turned a (\w+) into a (\w+)$/,
    ({ game, turn, known }, ...said) =>
      [known(game), after(game, [turn], known)].every(
        (result, at) => !result || wordFor(result, sideOf(game)) === said[at],
      ),
  ],
  [
    /^(?:better: )?(\S+) captures (.+)$/,
    ({ game }, turn, squares) =>
      after(game, [turn], () => same(capturesOf(lastOf(game)[0]), listed(squares))),
  ],
  [
    /^after (.+), (\w+) steps from (\w+) into the centre and captures (.+)$/,
    ({ game }, turn, side, from, squares) => strikes(game, turn, side, `${from} c3`, squares),
  ],
  [
    /^after (\S+), (\w+) steps from (\w+) to (\w+) and captures (.+) at once$/,
    ({ game }, turn, side, from, to, squares) =>
      strikes(game, turn, side, `${from} ${to}`, squares),
  ],
  [
    /^after (\S+), (\w+) gets the chain (\w+x\w+x\w+), which captures (.+)$/,
    ({ game }, turn, side, chain, squares) =>
      strikes(game, turn, side, chain.replaceAll("x", " "), squares),
  ],
  [
    /^after (\S+), (\w+) comes out ahead whatever \w+ does$/,
    ({ game }, turn, side) => gains(game, turn, side),
  ],
  [
    /^after (\S+), (\w+) runs out of safe turns$/,
    ({ game }, turn, side) => gains(game, turn, other(side)),
  ],
  [
    /^for example, (\w+) captures (.+) in (.+)$/,
    (at, side, squares, line) =>
      isExample(at, side, line, (won, lost) => same(won, listed(squares)) && !lost.length),
  ],
  [
    /^for example, in (.+) (\w+) captures (\d+) and loses (\d+)$/,
    (at, line, side, ...counts) =>
      isExample(at, side, line, (won, lost) => `${[won.length, lost.length]}` === `${counts}`),
  ],
  [
    /^(\S+) misses (\S+), with which \w+ captures (.+)$/,
    ({ game }, turn, better, squares) => {
      const [taken, missed] = [turn, better].map((each) =>
        after(game, [each], () => capturesOf(lastOf(game)[0])),
      );
      return same(missed, listed(squares)) && missed.length > taken.length;
    },
  ],
  [
    /^after (.+), light gets the first capture: its step into the centre captures (.+)$/,
    ({ game }, turns, squares) =>
      after(game, listed(turns), () => isFirstCapture(game, listed(squares))),
  ],
  [
    /^after (.+), light has (.+) beside the centre, and so moves first$/,
    ({ game }, turns, gates) =>
      after(game, listed(turns), () => same(gatesOf(game, "light"), listed(gates))),
  ],
  [
    /^after (.+), dark has (.+) beside the centre, and light has no square there$/,
    ({ game }, turns, gates) =>
      after(
        game,
        listed(turns),
        () => same(gatesOf(game, "dark"), listed(gates)) && !gatesOf(game, "light").length,
      ),
  ],
  [
    /^after (.+), dark has every square beside the centre, so light is blocked and dark moves first$/,
    ({ game }, turns) => after(game, listed(turns), () => same(gatesOf(game, "dark"), GATES)),
  ],
  [
    /^the computer would go on with (\S+)$/,
    ({ game, turn }, next) => after(game, [turn, next], () => true),
  ],
  [/^(\S+) ends the game$/, ({ game }, turn) => after(game, [turn], () => game.result())],
  [/^better: (\S+)$/, ({ game, turn }, better) => better !== turn && game.turns().includes(better)],
  [
    /^better: (\S+) keeps the (win|draw)$/,
    ({ game }, turn, kept) =>
      wordFor(
        after(game, [turn], () => game.value()),
        sideOf(game),
      ) === kept,
  ],
  [
    /^better by (\d+) stones: (\S+)$/,
    ({ game, turn }, count, better) => {
      const side = sideOf(game);
      const leadAfter = (each) => after(game, [each], () => sureLead(game, side, HORIZON));
      return leadAfter(better) - leadAfter(turn) === Number(count);
    },
  ],
  [
    /^better: (\S+) saves (.+) from capture$/,
    ({ game }, turn, squares) => {
      const [side, [from, to]] = [sideOf(game), turn.split("-")];
      const [before, later] = [preyOf(game, side), after(game, [turn], () => preyOf(game, side))];
      return listed(squares).every(
        (square) => before.includes(square) && !later.includes(square === from ? to : square),
      );
    },
  ],
  [
    /^better: (\S+) threatens to capture (.+)$/,
    ({ game }, turn, squares) => {
      const victim = other(sideOf(game));
      return after(game, [turn], () =>
        listed(squares).every((square) => preyOf(game, victim).includes(square)),
      );
    },
  ],
  [
    /^better: (\S+) leaves the opponent nothing to capture$/,
    ({ game }, turn) => {
      const side = sideOf(game);
      return after(game, [turn], () => !preyOf(game, side).length);
    },
  ],
  [
    /^better: (\S+) leaves the opponent without a step$/,
    ({ game }, turn) => after(game, [turn], () => lastOf(game)[0].skipped),
  ],
  [
    /^better: (\S+) wins the game$/,
    ({ game }, turn) => after(game, [turn], () => game.result()) === sideOf(game),
  ],
];

/** The stones of `side` that the other could capture if it played next. */
function preyOf(game, side) {
  const position = `${game.position().split(" ")[0]} ${side === "dark" ? "o" : "x"} 0`;
  const probe = new game.constructor({ position });
  const prey = probe
    .turns()
    .flatMap((turn) => after(probe, [turn], () => takenBy(lastOf(probe), other(side))));
  probe.free();
  return prey;
}

/** The sentences of `text` that are false of `turn` in `position`, or of no known kind. */
export function falseSentences(Game, { position }, turn, text) {
  const game = new Game({ position });
  const known = () => game.solve({ nodes: 100_000 });
  const isTrue = (sentence) => {
    const [pattern, check] = CLAIMS.find(([pattern]) => pattern.test(sentence)) ?? [];
    try {
      return check({ game, turn, known }, ...pattern.exec(sentence).slice(1));
    } catch {
      return false;
    }
  };
  const sentences = text.toLowerCase().replace(/\.$/, "").split(". ");
  const faults = sentences.filter((sentence) => !isTrue(sentence));
  const [isCapture, isTold] = [turn.includes("x"), text.includes(`${turn} captures`)];
  game.free();
  return isCapture && !isTold && /After|misses/.test(text)
    ? [...faults, "its own capture is left out"]
    : faults;
}

/** The plies at which the chances, or a result, contradict what is known there or a turn away. */
export function contradictions(Game, game, reviews) {
  const { history } = game.state();
  const known = [reviews[0].best, ...reviews].map(({ value }, ply) => {
    const probe = new Game({ position: game.state(ply).position });
    const result = probe.value() ?? value;
    probe.free();
    return { dark: 1, draw: 0.5, light: 0 }[result];
  });
  return [...reviews.keys()].filter((ply) => {
    const [{ before, after, best }, [from, to]] = [reviews[ply], known.slice(ply)];
    const sign = history[ply].side === "dark" ? 1 : -1;
    const isOff = (from ?? before) !== before || (to ?? after) !== after;
    const isBettered = sign * (after - from) > 0 || sign * (to - before) > 0;
    return isOff || isBettered || (ply > 0 && best.value !== reviews[ply - 1].value);
  });
}

/** A whole 5×5 game between two named opponents, the same for the same seed. */
export function characterGame(Game, { dark, light, seed }) {
  const game = new Game();
  for (let ply = 0; !game.result(); ply++) {
    const character = { dark, light }[game.state().side];
    game.play(game.bestTurn({ character, seed: seed * 1000 + ply }).turn);
  }
  return game;
}

/** Reviews a game. Each mistake gets the page's `text`, and the `faults` in that. */
export function checkedReview(Game, game) {
  return game.state().history.map((played, ply) => {
    const review = game.review(ply);
    if (review.verdict === "good") return review;
    const text = describeMistake(review, played);
    return { ...review, text, faults: falseSentences(Game, game.state(ply), played.turn, text) };
  });
}

// All that the site's words need of a page.
globalThis.navigator ??= { languages: ["en"] };
globalThis.document ??= Object.assign(new EventTarget(), {
  documentElement: {},
  adoptedStyleSheets: [],
  querySelectorAll: () => [],
});
await showLanguage();
await prepare({ strings: { en: () => import("../../../www/site/learn/strings/en.js") } });
