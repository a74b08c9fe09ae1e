// Adding games from files, which may be dropped on any page.

import { Button } from "../parts/button.jsx";
import { at } from "../state/address.js";
import { key, role } from "../state/api.js";
import { toast } from "../state/notices.js";
import { say, sayCounted } from "../state/words.js";
import { importFiles, imports, isOpen } from "./imports.js";

/** @import { VNode } from "preact" */

const MOST_LINKS = 12;

/**
 * @param {import("./imports.js").Import} item
 * @returns {string}
 */
function stageInWords({ stage, progress }) {
  if (stage === "sending") return say("Sending: {}%", Math.floor(100 * progress));
  if (stage === "reading") return say("Reading: {}%", Math.floor(100 * progress));
  return stage === "waiting" ? say("Waiting for another import") : say("Waiting");
}

/** @returns {void} */
export function acceptDrops() {
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const { files = [], items = [] } = event.dataTransfer ?? {};
    if (files.length === 0) return;
    event.preventDefault();
    if (!key.value) return toast(say("Adding a game needs the key"), true);
    if (role.value === "player") return toast(say("Only the director may add a game"), true);
    if ([...items].some((item) => item.webkitGetAsEntry()?.isDirectory)) {
      return toast(say("Open the folder, and drop the files that are in it"), true);
    }
    importFiles([...files]);
  });
}

/**
 * @param {{item: import("./imports.js").Import}} props
 * @returns {VNode}
 */
function Entry({ item }) {
  const { name, stage, progress, games, warnings, error } = item;
  const isMoving = stage === "sending" || stage === "reading";
  return (
    <section class="card import" aria-label={name}>
      <h2>
        <bdi>{name}</bdi>
      </h2>
      {isOpen(item) && (
        <>
          <progress value={isMoving ? progress : 0} aria-label={stageInWords(item)} />
          <p>{stageInWords(item)}</p>
          <Button label={say("Cancel")} onPress={() => item.cancel.abort()} />
        </>
      )}
      {error && <p class="problem sentence">{error.replace(`${name}: `, "")}</p>}
      {games.length > 0 && <p>{sayCounted("Added {} game.", "Added {} games.", games.length)}</p>}
      <div class="buttons">
        {games.slice(0, MOST_LINKS).map((id) => (
          <a class="button" href={at(`/games/${id}`)}>
            {say("Game {}", id)}
          </a>
        ))}
      </div>
      {warnings.map((warning) => (
        <p class="quiet sentence">{warning}</p>
      ))}
    </section>
  );
}

/** @returns {VNode} */
export function ImportPage() {
  /** @type {(event: {currentTarget: HTMLInputElement}) => void} */
  const choose = ({ currentTarget: input }) => {
    importFiles([...(input.files ?? [])]);
    input.value = "";
  };
  return (
    <div class="column">
      <h1>{say("Add a game from a file")}</h1>
      {[...imports.use()].reverse().map((item) => (
        <Entry key={item} item={item} />
      ))}
      <label class="drop">
        <input class="unseen" type="file" multiple onChange={choose} />
        <b class="button primary">{say("Choose files")}</b>
        <span>{say("Or drop them anywhere on this page.")}</span>
      </label>
      <ul class="steps quiet">
        <li>{say("A video of a game, or a photo after each move, opens in the editor.")}</li>
        <li>{say("One photo of a finished board is counted.")}</li>
        <li>{say("An SGF file's games join the library.")}</li>
        <li>{say("A backup gives back the games that are missing.")}</li>
      </ul>
    </div>
  );
}
