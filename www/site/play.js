// The first screen: the board, saved after every click, with the site's prompt beside it.

import "../seega-game.js";
import { h } from "../element/dom.js";
import { banner, closeButton } from "./notices.js";
import { currentGame, keep } from "./saves.js";
import { applySettings, changeSettings, settings, t } from "./settings.js";

/** @import { State } from "../seega.js" */
/** @import { SeegaGame } from "../seega-game.js" */

/** @type {import("./view.js").View["mount"]} */
export async function mount(container) {
  const prompt = h("div", { slot: "prompt", class: "prompt", "aria-live": "polite" });
  const board = /** @type {SeegaGame} */ (h("seega-game", { id: "board" }, prompt));
  applySettings(board);
  const show = () => container.append(h("h1", { class: "visually-hidden" }, t("name")), board);

  // Only a failure to load the rules rejects, and the element has words for that.
  const slot = await currentGame(() => banner(t("storage.set-aside"))).catch(() => undefined);
  if (!slot) {
    show();
    return () => {};
  }

  const { save } = slot;
  board.setAttribute("controls", "players status turns undo redo hint resign");
  board.setAttribute("opponent", save.opponent === "computer" ? "computer" : "human");
  board.setAttribute("side", save.side);
  board.setAttribute("level", String(save.level));
  board.snapshot = save.snapshot;

  /** What the prompt was last written for. Writing it again would drop the focus inside it. */
  let prompted = "";

  async function showPrompt() {
    const state = /** @type {State} */ (board.state);
    const waiting = save.opponent === "link" && state.side !== save.side && !state.outcome;
    board.toggleAttribute("locked", waiting);
    const moment = `${state.history.length} ${state.outcome?.reason}`;
    if (moment === prompted) return;
    prompted = moment;
    const parts =
      state.outcome || save.match || save.opponent === "link"
        ? await (await import("./prompts.js")).promptFor(save, state)
        : lessonsOffer(state, prompt);
    if (moment === prompted) prompt.replaceChildren(...parts);
  }

  const leaving = new AbortController();
  board.addEventListener(
    "seega-change",
    () => {
      if (JSON.stringify(board.snapshot) !== JSON.stringify(save.snapshot)) {
        Object.assign(save, { snapshot: board.snapshot, changed: Date.now() });
        keep(slot);
      }
      showPrompt();
    },
    { signal: leaving.signal },
  );
  show();
  await board.ready.then(showPrompt, () => {});
  return () => leaving.abort();
}

/**
 * A newcomer is offered the lessons until they take them, decline, or play a turn of their own.
 * @param {State} state
 * @param {HTMLElement} prompt
 */
function lessonsOffer({ history }, prompt) {
  if (!settings.get().offerLessons) return [];
  const decline = () => {
    changeSettings({ offerLessons: false });
    prompt.replaceChildren();
  };
  if (history.length > 1) {
    decline();
    return [];
  }
  return [
    h("p", {}, t("offer"), " ", h("a", { href: "#lessons" }, t("offer.accept"))),
    closeButton(decline, t("offer.decline")),
  ];
}
