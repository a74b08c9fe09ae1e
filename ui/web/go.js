// Points, positions and words. The rules stay on the server, which says what each move captures.

/** @import { Colour, Game, Step, Terms } from "./types.js" */

/** @typedef {Map<string, Colour>} Stones By point, in SGF letters. */

/** @type {Colour[]} */
export const COLOURS = ["B", "W"];

export const COLOUR_NAMES = { B: "Black", W: "White" };

/** @type {Record<string, string>} */
export const RULES = {
  japanese: "Japanese",
  korean: "Korean",
  chinese: "Chinese",
  aga: "AGA",
  "new-zealand": "New Zealand",
  "tromp-taylor": "Tromp-Taylor",
  mindlounge: "MindLounge",
};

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
 * @param {string} point
 * @param {number} size
 * @returns {string} Such as "D16".
 */
export function label(point, size) {
  const [column, row] = placeOf(point);
  return point ? "ABCDEFGHJKLMNOPQRSTUVWXYZ"[column] + (size - row) : "pass";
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
 * @param {{black: string, white: string}} game
 * @param {Colour} colour
 * @returns {string}
 */
export function playerName(game, colour) {
  return (colour === "B" ? game.black : game.white) || COLOUR_NAMES[colour];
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
  return `${COLOUR_NAMES[winner]} wins ${{ R: "by resignation", T: "on time" }[how] ?? `by ${how}`}`;
}

/**
 * @param {Terms} terms
 * @param {unknown[]} more
 * @returns {string}
 */
export function termsInWords(terms, ...more) {
  const handicap = terms.handicap >= 2 && `Handicap ${terms.handicap}`;
  const round = terms.round && `Round ${terms.round}`;
  return [terms.event, round, `${RULES[terms.rules]} rules`, `Komi ${terms.komi}`, handicap, ...more]
    .filter(Boolean)
    .join(" · ");
}
