// The device's camera, as a video that plays out of sight on every page.

import { keep, recall } from "../state/saved.js";
import { say } from "../state/words.js";

export const video = Object.assign(document.createElement("video"), {
  muted: true,
  playsInline: true,
  className: "unseen",
  ariaHidden: "true",
});

/**
 * @param {Error} error
 * @returns {string}
 */
function failureInWords({ name, message }) {
  if (name === "NotAllowedError")
    return say("The browser may not use the camera. Allow it in this site's settings, and try again");
  if (name === "NotFoundError") return say("This device has no camera");
  if (name === "NotReadableError") return say("Another program is using the camera. Close it, and try again");
  return say("The camera does not start: {}", message);
}

/** @returns {MediaStreamTrack | undefined} */
function track() {
  return video.srcObject instanceof MediaStream ? video.srcObject.getVideoTracks()[0] : undefined;
}

/**
 * A phone that sleeps ends or mutes its camera, and the video then holds a picture that is no longer true.
 * @returns {boolean}
 */
export function isSeeing() {
  return track()?.readyState === "live" && !track()?.muted && !video.paused && video.videoWidth > 0;
}

/** @returns {boolean} */
export function facesUser() {
  return track()?.getSettings().facingMode === "user";
}

/** @returns {void} */
export function closeLens() {
  track()?.stop();
  video.srcObject = null;
  video.remove();
}

/**
 * Opens the camera that was last chosen, or else the one on the screen's side, so that the players can see both.
 * @returns {Promise<void>}
 */
export async function openLens() {
  closeLens();
  const chosen = recall("localStorage", "camera");
  const deviceId = (await cameraIds()).includes(chosen) && chosen;
  const which = deviceId ? { deviceId: { exact: deviceId } } : { facingMode: "user" };
  try {
    const wanted = { ...which, width: 1280, height: 960, frameRate: 15 };
    video.srcObject = await navigator.mediaDevices.getUserMedia({ video: wanted });
    document.body.append(video);
    await video.play();
  } catch (error) {
    throw new Error(failureInWords(/** @type {Error} */ (error)));
  }
}

/** @returns {Promise<string[]>} */
export async function cameraIds() {
  const devices = await navigator.mediaDevices.enumerateDevices();
  return devices.filter(({ kind }) => kind === "videoinput").map(({ deviceId }) => deviceId);
}

/**
 * The next to be opened is the one after this.
 * @returns {Promise<void>}
 */
export async function chooseNextLens() {
  const ids = await cameraIds();
  const present = track()?.getSettings().deviceId ?? recall("localStorage", "camera");
  keep("localStorage", "camera", ids[(ids.indexOf(present) + 1) % ids.length]);
}
