import { go } from "../state/address.js";
import { ask } from "../state/notices.js";
import { livePath, send, table } from "../state/table.js";
import { say } from "../state/words.js";

/**
 * Starts a lesson, and goes to it. A game in play is asked about first. Throws Failure.
 * @param {object} body
 * @param {string} [path] As for `send`.
 * @returns {Promise<void>}
 */
export async function startLesson(body, path) {
  const isInPlay = table.value && table.value.moves > 0 && !table.value.result;
  const question = { text: say("Save this game and start the lesson?"), yes: say("Start the lesson") };
  if (isInPlay && !(await ask(question))) return;
  await send(body, path);
  go(livePath());
}
