import { useRef } from "preact/hooks";

import { resultInWords } from "../go.js";
import { Failure, json, statusOf } from "../state/api.js";
import { ask, toast } from "../state/notices.js";

/** @import { Command, Game, Reversal } from "../types.js" */

/**
 * How the editor changes a game. Each throws Failure, and otherwise says what it has done.
 * @typedef {object} Mending
 * @property {(command: Command) => Promise<Game>} edit It holds only for the game as it is drawn.
 * @property {(details: Record<string, unknown>) => Promise<Game>} patch
 * @property {() => Promise<unknown>} undo These ask first about a change from before this visit, or one that ends the game.
 * @property {() => Promise<unknown>} redo
 */

/**
 * Says what the latest change was, and what it did to the count. Another winner is a warning.
 * @param {Game} before
 * @param {Game} after
 * @returns {void}
 */
function announce(before, after) {
  const { kind, text } = after.history[after.history.length - 1];
  const done = { undo: `Undone: ${text}`, redo: `Redone: ${text}` }[kind] ?? text;
  const isRecounted = before.count && after.count && after.result !== before.result;
  if (!isRecounted) return toast(done);
  const hasOtherWinner = after.result?.[0] !== before.result?.[0];
  toast(`${done}. ${resultInWords(after.result)} now; it was ${before.result}`, hasOtherWinner);
}

/**
 * @param {Game} game
 * @param {(game?: Game) => void} reload
 * @returns {Mending}
 */
export function useMending(game, reload) {
  /** The history's length after this visit's last change, and how many of its changes are in force. */
  const own = useRef({ length: game.history.length, done: 0, hasUndone: false }).current;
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
    if (JSON.stringify(after.history) === JSON.stringify(game.history)) return (toast("Nothing has changed"), after);
    Object.assign(own, {
      length: after.history.length,
      done: Math.max(0, ownDone + step),
      hasUndone: own.hasUndone || step < 0,
    });
    announce(game, after);
    return after;
  };
  /** @type {(command: Command, step?: number) => Promise<Game>} */
  const edit = (command, step = 1) => change("/edits", "POST", { ...command, changes: game.history.length }, step);

  /** @type {(verb: string, reversal: Reversal | undefined, isOwn: boolean) => Promise<boolean | undefined>} */
  const agrees = async (verb, reversal, isOwn) => {
    const text = reversal?.ends ? `${verb} this, and so end the game?` : `${verb} this earlier change?`;
    return (isOwn && !reversal?.ends) || ask({ text, detail: reversal?.text, yes: `${verb} it` });
  };
  return {
    edit,
    patch: (details) => change("", "PATCH", details, 1),
    undo: async () => (await agrees("Undo", game.undo, ownDone > 0)) && edit({ command: "undo-edit" }, -1),
    redo: async () => (await agrees("Redo", game.redo, own.hasUndone)) && edit({ command: "redo-edit" }),
  };
}
