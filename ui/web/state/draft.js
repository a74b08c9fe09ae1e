import { useState } from "preact/hooks";

import { keep, recall } from "./saved.js";

/**
 * @param {string} name
 * @returns {boolean}
 */
export function hasDraft(name) {
  return recall("sessionStorage", `draft-${name}`) !== "";
}

/**
 * A hook for what has been typed and not saved. It outlasts leaving the page, and a phone that reloads it on waking.
 * @template T
 * @param {string} name
 * @returns {[T | undefined, (draft?: T) => void]}
 */
export function useDraft(name) {
  const [text, setText] = useState(() => recall("sessionStorage", `draft-${name}`));
  /** @type {(draft?: T) => void} */
  const setDraft = (draft) => {
    const written = draft ? JSON.stringify(draft) : "";
    keep("sessionStorage", `draft-${name}`, written);
    setText(written);
  };
  return [text ? JSON.parse(text) : undefined, setDraft];
}
