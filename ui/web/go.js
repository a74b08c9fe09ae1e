// Points, positions and words. The rules stay on the server, which says what each move captures.

import { forms } from "./state/forms.js";

/** @import { Colour, Frame, Game, Step, Terms } from "./types.js" */

/** @typedef {Map<string, Colour>} Stones By point, in SGF letters. */

/** @type {Colour[]} */
export const COLOURS = ["B", "W"];

export const COLOUR_NAMES = { B: "Black", W: "White" };

/** Each player's fields among the terms. */
export const SEATS = { B: { name: "black", rank: "black_rank" }, W: { name: "white", rank: "white_rank" } };

/**
 * @param {Colour} colour
 * @returns {Colour}
 */
export function other(colour) {
  return colour === "B" ? "W" : "B";
}

/**
 * @param {number} column
 * @param {number} row
 * @returns {string}
 */
export function pointAt(column, row) {
  return String.fromCharCode(97 + column, 97 + row);
}

/**
 * @param {string} point
 * @returns {[column: number, row: number]}
 */
export function placeOf(point) {
  return [point.charCodeAt(0) - 97, point.charCodeAt(1) - 97];
}

/**
 * @param {string} point
 * @param {number} size
 * @param {number} turns Quarter turns clockwise.
 * @returns {string}
 */
export function turned(point, size, turns) {
  if (!point || turns % 4 === 0) return point;
  const [column, row] = placeOf(point);
  return turned(pointAt(size - 1 - row, column), size, turns - 1);
}

/**
 * @param {number} column
 * @returns {string}
 */
export function columnName(column) {
  return "ABCDEFGHJKLMNOPQRSTUVWXYZ"[column];
}

/**
 * @param {string} point
 * @param {Frame} frame
 * @returns {string} Such as "D16", as Black saw it.
 */
export function label(point, { size, black_seat }) {
  const [column, row] = placeOf(turned(point, size, black_seat));
  return point ? columnName(column) + (size - row) : "pass";
}

/**
 * The points in groups that are joined along the lines.
 * @param {string[]} points
 * @returns {string[][]}
 */
export function areasIn(points) {
  const left = new Set(points);
  const areas = [];
  for (const start of left) {
    const area = [start];
    left.delete(start);
    for (const point of area) {
      const [x, y] = placeOf(point);
      area.push(
        ...[pointAt(x - 1, y), pointAt(x + 1, y), pointAt(x, y - 1), pointAt(x, y + 1)].filter((next) =>
          left.delete(next),
        ),
      );
    }
    areas.push(area);
  }
  return areas;
}

/**
 * The one among these points that is nearest to all the others.
 * @param {string[]} points
 * @returns {string}
 */
export function middleOf(points) {
  const places = points.map(placeOf);
  const spreads = places.map(([x, y]) => places.reduce((sum, [u, v]) => sum + Math.hypot(x - u, y - v), 0));
  return points[spreads.indexOf(Math.min(...spreads))];
}

/**
 * @param {string[]} rows
 * @returns {Stones}
 */
export function stonesIn(rows) {
  /** @type {Stones} */
  const stones = new Map();
  rows.forEach((symbols, row) =>
    [...symbols].forEach(
      (symbol, column) => symbol !== "." && stones.set(pointAt(column, row), symbol === "X" ? "B" : "W"),
    ),
  );
  return stones;
}

/**
 * @param {Game} game
 * @param {Step[]} steps
 * @returns {Stones}
 */
export function stonesAfter(game, steps) {
  /** @type {Stones} */
  const stones = new Map();
  for (const colour of COLOURS) for (const point of game.setup[colour]) stones.set(point, colour);
  for (const { colour, point, captures } of steps) {
    if (point) stones.set(point, colour);
    for (const captive of captures) stones.delete(captive);
  }
  return stones;
}

/**
 * @param {Game} game
 * @returns {number[]} Where the moves in doubt are in its line.
 */
export function doubtsIn(game) {
  return game.line.flatMap((step, index) => (step.to_check ? [index] : []));
}

/**
 * @param {{black: string, white: string}} game
 * @param {Colour} colour
 * @returns {string}
 */
export function playerName(game, colour) {
  return (colour === "B" ? game.black : game.white) || COLOUR_NAMES[colour];
}

/**
 * @param {{black: string, white: string}} game
 * @returns {string} Such as "Ann (Black) – Bo".
 */
export function pairing(game) {
  return `${game.black ? `${game.black} (Black)` : "Black"} – ${playerName(game, "W")}`;
}

/**
 * @param {Partial<Terms>} terms
 * @returns {{black: string, white: string, black_rank: string, white_rank: string}}
 */
export function swapped({ black = "", white = "", black_rank = "", white_rank = "" }) {
  return { black: white, white: black, black_rank: white_rank, white_rank: black_rank };
}

/**
 * @param {number} count
 * @param {string} noun
 * @returns {string}
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * @param {string | null | undefined} result
 * @returns {string}
 */
export function resultInWords(result) {
  if (!result) return "Unfinished";
  const [winner, how] = result.split("+");
  if (winner !== "B" && winner !== "W") return { 0: "A draw", Void: "No result" }[result] ?? "Result unknown";
  return `${COLOUR_NAMES[winner]} wins ${{ R: "by resignation", T: "on time", F: "by forfeit" }[how] ?? `by ${how}`}`;
}

/**
 * @param {Terms} terms
 * @param {unknown[]} more
 * @returns {string}
 */
export function termsInWords(terms, ...more) {
  const handicap = terms.handicap >= 2 && `Handicap ${terms.handicap}`;
  const round = terms.round && `Round ${terms.round}`;
  const rules = forms.value.record.find(({ name }) => name === "rules")?.choices?.find(([id]) => id === terms.rules);
  return [terms.event, round, `${rules?.[1] ?? terms.rules} rules`, `Komi ${terms.komi}`, handicap, ...more]
    .filter(Boolean)
    .join(" · ");
}
