// Loading a file of pairings, which may also be dropped on the page.

import { useEffect, useState } from "preact/hooks";

import { Fields } from "../parts/form.jsx";
import { json, messageOf, statusOf } from "../state/api.js";
import { ask } from "../state/notices.js";
import { say } from "../state/words.js";

/** @import { VNode } from "preact" */
/** @import { Field, Typed } from "../types.js" */
/** @import { Sheet } from "./types.js" */

const LARGEST_MB = 8;

/** @returns {Field[]} */
function hintFields() {
  return [
    { name: "round", label: say("Round"), example: say("As it seems") },
    {
      name: "encoding",
      label: say("Encoding"),
      choices: [
        ["", say("As it seems")],
        ["windows-1252", say("Western European")],
        ["windows-1250", say("Central European")],
        ["windows-1251", say("Cyrillic")],
        ["windows-1254", say("Turkish")],
        ["shift_jis", say("Japanese (Shift JIS)")],
        ["euc-kr", say("Korean (EUC-KR)")],
        ["gb18030", say("Simplified Chinese")],
        ["big5", say("Traditional Chinese")],
      ],
    },
  ];
}

/**
 * @param {(file: File) => void} onDrop
 * @returns {void}
 */
function useDrop(onDrop) {
  useEffect(() => {
    const leaving = new AbortController();
    /** @type {(event: DragEvent) => void} */
    const drop = (event) => {
      event.preventDefault();
      if (event.dataTransfer?.files[0]) onDrop(event.dataTransfer.files[0]);
    };
    addEventListener("dragover", (event) => event.preventDefault(), leaving);
    addEventListener("drop", drop, leaving);
    return () => leaving.abort();
  });
}

/**
 * @param {File} file
 * @param {Record<string, string>} hints
 * @returns {Promise<Sheet | undefined>} Nothing if the director thinks better of it.
 */
async function upload(file, hints) {
  const path = `/api/pairings?${new URLSearchParams({ name: file.name, ...hints })}`;
  return json(path, "POST", file).catch(async (error) => {
    if (statusOf(error) !== 409) throw error;
    const agrees = await ask({ text: say("Load this file?"), detail: error.message, yes: say("Load it all the same") });
    return agrees ? json(`${path}&replace=true`, "POST", file) : undefined;
  });
}

/**
 * @param {{sheet: Sheet, onLoaded: (sheet: Sheet) => void}} props
 * @returns {VNode}
 */
export function PairingFile({ sheet, onLoaded }) {
  const [typed, setTyped] = useState(/** @type {Typed} */ ({}));
  const [last, setLast] = useState(/** @type {{file?: File, problem?: string}} */ ({}));
  const hints = { round: "", encoding: "", ...typed };

  /** @type {(chosen: File) => Promise<void>} */
  const load = async (chosen) => {
    try {
      if (chosen.size > LARGEST_MB << 20) throw new Error(say("{} is over {} MB", chosen.name, LARGEST_MB));
      const file = new File([await chosen.arrayBuffer()], chosen.name);
      setLast({ file });
      const loaded = await upload(file, hints);
      // A round that was typed for this file is not meant for the next.
      setTyped({ encoding: hints.encoding });
      if (loaded) onLoaded(loaded);
    } catch (error) {
      setLast((known) => ({ ...known, problem: messageOf(error) }));
    }
  };
  useDrop(load);

  /** @type {(event: {currentTarget: HTMLInputElement}) => void} */
  const choose = ({ currentTarget: input }) => {
    if (input.files?.[0]) load(input.files[0]);
    input.value = "";
  };
  const { file, problem } = last;
  return (
    <section class="card" aria-label={say("Pairing file")}>
      <label class="chooser">
        <input class="unseen" type="file" onChange={choose} />
        <b class={sheet.round ? "button" : "button primary"}>{say("Load pairings")}</b>
        <span>{say("OpenGotha's or Pairgoth's XML, or CSV with the columns Table, Black and White")}</span>
      </label>
      <p class="problem" role="alert">
        {problem && say("Not loaded: {}", problem)}
      </p>
      {!problem && sheet.warnings.length > 0 && (
        <ul class="steps quiet" aria-label={say("Notes on the file")}>
          {sheet.warnings.map((warning) => (
            <li class="sentence">{warning}</li>
          ))}
        </ul>
      )}
      <details>
        <summary>{say("If the file does not say")}</summary>
        <Fields fields={hintFields()} values={hints} onType={(more) => setTyped({ ...typed, ...more })} />
        {file && (
          <div class="buttons">
            <button type="button" onClick={() => load(file)}>
              {say("Load {} again", file.name)}
            </button>
          </div>
        )}
      </details>
    </section>
  );
}
