// Every table of a hall or a machine, as their feed last gave them.

import { Store } from "./store.js";
import { IN_ORDER } from "./words.js";

/** @import { HallTable } from "../types.js" */

export const tables = new Store(/** @type {Map<string, HallTable>} */ (new Map()));

/**
 * A hook.
 * @returns {HallTable[]}
 */
export function useTablesInOrder() {
  return [...tables.use().values()].sort((a, b) => IN_ORDER(a.table, b.table));
}

/**
 * @param {import("./feed.js").Feed} feed
 * @param {string} path
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function followTables(feed, path, signal) {
  /** @type {(table: HallTable) => void} */
  const take = (table) => {
    if (table.removed) tables.value.delete(table.table);
    else tables.value.set(table.table, { ...table, readAt: performance.now() });
    tables.set(tables.value);
  };
  return feed.follow(path, { onEvent: take, onOpen: () => tables.set(new Map()), signal });
}
