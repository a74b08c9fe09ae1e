// Sends pictures in order, and holds them for as long as the table cannot be reached.

import { isPassing, json } from "../state/api.js";
import { pause } from "../state/store.js";

/** @import { Picture } from "./shutter.js" */

/** Some 100 MB: five minutes of moving hands, or an hour of a still board. */
const MOST_HELD = 1500;
const PATIENCE_MS = 6000;
const RETRY_MS = 500;

export class Outbox {
  /** @type {Picture[]} */
  #held = [];
  #camera = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #isSending = false;

  /** Whether pictures had to be let go. */
  isThinned = false;

  /**
   * @param {(corners: number[][]) => void} onSeen
   * @param {(error: unknown) => void} onRefused For what asking again will not mend.
   */
  constructor(onSeen, onRefused) {
    this.onSeen = onSeen;
    this.onRefused = onRefused;
  }

  /** @returns {number} The seconds between the oldest picture that is held and the newest. */
  get lag() {
    return this.#held.length > 0 ? this.#held[this.#held.length - 1].time - this.#held[0].time : 0;
  }

  /**
   * @param {Picture} picture
   * @returns {void}
   */
  add(picture) {
    if (this.#held.push(picture) > MOST_HELD) {
      this.#held = this.#held.filter((_, index) => index % 2 === 0);
      this.isThinned = true;
    }
    if (!this.#isSending) this.#sendAll();
  }

  /**
   * Drops what is held.
   * @returns {void}
   */
  close() {
    this.#held = [];
  }

  /** @returns {Promise<void>} */
  async #sendAll() {
    this.#isSending = true;
    while (this.#held.length > 0) {
      const { time, jpeg } = this.#held[0];
      try {
        const path = `/api/frames?t=${time.toFixed(3)}&camera=${this.#camera}`;
        const body = await jpeg;
        if (body) this.onSeen((await json(path, "POST", body, PATIENCE_MS)).corners);
        this.#held.shift();
      } catch (error) {
        if (isPassing(error)) await pause(RETRY_MS);
        else this.onRefused(error);
      }
    }
    this.#isSending = this.isThinned = false;
  }
}
