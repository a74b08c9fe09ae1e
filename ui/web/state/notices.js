// What is said, or asked, on top of the page.

import { messageOf } from "./api.js";
import { Store } from "./store.js";

/**
 * @typedef {object} Question
 * @property {string} text
 * @property {string} yes The label of the button that agrees.
 * @property {string} [no] That of a second choice, besides Cancel.
 * @property {string} [detail]
 */

/**
 * @template T
 * @typedef {{text: string, detail?: string, answers: {label: string, value: T, kind?: string}[]}} Choice
 */

export const news = new Store({ text: "", isBad: false });

/** @type {Store<(Choice<any> & {answer: (value?: any) => void}) | undefined>} */
export const question = new Store(/** @type {any} */ (undefined));

let timer = 0;

addEventListener("popstate", () => question.value?.answer());

/**
 * @param {string} text
 * @param {boolean} [isBad]
 * @returns {void}
 */
export function toast(text, isBad = false) {
  news.set({ text, isBad });
  clearTimeout(timer);
  timer = setTimeout(() => news.set({ text: "", isBad }), isBad ? 7000 : 3500);
}

/**
 * @param {unknown} error
 * @returns {void}
 */
export function report(error) {
  toast(messageOf(error), true);
}

/**
 * @template T
 * @param {Choice<T>} choice
 * @returns {Promise<T | undefined>} Nothing if it is cancelled.
 */
export function choose(choice) {
  return new Promise((resolve) => {
    /** @type {(value?: T) => void} */
    const answer = (value) => {
      question.set(undefined);
      resolve(value);
    };
    question.set({ ...choice, answer });
  });
}

/**
 * @param {Question} asked
 * @returns {Promise<boolean | undefined>} Nothing if it is cancelled.
 */
export function ask({ text, detail, yes, no }) {
  const refusal = no ? [{ label: no, value: false }] : [];
  return choose({ text, detail, answers: [...refusal, { label: yes, value: true, kind: "primary" }] });
}
