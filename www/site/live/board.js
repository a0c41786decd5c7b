// The board of a live game. The table decides what the game is: the board shows it, and reports acts.

import { h } from "../../common/dom.js";
import { isSame } from "../../live/message.js";
import { applySettings } from "../shell/appearance.js";
import { snapshotOf } from "./seats.js";

/** @import { Change, Seat } from "../../game/seat.js" */
/** @import { Snapshot } from "../../game/timeline.js" */
/** @import { Kind } from "../../live/message.js" */
/** @import { Side } from "../../seega.js" */
/** @import { Session } from "./session.js" */

/** A friend's turns come with the table's game, so asking for one gives nothing. @type {Seat} */
const ELSEWHERE = { play: async () => "" };

export class LiveBoard {
  element = h("seega-game", { opponent: "human", locked: true, class: "live-board" });
  /** @type {Side | "watcher" | undefined} Who the board is set up for. */
  #seated;
  /** @type {Snapshot | undefined} The table's game, when the board last agreed with it. */
  #shown;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    applySettings(this.element);
    this.element.addEventListener("click", (event) => this.#askBeforeUndo(event), true);
  }

  /** Brings the board up to the table's game. */
  show() {
    const { element } = this;
    const { table } = this.#session;
    const { controller } = element;
    if (!table.course || !controller) return;
    const { side, course } = table;
    const controls = side && !course.isOver ? "undo resign offers" : "";
    element.setAttribute("controls", `players status turns ${controls}`);
    element.toggleAttribute("locked", !side);

    const isFirst = !this.#seated;
    if (this.#seated !== (side ?? "watcher")) this.#seat(side);
    const wanted = snapshotOf(table);
    if (isFirst) element.snapshot = { ...wanted, entry: this.#session.entry };
    else if (!isSame(wanted, this.#shown)) controller.receive(wanted);
    this.#shown = wanted;
    this.#session.entry = controller.timeline.snapshot.entry;
  }

  /** @param {Side | undefined} side */
  #seat(side) {
    this.#seated = side ?? "watcher";
    /** @type {Seat} */
    const person = { hear: (change) => this.#report(change) };
    this.element.seats = { dark: ELSEWHERE, light: ELSEWHERE, ...(side && { [side]: person }) };
  }

  /** Tells the table what the person has done. @param {Change} change */
  #report({ cause, after, turn }) {
    const session = this.#session;
    if (["opened", "followed", "received"].includes(cause)) return;
    const { entry = [], offer } = this.element.controller?.timeline.snapshot ?? {};
    session.entry = after.outcome ? [] : entry;
    /** @type {(kind: Kind, detail?: string) => void} */
    const act = (kind, detail) => {
      this.#shown = session.act(kind, detail) ? snapshotOf(session.table) : undefined;
    };
    if (turn) act("turn", turn.turn);
    else if (cause === "timed-out") act("flag");
    else if (cause === "offered") act("offer", offer?.kind);
    else if (cause === "answered")
      act(after.outcome ? "accept" : "decline", session.table.course?.offer?.kind);
    else if (after.outcome) act("resign");
    else session.keep();
  }

  /** Undo takes a pick back at once, and a whole turn only by consent. @param {Event} event */
  #askBeforeUndo(event) {
    const isUndo = event.composedPath().some((node) => Object(node).dataset?.action === "undo");
    if (!isUndo || this.#session.entry.length) return;
    event.stopPropagation();
    this.#session.act("offer", "take-back");
  }
}
