// Building the page. Text is only ever added as text, so nothing that a player types can become markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function html(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  fill(element, ...children);
  return Object.assign(element, properties);
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {Child[]} children
 * @returns {SVGElement}
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children, leaving out those that are nothing.
 * @param {Element} element
 * @param {Child[]} children
 * @returns {void}
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * Sets text only if it differs, so that a screen reader does not repeat it.
 * @param {Element} element
 * @param {string} text
 * @returns {void}
 */
export function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {string} selector
 * @returns {Element}
 */
export function part(selector) {
  const found = document.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

let toastTimer = 0;

/**
 * Shows news, or an error's cause, for a few seconds.
 * @param {unknown} news
 * @returns {void}
 */
export function toast(news) {
  const text = news instanceof Error ? news.message : String(news);
  say(part("#toast"), text.charAt(0).toUpperCase() + text.slice(1));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => say(part("#toast"), ""), 5000);
}

/**
 * A button whose failure is shown.
 * @param {string} label
 * @param {() => unknown} action
 * @param {Partial<HTMLButtonElement>} [properties]
 * @returns {HTMLButtonElement}
 */
export function button(label, action, properties = {}) {
  const onclick = () => Promise.resolve().then(action).catch(toast);
  return html("button", { type: "button", onclick, ...properties }, label);
}

/**
 * @param {string} title
 * @param {Child[]} children
 * @returns {HTMLElement}
 */
export function card(title, ...children) {
  return html("section", { className: "card", ariaLabel: title }, html("h2", {}, title), ...children);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @returns {HTMLLabelElement}
 */
export function labelled(label, control) {
  control.ariaLabel = label;
  return html("label", {}, html("span", {}, label), control);
}
