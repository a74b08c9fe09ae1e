// What a timekeeper calls, and when.

import { catalogue, say, sayCounted } from "../state/words.js";

/** @import { Clock, TimeLeft } from "../types.js" */

/**
 * @typedef {object} Call
 * @property {string[]} sentences
 * @property {number} keeps For how many more seconds it may be begun.
 * @property {boolean} [isCountdown] Whether the next is only a second away.
 */

/** Seconds left. The last five are those that the table's buzzer sounds. */
const MARKS = [1, 2, 3, 4, 5, 10, 20, 30, 60, 300];
const COUNTDOWN_FROM = 5;

/** How many seconds after its moment each kind of call is too late. */
const KEEPS = { digit: 0.8, warning: 2, overtime: 5 };

/**
 * @param {number} count
 * @returns {string}
 */
function stonesToPlay(count) {
  return sayCounted("{} stone to play", "{} stones to play", count);
}

/**
 * @param {Clock} clock
 * @param {TimeLeft} before
 * @param {TimeLeft} now
 * @returns {string[]}
 */
function overtimeInWords({ kind, running }, before, { count }) {
  const isBlack = running === "B";
  if (kind === "canadian") {
    return [isBlack ? say("Black is in overtime") : say("White is in overtime"), stonesToPlay(count)];
  }
  const left = count === 1 ? say("This is the last period") : sayCounted("{} period left", "{} periods left", count);
  if (before.count === 0) return [isBlack ? say("Black is in byo-yomi") : say("White is in byo-yomi"), left];
  return [isBlack ? say("Black has used a period") : say("White has used a period"), left];
}

/**
 * @param {Clock} clock
 * @param {TimeLeft} now
 * @param {number} mark
 * @returns {string[]} Nothing near the end of a main time that overtime follows, as nothing is lost then.
 */
function warningInWords(clock, { count }, mark) {
  if (count === 0 && clock.count > 0) {
    return mark < 60 ? [] : [sayCounted("{} minute of main time left", "{} minutes of main time left", mark / 60)];
  }
  if (mark <= COUNTDOWN_FROM) return [mark.toLocaleString(catalogue.language)];
  const time =
    mark < 60
      ? sayCounted("{} second left", "{} seconds left", mark)
      : sayCounted("{} minute left", "{} minutes left", mark / 60);
  return clock.kind === "canadian" ? [time, stonesToPlay(count)] : [time];
}

/**
 * The latest call that fell due between two readings of the running side, unless its moment has gone.
 * @param {Clock} clock
 * @param {TimeLeft} before
 * @param {TimeLeft} now
 * @returns {Call | undefined}
 */
export function callBetween(clock, before, now) {
  if (now.seconds <= 0) return undefined;
  if (now.count !== before.count) {
    const isUsed = now.count > 0 && (before.count === 0 || (clock.kind === "byo-yomi" && now.count < before.count));
    const keeps = KEEPS.overtime - (clock.period - now.seconds);
    return isUsed && keeps > 0 ? { sentences: overtimeInWords(clock, before, now), keeps } : undefined;
  }
  const mark = MARKS.find((each) => now.seconds <= each && each < before.seconds);
  if (!mark) return undefined;
  const isCountdown = mark <= COUNTDOWN_FROM;
  const keeps = (isCountdown ? KEEPS.digit : KEEPS.warning) - (mark - now.seconds);
  const sentences = warningInWords(clock, now, mark);
  return keeps > 0 && sentences.length > 0 ? { sentences, keeps, isCountdown } : undefined;
}
