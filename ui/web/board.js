import { fill, html, say, svg } from "./dom.js";
import { COLOUR_NAMES, COLOURS, label, placeOf, pointAt, turned } from "./go.js";

/** @import { PerColour } from "./types.js" */

/**
 * @typedef {object} Diagram
 * @property {number} size
 * @property {import("./go.js").Stones} stones
 * @property {number} [turns] Quarter turns clockwise. Points keep their names.
 * @property {string} [last]
 * @property {string[]} [faint]
 * @property {string[]} [crosses] Stones to lift.
 * @property {string[]} [halos] Places to look at.
 * @property {string[]} [alarms]
 * @property {PerColour<string[]>} [territory]
 */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {number} size
 * @returns {[number, number][]}
 */
function starPoints(size) {
  const edge = size > 11 ? 3 : 2;
  const lines = size === 19 ? [3, 9, 15] : [edge, size - 1 - edge];
  /** @type {[number, number][]} */
  const stars = size < 7 ? [] : lines.flatMap((x) => lines.map((y) => /** @type {[number, number]} */ ([x, y])));
  return size % 2 === 1 ? [...stars, [(size - 1) / 2, (size - 1) / 2]] : stars;
}

/** A Go board. With coordinates, it can also be explored by the arrow keys, and a point picked by Enter or a touch. */
export class Board {
  /** @type {((point: string) => void) | undefined} */
  onPick;

  /** @type {Diagram} */
  #diagram = { size: 19, stones: new Map() };
  #picture = svg("svg", { "aria-hidden": "true" });
  #voice = html("span", { className: "unseen", ariaLive: "polite" });
  #cursor = [0, 0];
  #hasCoordinates;

  /** @param {{coordinates?: boolean}} [options] */
  constructor({ coordinates = true } = {}) {
    this.#hasCoordinates = coordinates;
    this.element = html(
      "div",
      { className: "board", role: coordinates ? "application" : "img" },
      this.#picture,
      this.#voice,
    );
    if (!coordinates) return;
    this.element.tabIndex = 0;
    this.element.onkeydown = (event) => this.#press(event);
    this.element.onclick = (event) => this.#touch(event);
  }

  /**
   * @param {Diagram} diagram
   * @returns {void}
   */
  show(diagram) {
    this.#diagram = diagram;
    const { size, stones } = diagram;
    const margin = this.#margin();
    this.#picture.setAttribute("viewBox", `${-margin} ${-margin} ${size - 1 + 2 * margin} ${size - 1 + 2 * margin}`);
    const help = this.#hasCoordinates ? " The arrow keys go from point to point." : "";
    this.element.ariaLabel = `Go board, ${size} by ${size}, with ${stones.size} stones.${help}`;
    const [cx, cy] = this.#cursor;
    const cursor = svg("rect", { class: "cursor", x: cx - 0.5, y: cy - 0.5, width: 1, height: 1, rx: 0.15 });
    fill(this.#picture, ...this.#grid(), ...this.#stones(), ...this.#marks(), cursor);
  }

  /** @returns {number} */
  #margin() {
    return this.#hasCoordinates ? 0.75 + this.#diagram.size / 36 : 0.7;
  }

  /**
   * The point that is drawn at a place.
   * @param {number} x
   * @param {number} y
   * @returns {string}
   */
  #pointAt(x, y) {
    return turned(pointAt(x, y), this.#diagram.size, 4 - (this.#diagram.turns ?? 0));
  }

  /**
   * @param {string} point
   * @param {string} kind
   * @param {number} radius
   * @returns {SVGElement}
   */
  #disc(point, kind, radius) {
    const [cx, cy] = placeOf(turned(point, this.#diagram.size, this.#diagram.turns ?? 0));
    return svg("circle", { class: kind, cx, cy, r: radius, "data-point": point });
  }

  /** @returns {SVGElement[]} */
  #grid() {
    const { size, turns = 0 } = this.#diagram;
    const margin = this.#margin();
    const end = size - 1;
    const lines = Array.from({ length: size }, (_, i) => i);
    const side = end + 2 * margin;
    const inset = 0.5 + (margin - 0.5) / 2;
    /** @type {(x: number, y: number, text: string) => SVGElement} */
    const write = (x, y, text) => svg("text", { x, y, "font-size": 0.18 + size / 70 }, text);
    /** @type {(point: string, letter: boolean) => string} */
    const half = (point, letter) => (letter ? label(point, size)[0] : label(point, size).slice(1));
    const coordinates = (this.#hasCoordinates ? lines : []).flatMap((i) =>
      [-inset, end + inset].flatMap((edge) => [
        write(i, edge, half(this.#pointAt(i, 0), turns % 2 === 0)),
        write(edge, i, half(this.#pointAt(0, i), turns % 2 === 1)),
      ]),
    );
    return [
      svg("rect", { class: "wood", x: -margin, y: -margin, width: side, height: side }),
      svg("path", { class: "lines", d: lines.map((i) => `M0 ${i}H${end}M${i} 0V${end}`).join("") }),
      svg("rect", { class: "lines edge", width: end, height: end }),
      ...starPoints(size).map(([cx, cy]) => svg("circle", { class: "star", cx, cy, r: 0.06 + size / 400 })),
      ...coordinates,
    ];
  }

  /** @returns {SVGElement[]} */
  #stones() {
    const { stones, faint = [] } = this.#diagram;
    const all = [...stones];
    const shadows = all.filter(([point]) => !faint.includes(point)).map(([point]) => this.#disc(point, "", 0.48));
    return [
      svg("g", { class: "shadows", transform: "translate(0.04 0.06)" }, ...shadows),
      ...all.map(([point, colour]) =>
        this.#disc(point, `stone ${colour}${faint.includes(point) ? " faint" : ""}`, 0.48),
      ),
    ];
  }

  /** @returns {SVGElement[]} */
  #marks() {
    const { size, turns = 0, stones, last, crosses = [], halos = [], alarms = [], territory } = this.#diagram;
    return [
      ...(last && stones.has(last) && !territory ? [this.#disc(last, `last on-${stones.get(last)}`, 0.24)] : []),
      ...COLOURS.flatMap((colour) =>
        (territory?.[colour] ?? []).map((point) => this.#disc(point, `owned ${colour}`, 0.17)),
      ),
      ...halos.map((point) => this.#disc(point, "halo", 0.5)),
      ...alarms.map((point) => this.#disc(point, "halo alarm", 0.5)),
      ...crosses.map((point) => {
        const [x, y] = placeOf(turned(point, size, turns));
        return svg("path", { class: "cross", d: `M${x - 0.24} ${y - 0.24}l.48 .48m0-.48l-.48 .48` });
      }),
    ];
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {string} The point that the cursor is now on.
   */
  #moveCursor(x, y) {
    const { size, stones, faint } = this.#diagram;
    this.#cursor = [x, y].map((line) => Math.max(0, Math.min(size - 1, line)));
    const point = this.#pointAt(this.#cursor[0], this.#cursor[1]);
    const stone = stones.get(point);
    say(
      this.#voice,
      `${label(point, size)}, ${stone ? COLOUR_NAMES[stone] : "empty"}${faint?.includes(point) ? ", dead" : ""}`,
    );
    this.show(this.#diagram);
    return point;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {void}
   */
  #press(event) {
    const picks = event.key === "Enter" || event.key === " ";
    const step = picks ? [0, 0] : ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const point = this.#moveCursor(this.#cursor[0] + step[0], this.#cursor[1] + step[1]);
    if (picks) this.onPick?.(point);
  }

  /**
   * @param {MouseEvent} event
   * @returns {void}
   */
  #touch(event) {
    const box = this.#picture.getBoundingClientRect();
    const margin = this.#margin();
    /** @type {(pixels: number) => number} */
    const line = (pixels) => Math.round((pixels / box.width) * (this.#diagram.size - 1 + 2 * margin) - margin);
    const point = this.#moveCursor(line(event.clientX - box.left), line(event.clientY - box.top));
    this.onPick?.(point);
  }
}
