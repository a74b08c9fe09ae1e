// What the browser keeps for the page. Some refuse to keep anything, and the page then does without.

/** @typedef {"localStorage" | "sessionStorage"} Place */

/**
 * @param {Place} place
 * @param {string} name
 * @returns {string}
 */
export function recall(place, name) {
  try {
    return window[place].getItem(`kiroku-${name}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {Place} place
 * @param {string} name
 * @param {string} text
 * @returns {void}
 */
export function keep(place, name, text) {
  try {
    window[place].setItem(`kiroku-${name}`, text);
  } catch (error) {
    console.warn(error);
  }
}
