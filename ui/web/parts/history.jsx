/** @import { Game } from "../types.js" */

/** @type {Record<string, string>} */
const AUTHORS = {
  buttons: "at the table",
  page: "on a phone",
  program: "by the program",
  director: "by the director",
  hall: "by the hall",
};

/** @type {Record<string, string>} */
const KINDS = { edit: "", undo: "Undone: ", redo: "Redone: " };

/**
 * A game's changes, the latest first.
 * @param {{game: Game}} props
 * @returns {import("preact").VNode}
 */
export function History({ game }) {
  if (game.history.length === 0) return <p class="quiet">Nobody has changed this game.</p>;
  return (
    <ol class="history" reversed aria-label="Changes">
      {[...game.history].reverse().map(({ kind, text, by }) => (
        <li class={kind}>
          {KINDS[kind]}
          {text} <span class="quiet">{AUTHORS[by]}</span>
        </li>
      ))}
    </ol>
  );
}
