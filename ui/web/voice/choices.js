// What this phone is to say, as it was last chosen here.

import { keep, recall } from "../state/saved.js";
import { Store } from "../state/store.js";

const USUAL = { voice: false, moves: true, prompts: true, count: true, tick: false };

/** @typedef {keyof typeof USUAL} Choice */

/** @returns {typeof USUAL} */
function recalled() {
  const chosen = { ...USUAL };
  for (const name of /** @type {Choice[]} */ (Object.keys(USUAL))) {
    const kept = recall("localStorage", `speak-${name}`);
    if (kept) chosen[name] = kept === "true";
  }
  return chosen;
}

export const choices = new Store(recalled());

/**
 * @param {Choice} name
 * @returns {void}
 */
export function toggle(name) {
  keep("localStorage", `speak-${name}`, String(!choices.value[name]));
  choices.set({ ...choices.value, [name]: !choices.value[name] });
}
