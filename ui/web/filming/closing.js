// What is at stake when a table is closed, or left for another.

import { pairing } from "../go.js";
import { ask } from "../state/notices.js";
import { say } from "../state/words.js";

/** @import { LiveGame } from "../types.js" */

/**
 * @param {LiveGame} [table]
 * @returns {string} Such as "Ann (Black) – Bo, at move 33", or nothing.
 */
export function gameInPlay(table) {
  return table && table.moves > 0 && !table.result ? say("{}, at move {}", pairing(table), table.moves) : "";
}

/**
 * @param {string} name
 * @param {LiveGame} table
 * @returns {Promise<boolean | undefined>}
 */
export function agreesToClose(name, table) {
  const game = gameInPlay(table);
  const detail = game
    ? say("A game is in play, and could not go on: {}. The table's games stay under Games.", game)
    : say("The table's games stay under Games.");
  return ask({ text: say("Close {}?", name), detail, yes: say("Close it") });
}
