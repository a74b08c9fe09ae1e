import { Store } from "./store.js";

const PATIENCE_MS = 15_000;

/** The table's key, or nothing for someone who may only watch. */
export const key = new Store("");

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

/**
 * @param {unknown} error
 * @returns {number}
 */
export function statusOf(error) {
  return error instanceof Failure ? error.status : 0;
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
 * Throws Failure.
 * @param {string} path
 * @param {string} [method]
 * @param {object} [body]
 * @returns {Promise<Blob>}
 */
export async function request(path, method = "GET", body = undefined) {
  const headers = key.value ? { Authorization: `Bearer ${key.value}` } : undefined;
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
  try {
    const response = await fetch(path, { method, headers, body: JSON.stringify(body), signal: abort.signal });
    if (response.ok) return await response.blob();
    const { error } = await response.json();
    throw new Failure(response.status === 401 ? "This phone's key no longer fits the table" : error, response.status);
  } catch (error) {
    throw error instanceof Failure ? error : new Failure("Kiroku did not answer. Check the Wi-Fi, and try again", 0);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {string} path
 * @param {string} [method]
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function json(path, method, body) {
  return JSON.parse(await (await request(path, method, body)).text());
}
