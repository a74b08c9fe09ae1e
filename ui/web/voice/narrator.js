import { isSameMatter, lastMoveInWords, messageInWords } from "./news.js";

/** @import { Table } from "../types.js" */
/** @import { Speaker } from "./speaker.js" */

/** A move that has waited so long for its turn to be told is no news. */
const MOVE_KEEPS_MS = 8000;

/** Gives a speaker each move and each message once, and takes back those that no longer hold. */
export class Narrator {
  #speaker;
  #move = "";

  /** @type {Table | undefined} */
  #told;

  /** @param {Speaker} speaker */
  constructor(speaker) {
    this.#speaker = speaker;
  }

  /**
   * @param {Table | undefined} table None, if moves are not to be told.
   * @param {boolean} isNew Whether its last move has just been played.
   * @returns {void}
   */
  tellMove(table, isNew) {
    const move = [table?.id, table?.moves, table?.last].join();
    if (move === this.#move) return;
    this.#move = move;
    const sentences = table && isNew ? lastMoveInWords(table) : [];
    this.#speaker.set("move", { sentences, deadline: performance.now() + MOVE_KEEPS_MS });
  }

  /**
   * @param {Table | undefined} table None, if messages are not to be told.
   * @returns {void}
   */
  tellMessage(table) {
    const told = this.#told;
    this.#told = table;
    const sentences = table ? messageInWords(table) : [];
    const topic = table?.message.tone === "alarm" ? "alarm" : "prompt";
    if (told && table && isSameMatter(told, table)) {
      this.#speaker.reword(topic, sentences);
    } else {
      this.#speaker.set(topic === "alarm" ? "prompt" : "alarm");
      this.#speaker.set(topic, { sentences });
    }
    const text = table?.lesson?.text;
    if (text === told?.lesson?.text) return;
    this.#speaker.set("lesson", { sentences: text && !sentences.includes(text) ? [text] : [] });
  }
}
