import { base } from "./address.js";
import { Store } from "./store.js";
import { inLanguage, say } from "./words.js";

const PATIENCE_MS = 15_000;

/** The table's key, or nothing for someone who may only watch. */
export const key = new Store("");

/** Whose key that is, in a tournament: "player" or "director". */
export const role = new Store("");

/**
 * A hook for whether this page may change games and their terms.
 * @returns {boolean}
 */
export function useMayMend() {
  const [given, whose] = [key.use(), role.use()];
  return Boolean(given) && whose !== "player";
}

/** @returns {Record<string, string>} */
export function keyHeaders() {
  return key.value ? { Authorization: `Bearer ${key.value}` } : {};
}

/** A request that failed. Its status is 0 if there was no answer. */
export class Failure extends Error {
  /**
   * @param {string} cause
   * @param {number} status
   */
  constructor(cause, status) {
    super(cause);
    this.status = status;
  }
}

/** @returns {string} */
export function noAnswer() {
  return say("Kiroku did not answer. Check the Wi-Fi, and try again");
}

/**
 * Where to ask this table for something, in this phone's language.
 * @param {string} path
 * @returns {string}
 */
export function addressOf(path) {
  return inLanguage(base + path);
}

/**
 * @param {unknown} error
 * @returns {number}
 */
export function statusOf(error) {
  return error instanceof Failure ? error.status : 0;
}

/**
 * @param {unknown} error
 * @returns {string}
 */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Whether asking again later may help.
 * @param {unknown} error
 * @returns {boolean}
 */
export function isPassing(error) {
  return [0, 429].includes(statusOf(error)) || statusOf(error) >= 500;
}

/**
 * @param {Response} response
 * @returns {Promise<File>}
 */
async function fileIn(response) {
  const [, name = ""] = response.headers.get("Content-Disposition")?.split("''") ?? [];
  const blob = await response.blob();
  return new File([blob], decodeURIComponent(name), { type: blob.type });
}

/**
 * Throws Failure.
 * @param {string} path
 * @param {string} [method]
 * @param {object} [body] Anything but a Blob goes as JSON.
 * @param {number} [patience] In milliseconds.
 * @returns {Promise<File>} It has the name that the server gives it, if any.
 */
export async function request(path, method = "GET", body = undefined, patience = PATIENCE_MS) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), patience);
  try {
    const sent = body instanceof Blob ? body : JSON.stringify(body);
    const response = await fetch(addressOf(path), { method, headers: keyHeaders(), body: sent, signal: abort.signal });
    if (response.ok) return await fileIn(response);
    const { error } = await response.json();
    throw new Failure(
      response.status === 401 ? say("This phone's key no longer fits the table") : error,
      response.status,
    );
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(noAnswer(), 0);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {string} path
 * @param {string} [method]
 * @param {object} [body]
 * @param {number} [patience]
 * @returns {Promise<any>}
 */
export async function json(path, method, body, patience) {
  return JSON.parse(await (await request(path, method, body, patience)).text());
}
