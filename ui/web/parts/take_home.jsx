import { playerName } from "../go.js";
import { useBlob } from "../state/loading.js";
import { toast } from "../state/notices.js";
import { useEffect, useState } from "preact/hooks";

import { inLanguage, say } from "../state/words.js";
import { Button } from "./button.jsx";

/** @import { VNode } from "preact" */

/**
 * A page that comes over plain HTTP has no clipboard, only the older command.
 * @param {string} text
 * @returns {Promise<void>}
 */
async function copy(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  document.body.append(area);
  area.select();
  const isCopied = document.execCommand("copy");
  area.remove();
  if (!isCopied) throw new Error(say("This browser does not let a page copy. Download the file instead"));
}

/**
 * Some browsers share only the kinds of file that they know, and get the text.
 * @param {File} file
 * @param {string} text
 * @returns {Promise<void>}
 */
async function share(file, text) {
  /** @type {(error: Error) => Promise<void>} */
  const asText = (error) => (error.name === "AbortError" ? Promise.reject(error) : navigator.share({ text }));
  await navigator
    .share({ files: [file] })
    .catch(asText)
    .catch((error) => error.name === "AbortError" || Promise.reject(new Error(say("This browser could not share it"))));
}

/**
 * Browsers copy and share only at the moment of a touch, so the file is loaded beforehand.
 * @param {{game: {id: string, black: string, white: string}, version: unknown}} props
 * @returns {VNode}
 */
export function TakeHome({ game, version }) {
  const path = `/api/games/${game.id}.sgf`;
  const blob = useBlob(path, version).value;
  const [text, setText] = useState("");
  useEffect(() => void blob?.text().then(setText), [blob]);
  const name = `${playerName(game, "B")} - ${playerName(game, "W")}`.replace(/\/|[\\:*?"<>|.]/g, "_");
  const file = () => new File([text], `${name}.sgf`, { type: blob?.type });
  return (
    <div class="buttons">
      <a class="button primary" href={inLanguage(path)}>
        {say("Download SGF")}
      </a>
      <Button
        label={say("Copy SGF")}
        disabled={!text}
        onPress={() => copy(text).then(() => toast(say("The SGF is copied")))}
      />
      {"share" in navigator && <Button label={say("Share")} disabled={!text} onPress={() => share(file(), text)} />}
    </div>
  );
}
