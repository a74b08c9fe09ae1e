import { useLayoutEffect, useRef } from "preact/hooks";

/** @import { VNode } from "preact" */

const SMALLEST_PX = 12;

/** Below this, breaking a long word is better than making all the type smaller. */
const SMALLEST_UNBROKEN_PX = 28;

/**
 * @param {HTMLElement} box
 * @param {HTMLElement} text
 * @returns {number} The largest size at which the text fits, which it is left at.
 */
function grow(box, text) {
  let [fits, spills] = [SMALLEST_PX, box.clientHeight];
  while (spills - fits > 1) {
    const size = Math.floor((fits + spills) / 2);
    text.style.fontSize = `${size}px`;
    if (text.offsetHeight <= box.clientHeight && text.scrollWidth <= text.clientWidth) fits = size;
    else spills = size;
  }
  text.style.fontSize = `${fits}px`;
  return fits;
}

/**
 * @param {HTMLElement} box
 * @returns {void}
 */
function fit(box) {
  const text = /** @type {HTMLElement} */ (box.firstElementChild);
  text.classList.remove("broken");
  if (grow(box, text) >= SMALLEST_UNBROKEN_PX) return;
  text.classList.add("broken");
  grow(box, text);
}

/**
 * A message in the largest type that its place has room for.
 * @param {import("../types.js").Table["message"]} props
 * @returns {VNode}
 */
export function FittedMessage({ tone, headline, detail }) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (box.current);
    const observer = new ResizeObserver(() => fit(element));
    fit(element);
    observer.observe(element);
    return () => observer.disconnect();
  }, [headline, detail]);
  return (
    <div class={`fitted ${tone}`} ref={box}>
      <div role="status">
        <h1>{headline}</h1>
        <p>{detail}</p>
      </div>
    </div>
  );
}
