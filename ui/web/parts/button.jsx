// Buttons that change something. One acts at a time, once, and as its label said.

import { useEffect, useRef, useState } from "preact/hooks";

import { report } from "../state/notices.js";
import { pause, Store } from "../state/store.js";

/** @import { ComponentChildren, VNode } from "preact" */

/** A second tap comes sooner than this, and nobody reads a new label and presses it so soon. */
export const REACTION_MS = 450;

const isActing = new Store(false);

/**
 * Runs an action unless another is under way or has only just begun, and shows its failure.
 * @param {() => unknown} action
 * @returns {Promise<void>}
 */
export async function act(action) {
  if (isActing.value) return;
  isActing.set(true);
  await Promise.all([Promise.resolve().then(action).catch(report), pause(REACTION_MS)]);
  isActing.set(false);
}

/**
 * @typedef {object} ButtonProps
 * @property {string} label
 * @property {() => unknown} onPress
 * @property {string} [kind] A class, such as "primary".
 * @property {string} [beside] The labels around it, if a change in those could move it under a finger.
 * @property {string} [title]
 * @property {boolean} [disabled]
 */

/**
 * A button that takes no press until its label has been there long enough to be read.
 * @param {ButtonProps & {waits?: boolean}} props
 * @returns {VNode}
 */
export function SteadyButton({ label, onPress, kind, beside = "", title, disabled, waits }) {
  const meaning = label + beside;
  const [read, setRead] = useState("");
  const touched = useRef("");
  useEffect(() => {
    const timer = setTimeout(() => setRead(meaning), REACTION_MS);
    return () => clearTimeout(timer);
  }, [meaning]);

  const isReady = read === meaning && !waits;
  /** @type {(event: MouseEvent) => void} */
  const press = (event) => {
    const isByKeyboard = event.detail === 0;
    if (isReady && (isByKeyboard || touched.current === meaning)) onPress();
  };
  return (
    <button
      type="button"
      class={kind}
      title={title}
      disabled={disabled}
      aria-disabled={!isReady}
      onPointerDown={() => (touched.current = meaning)}
      onClick={press}
    >
      {label}
    </button>
  );
}

/**
 * @param {ButtonProps} props
 * @returns {VNode}
 */
export function Button(props) {
  return <SteadyButton {...props} waits={isActing.use()} onPress={() => act(props.onPress)} />;
}

/**
 * @param {{children: ComponentChildren}} props
 * @returns {VNode}
 */
export function Submit({ children }) {
  return (
    <button class="primary" aria-disabled={isActing.use()}>
      {children}
    </button>
  );
}
