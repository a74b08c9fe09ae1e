import { useEffect, useState } from "preact/hooks";

import { at } from "../state/address.js";
import { livePath } from "../state/table.js";
import { say } from "../state/words.js";
import { choices, toggle } from "./choices.js";
import { needsTap, voiceHasFailed } from "./sound.js";
import { bestVoice, hasSpeech } from "./voices.js";

/** @import { VNode } from "preact" */

/**
 * A hook. A browser may find its voices only after the page has loaded.
 * @returns {string} Why the voice may not be heard, or nothing.
 */
function useVoiceTrouble() {
  const [{ voice }, hasFailed] = [choices.use(), voiceHasFailed.use()];
  const [, setChanges] = useState(0);
  useEffect(() => {
    if (!hasSpeech) return;
    // Older releases of Safari have no addEventListener here.
    speechSynthesis.onvoiceschanged = () => setChanges((count) => count + 1);
    return () => (speechSynthesis.onvoiceschanged = null);
  }, []);
  if (!hasSpeech) return say("This browser cannot speak. Try another.");
  if (!bestVoice() && voice) return say("This phone has no voice for this language. Add one in its settings.");
  return hasFailed && voice ? say("The voice failed. It may need the internet.") : "";
}

/**
 * @param {{name: import("./choices.js").Choice, label: string, disabled?: boolean}} props
 * @returns {VNode}
 */
function Switch({ name, label, disabled }) {
  const isOn = choices.use()[name] && !disabled;
  return (
    <button type="button" aria-pressed={isOn} disabled={disabled} onClick={() => toggle(name)}>
      {label}
    </button>
  );
}

/** @returns {VNode} */
export function Controls() {
  const [{ voice, tick }, trouble] = [choices.use(), useVoiceTrouble()];
  const speaks = voice && hasSpeech;
  const isWaiting = needsTap.use() && (speaks || tick);
  return (
    <>
      <p class="warning" role="alert">
        {trouble}
      </p>
      {isWaiting ? (
        <button type="button" class="doubt">
          {say("Touch the screen for sound")}
        </button>
      ) : (
        <div class="buttons">
          <a class="button" href={at(livePath())}>
            {say("Back")}
          </a>
          <Switch name="voice" label={say("Voice")} disabled={!hasSpeech} />
          <Switch name="tick" label={say("Tick")} />
          <Switch name="moves" label={say("Moves")} disabled={!speaks} />
          <Switch name="prompts" label={say("Prompts")} disabled={!speaks} />
          <Switch name="count" label={say("Countdown")} disabled={!speaks} />
        </div>
      )}
    </>
  );
}
