import { Speaker } from "../board/sound.js";

/** The element's speaker, which sounds only when the host wants it, the person has not muted it, and it is on a page. */
export class Sounds {
  #speaker = new Speaker();
  isWanted = false;
  isMuted = false;
  isAwake = false;

  /** @type {Speaker["play"]} */
  play(sound, inMs) {
    if (this.isWanted && this.isAwake && !this.isMuted) this.#speaker.play(sound, inMs);
  }

  toggleMute() {
    this.isMuted = !this.isMuted;
    this.#speaker.close();
  }

  sleep() {
    this.isAwake = false;
    this.#speaker.close();
  }
}
