// What the site's views make of a game keeps its variant.

import { gameOf, withRecord } from "../../www/game/terms.js";
import { Study } from "../../www/site/analysis/study.js";
import { isDraft, newDraft, startOf, withField } from "../../www/site/editor/draft.js";
import { linkOf, recordFrom, recordOfLink, recordUpTo } from "../../www/site/shell/notation.js";
import { expect, test } from "./support/test.js";

const stateOf = (record) => withRecord(record, (game) => game.state());

test("the same turns under other rules are another line, so no review or stored game stands in for them", () => {
  const lines = ["standard", "egyptian", "kharbga"].map((variant) =>
    gameOf({ rules: { variant }, position: "x4/5/5/5/4o x 0" }, ["a5-a4"]).line(),
  );
  for (const line of lines) expect(lines.filter((other) => other.startsWith(line))).toHaveLength(1);
});

test("a study keeps its variant and a sacrifice in a side line, in its link and in each part of it", () => {
  const start = { rules: { variant: "egyptian" }, position: "ox3/xx3/5/5/4x x 4" };
  const study = new Study(gameOf(start, ["xa4"]).record(), [0]);
  study.edit("play", "xb5");
  expect(study.turns).toEqual(["xb5"]);
  expect(recordOfLink(linkOf(study.record))).toBe(study.record);
  const parts = [recordUpTo, recordFrom].map((part) => part(study.record, study.place));
  for (const record of [...parts, gameOf(start).bareRecord()])
    expect(stateOf(record).variant).toBe("egyptian");
});

test("the editor's draft is read under its rules, and an earlier release's under the standard ones", () => {
  const earlier = withField(newDraft(), "position", "xo3/oo3/5/5/5 x 0");
  delete earlier.variant;
  expect(isDraft(earlier)).toBe(true);
  expect(gameOf(startOf(earlier)).state().variant).toBe("standard");
  const state = gameOf(startOf(withField(earlier, "variant", "kharbga"))).state();
  expect(state.variant).toBe("kharbga");
  expect(newDraft(state).variant).toBe("kharbga");
});
