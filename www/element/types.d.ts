// The public types of `<seega-game>`, for the package's users.
import type { Outcome, Square, State } from "../seega.js";

/** A game with the turn being entered, as plain JSON. */
export interface Snapshot {
  version: 1;
  record: string;
  entry: Square[];
}

export interface Marks {
  /** Each arrow runs through its squares in order. */
  arrows?: Square[][];
  rings?: Square[];
}

export declare class SeegaGame extends HTMLElement {
  /** Resolves when everything has loaded, and rejects if the rules cannot load. */
  readonly ready: Promise<void>;
  /** What is on show. Undefined until the board shows. */
  readonly state: State | undefined;
  /** The position on show. Setting it starts a game there. */
  position: string;
  /** The game as a record. Setting it opens that game. */
  record: string;
  snapshot: Snapshot | undefined;
  /** How many turns are on show. Settable in replay mode. */
  ply: number;
  marks: Marks;
  /** Plays a turn for the side to play, and resolves when its animation ends. */
  play(turn: string): Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    "seega-game": SeegaGame;
  }
  interface GlobalEventHandlersEventMap {
    "seega-turn": CustomEvent<{ turn: string; position: string }>;
    "seega-end": CustomEvent<Outcome>;
    "seega-change": CustomEvent<null>;
    "seega-error": CustomEvent<{ code: string; message: string }>;
  }
}
