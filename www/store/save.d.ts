// The form of a stored game. docs/storage.md says what each field means.
import type { Strength } from "../game/seat.js";
import type { Snapshot } from "../game/snapshot.js";
import type { LiveSeat } from "../live/game.js";
import type { Outcome, Side, Variant } from "../seega.js";

interface Fields {
  strength: Strength;
  start: "fair";
  serious: boolean;
  match: { first?: string; closed?: boolean };
  faceToFace: boolean;
  joined: number;
  live: LiveSeat;
}

/** One kind of game, with the fields that it must have and those that it may. It has no other. */
type Kind<Name, Must extends keyof Fields, May extends keyof Fields = never> = {
  kind: Name;
  side: Side;
} & Pick<Fields, Must> & {
    [Field in keyof Fields]?: Field extends Must | May ? Fields[Field] : never;
  };

/** Who plays a game, and how. */
export type Pairing =
  | Kind<"computer", "strength", "start" | "serious" | "match">
  | Kind<"practice" | "guided", "strength">
  | Kind<"local", never, "start" | "serious" | "match" | "faceToFace">
  | Kind<"link", never, "start" | "joined">
  | Kind<"live", "live">
  | Kind<"study", never>;

/** What lists and results need of a game, so that they replay none. */
export interface Summary {
  size: number;
  variant?: Variant;
  turns: number;
  position: string;
  toPlay: Side;
  begun: boolean;
  outcome?: Outcome;
  deadline?: number;
  id?: string;
  names?: Record<Side, string>;
  title?: string;
}

export type Save = Pairing & {
  snapshot: Snapshot;
  changed: number;
  undone?: string;
  summary?: Summary;
};
export type Slot = { name: string; save: Save };
export type SummarisedSlot = { name: string; save: Save & { summary: Summary } };
