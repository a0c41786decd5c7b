// Where a board's arrows and rings go.

import { arrowsAlong } from "../../www/board/arrows.js";
import { marksAfter, marksFor } from "../../www/board/marks.js";
import { expect, test } from "./support/test.js";

test("a chain that comes back is two arrows, side by side, each pointing its own way", () => {
  const [out, back] = arrowsAlong(["b3", "c3", "b3"], 5);
  expect(out.head.x).toBeGreaterThan(out.tail.x);
  expect(back.head.x).toBeLessThan(back.tail.x);
  expect(Math.abs(out.head.y - back.tail.y)).toBeGreaterThan(0.3);
  expect(arrowsAlong(["b3", "c3"], 5)).toEqual([{ tail: { x: 1, y: 2 }, head: { x: 2, y: 2 } }]);
});

test("marks follow a stone through its chain", () => {
  const chain = [{ from: "b3", to: "c3" }];
  const arrows = [
    ["b3", "c3", "b3"],
    ["b3", "c3"],
    ["b3", "b2"],
    ["a1", "a2"],
  ];
  expect(marksAfter({ arrows, rings: ["b3", "e5"] }, chain)).toEqual({
    arrows: [
      ["c3", "b3"],
      ["a1", "a2"],
    ],
    rings: ["c3", "e5"],
  });
});

test("a turn of one square gets a ring, since it has no arrow", () => {
  expect(marksFor(["a4"], "moving")).toEqual({ rings: ["a4"] });
});
