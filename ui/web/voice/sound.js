// All that the page says and ticks while it is open: the table's changes and its clock, as far as they are chosen.

import { play } from "../filming/tunes.js";
import { connection, mainFeed } from "../state/feed.js";
import { Store } from "../state/store.js";
import { table } from "../state/table.js";
import { say } from "../state/words.js";
import { choices } from "./choices.js";
import { Narrator } from "./narrator.js";
import { hasNewMove } from "./news.js";
import { Speaker } from "./speaker.js";
import { Timekeeper } from "./timekeeper.js";
import { hasSpeech } from "./voices.js";

const LOOK_EVERY_MS = 100;
const TICK = [{ hertz: 1800, seconds: 0.02 }];

/** A browser makes no sound until it is asked to during a tap. */
export const needsTap = new Store(true);

export const voiceHasFailed = new Store(false);

const speaker = new Speaker((error) => {
  if (error === "not-allowed") needsTap.set(true);
  else voiceHasFailed.set(error !== "");
});
const narrator = new Narrator(speaker);
const timekeeper = new Timekeeper(speaker);

/** @type {AudioContext | undefined} */
let audio;

/** @type {typeof table.value} The table, once the present connection has told of it. */
let known;

/** @returns {boolean} */
function isSpeaking() {
  return hasSpeech && choices.value.voice && !needsTap.value;
}

/**
 * @param {boolean} [isNewMove]
 * @returns {void}
 */
function update(isNewMove = false) {
  const { moves, prompts, count } = choices.value;
  const now = isSpeaking() ? known : undefined;
  const isHeardFrom = performance.now() - mainFeed.knownUntil() < LOOK_EVERY_MS;
  narrator.tellMove(moves ? now : undefined, isNewMove);
  // Through a gap in the connection, the narrator remembers what it has told.
  if (known || !isSpeaking()) narrator.tellMessage(prompts ? now : undefined);
  timekeeper.look(count && isHeardFrom ? now : undefined);
  speaker.speak();
}

/** @returns {void} */
function onTable() {
  const isNewMove = Boolean(known && table.value && hasNewMove(known, table.value));
  known = table.value;
  if (isNewMove && choices.value.tick && audio) play(audio, TICK);
  update(isNewMove);
}

/**
 * @param {boolean} isLost
 * @returns {void}
 */
function onGap(isLost) {
  known = undefined;
  speaker.hush();
  if (isLost && isSpeaking()) speaker.set("alarm", { sentences: [say("The connection is lost. Trying again…")] });
  update();
}

/**
 * Makes the first sounds, which a browser allows only now.
 * @param {boolean} wasSpeaking
 * @returns {void}
 */
function onTap(wasSpeaking) {
  if (choices.value.tick) (audio ??= new AudioContext()).resume();
  if (needsTap.value) needsTap.set(false);
  if (!isSpeaking()) speaker.hush();
  else if (!wasSpeaking) speaker.set("greeting", { sentences: [say("The voice is on")] });
  update();
}

/**
 * @param {AbortSignal} signal Ends it.
 * @returns {void}
 */
export function makeSound(signal) {
  let wasLost = connection.value.isLost;
  let wasSpeaking = false;
  known = wasLost ? undefined : table.value;
  const stops = [
    table.listen(onTable),
    connection.listen(() => {
      const { isLost } = connection.value;
      if (!isLost || !wasLost) onGap(isLost);
      wasLost = isLost;
    }),
  ];
  const timer = setInterval(() => update(), LOOK_EVERY_MS);
  addEventListener("click", () => (wasSpeaking = isSpeaking()), { signal, capture: true });
  addEventListener("click", () => onTap(wasSpeaking), { signal });
  document.addEventListener("visibilitychange", () => document.hidden && onGap(false), { signal });
  signal.addEventListener("abort", () => {
    for (const stop of stops) stop();
    clearInterval(timer);
    onGap(false);
  });
}
