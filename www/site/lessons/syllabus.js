// The lessons, in order, and what each variant does differently. Their words are `lesson.<id>.*` in learn/strings/.

/**
 * @import { PlayedTurn, Rules } from "../../seega-page.js"
 *
 * @typedef {object} Lesson
 * @property {string} id
 * @property {string} position
 * @property {Partial<Rules>} [rules]
 * @property {(turn: PlayedTurn) => string} judge "right", or the name of the words that explain
 *   what went wrong. A try that breaks a rule never gets here: the board itself explains it.
 * @property {string} example One right turn, which the rules panel draws.
 * @property {string[]} [rings] Squares that the task points at.
 * @property {string} [reply] Dark's answer to a right turn, when it helps to make the point.
 *
 * @typedef {Omit<Lesson, "judge"> & Partial<Lesson> & { topic: string }} Difference A rule of a variant, which
 *   stands in for the printed sheet's rule on its `topic`. With a judge, it is also a lesson.
 */

/** @param {PlayedTurn} turn */
const captures = (turn) => turn.steps.flatMap((step) => step.captures).length;

/** @param {boolean} met */
const rightIf = (met) => (met ? "right" : "wrong");

const anyLegalTurn = () => "right";

/** The learner is Light. @type {Lesson[]} */
export const LESSONS = [
  {
    id: "place",
    position: "5/3x1/5/1x3/5 o place",
    judge: anyLegalTurn,
    example: "b4,d2",
  },
  {
    id: "step",
    position: "ooxxo/xoxoo/xx1xx/oooxo/xoxox o 0",
    judge: anyLegalTurn,
    example: "c2-c3",
  },
  {
    id: "capture",
    position: "3x1/x4/5/1ox2/3o1 o 0",
    judge: (turn) => rightIf(captures(turn) > 0),
    example: "d1xd2",
    rings: ["c2"],
  },
  {
    id: "several",
    position: "2o2/2x2/ox1xo/2o2/x4 o 0",
    judge: (turn) => rightIf(captures(turn) === 3),
    example: "c2xc3",
  },
  {
    id: "between",
    position: "4o/5/5/1x1x1/2o2 o 0",
    judge: (turn) => rightIf(turn.steps[0].to === "c2"),
    example: "c1-c2",
    rings: ["c2"],
  },
  {
    id: "centre",
    position: "o4/3x1/1x3/1xo2/3x1 o 0",
    judge: (turn) => rightIf(turn.steps[0].to === "c3"),
    example: "c2-c3",
    rings: ["c2"],
    reply: "d4-d3",
  },
  {
    id: "chain",
    position: "2o2/2x2/1o3/ox1xo/4x o 0",
    judge: (turn) => (captures(turn) === 1 ? "stopped" : rightIf(captures(turn) > 1)),
    example: "b3xc3xc2",
    rings: ["b3"],
  },
  {
    id: "block",
    position: "xo3/1o3/o4/5/4o o 0",
    judge: (turn) => rightIf(turn.skipped === "dark"),
    example: "a3-a4",
    rings: ["a4"],
  },
  {
    id: "opening",
    position: "xo3/oo3/5/5/4o o 1",
    judge: anyLegalTurn,
    example: "b5-c5",
  },
  {
    id: "wall",
    position: "1o2x/1o1x1/o1x2/1o1x1/oo3 o 38",
    judge: (turn) => rightIf(turn.turn === "a3-b3"),
    example: "a3-b3",
    rings: ["b3"],
    reply: "e5-e4",
  },
];

/** @type {Difference[]} */
const IN_BOTH = [
  {
    id: "refuge",
    topic: "centre",
    position: "3x1/5/o1xo1/5/x4 o 0",
    judge: (turn) => rightIf(captures(turn) > 0),
    example: "a3xb3",
    rings: ["c3"],
  },
  {
    id: "forced",
    topic: "chain",
    position: "2o2/2x2/1o3/ox1xo/4x o 0",
    judge: (turn) => rightIf(captures(turn) > 0),
    example: "b3xc3xc2",
    rings: ["b3"],
  },
];

/** @type {Record<string, Difference[]>} */
const DIFFERENCES = {
  egyptian: [
    {
      id: "fixed",
      topic: "start",
      position: "2x2/5/5/5/2x2 o place",
      judge: anyLegalTurn,
      example: "a3,e3",
      rings: ["a3", "e3"],
    },
    ...IN_BOTH,
    {
      id: "sacrifice",
      topic: "blocked",
      position: "xo3/oo3/5/5/4o o 1",
      judge: anyLegalTurn,
      example: "xa4",
    },
  ],
  kharbga: [
    { id: "gate", topic: "start", position: "5/5/5/5/5 x place", example: "c2,e4" },
    {
      id: "first",
      topic: "first",
      position: "xoxox/ooxxo/oo1oo/xxxxo/xoxxo x 0",
      judge: anyLegalTurn,
      example: "c4-c3",
    },
    ...IN_BOTH,
    {
      id: "unowed",
      topic: "blocked",
      position: "xo3/o4/5/5/4o o 1",
      judge: (turn) => rightIf(turn.skipped === "dark"),
      example: "e1-e2",
      rings: ["e1"],
    },
  ],
};

/** @type {(variant: Rules["variant"]) => Difference[]} */
export const differencesOf = (variant) =>
  (DIFFERENCES[variant] ?? []).map((difference) => ({ ...difference, rules: { variant } }));

/** @param {Rules["variant"]} variant */
export const lessonsOf = (variant) =>
  /** @type {Lesson[]} */ (differencesOf(variant).filter(({ judge }) => judge));
