// The key arrives once, after the # of an address. The phone keeps it only when the table has taken it.

import { at } from "./address.js";
import { isPassing, json, key, request, role } from "./api.js";
import { toast } from "./notices.js";
import { keep, recall } from "./saved.js";
import { pause } from "./store.js";
import { say } from "./words.js";

const RETRY_MS = 2000;

/**
 * Asks until the table answers. If the key fits and the table does not know the date, it is told.
 * @param {string} candidate
 * @returns {Promise<boolean>}
 */
async function fits(candidate) {
  key.set(candidate);
  // A header can hold nothing else, and no key has anything else.
  while (/^[ -~]+$/.test(candidate)) {
    try {
      const access = await json("/api/access");
      const now = new Date(Date.now() - 60_000 * new Date().getTimezoneOffset()).toISOString();
      const today = { date: now.slice(0, 10), time: now.slice(11, 16) };
      role.set(access.role ?? "");
      if (access.needs_date && access.role !== "player") request("/api/date", "POST", today).catch(console.warn);
      return true;
    } catch (error) {
      if (!isPassing(error)) break;
      await pause(RETRY_MS);
    }
  }
  return false;
}

/** @returns {string} */
export function keyInAddress() {
  return new URLSearchParams(location.hash.slice(1)).get("key") ?? "";
}

/**
 * The key is taken out of the address, so that a shared link does not carry it.
 * @returns {Promise<void>}
 */
export async function takeKey() {
  // On its way to a secure page, it stays off the air.
  if (keyInAddress() && !isSecureContext && location.pathname === at("/film")) return;
  const given = keyInAddress() || recall("sessionStorage", "untried-key");
  history.replaceState(null, "", location.pathname + location.search);
  if (given) {
    keep("sessionStorage", "untried-key", given);
    const isRight = await fits(given);
    keep("sessionStorage", "untried-key", "");
    if (isRight) return keep("localStorage", "key", given);
    toast(say("The key in that link is not this table's"), true);
  }
  if (await fits(recall("localStorage", "key"))) return;
  forgetKey();
}

/** @returns {void} */
export function forgetKey() {
  keep("localStorage", "key", "");
  key.set("");
  role.set("");
}

/**
 * A key that was typed. If it is not the director's, the page keeps the one that it had.
 * @param {string} typed
 * @returns {Promise<boolean>}
 */
export async function takeDirectorsKey(typed) {
  const isRight = (await fits(typed)) && role.value === "director";
  if (isRight) keep("localStorage", "key", typed);
  else await takeKey();
  return isRight;
}
