import { useRef } from "preact/hooks";

import { Failure, json, statusOf } from "../state/api.js";
import { ask, toast } from "../state/notices.js";

/** @import { Command, Game } from "../types.js" */

/**
 * How the editor changes a game. Each throws Failure, and otherwise says what it has done.
 * @typedef {object} Mending
 * @property {(command: Command) => Promise<Game>} edit It holds only for the game as it is drawn.
 * @property {(details: Record<string, unknown>) => Promise<Game>} patch
 * @property {() => Promise<void>} undo It asks first about a change from before this visit.
 * @property {() => Promise<void>} redo
 */

/**
 * @param {Game} game
 * @param {(game?: Game) => void} reload
 * @returns {Mending}
 */
export function useMending(game, reload) {
  /** The history's length after this visit's last change, and how many of its changes are in force. */
  const own = useRef({ length: game.history.length, done: 0 }).current;
  const ownDone = own.length === game.history.length ? own.done : 0;

  /** @type {(path: string, method: string, body: object, step: number) => Promise<Game>} */
  const change = async (path, method, body, step) => {
    /** @type {Game} */
    const after = await json(`/api/games/${game.id}${path}`, method, body).catch((error) => {
      reload();
      if (statusOf(error) !== 409) throw error;
      throw new Failure("The game had changed meanwhile, so nothing was done. This is how it stands", 409);
    });
    reload(after);
    const latest = after.history[after.history.length - 1];
    if (JSON.stringify(after.history) === JSON.stringify(game.history)) return (toast("Nothing has changed"), after);
    Object.assign(own, { length: after.history.length, done: Math.max(0, ownDone + step) });
    toast({ undo: `Undone: ${latest.text}`, redo: `Redone: ${latest.text}` }[latest.kind] ?? latest.text);
    return after;
  };
  /** @type {(command: Command, step?: number) => Promise<Game>} */
  const edit = (command, step = 1) => change("/edits", "POST", { ...command, changes: game.history.length }, step);

  return {
    edit,
    patch: (details) => change("", "PATCH", details, 1),
    redo: async () => void (await edit({ command: "redo-edit" })),
    undo: async () => {
      if (ownDone === 0 && !(await ask({ text: "Undo this earlier change?", detail: game.undo, yes: "Undo it" })))
        return;
      await edit({ command: "undo-edit" }, -1);
    },
  };
}
