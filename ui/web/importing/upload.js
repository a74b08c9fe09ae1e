// Sends a file of any size. Only the older kind of request says how far it has got.

import { addressOf, Failure, key, noAnswer } from "../state/api.js";

const STALL_MS = 30_000;

/**
 * Throws Failure.
 * @param {string} path
 * @param {File} file
 * @param {(bytes: number) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<{id: string}>}
 */
export function upload(path, file, onProgress, signal) {
  const sending = new XMLHttpRequest();
  const abort = () => sending.abort();
  let timer = setTimeout(abort, STALL_MS);
  signal.addEventListener("abort", abort);
  sending.open("POST", addressOf(path));
  sending.responseType = "json";
  sending.setRequestHeader("Authorization", `Bearer ${key.value}`);
  sending.upload.onprogress = ({ loaded }) => {
    clearTimeout(timer);
    timer = setTimeout(abort, STALL_MS);
    onProgress(loaded);
  };
  return new Promise((resolve, reject) => {
    sending.onloadend = () => {
      clearTimeout(timer);
      signal.removeEventListener("abort", abort);
      if (sending.status === 200) resolve(sending.response);
      else reject(new Failure(sending.response?.error ?? noAnswer(), sending.status));
    };
    sending.send(file);
  });
}
