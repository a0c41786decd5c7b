// The first screen: the board, saved after every click, with the site's prompt beside it.

import { h } from "../../common/dom.js";
import { opposite } from "../../game/seat.js";
import { loadWasm } from "../../game/wasm.js";
import { HeldGame, resumeGame } from "../../store/tab.js";
import { applySettings } from "../shell/appearance.js";
import { prepare, t } from "../shell/language.js";
import { banner, notify } from "../shell/notices.js";
import { withRecovery } from "../shell/recovery.js";
import { redirect } from "../shell/router.js";
import { firstGame } from "./first-game.js";
import { welcome } from "./welcome.js";

/** A friend by link. Their turns come in links, which are opened before the board is. @type {import("../../game/seat.js").Seat} */
const CORRESPONDENT = { undoable: "unanswered" };

/** @type {import("../shell/view.js").Mount} */
export async function mount({ signal, onShare }, section) {
  const prompt = h("div", { slot: "prompt", class: "prompt", "aria-live": "polite" });
  const actions = h("div", { slot: "actions", class: "prompt" });
  // The empty board is laid out and painted while the rules download. Nobody plays on it yet.
  const board = h("seega-game", { id: "board", opponent: "human", locked: true }, prompt, actions);
  applySettings(board);
  section.append(h("h1", { class: "visually-hidden" }, t("name")), board);

  await loadWasm();
  if (signal.aborted) return;
  let slot = resumeGame(() => banner(t("storage.set-aside"))) ?? firstGame();
  if (slot.save.summary.variant) {
    // A variant's words load late, and another tab may play on meanwhile.
    await prepare({});
    if (signal.aborted) return;
    slot = resumeGame(() => {}) ?? firstGame();
  }
  const held = new HeldGame(slot, (isDeleted) => {
    if (isDeleted) notify(t("game-deleted"));
    queueMicrotask(() => signal.aborted || redirect("play"));
  });
  const { kind, side, strength, match, serious, faceToFace } = slot.save;
  /** What the prompt was last written for. Writing it again would drop the focus inside it. */
  let prompted = "";
  /** The first clicks of a plain game do without it. @type {typeof import("./prompts.js") | undefined} */
  let prompts;

  async function loadPrompts() {
    prompts = await prepare(await import("./prompts.js"));
    if (!signal.aborted) dress();
  }

  function dress() {
    const [{ save }, { state }] = [held.slot, board];
    if (!state) return;
    // By link, the prompt is the status while the friend is to play.
    const isWaiting = kind === "link" && state.side !== side && !state.outcome;
    const aids = kind === "link" ? "" : "redo hint finish";
    const inPlay = isWaiting ? "undo offers" : `status undo resign offers ${aids}`;
    const atEnd = kind === "link" ? "status" : "status undo";
    board.setAttribute("controls", `players turns ${state.outcome ? atEnd : inPlay}`);

    const hasPrompts = kind === "link" || kind === "guided" || match || state.outcome;
    if (hasPrompts && !prompts) return void withRecovery("prompts", loadPrompts);
    const { record, offer } = save.snapshot;
    const moment = JSON.stringify([record, offer, kind === "guided" && state.canEndTurn]);
    if (moment === prompted) return;
    prompted = moment;
    const { says = [], offers = [], marks } = prompts?.promptFor({ ...held.slot, state }) ?? {};
    if (kind === "guided") board.marks = marks ?? {};
    prompt.classList.toggle("card", isWaiting);
    prompt.replaceChildren(...says, ...(isWaiting ? [] : welcome(save, state)));
    actions.replaceChildren(...offers);
  }

  const attributes = { ...strength, side, opponent: strength ? "computer" : "human" };
  for (const [name, value] of Object.entries(attributes)) board.setAttribute(name, `${value}`);
  board.toggleAttribute("serious", Boolean(serious));
  board.toggleAttribute("face-to-face", Boolean(faceToFace));
  board.toggleAttribute("locked", false);
  if (kind === "link") board.seats = { [opposite(side)]: CORRESPONDENT };
  board.addEventListener("seega-change", dress, { signal });
  board.keepWith(held);
  onShare(() => ({ record: held.slot.save.snapshot.record, save: held.slot.save }));
  await board.ready;
}
