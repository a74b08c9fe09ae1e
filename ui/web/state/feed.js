// Live feeds. Each is dropped while the page sleeps, and opened afresh when it wakes.

import { addressOf, keyHeaders, role } from "./api.js";
import { pause, Store } from "./store.js";

/** @typedef {{onEvent: (event: any) => void, onOpen?: () => void, signal?: AbortSignal}} Follower */

const HEARTBEAT_MS = 5000;
const SILENCE_MS = 12_000;
const RETRY_MS = 1000;

/**
 * @returns {Promise<unknown>} Settles when the page is hidden or shown.
 */
function visibilityChange() {
  return new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
}

export class Feed {
  /** `openings` counts the connections, so that whatever was loaded before a gap can be loaded again. */
  connection = new Store({ isLost: false, isMissing: false, openings: 0 });

  #heardAt = 0;
  #isOpen = false;

  /**
   * The latest moment at which the table is taken to be running. Clocks stop there.
   * @returns {number}
   */
  knownUntil() {
    return this.#isOpen ? Math.min(performance.now(), this.#heardAt + HEARTBEAT_MS + RETRY_MS) : this.#heardAt;
  }

  /**
   * Follows it until the follower's signal, reconnecting by itself.
   * @param {string} path
   * @param {Follower} follower
   * @returns {Promise<void>}
   */
  async follow(path, follower) {
    const { signal } = follower;
    let abort = new AbortController();
    document.addEventListener("visibilitychange", () => document.hidden && abort.abort("on purpose"), { signal });
    signal?.addEventListener("abort", () => abort.abort());
    // In a tournament, what a feed tells depends on the key.
    let whose = role.value;
    const stopListening = role.listen(() => {
      if (whose !== role.value) abort.abort("on purpose");
      whose = role.value;
    });
    signal?.addEventListener("abort", stopListening);
    for (; !signal?.aborted; abort = new AbortController()) {
      while (document.hidden) await visibilityChange();
      const status = await this.#listen(path, abort, follower).catch(console.warn);
      this.#isOpen = false;
      if (abort.signal.reason === "on purpose") continue;
      this.connection.set({ ...this.connection.value, isLost: status !== 404, isMissing: status === 404 });
      await pause(RETRY_MS);
    }
  }

  /**
   * Reads one connection's events. `EventSource` would not notice a table whose plug was pulled.
   * @param {string} path
   * @param {AbortController} abort
   * @param {Follower} follower
   * @returns {Promise<number>} The answer's status.
   */
  async #listen(path, abort, { onEvent, onOpen }) {
    const giveUpLater = () => setTimeout(() => abort.abort(), SILENCE_MS);
    let timer = giveUpLater();
    const response = await fetch(addressOf(path), { signal: abort.signal, headers: keyHeaders() });
    if (!response.ok || !response.body) return response.status;
    this.#isOpen = true;
    this.#heardAt = performance.now();
    onOpen?.();
    this.connection.set({ isLost: false, isMissing: false, openings: this.connection.value.openings + 1 });
    const reader = response.body.getReader();
    const decoder = new TextDecoder();
    for (let unread = "", chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      this.#heardAt = performance.now();
      clearTimeout(timer);
      timer = giveUpLater();
      const lines = (unread + decoder.decode(chunk.value, { stream: true })).split("\n");
      unread = lines.pop() ?? "";
      for (const line of lines) if (line.startsWith("data: ")) onEvent(JSON.parse(line.slice(6)));
    }
    return response.status;
  }
}

/** The one that every page follows: its table's, or its hall's. */
export const mainFeed = new Feed();

export const { connection } = mainFeed;
