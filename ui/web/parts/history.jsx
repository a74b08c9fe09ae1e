import { say } from "../state/words.js";

/** @import { Game } from "../types.js" */

/**
 * @param {string} by
 * @returns {string | undefined}
 */
function authorInWords(by) {
  return {
    buttons: say("at the table"),
    page: say("on a phone"),
    program: say("by the program"),
    director: say("by the director"),
    hall: say("by the hall"),
  }[by];
}

/**
 * @param {{kind: string, text: string}} change
 * @returns {string}
 */
export function changeInWords({ kind, text }) {
  return { undo: say("Undone: {}", text), redo: say("Redone: {}", text) }[kind] ?? text;
}

/**
 * A game's changes, the latest first.
 * @param {{game: Game}} props
 * @returns {import("preact").VNode}
 */
export function History({ game }) {
  if (game.history.length === 0) return <p class="quiet">{say("Nobody has changed this game.")}</p>;
  return (
    <ol class="history" reversed aria-label={say("Changes")}>
      {[...game.history].reverse().map(({ kind, text, by }) => (
        <li class={kind}>
          {changeInWords({ kind, text })} <span class="quiet">{authorInWords(by)}</span>
        </li>
      ))}
    </ol>
  );
}
