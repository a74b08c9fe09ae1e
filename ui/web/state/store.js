import { useLayoutEffect, useReducer } from "preact/hooks";

/**
 * A value that outlasts any one component.
 * @template T
 */
export class Store {
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /** @param {T} value */
  constructor(value) {
    this.value = value;
  }

  /**
   * @param {T} value
   * @returns {void}
   */
  set(value) {
    this.value = value;
    for (const listener of this.#listeners) listener();
  }

  /**
   * @param {() => void} listener It is called whenever the value is set.
   * @returns {() => void} Stops that.
   */
  listen(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /**
   * A hook: the component is drawn again whenever the value is set.
   * @returns {T}
   */
  use() {
    const [, redraw] = useReducer((/** @type {number} */ count) => count + 1, 0);
    useLayoutEffect(() => this.listen(() => redraw(undefined)), []);
    return this.value;
  }
}

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
