// Points, positions and words. The rules stay on the server, which says what each move captures.

import { forms } from "./state/forms.js";
import { say } from "./state/words.js";

/** @import { Colour, Frame, Game, Step, Terms } from "./types.js" */

/** @typedef {Map<string, Colour>} Stones By point, in SGF letters. */

/** @type {Colour[]} */
export const COLOURS = ["B", "W"];

/** The table of a game that came from a file. */
export const IMPORTED = "Imported";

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
 * @param {Colour} colour
 * @returns {string}
 */
export function colourName(colour) {
  return colour === "B" ? say("Black") : say("White");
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
  return point ? columnName(column) + (size - row) : say("pass");
}

/**
 * @param {Step} step
 * @param {number} number
 * @param {number} total
 * @param {Frame} frame
 * @returns {string} Such as "Move 3 of 120: Black D16".
 */
export function moveInWords(step, number, total, frame) {
  return say("Move {} of {}: {} {}", number, total, colourName(step.colour), label(step.point, frame));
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
 * Whether it could be solved: there are moves, from a set-up of both colours.
 * @param {Game} game
 * @returns {boolean}
 */
export function isProblem({ setup, line }) {
  return line.length > 0 && setup.B.length > 0 && setup.W.length > 0;
}

/**
 * @param {{black: string, white: string}} game
 * @param {Colour} colour
 * @returns {string}
 */
export function playerName(game, colour) {
  return (colour === "B" ? game.black : game.white) || colourName(colour);
}

/**
 * @param {{black: string, white: string}} game
 * @returns {string} Such as "Ann (Black) – Bo".
 */
export function pairing(game) {
  const [black, white] = COLOURS.map((colour) => playerName(game, colour));
  return game.black ? say("{} (Black) – {}", black, white) : `${black} – ${white}`;
}

/**
 * @param {Partial<Terms>} terms
 * @returns {{black: string, white: string, black_rank: string, white_rank: string}}
 */
export function swapped({ black = "", white = "", black_rank = "", white_rank = "" }) {
  return { black: white, white: black, black_rank: white_rank, white_rank: black_rank };
}

/**
 * @param {string | null | undefined} result
 * @param {boolean} [isByCapture] The first capture decided, which a result writes as a resignation.
 * @returns {string}
 */
export function resultInWords(result, isByCapture = false) {
  if (!result) return say("Unfinished");
  const [colour, how] = result.split("+");
  if (colour !== "B" && colour !== "W") {
    return { 0: say("A draw"), Void: say("No result") }[result] ?? say("Result unknown");
  }
  const winner = colourName(colour);
  if (isByCapture) return say("{} wins by capturing", winner);
  if (how === "R") return say("{} wins by resignation", winner);
  if (how === "T") return say("{} wins on time", winner);
  if (how === "F") return say("{} wins by forfeit", winner);
  return Number(how) ? say("{} wins by {}", winner, Number(how)) : say("{} wins", winner);
}

/**
 * @param {{result?: string | null, won_by_capture?: boolean}} game
 * @returns {string} Such as "B+3.5", where that says it.
 */
export function resultInBrief({ result, won_by_capture: isByCapture }) {
  return result?.includes("+") && !isByCapture ? result : resultInWords(result, isByCapture);
}

/**
 * @param {string} [name] That of a stored game's table.
 * @returns {string}
 */
export function tableInWords(name = "") {
  return name === IMPORTED ? say("Imported") : name;
}

/**
 * @param {Terms} terms
 * @param {unknown[]} more
 * @returns {string}
 */
export function termsInWords(terms, ...more) {
  const handicap = terms.handicap >= 2 && say("Handicap {}", terms.handicap);
  const round = terms.round && say("Round {}", terms.round);
  const rules = forms.value.record.find(({ name }) => name === "rules")?.choices?.find(([id]) => id === terms.rules);
  return [terms.event, round, say("{} rules", rules?.[1] ?? terms.rules), say("Komi {}", terms.komi), handicap, ...more]
    .filter(Boolean)
    .join(" · ");
}
