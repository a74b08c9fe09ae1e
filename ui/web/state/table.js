// The table, as its feed and the answers to commands last gave it.

import { Failure, json, statusOf } from "./api.js";
import { mainFeed } from "./feed.js";
import { Store } from "./store.js";
import { say } from "./words.js";

/** @import { Table } from "../types.js" */

/** @type {Store<Table | undefined>} */
export const table = new Store(/** @type {any} */ (undefined));

/** Revisions start again with the program, so they are compared only within one connection. */
let newest = -1;

/**
 * @param {Table} now
 * @returns {void}
 */
function take(now) {
  if (now.revision < newest) return;
  newest = now.revision;
  table.set({ ...now, readAt: performance.now() });
}

/** @returns {Promise<void>} */
export function followTable() {
  return mainFeed.follow("/api/live", { onEvent: take, onOpen: () => (newest = -1) });
}

/**
 * Throws Failure. If the table was not as the command took for granted, the page has caught up by then.
 * @param {object} command
 * @param {string} [path] Another route that answers with the table.
 * @returns {Promise<void>}
 */
export async function send(command, path = "/api/commands") {
  try {
    take(await json(path, "POST", command));
  } catch (error) {
    if (statusOf(error) !== 409) throw error;
    take(await json("/api/table"));
    throw new Failure(say("The table changed just then, so nothing was done"), 409);
  }
}

/**
 * The path of the table's live page. The front page shows all tables, once there are several.
 * @returns {string}
 */
export function livePath() {
  return table.value?.other_tables ? "/live" : "/";
}

/**
 * Whether the table's game has its result, or has left the board.
 * @param {{phase: string, cleared?: boolean}} now
 * @returns {boolean}
 */
export function isOver(now) {
  return now.phase === "finished" || now.cleared === true;
}

/**
 * A hook.
 * @param {string} id
 * @returns {Table | undefined} The table, while it has this game.
 */
export function useTableOf(id) {
  const now = table.use();
  return now?.id === id ? now : undefined;
}
