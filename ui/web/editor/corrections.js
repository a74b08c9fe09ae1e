// What can be done to a move, and where the editor goes afterwards. Moves are counted from 0 here.

import { COLOUR_NAMES, doubtsIn, label, other, stonesAfter } from "../go.js";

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
  return [{ label: `Swap moves ${index + 1} and ${partner + 1}`, command, lands: partner }];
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
    ...(step.to_check ? [{ label: `Move ${index + 1} is right`, command: confirm, lands: index, isLikely: true }] : []),
    { label: `Delete move ${index + 1}`, command: { command: "delete-move", ...naming(game, index) }, lands: index },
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
  /** @type {(colour: Colour, at: number, where: string) => Correction} */
  const insert = (colour, at, where) => ({
    label: `Insert ${COLOUR_NAMES[colour]} ${place} ${where}`,
    command: { command: "insert-move", ...naming(game, at), colour, point },
    lands: at,
  });
  if (!step) return [insert("B", 0, "as move 1"), insert("W", 0, "as move 1")];
  if (step.inferred) return [{ ...insert(step.colour, index, `as move ${index + 1}`), isLikely: true }];
  const relocate = { command: "relocate-move", ...naming(game, index), point };
  return [
    { label: `Put move ${index + 1} at ${place}`, command: relocate, lands: index, isLikely: true },
    insert(other(step.colour), index, `before move ${index + 1}`),
    insert(other(step.colour), index + 1, `after move ${index + 1}`),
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
