// Files that have been dropped or chosen, on their way to being games. One that is being read outlasts a reload.

import { isProblem } from "../go.js";
import { address, at, go } from "../state/address.js";
import { isPassing, json, request } from "../state/api.js";
import { ask, toast } from "../state/notices.js";
import { keep, recall } from "../state/saved.js";
import { pause, Store } from "../state/store.js";
import { IN_ORDER, say } from "../state/words.js";
import { upload } from "./upload.js";

/**
 * @typedef {object} Import
 * @property {string} name
 * @property {File[]} files
 * @property {"queued" | "sending" | "waiting" | "reading" | "done" | "failed"} stage
 * @property {number} progress Of that stage.
 * @property {string[]} games
 * @property {string[]} warnings
 * @property {string} [id]
 * @property {string} [error]
 * @property {AbortController} cancel
 */

const ASK_EVERY_MS = 400;

export const imports = new Store(/** @type {Import[]} */ ([]));

let queue = Promise.resolve();

/**
 * @param {Import} item
 * @returns {boolean}
 */
export function isOpen({ stage }) {
  return stage !== "done" && stage !== "failed";
}

/**
 * @param {Import} item
 * @param {Partial<Import>} news
 * @returns {void}
 */
function update(item, news) {
  Object.assign(item, news);
  imports.set(imports.value);
}

/**
 * A browser hears no refusal until it has sent the whole file, so it asks first.
 * @param {Import} item
 * @returns {Promise<void>}
 */
async function send(item) {
  const { files, cancel } = item;
  const total = files.reduce((sum, { size }) => sum + size, 0);
  update(item, { stage: "sending" });
  await request(`/api/import-room?bytes=${total}`);
  let sent = 0;
  for (const file of files) {
    if (cancel.signal.aborted) throw new Error();
    const path = item.id ? `/api/imports/${item.id}?` : `/api/imports?files=${files.length}&`;
    /** @type {(bytes: number) => void} */
    const show = (bytes) => update(item, { progress: (sent + bytes) / total });
    item.id = (await upload(`${path}name=${encodeURIComponent(file.name)}`, file, show, cancel.signal)).id;
    sent += file.size;
  }
}

/**
 * @param {Import} item
 * @returns {Promise<void>}
 */
async function follow(item) {
  keep("sessionStorage", "import", JSON.stringify({ id: item.id, name: item.name }));
  for (; ; await pause(ASK_EVERY_MS)) {
    const asking = json(`/api/imports/${item.id}`, item.cancel.signal.aborted ? "DELETE" : "GET");
    const answer = await asking.catch((error) => (isPassing(error) ? undefined : Promise.reject(error)));
    if (!answer) continue;
    const { state, waiting, progress, games, warnings, error } = answer;
    const working = waiting ? "waiting" : "reading";
    update(item, { stage: state === "working" ? working : state, progress, games, warnings, error });
    if (!isOpen(item)) return;
  }
}

/**
 * Opens the editor, or a problem's page, unless there is a choice of games or the person has gone on to something else.
 * @param {Import} item
 * @param {boolean} isAlone
 * @returns {Promise<void>}
 */
async function conclude({ name, stage, games, warnings }, isAlone) {
  if (games.length === 1) keep("sessionStorage", `notes-${games[0]}`, warnings.join("\n"));
  if (address.value.pathname !== at("/import")) {
    return toast(
      stage === "done" ? say("{} is under Games now", name) : say("{} was not added", name),
      stage !== "done",
    );
  }
  if (!isAlone || games.length !== 1 || name.endsWith(".backup") || imports.value.some(isOpen)) return;
  const game = await json(`/api/games/${games[0]}`);
  if (/\.sgf$/i.test(name) && isProblem(game) && !game.result) return go(`/games/${game.id}`);
  go(`/games/${game.id}/edit${game.moves === 0 ? "?tab=count" : ""}`);
}

/**
 * @param {Pick<Import, "name" | "files" | "id">} given
 * @param {boolean} isAlone
 * @returns {void}
 */
function enqueue(given, isAlone) {
  /** @type {Import} */
  const item = { ...given, stage: "queued", progress: 0, games: [], warnings: [], cancel: new AbortController() };
  imports.set([...imports.value, item]);
  const carryOut = async () => {
    try {
      if (!item.id) await send(item);
      await follow(item);
    } catch (error) {
      const cause = item.cancel.signal.aborted ? say("the import was cancelled") : /** @type {Error} */ (error).message;
      update(item, { stage: "failed", error: cause });
      if (item.id) request(`/api/imports/${item.id}`, "DELETE").catch(console.warn);
    }
    keep("sessionStorage", "import", "");
    await conclude(item, isAlone).catch(console.warn);
  };
  queue = queue.then(carryOut);
}

/**
 * These only say which files may belong together. The table goes by their content.
 * @returns {{pattern: RegExp, text: string, no: string}[]}
 */
function kindsOfSeries() {
  return [
    {
      pattern: /\.(jpe?g|hei[cf]|png|webp)$/i,
      text: say("Are these photos of one game, move by move?"),
      no: say("Count each"),
    },
    {
      pattern: /\.(mp4|m4v|mov|mkv|webm|avi|mts|3gp)$/i,
      text: say("Are these videos parts of one recording?"),
      no: say("No, separate"),
    },
  ];
}

/**
 * A file that is on its way already is passed over.
 * @param {File[]} chosen
 * @returns {Promise<void>}
 */
export async function importFiles(chosen) {
  const pending = imports.value.filter(isOpen).flatMap(({ files }) => files);
  let files = chosen.filter((file) => !pending.some(({ name, size }) => name === file.name && size === file.size));
  files.sort((a, b) => IN_ORDER(a.name, b.name));
  go("/import");
  const groups = [];
  for (const { pattern, text, no } of kindsOfSeries()) {
    const series = files.filter(({ name }) => pattern.test(name));
    if (series.length < 2) continue;
    const answer = await ask({ text, no, yes: say("Yes, together") });
    if (answer === undefined) return;
    if (!answer) continue;
    groups.push(series);
    files = files.filter((file) => !series.includes(file));
  }
  groups.push(...files.map((file) => [file]));
  for (const group of groups) {
    const name = group.length > 1 ? say("{} and {} more", group[0].name, group.length - 1) : group[0].name;
    enqueue({ name, files: group }, groups.length === 1);
  }
}

/** @returns {void} */
export function resumeImport() {
  const kept = recall("sessionStorage", "import");
  if (kept && imports.value.length === 0) enqueue({ ...JSON.parse(kept), files: [] }, true);
}

addEventListener("beforeunload", (event) => {
  if (imports.value.some(({ stage }) => stage === "queued" || stage === "sending")) event.preventDefault();
});
