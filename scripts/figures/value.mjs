// Times game.value() in wasm after each number of placing turns, in games between the middle levels.
//
//   node scripts/figures/value.mjs [VARIANT]

import { Game } from "./rules.mjs";

const variant = /** @type {import("../../dist/seega.js").Variant} */ (process.argv[2]);
const GAMES = 100;
const TURNS = 12;

/** @type {number[][]} */
const times = Array.from({ length: TURNS + 1 }, () => []);
for (let seed = 0; seed < GAMES; seed++) {
  const game = new Game({ variant });
  for (const [turn, taken] of times.entries()) {
    const began = performance.now();
    game.value();
    taken.push(performance.now() - began);
    const level = 2 + ((seed + turn) % 3);
    if (turn < TURNS) game.play(game.bestTurn({ level, seed: TURNS * seed + turn }).turn);
  }
}

/** @param {number[]} taken */
function spread(taken) {
  const sorted = taken.toSorted((a, b) => a - b).map((time) => Number(time.toFixed(2)));
  const at = (/** @type {number} */ share) => sorted[Math.floor(share * (sorted.length - 1))];
  return { "median ms": at(0.5), "95% within": at(0.95), slowest: at(1) };
}
console.table({ ...times.map(spread), all: spread(times.flat()) });
