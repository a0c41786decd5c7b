/** A file letter and a rank number, such as `"c3"`. */
export type Square = string;
export type Side = "dark" | "light";
export type Ending = "count" | "draw";
export type Result = Side | "draw";
export type BySide = Record<Side, number>;

export interface GameOptions {
  size?: 5 | 7 | 9;
  ending?: Ending;
  /** Position text to start from. It sets the size. */
  position?: string;
}

export interface Step {
  from: Square;
  to: Square;
  captures: Square[];
}

export interface PlayedTurn {
  turn: string;
  side: Side;
  /** Two squares while placing, none afterwards. */
  placed: Square[];
  /** None while placing, one for a step, several for a chain. */
  steps: Step[];
  /** The side that this turn left blocked, and so skipped. */
  skipped?: Side;
  comment?: string;
}

export interface Outcome {
  result: Result;
  /** `count` and `stall` are a stalled game under the endings `count` and `draw`. */
  reason: "captured-all" | "count" | "stall" | "resignation" | "agreement";
}

/** Everything a page draws. Stones and counts include the turn being entered. */
export interface State {
  size: number;
  ending: Ending;
  centre: Square;
  phase: "placing" | "moving" | "over";
  /** The side to play. */
  side: Side;
  position: string;
  stones: Record<Square, Side>;
  inHand: BySide;
  onBoard: BySide;
  /** How many of its own stones each side has lost. */
  lost: BySide;
  /** The squares picked so far this turn. Picking them again restores the entry. */
  entry: Square[];
  /** The steps already made in the chain being entered. */
  chain: Step[];
  /** The first stone of two, the stone picked up, or the stone in mid-chain. */
  selected?: Square;
  /** The stones that may be picked up. */
  movable: Square[];
  /** Where the next stone may be placed, or where the selected one may step. */
  targets: { square: Square; captures: Square[] }[];
  /** A chain is under way: it may go on, or stop with `endTurn`. */
  canEndTurn: boolean;
  /** The blocked side, while its opponent takes an extra turn. */
  skipped?: Side;
  /** The extra turn must leave the blocked side a step. */
  owesOpening: boolean;
  /** Turns without a capture until the game stalls. Absent while placing. */
  turnsLeft?: number;
  /** How many turns in a row without a capture stall a game on this board. */
  stallLimit: number;
  /** Stones of either side that the other could capture if it played next. */
  threatened: Square[];
  history: PlayedTurn[];
  outcome?: Outcome;
  /** The record's free tags, such as `Dark`, `Light` and `Date`. */
  tags: Record<string, string>;
}

export interface Limits {
  /** From 1 (gentle) to 6 (merciless). */
  level?: number;
  /** Milliseconds. Beside a level or nodes it is a cap. */
  movetime?: number;
  nodes?: number;
  /** The same seed and nodes give the same turn on every device. */
  seed?: number;
}

export interface Choice {
  turn: string;
  /**
   * For the side to play: 0 is level, 700 a sure win on the count, 1000 a sure capture of every stone.
   * Above 1000 that capture is proved, in `2000 - score` turns.
   */
  score: number;
  depth: number;
  nodes: number;
}

/** A turn the engine likes, with a reason that is true of the position. */
export interface Hint {
  turn: string;
  /** The turn's squares, in the order they are picked. */
  path: Square[];
  reason:
    | "wins" // ends the game in the mover's favour
    | "captures" // takes the stones on `squares`
    | "saves" // the stones on `squares` were under threat, and no longer are
    | "threatens" // the stones on `squares` can be captured next
    | "takes-centre" // steps onto the centre
    | "opens" // makes the opening that is owed
    | "blocks" // leaves the opponent without a step
    | "only-turn" // nothing else is legal
    | "stays-safe" // leaves the opponent no capture
    | "limits-loss" // every turn leaves the opponent a capture
    | "centre-side" // places on `squares`, beside the centre
    | "corner" // places on the corners in `squares`, where no stone is captured
    | "edge" // places on the edge at `squares`, which can be flanked one way only
    | "best-found"; // the search prefers it, for no reason as short as these
  squares: Square[];
  /** Dark's expected score with best play, from 0 to 1. */
  chance: number;
}

/** The engine's opinion of one played turn. Chances are Dark's expected score, from 0 to 1. */
export interface Review {
  before: number;
  after: number;
  verdict: "good" | "mistake" | "blunder";
  /** The engine's own choice, which may be the turn that was played. */
  best: Hint;
}

/** Capture `gain` more stones than you lose, within `turns` turns of your own. */
export interface Goal {
  gain: number;
  turns: number;
}

export interface Attempt {
  status: "open" | "solved" | "failed";
  /** While the solver is to play: every turn that still meets the goal. */
  solutions: string[];
  /** While the opponent is to play: its toughest defence, or its refutation of a failed try. */
  reply?: string;
}

export type ErrorCode =
  // A turn or a pick that the rules refuse.
  | "game-over"
  | "off-board"
  | "centre-closed"
  | "occupied"
  | "same-square"
  | "must-place"
  | "placing-over"
  | "no-stone"
  | "not-your-stone"
  | "stone-blocked"
  | "diagonal"
  | "too-far"
  | "chain-must-capture"
  | "chain-same-stone"
  | "opening-owed"
  | "turn-unfinished"
  // Text that is not a turn or a square.
  | "bad-turn"
  | "bad-square"
  // Position text.
  | "position-format"
  | "position-size"
  | "position-row"
  | "position-too-many-stones"
  | "position-centre"
  | "position-counts"
  | "position-clock"
  | "position-empty"
  // Records and links.
  | "record-too-large"
  | "record-empty"
  | "record-syntax"
  | "record-tag"
  | "record-result"
  | "record-several-games"
  | "link-damaged"
  | "link-newer"
  // The module was compiled without the end of its file, and only levels 1 and 2 can do without.
  | "engine-data-missing"
  // An argument of the wrong type or out of range.
  | "bad-option";

/** What every refusal throws. */
export interface SeegaError extends Error {
  code: ErrorCode;
  /** For a wrong turn in a record: its number, from 1, and its text. */
  turnNumber?: number;
  turnText?: string;
}
