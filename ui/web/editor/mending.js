import { useRef } from "preact/hooks";

import { resultInBrief, resultInWords } from "../go.js";
import { changeInWords } from "../parts/history.jsx";
import { Failure, json, statusOf } from "../state/api.js";
import { ask, toast } from "../state/notices.js";
import { say } from "../state/words.js";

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
  const done = changeInWords(after.history[after.history.length - 1]);
  const isRecounted = before.count && after.count && after.result !== before.result;
  if (!isRecounted) return toast(done);
  const hasOtherWinner = after.result?.[0] !== before.result?.[0];
  toast(say("{}. {} now; it was {}", done, resultInWords(after.result), resultInBrief(before)), hasOtherWinner);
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
      throw new Failure(say("The game had changed meanwhile, so nothing was done. This is how it stands"), 409);
    });
    reload(after);
    if (JSON.stringify(after.history) === JSON.stringify(game.history))
      return (toast(say("Nothing has changed")), after);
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

  /** @type {(reversal: Reversal | undefined, isOwn: boolean, text: string, yes: string) => Promise<unknown>} */
  const agrees = async (reversal, isOwn, text, yes) =>
    (isOwn && !reversal?.ends) || ask({ text, detail: reversal?.text, yes });
  const undo = async () => {
    const text = game.undo?.ends ? say("Undo this, and so end the game?") : say("Undo this earlier change?");
    return (await agrees(game.undo, ownDone > 0, text, say("Undo it"))) && edit({ command: "undo-edit" }, -1);
  };
  const redo = async () => {
    const text = game.redo?.ends ? say("Redo this, and so end the game?") : say("Redo this earlier change?");
    return (await agrees(game.redo, own.hasUndone, text, say("Redo it"))) && edit({ command: "redo-edit" });
  };
  return { edit, patch: (details) => change("", "PATCH", details, 1), undo, redo };
}
