// How a phone or a webcam comes to be a table.

import { useState } from "preact/hooks";

import { act, Submit } from "../parts/button.jsx";
import { Entry } from "../parts/form.jsx";
import { Explanation, Waiting } from "../parts/notices.jsx";
import { keyInAddress } from "../state/access.js";
import { base, tableName } from "../state/address.js";
import { key } from "../state/api.js";
import { useJson } from "../state/loading.js";
import { ask } from "../state/notices.js";
import { recall } from "../state/saved.js";
import { say } from "../state/words.js";
import { gameInPlay } from "./closing.js";
import { filming, filmTable } from "./filming.js";

/** @import { VNode } from "preact" */
/** @import { HallTable } from "../types.js" */

const LONGEST_NAME = 64;

/**
 * The way from plain HTTP to HTTPS. The key goes after the #, which is never sent.
 * @returns {VNode}
 */
export function SecureFirst() {
  const known = keyInAddress() || key.use();
  const secure = `https://${location.hostname}:${location.port || 80}${base}/film`;
  return (
    <Explanation title={say("One warning comes first")}>
      <p>
        {say(
          "A browser gives its camera only to a secure page. Kiroku vouches for its own, so your browser will warn that the connection is not private. It is encrypted, and stays on this network.",
        )}
      </p>
      <ul class="steps">
        <li>{say("iPhone: touch Show Details, then “visit this website”.")}</li>
        <li>{say("Android, Chrome or Firefox: touch Advanced, then Proceed or Accept.")}</li>
      </ul>
      <p class="quiet">{say("Go past such a warning only for this address: {}.", location.hostname)}</p>
      <a class="button primary" href={known ? `${secure}#key=${encodeURIComponent(known)}` : secure}>
        {say("Go to the secure page")}
      </a>
    </Explanation>
  );
}

/**
 * @param {HallTable[]} tables
 * @returns {string}
 */
function unusedName(tables) {
  let number = 1;
  while (tables.some(({ table }) => table === say("Table {}", number))) number++;
  return say("Table {}", number);
}

/** @returns {VNode} */
export function Invitation() {
  /** @type {import("../state/loading.js").Loaded<HallTable[]>} */
  const { value: tables, error } = useJson("/api/tables");
  const [typed, setTyped] = useState(/** @type {string | undefined} */ (undefined));
  const { problem } = filming.use();
  if (!tables) return <Waiting error={error} />;

  const name = typed ?? (tableName || recall("localStorage", "table") || unusedName(tables));
  const wanted = name.normalize().trim().replace(/\s+/g, " ");
  const known = tables.find(({ table, path }) => path && table.toLowerCase() === wanted.toLowerCase());
  const last = tables.find(({ table }) => table === recall("localStorage", "table"));
  const start = async () => {
    if (!/[^.]/.test(wanted)) throw new Error(say("Give the table a name"));
    if (new Blob([wanted]).size > LONGEST_NAME) throw new Error(say("That name is too long"));
    if (known?.online) {
      const text = say("{} has a camera. Take its place?", wanted);
      if (!(await ask({ text, detail: say("Its game goes on."), yes: say("Take over") }))) return;
    } else if (!known && last && gameInPlay(last)) {
      const detail = say("A table keeps its name, so this game stays at {}: {}.", last.table, gameInPlay(last));
      if (!(await ask({ text: say("Start another table?"), detail, yes: say("Start it") }))) return;
    }
    filmTable(known?.table ?? wanted);
  };
  const others = [...tables.filter(({ online }) => !online).map(({ table }) => table), unusedName(tables)];
  return (
    <Explanation title={say("Use this camera")}>
      {problem && <p class="warning sentence">{problem}</p>}
      <p>
        {say(
          "Stand this device above or beside the board, as high as you can, with its screen towards the players. It films the board, and shows the clocks and prompts. Keep it on its charger.",
        )}
      </p>
      <form class="stack" onSubmit={(event) => (event.preventDefault(), act(start))}>
        <Entry
          field={{ name: "table", label: say("The table's name"), type: "text" }}
          values={{ table: name }}
          onType={({ table }) => setTyped(String(table))}
        />
        <div class="offers">
          {others.map(
            (other) =>
              other !== name && (
                <button type="button" onClick={() => setTyped(other)}>
                  {other}
                </button>
              ),
          )}
        </div>
        {gameInPlay(known) && <p class="quiet">{say("In play there: {}.", gameInPlay(known))}</p>}
        <Submit>{known ? say("Go on at {}", known.table) : say("Start the camera")}</Submit>
      </form>
    </Explanation>
  );
}
