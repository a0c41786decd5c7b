// Checks what a reason claims by playing its line, with nothing but the public API.

const capturesOf = (turn) => turn.steps.flatMap((step) => step.captures);
const same = (one, other) => `${one.toSorted()}` === `${other.toSorted()}`;
const leadOf = ({ phase, onBoard: { dark, light } }, side) =>
  phase === "placing" ? 0 : side === "dark" ? dark - light : light - dark;

/** Whether the three squares stand in a row or a column, in this order. */
function areInLine(...squares) {
  const [a, b, c] = squares.map((name) => [name.charCodeAt(0), Number(name[1])]);
  return [0, 1].every((axis) => a[axis] + c[axis] === 2 * b[axis]);
}

/** Whether every turn in the position lets the other side capture at once. */
function isSqueezed(Game, { position, ending, side }) {
  const game = new Game({ position, ending });
  const isSo = game.turns().every((turn) => {
    game.play(turn);
    const allows = game.state().side !== side && game.turns().some((next) => next.includes("x"));
    game.undo();
    return allows;
  });
  game.free();
  return isSo;
}

/** What each pattern claims, of the turns of its line and the states before them. */
const PATTERNS = {
  "first-move": ({ before }) => before.at(-1).firstMove,
  backed: ({ before, turns, capture, reason: { backer, side } }) =>
    before.at(-1).firstMove &&
    turns.some((turn) => turn.side === side && turn.placed.includes(backer)) &&
    capture.steps[0].captures.some((victim) => areInLine(capture.steps[0].to, victim, backer)),
  answer: ({ before, turns, capture }) =>
    before.at(-2).firstMove &&
    turns.at(-2).side !== capture.side &&
    turns.at(-2).steps.some(({ from }) => from === capture.steps[0].to),
  "at-once": ({ turns, capture }) => turns.length === 1 && capture.steps.length === 1,
  chain: ({ capture }) => capture.steps.length > 1,
  exchange: ({ reason, gain }) => reason.lost.length > 0 && gain >= 0,
  recapture: ({ turns, capture, gain }) =>
    turns.at(-2).side !== capture.side && capturesOf(turns.at(-2)).length > 0 && gain >= 0,
  squeeze: ({ Game, before, turns, capture }) =>
    turns.at(-2).side !== capture.side && isSqueezed(Game, before.at(-2)),
  prepared: ({ turns }) =>
    turns.length > 1 && turns.slice(0, -1).every((turn) => !capturesOf(turn).length),
  missed: ({ turns, capture, played }) =>
    turns.length === 1 && capturesOf(capture).length > capturesOf(played).length,
};

/**
 * The names of the claims of a reason that are false.
 * @param start the `position` and `ending` in which the reason's turn is played
 */
export function falseClaims(Game, { position, ending }, reason) {
  const game = new Game({ position, ending });
  try {
    game.play(reason.turn);
    const [played] = game.state().history;
    if (reason.pattern === "missed") game.undo();
    const before = reason.line.map((turn) => {
      const state = game.state();
      game.play(turn);
      return state;
    });
    if (reason.pattern === "unclear") return reason.captured.length ? ["captured"] : [];

    const end = game.state();
    const turns = end.history.slice(-reason.line.length);
    const capture = turns.at(-1);
    const gain = leadOf(end, reason.side) - leadOf(before[0], reason.side);
    const lost = turns.filter(({ side }) => side !== reason.side).flatMap(capturesOf);
    const path = [capture.steps[0]?.from, ...capture.steps.map(({ to }) => to)];
    const claims = {
      side: capture.side === reason.side,
      captured: reason.captured.length > 0 && same(capturesOf(capture), reason.captured),
      lost: same(lost, reason.lost),
      path: `${path}` === `${reason.path}`,
      pattern: PATTERNS[reason.pattern]({ Game, reason, before, turns, capture, played, gain }),
    };
    return Object.keys(claims).filter((name) => !claims[name]);
  } catch {
    return ["line"];
  } finally {
    game.free();
  }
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

/** Reviews a game, and checks the reason of every mistake in it. */
export function checkedReview(Game, game) {
  return game.state().history.map((_, ply) => {
    const review = game.review(ply);
    const faults = review.punishment && falseClaims(Game, game.state(ply), review.punishment);
    return { ...review, faults };
  });
}
