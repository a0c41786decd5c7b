// What the editor holds: a set-up that need not be legal, and the state of its form.

import { attempt } from "../../common/attempt.js";
import { SIDES } from "../../game/seat.js";
import { readSetup, writeSetup } from "../shell/notation.js";

/**
 * @import { Ending, Side, State, Variant } from "../../seega-page.js"
 * @import { Setup } from "../../seega-site.js"
 *
 * @typedef {object} Draft
 * @property {Setup} setup It keeps the stones beyond a board that has shrunk, in case it grows again.
 * @property {string} text The set-up as position text, or whatever is being typed in its place.
 * @property {Ending} ending
 * @property {Variant} [variant] an earlier release's draft has none
 * @property {Side} brush
 */

/** @type {Setup} */
const EMPTY = { size: 5, stones: {}, side: "light", quietTurns: 0 };

/** Without `start`, of an empty board. @type {(start?: State) => Draft} */
export function newDraft(start) {
  const text = start?.position ?? writeSetup(EMPTY);
  const { ending = "count", variant } = start?.rules ?? {};
  return { setup: readSetup(text), text, ending, variant, brush: "light" };
}

/** Whether a kept value can be shown. Its contents are the rules' to judge. @type {(value: any) => value is Draft} */
export const isDraft = (value) =>
  !!attempt(() => writeSetup(value.setup)) &&
  typeof value.text === "string" &&
  SIDES.includes(value.brush);

/** @param {Draft} draft */
export const startOf = ({ text, ending, variant }) => ({
  position: text,
  rules: { ending, variant },
});

/** The value of each field of the form, by its name. @param {Draft} draft */
export function fieldsOf({
  setup: { side, size, quietTurns },
  text,
  ending,
  variant = "standard",
  brush,
}) {
  const phase = quietTurns === undefined ? "placing" : "moving";
  return { side, phase, size, ending, variant, brush, position: text };
}

/** @type {(draft: Draft, name: string, value: any) => Draft} */
export function withField(draft, name, value) {
  if (name === "side") return withSetup(draft, { side: value });
  if (name === "size") return withSetup(draft, { size: /** @type {Setup["size"]} */ (+value) });
  if (name === "phase") return withSetup(draft, { quietTurns: value === "moving" ? 0 : undefined });
  if (name !== "position") return { ...draft, [name]: value };
  // The set-up follows the text whenever that has the shape of a position.
  return { ...draft, text: value, setup: attempt(() => readSetup(value)) ?? draft.setup };
}

/** Adds the brush's stone, or removes it if it is there. @type {(draft: Draft, square: string) => Draft} */
export function withStone(draft, square) {
  const { [square]: present, ...others } = draft.setup.stones;
  const stones = present === draft.brush ? others : { ...others, [square]: draft.brush };
  return withSetup(draft, { stones });
}

/** The turns without a capture go with the stones that played them. @param {Draft} draft */
export const cleared = (draft) =>
  withSetup(draft, { stones: {}, quietTurns: draft.setup.quietTurns && 0 });

/** @type {(draft: Draft, changes: Partial<Setup>) => Draft} */
function withSetup(draft, changes) {
  const setup = { ...draft.setup, ...changes };
  return { ...draft, setup, text: writeSetup(setup) };
}
