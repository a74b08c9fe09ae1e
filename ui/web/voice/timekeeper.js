import { timeLeft } from "../parts/players.jsx";
import { callBetween } from "./calls.js";

/** @import { Table, TimeLeft } from "../types.js" */
/** @import { Speaker } from "./speaker.js" */

/** No other sentence fits between two numbers of a countdown. */
const BETWEEN_NUMBERS_MS = 1300;

/** A new reading from the table may be so many seconds behind the page's own, without any time having been given. */
const JITTER = 1;

/** Watches the running clock, and gives a speaker the count. */
export class Timekeeper {
  #speaker;
  #turn = "";

  /** @type {TimeLeft | undefined} */
  #heard;

  /** @param {Speaker} speaker */
  constructor(speaker) {
    this.#speaker = speaker;
  }

  /**
   * @param {Table} [table] None, if there is to be no count.
   * @returns {void}
   */
  look(table) {
    const clock = table?.clock;
    if (!clock?.running || clock.paused || !table) return this.#startAgain("");
    const turn = [table.id, table.moves, table.changes, clock.running].join();
    if (turn !== this.#turn) this.#startAgain(turn);

    const time = performance.now();
    const now = timeLeft(clock, clock.running, (time - table.readAt) / 1000);
    const before = this.#heard ?? now;
    if (now.count === before.count && now.seconds > before.seconds && now.seconds < before.seconds + JITTER) return;
    this.#heard = now;
    const call = callBetween(clock, before, now);
    if (!call) return;
    const holdsUntil = call.isCountdown ? time + BETWEEN_NUMBERS_MS : 0;
    this.#speaker.set("count", { sentences: call.sentences, deadline: time + 1000 * call.keeps, holdsUntil });
  }

  /**
   * @param {string} turn
   * @returns {void}
   */
  #startAgain(turn) {
    [this.#turn, this.#heard] = [turn, undefined];
    this.#speaker.set("count");
  }
}
