// The live feed. It is dropped while the page sleeps, and opened afresh when it wakes.

import { pause, Store } from "./store.js";

const HEARTBEAT_MS = 5000;
const SILENCE_MS = 12_000;
const RETRY_MS = 1000;

/** `openings` counts the connections, so that whatever was loaded before a gap can be loaded again. */
export const connection = new Store({ isLost: false, openings: 0 });

let heardAt = 0;
let isOpen = false;

/**
 * The latest moment at which the table is taken to be running. Clocks stop there.
 * @returns {number}
 */
export function knownUntil() {
  return isOpen ? Math.min(performance.now(), heardAt + HEARTBEAT_MS + RETRY_MS) : heardAt;
}

/**
 * Reads one connection's events. `EventSource` would not notice a table whose plug was pulled.
 * @param {AbortController} abort
 * @param {(event: any) => void} onEvent
 * @param {() => void} onOpen
 * @returns {Promise<void>}
 */
async function listen(abort, onEvent, onOpen) {
  const giveUpLater = () => setTimeout(() => abort.abort(), SILENCE_MS);
  let timer = giveUpLater();
  const response = await fetch("/api/live", { signal: abort.signal });
  if (!response.ok || !response.body) return;
  isOpen = true;
  onOpen();
  connection.set({ isLost: false, openings: connection.value.openings + 1 });
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  for (let unread = "", chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    heardAt = performance.now();
    clearTimeout(timer);
    timer = giveUpLater();
    const lines = (unread + decoder.decode(chunk.value, { stream: true })).split("\n");
    unread = lines.pop() ?? "";
    for (const line of lines) if (line.startsWith("data: ")) onEvent(JSON.parse(line.slice(6)));
  }
}

/**
 * @returns {Promise<unknown>} Settles when the page is hidden or shown.
 */
function visibilityChange() {
  return new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
}

/**
 * Follows the feed for as long as the page is open, reconnecting by itself.
 * @param {(event: any) => void} onEvent
 * @param {() => void} onOpen
 * @returns {Promise<never>}
 */
export async function follow(onEvent, onOpen) {
  let abort = new AbortController();
  document.addEventListener("visibilitychange", () => document.hidden && abort.abort("asleep"));
  for (; ; abort = new AbortController()) {
    while (document.hidden) await visibilityChange();
    await listen(abort, onEvent, onOpen).catch(console.warn);
    isOpen = false;
    if (abort.signal.reason === "asleep") continue;
    connection.set({ ...connection.value, isLost: true });
    await pause(RETRY_MS);
  }
}
