// Hooks that load something from the server, and keep trying until it answers.

import { useEffect, useRef, useState } from "preact/hooks";

import { isPassing, json, request } from "./api.js";
import { connection } from "./feed.js";
import { useTableOf } from "./table.js";

const RETRY_MS = 1500;
const POLL_MS = 1500;

/**
 * @template T
 * @typedef {object} Loaded
 * @property {T} [value] It stays while a newer one is on its way.
 * @property {Error} [error]
 * @property {string} [path] Where those came from.
 * @property {(value?: T) => void} reload Shows `value` meanwhile, if there is one.
 */

/**
 * @template T
 * @param {(path: string) => Promise<T>} load
 * @param {string} path Nothing is loaded for an empty one.
 * @param {unknown} version It is loaded again when this changes, and after a gap in the connection.
 * @returns {Loaded<T>}
 */
function useLoaded(load, path, version) {
  const [state, setState] = useState(/** @type {Omit<Loaded<T>, "reload">} */ ({}));
  const [tries, setTries] = useState(0);
  const tickets = useRef({ issued: 0, shown: 0 }).current;
  const { openings } = connection.use();
  const tryAgain = () => setTries((count) => count + 1);

  useEffect(() => {
    const ticket = ++tickets.issued;
    /** @type {(outcome: {value?: T, error?: Error}) => void} */
    const settle = (outcome) => {
      if (ticket < tickets.shown) return;
      tickets.shown = ticket;
      const willRetry = outcome.error && isPassing(outcome.error);
      setState((old) => ({ ...(willRetry && old.path === path && old), ...outcome, path }));
      if (willRetry) setTimeout(() => ticket === tickets.issued && tryAgain(), RETRY_MS);
    };
    if (!path) settle({});
    else
      load(path).then(
        (value) => settle({ value }),
        (error) => settle({ error }),
      );
  }, [path, version, tries, openings]);

  /** @type {Loaded<T>["reload"]} */
  const reload = (value) => {
    tickets.shown = tickets.issued + 1;
    if (value) setState({ value, path });
    tryAgain();
  };
  return { ...state, reload };
}

/**
 * @param {string} path
 * @param {unknown} [version]
 * @returns {Loaded<any>}
 */
export function useJson(path, version) {
  return useLoaded(json, path, version);
}

/**
 * @param {string} path
 * @param {unknown} [version]
 * @returns {Loaded<File>}
 */
export function useBlob(path, version) {
  return useLoaded(request, path, version);
}

/**
 * JSON that is loaded again and again.
 * @param {string} path
 * @returns {Loaded<any>}
 */
export function usePolled(path) {
  const [round, setRound] = useState(0);
  const loaded = useJson(path, round);
  useEffect(() => {
    const timer = setTimeout(() => setRound((count) => count + 1), POLL_MS);
    return () => clearTimeout(timer);
  }, [loaded.value, loaded.error]);
  return loaded;
}

/**
 * A picture that needs the key, and so cannot simply be linked to.
 * @param {Blob | undefined} blob
 * @returns {string | undefined} Its address.
 */
export function useAddressOf(blob) {
  const [made, setMade] = useState({ blob, url: "" });
  useEffect(() => {
    const url = blob ? URL.createObjectURL(blob) : "";
    setMade({ blob, url });
    return () => setTimeout(() => URL.revokeObjectURL(url), RETRY_MS);
  }, [blob]);
  return (made.blob === blob && made.url) || undefined;
}

/**
 * A game, kept up to date for as long as it is on the table.
 * @param {string} id
 * @returns {Loaded<import("../types.js").Game>}
 */
export function useGame(id) {
  return useJson(`/api/games/${id}`, useTableOf(id)?.revision);
}
