// What can be done to a move, and where the editor goes afterwards. Moves are counted from 0 here.

import { colourName, doubtsIn, label, other, stonesAfter } from "../go.js";
import { say } from "../state/words.js";

/** @import { Colour, Command, Game } from "../types.js" */

/**
 * @typedef {object} Correction
 * @property {string} label It names the move.
 * @property {Command} command
 * @property {number} lands Where the move that it is about stands afterwards.
 * @property {boolean} [isLikely]
 */

/**
 * The server refuses a command whose number has come to mean another play.
 * @param {Game} game
 * @param {number} index
 * @returns {{number: number, play?: number}}
 */
function naming(game, index) {
  return { number: index + 1, play: game.line[index]?.play };
}

/**
 * The move that put down the stone that is on a point after the move at `index`, or -1.
 * @param {Game} game
 * @param {number} index
 * @param {string} point
 * @returns {number}
 */
export function moveAt(game, index, point) {
  const steps = game.line.slice(0, index + 1);
  return stonesAfter(game, steps).has(point) ? steps.map((step) => step.point).lastIndexOf(point) : -1;
}

/**
 * @param {Game} game
 * @param {number} index
 * @param {number} partner
 * @returns {Correction[]}
 */
function swapping(game, index, partner) {
  if (partner === index || !game.line[partner]?.point || !game.line[index].point) return [];
  const command = { command: "swap-moves", ...naming(game, index), with: partner + 1 };
  return [{ label: say("Swap moves {} and {}", index + 1, partner + 1), command, lands: partner }];
}

/**
 * @param {Game} game
 * @param {number} index
 * @returns {Correction[]}
 */
function withoutPoint(game, index) {
  const step = game.line[index];
  if (!step || step.inferred) return [];
  const confirm = { command: "relocate-move", ...naming(game, index), point: step.point };
  return [
    ...(step.to_check
      ? [{ label: say("Move {} is right", index + 1), command: confirm, lands: index, isLikely: true }]
      : []),
    {
      label: say("Delete move {}", index + 1),
      command: { command: "delete-move", ...naming(game, index) },
      lands: index,
    },
    ...swapping(game, index, index - 2),
    ...swapping(game, index, index + 2),
  ];
}

/**
 * @param {Game} game
 * @param {number} index
 * @param {string} point The chosen one, if any.
 * @returns {Correction[]}
 */
export function correctionsOf(game, index, point) {
  const step = game.line[index];
  if (!point || point === step?.point) return withoutPoint(game, index);
  if (stonesAfter(game, game.line.slice(0, index + 1)).has(point)) {
    return step ? swapping(game, index, moveAt(game, index, point)) : [];
  }

  const place = label(point, game);
  /** @type {(colour: Colour, at: number, text: string) => Correction} */
  const insert = (colour, at, text) => ({
    label: text,
    command: { command: "insert-move", ...naming(game, at), colour, point },
    lands: at,
  });
  /** @type {(colour: Colour, at: number) => Correction} */
  const fill = (colour, at) => insert(colour, at, say("Insert {} {} as move {}", colourName(colour), place, at + 1));
  if (!step) return [fill("B", 0), fill("W", 0)];
  if (step.inferred) return [{ ...fill(step.colour, index), isLikely: true }];
  const relocate = { command: "relocate-move", ...naming(game, index), point };
  const colour = other(step.colour);
  return [
    { label: say("Put move {} at {}", index + 1, place), command: relocate, lands: index, isLikely: true },
    insert(colour, index, say("Insert {} {} before move {}", colourName(colour), place, index + 1)),
    insert(colour, index + 1, say("Insert {} {} after move {}", colourName(colour), place, index + 1)),
  ];
}

/**
 * The first move in doubt after `index`, going round to the start.
 * @param {Game} game
 * @param {number} index
 * @returns {number | undefined}
 */
export function nextDoubt(game, index) {
  const doubts = doubtsIn(game);
  return doubts.find((doubt) => doubt > index) ?? doubts[0];
}

/**
 * A gap that an insertion has opened comes first, and then the next doubt if this was one.
 * @param {Game} before
 * @param {number} index
 * @param {Correction} correction
 * @param {Game} after
 * @returns {number}
 */
export function moveAfter(before, index, correction, after) {
  const gap = after.line.findIndex(
    (step) => step.inferred && !before.line.some((old) => old.inferred && old.play === step.play),
  );
  if (gap >= 0 && correction.command.command === "insert-move") return gap;
  const doubt = before.line[index]?.to_check ? nextDoubt(after, index - 1) : undefined;
  return doubt ?? Math.min(correction.lands, after.line.length - 1);
}
