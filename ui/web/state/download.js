// A link cannot carry a key, so what only the director may have is fetched first, and then saved.

import { request, role } from "./api.js";
import { report } from "./notices.js";

/** A large library takes a Pi minutes to pack. */
export const PATIENCE_MS = 600_000;

/**
 * Throws Failure.
 * @param {string} path
 * @returns {Promise<void>}
 */
export async function download(path) {
  const file = await request(path, "GET", undefined, PATIENCE_MS);
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), PATIENCE_MS);
}

/** @returns {void} */
export function downloadWithKey() {
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (role.value !== "director" || link?.origin !== location.origin || !link.pathname.startsWith("/api/")) return;
    event.preventDefault();
    download(link.pathname + link.search).catch(report);
  });
}
