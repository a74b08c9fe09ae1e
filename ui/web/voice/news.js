// What is worth telling, of the difference between two states of a table.

import { label } from "../go.js";
import { say } from "../state/words.js";

/** @import { Table } from "../types.js" */

/**
 * Whether a move has been played, and not merely put into the record by a correction.
 * @param {Table} before
 * @param {Table} now
 * @returns {boolean}
 */
export function hasNewMove(before, now) {
  if (now.id !== before.id) return now.moves === 1 && Number(now.id) > Number(before.id);
  if (now.moves <= before.moves || now.changes !== before.changes) return false;
  return now.last ? now.last !== before.last : ["starting", "playing"].includes(before.phase);
}

/**
 * @param {Table} table
 * @returns {string[]} Nothing, if the game is withheld.
 */
export function lastMoveInWords(table) {
  if (table.last === undefined) return [];
  const isBlacks = table.turn === "W";
  if (table.last === "") return [isBlacks ? say("Black passes") : say("White passes")];
  const point = label(table.last, table);
  return [isBlacks ? say("Black {}", point) : say("White {}", point)];
}

/**
 * @param {Table} table
 * @returns {string[]} Nothing, if it only says whose turn it is, or the count is about to replace it.
 */
export function messageInWords({ message, prompt, phase, clock, lesson, count, withheld }) {
  const awaitsCount = phase === "marking" && prompt.kind === "none" && !count && !withheld;
  if ((message.tone === "calm" && !lesson) || awaitsCount) return [];
  const isUnderTurn = message.tone === "advice" && prompt.kind === "none" && phase === "playing" && !clock?.paused;
  return (isUnderTurn ? [message.detail] : [message.headline, message.detail]).filter(Boolean);
}

/**
 * Whether the message is one that was told already, though some of its stones may have been dealt with since.
 * @param {Table} told
 * @param {Table} now
 * @returns {boolean}
 */
export function isSameMatter(told, now) {
  const [{ kind, points }, { tone, headline, detail }] = [now.prompt, now.message];
  if (told.prompt.kind !== kind || told.message.tone !== tone) return false;
  if (points?.length) return points.every((point) => told.prompt.points?.includes(point));
  if (now.lesson) return told.message.headline === headline && told.message.detail === detail;
  // Advice on handicap stones or on the camera stands under a headline that changes with each stone.
  if (kind === "none" && ["starting", "playing"].includes(now.phase)) return told.message.detail === detail;
  return told.message.headline === headline;
}
