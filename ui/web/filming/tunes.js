// The phone as its table's buzzer. The table chooses the notes.

import { Feed } from "../state/feed.js";
import { Store } from "../state/store.js";

const VOLUME = 0.25;

/** A browser stays silent until its page has been touched. */
export const isMuted = new Store(false);

/**
 * @param {AudioContext} audio
 * @param {{hertz: number, seconds: number}[]} notes
 * @returns {void}
 */
export function play(audio, notes) {
  if (audio.state !== "running") return;
  const volume = new GainNode(audio, { gain: VOLUME });
  volume.connect(audio.destination);
  let at = audio.currentTime;
  for (const { hertz, seconds } of notes) {
    const tone = new OscillatorNode(audio, { frequency: hertz });
    tone.connect(volume);
    tone.start(at);
    tone.stop((at += seconds));
  }
}

/**
 * @param {AbortSignal} signal Ends it.
 * @returns {void}
 */
export function playTunes(signal) {
  const audio = new AudioContext();
  const note = () => isMuted.set(audio.state !== "running");
  note();
  audio.addEventListener("statechange", note, { signal });
  addEventListener("click", () => audio.resume(), { signal });
  signal.addEventListener("abort", () => audio.close());
  new Feed().follow("/api/tunes", { onEvent: (notes) => play(audio, notes), signal });
}
