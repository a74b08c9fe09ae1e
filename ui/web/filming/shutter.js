// Chooses which of the camera's pictures are worth sending: all while something moves, and few while nothing does.

/** @typedef {{time: number, jpeg: Promise<Blob | null>}} Picture Its time is in seconds. */

export const LOOK_EVERY_MS = 200;

const LONGEST_SIDE = 960;
const THUMBNAIL = 96;
const QUALITY = 0.8;

/** A thumbnail has changed if so many of its pixels differ by so many levels. */
const CHANGED = { pixels: 3, levels: 20 };

/**
 * The table goes on settling what it has seen for some seconds, and takes eight without a picture for a lost phone.
 * @param {number} stillFor
 * @returns {number} The seconds between pictures.
 */
function gapAfter(stillFor) {
  if (stillFor < 1.5) return 0;
  return stillFor < 6 ? 0.7 : 2.5;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {boolean} [willReadFrequently]
 * @returns {CanvasRenderingContext2D}
 */
function contextOf(canvas, willReadFrequently = false) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently }));
  context.imageSmoothingQuality = "high";
  return context;
}

/**
 * Compares the board and a margin round it, or all of the picture until the board is found.
 * @param {Uint8ClampedArray} before
 * @param {Uint8ClampedArray} after
 * @param {number[][]} corners
 * @returns {boolean}
 */
function differ(before, after, corners) {
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const shares = corners.length > 0 ? corners.map((corner) => corner[axis]) : [0, 1];
    const ends = [Math.max(0, Math.min(...shares) - 0.08), Math.min(1, Math.max(...shares) + 0.08)];
    return ends.map((share) => Math.round(share * THUMBNAIL));
  });
  let changed = 0;
  for (let y = top; y < bottom; y++) {
    for (let at = 4 * (y * THUMBNAIL + left); at < 4 * (y * THUMBNAIL + right); at += 4) {
      const most = Math.max(Math.abs(before[at] - after[at]), Math.abs(before[at + 2] - after[at + 2]));
      if (most > CHANGED.levels) changed++;
    }
  }
  return changed >= CHANGED.pixels;
}

export class Shutter {
  #looks = [0, 1].map(() => ({ canvas: document.createElement("canvas"), time: -Infinity }));
  #thumbnail = Object.assign(document.createElement("canvas"), { width: THUMBNAIL, height: THUMBNAIL });
  #sent = { pixels: new Uint8ClampedArray(4 * THUMBNAIL * THUMBNAIL), time: -Infinity };
  #movedAt = 0;

  /**
   * @param {HTMLVideoElement} video
   * @param {number} time
   * @param {number[][]} corners The board's, as shares of the picture's sides.
   * @returns {Picture[]} Those to send.
   */
  look(video, time, corners) {
    const [now, before] = this.#looks.reverse();
    const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
    const [width, height] = [video.videoWidth, video.videoHeight].map((side) => Math.round(scale * side));
    if (now.canvas.width !== width || now.canvas.height !== height) Object.assign(now.canvas, { width, height });
    contextOf(now.canvas).drawImage(video, 0, 0, width, height);
    now.time = time;

    const small = contextOf(this.#thumbnail, true);
    small.drawImage(now.canvas, 0, 0, THUMBNAIL, THUMBNAIL);
    const pixels = small.getImageData(0, 0, THUMBNAIL, THUMBNAIL).data;
    if (differ(this.#sent.pixels, pixels, corners)) this.#movedAt = time;
    if (time - this.#sent.time < gapAfter(time - this.#movedAt)) return [];

    // The last look before a movement tells the table when that began.
    const looks = this.#movedAt === time && before.time > this.#sent.time ? [before, now] : [now];
    this.#sent = { pixels, time };
    return looks.map((look) => ({
      time: look.time,
      jpeg: new Promise((resolve) => look.canvas.toBlob(resolve, "image/jpeg", QUALITY)),
    }));
  }
}
