// The address says what is shown. Following a link changes it without loading the page again.

import { Store } from "./store.js";

export const address = new Store(new URL(location.href));

/**
 * @param {string} path
 * @returns {void}
 */
export function go(path) {
  if (path !== location.pathname + location.search) history.pushState(null, "", path);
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
  event.preventDefault();
  go(link.pathname + link.search);
});
