/** @import { Speaker } from "../board/sound.js" */

/** @type {typeof import("../board/sound.js") | undefined} The first turns do not wait for it. */
let synthesis;
export const loadSpeaker = async () => (synthesis = await import("../board/sound.js"));

/** The element's speaker, which sounds only when the host wants it, the person has not muted it, and it is on a page. */
export class Sounds {
  /** @type {Speaker | undefined} */
  #speaker;
  isWanted = false;
  isMuted = false;
  isAwake = false;

  /** @type {Speaker["play"]} */
  play(sound, inMs) {
    if (!synthesis || !this.isWanted || !this.isAwake || this.isMuted) return;
    (this.#speaker ??= new synthesis.Speaker()).play(sound, inMs);
  }

  toggleMute() {
    this.isMuted = !this.isMuted;
    this.#speaker?.close();
  }

  sleep() {
    this.isAwake = false;
    this.#speaker?.close();
  }
}
