// This phone's language, and the page's words in it. They come from the same catalogues as the display's.

import { keep, recall } from "./saved.js";

/** @typedef {{language: string, languages: [string, string][], words: Record<string, string[]>}} Catalogue */

const PATIENCE_MS = 8000;
const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"];

/** The languages that this phone would like, the best first: the one chosen here, and then the browser's own. */
const wishes = [recall("localStorage", "language"), ...navigator.languages].filter(Boolean);

/** Compares two names, with "Table 2" before "Table 10". */
export const IN_ORDER = new Intl.Collator(undefined, { numeric: true }).compare;

/** It is loaded before any page is drawn. */
export const catalogue = /** @type {Catalogue} */ ({ language: "en", languages: [], words: {} });

/**
 * If they do not come, the page goes on in English.
 * @returns {Promise<void>}
 */
export async function loadWords() {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), PATIENCE_MS);
  try {
    const response = await fetch(`/words.json?lang=${encodeURIComponent(wishes.join())}`, { signal: abort.signal });
    if (response.ok) Object.assign(catalogue, await response.json());
  } catch (error) {
    console.warn(error);
  }
  document.documentElement.lang = catalogue.language;
}

/**
 * @param {string} language
 * @returns {void}
 */
export function chooseLanguage(language) {
  keep("localStorage", "language", language);
  location.reload();
}

/**
 * The same address, for an answer in this phone's language.
 * @param {string} path
 * @returns {string}
 */
export function inLanguage(path) {
  if (catalogue.language === "en" || /[?&]lang=/.test(path)) return path;
  return `${path}${path.includes("?") ? "&" : "?"}lang=${catalogue.language}`;
}

/**
 * @param {number} value
 * @returns {string}
 */
export function numeral(value) {
  return value.toLocaleString(catalogue.language, { useGrouping: false });
}

/**
 * @param {string[]} items
 * @returns {string}
 */
export function listed(items) {
  return new Intl.ListFormat(catalogue.language, { style: "narrow" }).format(items);
}

/**
 * @param {string} date Such as "2026-03-14".
 * @returns {string}
 */
export function dateInWords(date) {
  const day = new Date(date);
  const locale = catalogue.language === "en" ? "en-GB" : catalogue.language;
  return isNaN(day.getTime()) ? date : day.toLocaleDateString(locale, { dateStyle: "medium", timeZone: "UTC" });
}

/**
 * @param {string} text
 * @param {(string | number)[]} values
 * @returns {string}
 */
function filled(text, values) {
  let next = 0;
  return text.replace(/\{(\d*)\}/g, (_, index) => {
    const value = values[index ? Number(index) : next++];
    return typeof value === "number" ? numeral(value) : value;
  });
}

/**
 * A whole sentence or label, with `{}` for each value, or `{0}` and `{1}`.
 * @param {string} english
 * @param {...(string | number)} values
 * @returns {string}
 */
export function say(english, ...values) {
  return filled(catalogue.words[english]?.[0] ?? english, values);
}

/**
 * The same, where the first value is a count.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {...(string | number)} values
 * @returns {string}
 */
export function sayCounted(one, many, count, ...values) {
  const forms = catalogue.words[one] ?? [one, many];
  const rules = new Intl.PluralRules(catalogue.words[one] ? catalogue.language : "en");
  const used = PLURAL_FORMS.filter((form) => rules.resolvedOptions().pluralCategories.some((each) => each === form));
  return filled(forms[Math.min(used.indexOf(rules.select(count)), forms.length - 1)], [count, ...values]);
}
