import { useLayoutEffect } from "preact/hooks";

import { say } from "../state/words.js";

/** @import { ComponentChildren, VNode } from "preact" */

/**
 * Steps through a game's moves, by touch or by the arrow keys.
 * @param {{at: number, first: number, last: number, onStep: (at: number) => void, children?: ComponentChildren}} props
 *   Children take the place of the buttons for the first and last moves.
 * @returns {VNode}
 */
export function Stepper({ at, first, last, onStep, children }) {
  /** @type {(to: number) => void} */
  const step = (to) => onStep(Math.max(first, Math.min(last, to)));
  useLayoutEffect(() => {
    /** @type {(event: KeyboardEvent) => void} */
    const press = (event) => {
      const moves = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const isTyping = event.target instanceof Element && event.target.matches("input, select");
      if (moves && !isTyping && !event.defaultPrevented) step(at + moves);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  /** @type {(name: string, sign: string, to: number) => VNode} */
  const button = (name, sign, to) => (
    <button type="button" class="sign" aria-label={name} onClick={() => step(to)}>
      {sign}
    </button>
  );
  return (
    <div class="stepper">
      {!children && button(say("First move"), "«", first)}
      {button(say("Previous move"), "‹", at - 1)}
      <input
        type="range"
        aria-label={say("Move number")}
        min={first}
        max={last}
        value={at}
        onInput={(event) => step(Number(event.currentTarget.value))}
      />
      {button(say("Next move"), "›", at + 1)}
      {children ?? button(say("Last move"), "»", last)}
    </div>
  );
}
