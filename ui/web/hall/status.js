// What a hall says of itself.

import { json } from "../state/api.js";
import { pause, Store } from "../state/store.js";
import { say, sayCounted } from "../state/words.js";

const POLL_MS = 2000;

export const IS_HALL = document.documentElement.dataset.role === "hall";

export const hall = new Store({ broker: "", broker_failure: "", delay: 0, has_director: false, has_ogs: false });

/**
 * @param {number} delay
 * @returns {string}
 */
export function noTableYet(delay) {
  if (delay <= 0) return say("No table has reported yet.");
  return sayCounted(
    "No table has reported yet. The wall is {} second behind.",
    "No table has reported yet. The wall is {} seconds behind.",
    delay,
  );
}

/** @returns {Promise<void>} */
export async function followHall() {
  for (;;) {
    const status = document.hidden ? undefined : await json("/api/hall").catch(console.warn);
    if (status && JSON.stringify(status) !== JSON.stringify(hall.value)) hall.set(status);
    await pause(POLL_MS);
  }
}
