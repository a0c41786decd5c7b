// The variants in seega.js, with nothing beside it but its wasm.

import { loadGame } from "../browser/support/rules.js";
import { expect, test } from "./support/test.js";

const RESULTS = { standard: "light", egyptian: "draw", kharbga: "dark" };

let Game;
test.beforeAll(async () => {
  Game = await loadGame();
});

for (const [variant, result] of Object.entries(RESULTS)) {
  test(`${variant} is exact on 5×5 under the ending count, and nowhere else`, () => {
    const game = new Game({ variant });
    for (let seed = 0; game.state().phase === "placing"; seed++) {
      expect(game.value()).toBe(result);
      game.play(game.bestTurn({ level: 6, seed }).turn);
    }
    expect(game.value()).toBe(result);
    expect(Game.fairStart({ variant, seed: 1 }).value()).toBe("draw");
    expect(new Game({ variant, ending: "draw" }).value()).toBeUndefined();
    expect(new Game({ variant, size: 7 }).value()).toBeUndefined();
  });

  test(`every level plays ${variant} on every board`, () => {
    for (const size of [5, 7, 9]) {
      const game = new Game({ variant, size });
      for (let turn = 0; turn < (size * size) / 2 + 6 && !game.state().outcome; turn++)
        game.play(game.bestTurn({ level: 1 + (turn % 6), nodes: 300, seed: turn }).turn);
      expect(game.state().phase).not.toBe("placing");
      expect(game.state().rules).toEqual({ size, variant, ending: "count" });
    }
  });
}

test("an unknown variant gets an error that lists the known ones", () => {
  for (const door of [
    () => new Game({ variant: "shax" }),
    () => Game.fairStart({ variant: "shax" }),
    () => Game.fromRecord('[Variant "shax"] b2,d4'),
    () => new Game().setTag("Variant", "shax"),
  ])
    expect(door).toThrow(/standard.*egyptian.*kharbga/);
});
