import { part, say } from "./dom.js";

const KEY_ITEM = "kiroku-key";
const SILENCE_MS = 12_000;
const RETRY_MS = 1000;

/**
 * The key arrives once, after the # of an address. It is then kept on the phone, and taken out of the address so that
 * a shared link does not carry it.
 * @returns {string}
 */
function takeKey() {
  const given = new URLSearchParams(location.hash.slice(1)).get("key");
  if (given) history.replaceState(null, "", location.pathname + location.search);
  try {
    if (given) localStorage.setItem(KEY_ITEM, given);
    return localStorage.getItem(KEY_ITEM) ?? "";
  } catch {
    return given ?? "";
  }
}

const key = takeKey();

/**
 * @param {string} path
 * @param {string} [method]
 * @param {object} [body]
 * @returns {Promise<Response>}
 */
export async function request(path, method = "GET", body = undefined) {
  const headers = key ? { Authorization: `Bearer ${key}` } : undefined;
  const response = await fetch(path, { method, headers, body: JSON.stringify(body) }).catch(() => {
    throw new Error("Kiroku cannot be reached.");
  });
  if (!response.ok) throw new Error((await response.json()).error, { cause: response.status });
  return response;
}

/**
 * @param {string} path
 * @param {string} [method]
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function json(path, method, body) {
  return (await request(path, method, body)).json();
}

/**
 * @param {import("./types.js").Command} command
 * @returns {Promise<import("./types.js").Table>}
 */
export function send(command) {
  return json("/api/commands", "POST", command);
}

/**
 * Whether this phone has the key. If so, and the table does not know the date, it is told.
 * @returns {Promise<boolean>}
 */
export async function hasAccess() {
  if (!key) return false;
  try {
    const access = await json("/api/access");
    const now = new Date(Date.now() - 60_000 * new Date().getTimezoneOffset()).toISOString();
    if (access.needs_date) await request("/api/date", "POST", { date: now.slice(0, 10), time: now.slice(11, 16) });
    return true;
  } catch (error) {
    if (error instanceof Error && error.cause === 401) localStorage.removeItem(KEY_ITEM);
    return false;
  }
}

/**
 * Reads one connection's events. `EventSource` would not notice a table whose plug was pulled.
 * @param {(event: any) => void} onEvent
 * @param {() => void} onOpen
 * @returns {Promise<void>}
 */
async function listen(onEvent, onOpen) {
  const abort = new AbortController();
  const giveUpLater = () => setTimeout(() => abort.abort(), SILENCE_MS);
  let timer = giveUpLater();
  const response = await fetch("/api/live", { signal: abort.signal });
  if (!response.ok || !response.body) return;
  say(part("#connection"), "");
  onOpen();
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  for (let unread = "", chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    clearTimeout(timer);
    timer = giveUpLater();
    const lines = (unread + decoder.decode(chunk.value, { stream: true })).split("\n");
    unread = lines.pop() ?? "";
    for (const line of lines) if (line.startsWith("data: ")) onEvent(JSON.parse(line.slice(6)));
  }
}

/**
 * Follows the live feed for as long as the page is open, reconnecting by itself.
 * @param {(event: any) => void} onEvent
 * @param {() => void} [onOpen]
 * @returns {Promise<never>}
 */
export async function follow(onEvent, onOpen = () => {}) {
  for (;;) {
    await listen(onEvent, onOpen).catch(console.warn);
    say(part("#connection"), "The connection is lost. Trying again…");
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/**
 * Loads a picture that needs the key.
 * @param {HTMLImageElement} image
 * @param {string} path
 * @param {() => boolean} [isWanted] Asked when the picture has come.
 * @returns {Promise<void>}
 */
export async function loadPicture(image, path, isWanted = () => true) {
  const blob = await (await request(path)).blob();
  if (!isWanted()) return;
  const before = image.src;
  image.src = URL.createObjectURL(blob);
  await image.decode();
  URL.revokeObjectURL(before);
}
