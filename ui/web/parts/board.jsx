import { useState } from "preact/hooks";

import { colourName, label } from "../go.js";
import { listed, say, sayCounted } from "../state/words.js";
import { Coordinates, Marks, Photo, Stones } from "./diagram.jsx";
import { pointNear, spotOf, wholeBoard } from "./geometry.js";

/** @import { VNode } from "preact" */
/** @import { Diagram } from "./diagram.jsx" */
/** @import { View } from "./geometry.js" */

/** @typedef {(point: string, touch?: {x: number, y: number, pixels: number}) => void} OnPick */

/** @type {Record<string, [number, number] | undefined>} */
const KEYS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Enter: [0, 0],
  " ": [0, 0],
};

/**
 * @param {{diagram: Diagram, view: View, onPick?: OnPick, children?: import("preact").ComponentChildren}} props
 * @returns {VNode}
 */
function Picture({ diagram, view, onPick, children }) {
  const wood = wholeBoard(diagram.frame.size, 2);
  /** @type {(event: MouseEvent & {currentTarget: Element}) => void} */
  const touch = ({ clientX, clientY, currentTarget }) => {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const x = view.x + ((clientX - left) / width) * view.span;
    const y = view.y + ((clientY - top) / width) * view.span;
    onPick?.(pointNear(x, y, diagram.frame), { x, y, pixels: width });
  };
  return (
    <svg aria-hidden="true" viewBox={`${view.x} ${view.y} ${view.span} ${view.span}`} onClick={touch}>
      <rect class="wood" x={wood.x} y={wood.y} width={wood.span} height={wood.span} />
      {diagram.photo ? <Photo {...diagram} /> : <Stones {...diagram} />}
      <Marks {...diagram} />
      {children}
    </svg>
  );
}

/**
 * A board, or a part of one, with no coordinates and no keys.
 * @param {{diagram: Diagram, name: string, view?: View, onPick?: OnPick}} props
 * @returns {VNode}
 */
export function SmallBoard({ diagram, name, view = wholeBoard(diagram.frame.size, 0.7), onPick }) {
  return (
    <div class="board" role="img" aria-label={name}>
      <Picture {...{ diagram, view, onPick }} />
    </div>
  );
}

/**
 * @param {string} point
 * @param {Diagram} diagram
 * @returns {string}
 */
function pointInWords(point, { frame, stones, faint, wanted }) {
  const [name, stone] = [label(point, frame), stones.get(point)];
  if (!stone) return say("{}, empty", name);
  if (wanted?.includes(point)) return say("{}, {}, to be placed", name, colourName(stone));
  return faint?.includes(point) ? say("{}, {}, dead", name, colourName(stone)) : listed([name, colourName(stone)]);
}

/**
 * A Go board. The arrow keys explore it, and Enter picks a point as a touch does.
 * @param {{diagram: Diagram, zoom?: View, onPick?: OnPick}} props
 * @returns {VNode}
 */
export function Board({ diagram, zoom, onPick }) {
  const { frame, stones, photo } = diagram;
  const view = zoom ?? wholeBoard(frame.size);
  const [cursor, setCursor] = useState("");
  const [x, y] = cursor ? spotOf(cursor, frame) : [0, 0];

  /** @type {(event: KeyboardEvent) => void} */
  const press = (event) => {
    const step = KEYS[event.key];
    if (!step) return;
    event.preventDefault();
    const point = pointNear(x + step[0], y + step[1], frame);
    setCursor(point);
    if (!event.key.startsWith("Arrow")) onPick?.(point);
  };
  return (
    <div
      class="board"
      role="application"
      tabIndex={0}
      aria-label={sayCounted(
        "Go board, {1} by {1}, with {0} stone. The arrow keys go from point to point.",
        "Go board, {1} by {1}, with {0} stones. The arrow keys go from point to point.",
        stones.size,
        frame.size,
      )}
      onKeyDown={press}
    >
      <Picture {...{ diagram, view, onPick }}>
        <Coordinates size={frame.size} view={view} isBacked={Boolean(zoom || photo)} />
        <rect class="cursor" x={x - 0.5} y={y - 0.5} width="1" height="1" rx="0.15" />
      </Picture>
      <span class="unseen" aria-live="polite">
        {cursor && pointInWords(cursor, diagram)}
      </span>
    </div>
  );
}
