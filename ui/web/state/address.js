// The address says what is shown. Following a link changes it without loading the page again.

import { Store } from "./store.js";

/**
 * @param {string} path
 * @returns {string}
 */
function baseOf(path) {
  return /^\/tables\/(?!\/).+?(?=\/|$)/.exec(path)?.[0] ?? "";
}

/** What comes before every path at a phone's table. Going to another table loads the page again. */
export const base = baseOf(location.pathname);

/** Empty at the machine's own table. */
export const tableName =
  new URLSearchParams(`name=${base.slice("/tables/".length).replace(/[+&]/g, encodeURIComponent)}`).get("name") ?? "";

/** The front of a machine that only serves phones. */
export const IS_HOST = document.documentElement.dataset.role === "host" && !base;

export const address = new Store(new URL(location.href));

/**
 * The address of one of this table's pages.
 * @param {string} path
 * @returns {string}
 */
export function at(path) {
  return base + path;
}

/**
 * @param {string} path One of this table's pages.
 * @returns {void}
 */
export function go(path) {
  if (at(path) !== location.pathname + location.search) history.pushState(null, "", at(path));
  address.set(new URL(location.href));
  scrollTo(0, 0);
}

/**
 * Changes the address's query in place. A field that is empty is left out.
 * @param {Record<string, string>} fields
 * @returns {void}
 */
export function setQuery(fields) {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(fields)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  history.replaceState(null, "", url);
  address.set(url);
}

addEventListener("popstate", () => address.set(new URL(location.href)));

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link || link.pathname.startsWith("/api/") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (link.origin !== location.origin || baseOf(link.pathname) !== base) return;
  event.preventDefault();
  go(link.pathname.slice(base.length) + link.search);
});
