// Speaks what matters most, while it is true. The browser gets one sentence at a time, as its queue cannot be edited.

import { bestVoice, spokenLanguage } from "./voices.js";

/** Each interrupts those after it, which go on later if they still stand. */
const TOPICS = /** @type {const} */ (["alarm", "count", "move", "greeting", "prompt", "lesson"]);

/** @typedef {typeof TOPICS[number]} Topic */

/**
 * @typedef {object} Line
 * @property {string[]} sentences
 * @property {number} [deadline] It begins by then, or not at all. Times are those of `performance.now()`.
 * @property {number} [holdsUntil] Nothing less pressing begins before then.
 */

/** @typedef {Line & {topic: Topic, spoken: number}} Entry */

/** Some browsers never report the end of a sentence. Even a slow voice has finished after so long. */
const PATIENCE_MS = { sentence: 2500, character: 120, ideograph: 350 };

/**
 * @param {string} sentence
 * @returns {number}
 */
function longestToSay(sentence) {
  const isDense = /[\u3040-\ud7af]/.test(sentence);
  return PATIENCE_MS.sentence + sentence.length * (isDense ? PATIENCE_MS.ideograph : PATIENCE_MS.character);
}

/**
 * Parts each point into a letter and a number. A bare A would be read as a word.
 * @param {string} sentence
 * @returns {string}
 */
function pronounceable(sentence) {
  return sentence
    .replace(/(\d) {2}/g, "$1, ")
    .replace(/\b([A-HJ-Z])(\d\d?)\b/g, (_, letter, number) => `${letter === "A" ? '"A"' : letter} ${number}`);
}

/**
 * @param {Entry} entry
 * @returns {boolean}
 */
function isLate({ spoken, deadline = Infinity }) {
  return spoken === 0 && performance.now() > deadline;
}

export class Speaker {
  /** @type {Map<Topic, Entry>} */
  #standing = new Map();

  /** @type {{entry: Entry, utterance: SpeechSynthesisUtterance} | undefined} */
  #current;

  #timer = 0;
  #onOutcome;

  /** @param {(error: string) => void} onOutcome Gets the browser's error, or "" once a sentence has been spoken. */
  constructor(onOutcome) {
    this.#onOutcome = onOutcome;
  }

  /**
   * Replaces whatever there was to say on a topic. Nothing is heard of that until `speak`.
   * @param {Topic} topic
   * @param {Line} [line]
   * @returns {void}
   */
  set(topic, line) {
    if (line) this.#standing.set(topic, { ...line, topic, spoken: 0 });
    else this.#standing.delete(topic);
  }

  /**
   * Changes the words of whichever sentences are yet to be spoken.
   * @param {Topic} topic
   * @param {string[]} sentences
   * @returns {void}
   */
  reword(topic, sentences) {
    const entry = this.#standing.get(topic);
    if (entry) entry.sentences = sentences;
  }

  /** @returns {void} */
  hush() {
    this.#standing.clear();
    this.speak();
  }

  /**
   * Brings the voice into line with what has been set.
   * @returns {void}
   */
  speak() {
    const entry = TOPICS.map((topic) => this.#standing.get(topic)).find((each) => each && this.#wantsFloor(each));
    if (entry && entry === this.#current?.entry) return;
    this.#stop();
    if (!entry) return;
    if (entry.spoken < entry.sentences.length) this.#begin(entry);
    else this.#timer = setTimeout(() => this.speak(), (entry.holdsUntil ?? 0) - performance.now());
  }

  /**
   * @param {Entry} entry
   * @returns {boolean}
   */
  #wantsFloor(entry) {
    if (entry === this.#current?.entry) return true;
    return entry.spoken < entry.sentences.length ? !isLate(entry) : performance.now() < (entry.holdsUntil ?? 0);
  }

  /** @returns {void} */
  #stop() {
    clearTimeout(this.#timer);
    if (!this.#current) return;
    this.#current = undefined;
    speechSynthesis.cancel();
  }

  /**
   * @param {Entry} entry
   * @returns {void}
   */
  #begin(entry) {
    const utterance = new SpeechSynthesisUtterance(pronounceable(entry.sentences[entry.spoken]));
    Object.assign(utterance, { lang: spokenLanguage(), voice: bestVoice() ?? null });
    const isCurrent = () => this.#current?.utterance === utterance;
    /** @type {(spoken: number) => void} */
    const goOn = (spoken) => {
      entry.spoken = spoken;
      this.#stop();
      this.speak();
    };
    /** @type {(error: string) => void} */
    const end = (error) => {
      if (!isCurrent()) return;
      this.#current = undefined;
      this.#onOutcome(error);
      goOn(entry.spoken + 1);
    };
    utterance.onstart = () => isCurrent() && isLate(entry) && goOn(Infinity);
    utterance.onend = () => end("");
    utterance.onerror = ({ error }) => end(["canceled", "interrupted"].includes(error) ? "" : error);
    this.#current = { entry, utterance };
    this.#timer = setTimeout(() => goOn(entry.spoken + 1), longestToSay(utterance.text));
    speechSynthesis.speak(utterance);
  }
}
