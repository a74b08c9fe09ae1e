// Where things are on a drawn board. Its units are cells, with the top left point at 0, 0, as Black saw it.

import { placeOf, pointAt, turned } from "../go.js";

/** @import { Frame } from "../types.js" */

/** @typedef {{x: number, y: number, span: number}} View The square that is shown. */

/** A fingertip needs points this far apart. */
const FINGER_PX = 40;

/**
 * @param {string} point
 * @param {Frame} frame
 * @returns {[x: number, y: number]}
 */
export function spotOf(point, frame) {
  return placeOf(turned(point, frame.size, frame.black_seat));
}

/**
 * The point nearest to a spot.
 * @param {number} x
 * @param {number} y
 * @param {Frame} frame
 * @returns {string}
 */
export function pointNear(x, y, frame) {
  const [column, row] = [x, y].map((at) => Math.max(0, Math.min(frame.size - 1, Math.round(at))));
  return turned(pointAt(column, row), frame.size, 4 - frame.black_seat);
}

/**
 * @param {number} size
 * @param {number} [margin] By default, room for coordinates.
 * @returns {View}
 */
export function wholeBoard(size, margin = 0.75 + size / 36) {
  return { x: -margin, y: -margin, span: size - 1 + 2 * margin };
}

/**
 * The view moved no further than it takes to show a point with `room` around it, and kept on the board.
 * @param {View} view
 * @param {string} point
 * @param {Frame} frame
 * @param {number} room
 * @returns {View}
 */
export function showing(view, point, frame, room) {
  const whole = wholeBoard(frame.size, 1);
  const [x, y] = spotOf(point, frame).map((at, axis) => {
    const start = Math.min(at - room, Math.max(axis === 0 ? view.x : view.y, at + room - view.span));
    return Math.max(whole.x, Math.min(start, whole.x + whole.span - view.span));
  });
  return { x, y, span: view.span };
}

/**
 * Magnifies about a touch until a finger can tell the points apart. What was touched stays under the finger.
 * @param {View} view
 * @param {{x: number, y: number, pixels: number}} touch With the width of the board on the screen.
 * @returns {View}
 */
export function magnified(view, touch) {
  const span = Math.max(7, touch.pixels / FINGER_PX);
  const scale = span / view.span;
  if (scale > 0.8) return view;
  return { x: touch.x - (touch.x - view.x) * scale, y: touch.y - (touch.y - view.y) * scale, span };
}

/**
 * @param {number} size
 * @returns {number[][]}
 */
export function starPoints(size) {
  const edge = size > 11 ? 3 : 2;
  const lines = size === 19 ? [3, 9, 15] : [edge, size - 1 - edge];
  const stars = size < 7 ? [] : lines.flatMap((x) => lines.map((y) => [x, y]));
  return size % 2 === 1 ? [...stars, [(size - 1) / 2, (size - 1) / 2]] : stars;
}
