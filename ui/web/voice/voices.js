// Which of the browser's voices speaks the page's language.

import { catalogue } from "../state/words.js";

/** @type {Record<string, string>} */
const SPOKEN_AS = { "zh-Hans": "zh-CN", "zh-Hant": "zh-TW" };

const CANTONESE = /^zh-(hk|mo)/;

export const hasSpeech = Boolean(window.speechSynthesis);

/** @returns {string} */
export function spokenLanguage() {
  return SPOKEN_AS[catalogue.language] ?? catalogue.language;
}

/**
 * A club's table has no internet, so a voice in the phone comes before one with the right accent.
 * @returns {SpeechSynthesisVoice | undefined}
 */
export function bestVoice() {
  /** @type {(tag: string) => string} */
  const evened = (tag) => tag.toLowerCase().replace(/_/g, "-");
  const wanted = evened(spokenLanguage());
  const accents = wanted.includes("-") ? [wanted] : navigator.languages.map(evened);
  /** @type {(voice: SpeechSynthesisVoice) => number} */
  const merit = (voice) =>
    4 * Number(voice.localService) +
    2 * Number(accents.some((accent) => accent.includes("-") && evened(voice.lang).startsWith(accent))) +
    Number(voice.default);
  return speechSynthesis
    .getVoices()
    .filter(({ lang }) => evened(lang).split("-")[0] === wanted.split("-")[0] && !CANTONESE.test(evened(lang)))
    .sort((one, other) => merit(other) - merit(one))[0];
}
