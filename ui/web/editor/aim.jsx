// Choosing a point with a finger. The first touch magnifies the board, and later ones correct the choice.

import { useRef, useState } from "preact/hooks";

import { Board } from "../parts/board.jsx";
import { REACTION_MS } from "../parts/button.jsx";
import { magnified, showing, wholeBoard } from "../parts/geometry.js";

/** @import { VNode } from "preact" */
/** @import { View } from "../parts/geometry.js" */

/**
 * @typedef {object} Aim
 * @property {string} point Empty while none is chosen.
 * @property {View} [zoom]
 * @property {import("../parts/board.jsx").OnPick} pick
 * @property {() => void} clear
 */

/** A choice keeps its neighbours in view, clear of the coordinates. */
const ROOM = 1.9;

/**
 * @param {import("../types.js").Frame} frame
 * @returns {Aim}
 */
export function useAim(frame) {
  const [aim, setAim] = useState(/** @type {{point: string, zoom?: View}} */ ({ point: "" }));
  const movedAt = useRef(-Infinity);
  /** @type {Aim["pick"]} */
  const pick = (point, touch) => {
    // The second half of a double tap was aimed at the board as it was before.
    if (touch && performance.now() - movedAt.current < REACTION_MS) return;
    const whole = wholeBoard(frame.size);
    const view = aim.zoom ?? (touch ? magnified(whole, touch) : whole);
    const zoom = view === whole ? undefined : showing(view, point, frame, ROOM);
    if (zoom?.x !== aim.zoom?.x || zoom?.y !== aim.zoom?.y) movedAt.current = performance.now();
    setAim({ point, zoom });
  };
  return { ...aim, pick, clear: () => setAim({ point: "" }) };
}

/**
 * @param {{aim: Aim, diagram: import("../parts/diagram.jsx").Diagram}} props
 * @returns {VNode}
 */
export function AimedBoard({ aim, diagram }) {
  return (
    <div class="stage">
      <Board diagram={{ ...diagram, chosen: aim.point }} zoom={aim.zoom} onPick={aim.pick} />
    </div>
  );
}
