// Relays to OGS's demo boards, and uploads to the club's library there.

import { pairing } from "../go.js";
import { Button } from "../parts/button.jsx";
import { Waiting } from "../parts/notices.jsx";
import { json, request, role } from "../state/api.js";
import { usePolled } from "../state/loading.js";
import { ask, toast } from "../state/notices.js";
import { useTablesInOrder } from "../state/tables.js";
import { say } from "../state/words.js";
import { hall, noTableYet } from "./status.js";

/** @import { VNode } from "preact" */
/** @import { Relay } from "./types.js" */

const UPLOAD_MS = 60_000;

/**
 * @param {{game: import("../types.js").Game}} props
 * @returns {VNode | null}
 */
export function UploadToOgs({ game }) {
  const [{ has_ogs: hasOgs }, whose] = [hall.use(), role.use()];
  if (!hasOgs || whose !== "director" || !game.result) return null;
  const upload = async () => {
    toast(say("Sending it to OGS…"));
    await request(`/api/ogs/games/${game.id}`, "POST", undefined, UPLOAD_MS);
    toast(say("Game {} is in the library at OGS", game.id));
  };
  return <Button label={say("Upload to OGS")} onPress={upload} />;
}

/**
 * @param {{relay: Relay}} props
 * @returns {VNode}
 */
function Standing({ relay: { address, failure } }) {
  return (
    <div class="remarks">
      {address && (
        <a href={address} target="_blank" rel="noreferrer">
          {address}
        </a>
      )}
      {failure && <span class="warning sentence">{say("Kiroku keeps trying: {}", failure)}</span>}
      {!address && !failure && <span class="quiet">{say("A demo board is made at the first move.")}</span>}
    </div>
  );
}

/** @returns {VNode} */
export function RelaysPage() {
  const [tables, { delay }, loaded] = [useTablesInOrder(), hall.use(), usePolled("/api/ogs")];
  if (!loaded.value) return <Waiting error={loaded.error} />;
  /** @type {Relay[]} */
  const relays = loaded.value.relays;
  /** @type {(table: string, on: boolean) => Promise<void>} */
  const choose = async (table, on) => {
    const detail =
      delay > 0
        ? say("Anyone at OGS will see its moves as late as the wall does.")
        : say("Anyone at OGS will see its moves at once, since this hall has no delay.");
    const question = { text: say("Relay {}?", table), detail, yes: say("Relay it") };
    if (!on || (await ask(question))) loaded.reload(await json("/api/ogs/relays", "POST", { table, on }));
  };
  const names = new Set([...tables, ...relays].map(({ table }) => table));
  return (
    <div class="column">
      <h1>{say("Relays to OGS")}</h1>
      {!loaded.value.logged_in && (
        <p class="warning">
          {say("Nobody has logged in at OGS. Run this with the hall's settings and folder:")}{" "}
          <code>kiroku ogs-login</code>
        </p>
      )}
      <p class="quiet">
        {say(
          "Each game of a relayed table gets a demo board. A finished game can be uploaded from its page under Games.",
        )}
      </p>
      {names.size === 0 && <p>{noTableYet(delay)}</p>}
      <ol class="fixtures">
        {[...names].map((name) => {
          const [table, relay] = [
            tables.find((each) => each.table === name),
            relays.find((each) => each.table === name),
          ];
          return (
            <li key={name} class="relay" aria-label={name}>
              <div>
                <b>
                  <bdi>{name}</bdi>
                </b>
                <p class="quiet">{table ? pairing(table) : say("Not on the wall")}</p>
              </div>
              <Button
                label={relay ? say("Stop") : say("Relay")}
                kind={relay ? "primary" : ""}
                onPress={() => choose(name, !relay)}
              />
              {relay && <Standing relay={relay} />}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
