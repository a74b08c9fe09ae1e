// The layers of a drawn board.

import { areasIn, COLOURS, columnName, middleOf } from "../go.js";
import { spotOf, starPoints } from "./geometry.js";

/** @import { VNode } from "preact" */
/** @import { Colour, Frame, PerColour } from "../types.js" */
/** @import { View } from "./geometry.js" */

/**
 * Its points are the camera's, as in the API. They are drawn and named as Black saw them, as in the files.
 * @typedef {object} Diagram
 * @property {Frame} frame
 * @property {import("../go.js").Stones} stones
 * @property {string} [photo] The camera's picture, which takes the place of the wood and the stones.
 * @property {string} [last]
 * @property {string} [chosen]
 * @property {string[]} [faint] Dead stones.
 * @property {string[]} [wanted] Stones that are yet to be placed.
 * @property {string[]} [liberties]
 * @property {string[]} [crosses] Stones to lift.
 * @property {string[]} [halos] Places to look at.
 * @property {string[]} [alarms]
 * @property {string[]} [unseen] Points outside the camera's picture.
 * @property {PerColour<string[]>} [territory]
 */

/**
 * @param {{point: string, frame: Frame, kind?: string, radius: number}} props
 * @returns {VNode}
 */
function Disc({ point, frame, kind, radius }) {
  const [x, y] = spotOf(point, frame);
  return <circle class={kind} cx={x} cy={y} r={radius} data-point={point} />;
}

/**
 * @param {Diagram} props
 * @returns {VNode}
 */
export function Stones({ frame, stones, faint: dead = [], wanted = [] }) {
  const faint = [...dead, ...wanted];
  const end = frame.size - 1;
  const lines = Array.from({ length: frame.size }, (_, i) => `M0 ${i}H${end}M${i} 0V${end}`);
  return (
    <>
      <path class="lines" d={lines.join("")} />
      <rect class="lines edge" width={end} height={end} />
      {starPoints(frame.size).map(([x, y]) => (
        <circle class="star" cx={x} cy={y} r={0.06 + frame.size / 400} />
      ))}
      <g class="shadows" transform="translate(0.04 0.06)">
        {[...stones.keys()].map((point) => !faint.includes(point) && <Disc {...{ point, frame }} radius={0.48} />)}
      </g>
      {[...stones].map(([point, colour]) => (
        <Disc {...{ point, frame }} kind={`stone ${colour}${faint.includes(point) ? " faint" : ""}`} radius={0.48} />
      ))}
    </>
  );
}

/**
 * A move's picture has the camera's way up, and a margin of one cell.
 * @param {Diagram} props
 * @returns {VNode}
 */
export function Photo({ frame: { size, black_seat }, photo }) {
  const turn = `rotate(${90 * black_seat} ${(size - 1) / 2} ${(size - 1) / 2})`;
  return <image href={photo} x="-1" y="-1" width={size + 1} height={size + 1} transform={turn} />;
}

/**
 * One territory, with its size written on it.
 * @param {{area: string[], colour: Colour, diagram: Diagram}} props
 * @returns {VNode}
 */
function Territory({ area, colour, diagram: { frame, stones } }) {
  const bare = area.filter((point) => !stones.has(point));
  const middle = middleOf(bare.length > 0 ? bare : area);
  const [x, y] = spotOf(middle, frame);
  const half = frame.size > 13 ? 0.5 : 0.36;
  return (
    <g class={`owned ${colour}`}>
      {area.map((point) => (
        <Disc {...{ point, frame }} radius={0.15} />
      ))}
      <rect x={x - half} y={y - half} width={2 * half} height={2 * half} rx={half / 3} />
      <text class="size" x={x} y={y} font-size={(area.length > 99 ? 1 : 1.45) * half}>
        {area.length}
      </text>
    </g>
  );
}

/**
 * @param {Diagram} diagram
 * @returns {VNode}
 */
export function Marks(diagram) {
  const { frame, stones, photo, last, chosen, crosses = [], halos = [], alarms = [], unseen = [], territory } = diagram;
  /** @type {(points: string[], kind: string, radius: number) => VNode[]} */
  const discs = (points, kind, radius) => points.map((point) => <Disc {...{ point, frame, kind, radius }} />);
  return (
    <>
      <path class="out-of-view" d={unseen.map((point) => `M${spotOf(point, frame)}m-.5 -.5h1v1h-1z`).join("")} />
      {last && photo && discs([last], "halo", 0.72)}
      {last && !photo && stones.has(last) && !territory && discs([last], `last on-${stones.get(last)}`, 0.24)}
      {COLOURS.map((colour) =>
        areasIn(territory?.[colour] ?? []).map((area) => <Territory {...{ area, colour, diagram }} />),
      )}
      {discs(diagram.liberties ?? [], "liberty", 0.13)}
      {discs(halos, "halo", 0.5)}
      {discs(alarms, "halo alarm", 0.5)}
      {chosen && discs([chosen], "chosen", 0.46)}
      {crosses.map((point) => (
        <path class="cross" d={`M${spotOf(point, frame)}m-.24 -.24l.48 .48m0-.48l-.48 .48`} />
      ))}
    </>
  );
}

/**
 * They run along the edges of the view, wherever that is.
 * @param {{size: number, view: View, isBacked: boolean}} props
 * @returns {VNode}
 */
export function Coordinates({ size, view: { x, y, span }, isBacked }) {
  const band = 0.2 + span / 36;
  /** @type {(start: number) => number[]} */
  const linesFrom = (start) => [...Array(size).keys()].filter((i) => i > start + band && i < start + span - band);
  /** @type {(start: number) => number[]} */
  const edgesFrom = (start) => [start + band / 2, start + span - band / 2];
  return (
    <g class="coordinates" font-size={0.15 + span / 70}>
      {isBacked && <rect x={x} y={y} width={span} height={span} stroke-width={2 * band} />}
      {edgesFrom(y).map((edge) =>
        linesFrom(x).map((i) => (
          <text x={i} y={edge}>
            {columnName(i)}
          </text>
        )),
      )}
      {edgesFrom(x).map((edge) =>
        linesFrom(y).map((i) => (
          <text x={edge} y={i}>
            {size - i}
          </text>
        )),
      )}
    </g>
  );
}
