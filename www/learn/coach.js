// The frame of a lesson or a puzzle: a board, a voice beside it and a few buttons.

import { h } from "../common/dom.js";
import { createBoard } from "./kit.js";

/** @import { Kit } from "./kit.js" */

/** Long enough to see one's own turn before the answer to it. */
const REPLY_DELAY_MS = 600;

/**
 * @param {Kit} kit
 * @param {object} exercise
 * @param {string} exercise.position
 * @param {Node} exercise.heading
 * @param {() => void} exercise.onReady
 * @param {() => void} exercise.onTurn called for the person's turns, not for replies
 */
export function createCoach(kit, { position, heading, onReady, onTurn }) {
  const voice = h("p", { class: "voice", "aria-live": "polite" });
  const actions = h("div", { slot: "actions", class: "row coach-actions" });
  const prompt = h("div", { slot: "prompt", class: "coach" }, heading, voice);
  const board = createBoard(kit, { position, controls: "", locked: "" }, prompt, actions);
  board.addEventListener("seega-turn", () => board.hasAttribute("locked") || onTurn());
  // A screen reader hears the first task only if it is set once the voice is on the page.
  board.ready.then(onReady);

  function focusSquare() {
    const square = board.shadowRoot?.querySelector('[data-square][tabindex="0"]');
    if (square instanceof HTMLElement) square.focus({ preventScroll: true });
  }

  return {
    board,

    /**
     * Says something and offers buttons. The board takes input only while a task is being set.
     * @param {"task" | "waiting" | "right" | "wrong"} tone
     * @param {string} text
     * @param {...HTMLElement} buttons
     */
    say(tone, text, ...buttons) {
      const hadFocus = actions.contains(document.activeElement);
      voice.dataset.tone = tone;
      voice.textContent = text;
      actions.replaceChildren(...buttons);
      board.toggleAttribute("locked", tone !== "task");
      // Enter should always do the next thing: press the button offered, or pick a square again.
      if (tone === "right" || tone === "wrong") buttons[0].focus({ preventScroll: true });
      else if (hadFocus) focusSquare();
    },

    /** Plays the opponent's turn, unless the person has left meanwhile. @param {string} turn */
    async reply(turn) {
      await new Promise((resolve) => setTimeout(resolve, REPLY_DELAY_MS));
      if (board.isConnected) await board.play(turn);
    },
  };
}
