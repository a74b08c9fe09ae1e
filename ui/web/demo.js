/**
 * The fields of `/api/table` that this page uses.
 * @typedef {{id: string, revision: number, phase: string, mode: string, moves: number, result?: string}} Table
 */

const FRAME_MS = 80;
const RETRY_MS = 1000;
const key = new URLSearchParams(location.hash.slice(1)).get("key") ?? "";

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${id}.`);
  return found;
}

const camera = element("camera", HTMLImageElement);
const display = element("display", HTMLImageElement);
const statusLine = element("status", HTMLElement);
const mode = element("mode", HTMLSelectElement);
const download = element("download", HTMLAnchorElement);

/**
 * @param {string} path
 * @param {RequestInit} [options]
 * @returns {Promise<Response>}
 */
async function request(path, options) {
  const response = await fetch(path, { ...options, headers: { Authorization: `Bearer ${key}` } }).catch(() => {
    throw new Error("The demo is not running. Trying again…");
  });
  if (response.status === 401) throw new Error("Open the whole address that the demo printed, with its key.");
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}

/**
 * @param {HTMLImageElement} image
 * @param {string} path
 * @returns {Promise<void>}
 */
async function refresh(image, path) {
  const before = image.src;
  image.src = URL.createObjectURL(await (await request(path)).blob());
  await image.decode();
  URL.revokeObjectURL(before);
}

/**
 * @param {unknown} news
 * @returns {void}
 */
function say(news) {
  const text = news instanceof Error ? news.message : String(news);
  if (statusLine.textContent !== text) statusLine.textContent = text;
}

/**
 * @param {Table} table
 * @returns {void}
 */
function show(table) {
  const moves = `${table.moves} ${table.moves === 1 ? "move" : "moves"}`;
  const looking = table.phase === "looking";
  say(looking ? "Looking for the board…" : `Game ${table.id}: ${moves}${table.result ? `, ${table.result}` : ""}`);
  if (document.activeElement !== mode) mode.value = table.mode;
  download.hidden = looking;
  download.href = `/api/games/${table.id}.sgf`;
}

/** @returns {Promise<never>} */
async function watch() {
  let revision = -1;
  for (;;) {
    let pause = FRAME_MS;
    try {
      /** @type {Table} */
      const table = await (await request("/api/table")).json();
      if (table.revision !== revision) await refresh(display, "/api/display.png");
      await refresh(camera, "/api/camera.jpg");
      revision = table.revision;
      show(table);
    } catch (error) {
      say(error);
      revision = -1;
      pause = RETRY_MS;
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

mode.addEventListener("change", () => {
  const body = JSON.stringify({ command: "settings", mode: mode.value });
  request("/api/commands", { method: "POST", body }).catch(say);
});
addEventListener("hashchange", () => location.reload());

await watch();
