// The frame of a lesson or a puzzle: a board, a voice above it and a few buttons below.

import { h } from "../element/dom.js";
import { createBoard } from "./kit.js";

/** @import { Kit } from "./kit.js" */

/**
 * @param {Kit} kit
 * @param {string} position
 * @param {...Node} heading
 */
export function createCoach(kit, position, ...heading) {
  const voice = h("p", { class: "voice", "aria-live": "polite" });
  const actions = h("div", { slot: "actions", class: "row coach-actions" });
  const prompt = h("div", { slot: "prompt", class: "coach" }, ...heading, voice);
  const board = createBoard(kit, { position, controls: "" }, prompt, actions);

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
      else if (hadFocus) board.focus();
    },
  };
}
