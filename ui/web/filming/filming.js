// This device as its table's camera. It goes on while other pages are shown, and starts again after a reload.

import { takeKey } from "../state/access.js";
import { base } from "../state/address.js";
import { statusOf } from "../state/api.js";
import { keepAwake } from "../state/awake.js";
import { keep, recall } from "../state/saved.js";
import { pause, Store } from "../state/store.js";
import { closeLens, isSeeing, openLens, video } from "./lens.js";
import { Outbox } from "./outbox.js";
import { LOOK_EVERY_MS, Shutter } from "./shutter.js";
import { playTunes } from "./tunes.js";

/** A camera that has shown nothing for so long is opened again. */
const BLIND_MS = 2000;

/** Pictures that are less late than this are not worth a word. */
const LATE_SECONDS = 2;

const IDLE = {
  isOn: false,
  /** Why there are no pictures. */
  problem: "",
  /** @type {MediaProvider | null} */
  stream: null,
  /** @type {number[][]} */
  corners: [],
  /** Whole seconds of pictures that the table has yet to see. */
  lag: 0,
  isThinned: false,
  maySleep: false,
};

export const filming = new Store(IDLE);

let stop = () => {};

/**
 * @param {Partial<typeof IDLE>} news
 * @returns {void}
 */
function tell(news) {
  const known = new Map(Object.entries(filming.value));
  if (Object.entries(news).some(([name, value]) => known.get(name) !== value))
    filming.set({ ...filming.value, ...news });
}

/** @returns {Promise<void>} */
export async function reopenLens() {
  try {
    await openLens();
    if (filming.value.isOn) tell({ stream: video.srcObject, problem: "" });
    else closeLens();
  } catch (error) {
    tell({ stream: null, problem: /** @type {Error} */ (error).message });
  }
}

/**
 * @param {Outbox} outbox
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
async function watch(outbox, signal) {
  const shutter = new Shutter();
  await reopenLens();
  // The date runs on while a phone sleeps, as the game does. If it is set back, the time stands for a moment.
  let [time, date, seenAt] = [0, Date.now(), Date.now()];
  for (; !signal.aborted; await pause(LOOK_EVERY_MS - Math.max(0, Date.now() - date))) {
    time += Math.max(1, Date.now() - date) / 1000;
    date = Date.now();
    if (isSeeing()) {
      for (const picture of shutter.look(video, time, filming.value.corners)) outbox.add(picture);
      seenAt = date;
    } else if (!document.hidden && !filming.value.problem && Math.abs(date - seenAt) > BLIND_MS) {
      await reopenLens();
      seenAt = Date.now();
    }
    tell({ lag: outbox.lag < LATE_SECONDS ? 0 : Math.round(outbox.lag), isThinned: outbox.isThinned });
  }
}

/** @returns {void} */
function start() {
  const ending = new AbortController();
  const { signal } = ending;
  const outbox = new Outbox(
    (corners) => signal.aborted || tell({ corners }),
    (error) => {
      stopFilming();
      tell({ problem: /** @type {Error} */ (error).message });
      if (statusOf(error) === 401) takeKey();
    },
  );
  stop = () => (ending.abort(), outbox.close());
  filming.set({ ...IDLE, isOn: true });
  keepAwake(signal, (isKept) => tell({ maySleep: !isKept }));
  document.addEventListener("visibilitychange", () => document.hidden || tell({ problem: "" }), { signal });
  addEventListener("beforeunload", (event) => event.preventDefault(), { signal });
  playTunes(signal);
  watch(outbox, signal);
}

/**
 * Goes to the table of this name, and is its camera from then on.
 * @param {string} name
 * @returns {void}
 */
export function filmTable(name) {
  const path = `/tables/${encodeURIComponent(name)}`;
  keep("localStorage", "table", name);
  keep("sessionStorage", "filming", path);
  location.replace(`${path}/`);
}

/**
 * Starts, if this tab was last the camera of the table that it shows.
 * @returns {void}
 */
export function resumeFilming() {
  if (base && recall("sessionStorage", "filming") === base && !filming.value.isOn) start();
}

/** @returns {void} */
export function stopFilming() {
  keep("sessionStorage", "filming", "");
  closeLens();
  filming.set(IDLE);
  stop();
}
