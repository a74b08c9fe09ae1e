import { useState } from "preact/hooks";

import { keep, recall } from "../state/saved.js";
import { say } from "../state/words.js";

/**
 * What was assumed or passed over when a game was imported, until it has been read.
 * @param {{id: string}} props
 * @returns {import("preact").VNode | null}
 */
export function ImportNotes({ id }) {
  const [notes, setNotes] = useState(() => recall("sessionStorage", `notes-${id}`));
  const dismiss = () => (keep("sessionStorage", `notes-${id}`, ""), setNotes(""));
  if (!notes) return null;
  return (
    <div class="warning notes" role="note">
      <div>
        {notes.split("\n").map((note) => (
          <p class="sentence">{note}</p>
        ))}
      </div>
      <button type="button" onClick={dismiss}>
        {say("OK")}
      </button>
    </div>
  );
}
