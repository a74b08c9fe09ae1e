// The front page of a machine that serves phones: all of its tables.

import { useEffect } from "preact/hooks";

import { agreesToClose } from "../filming/closing.js";
import { Button } from "../parts/button.jsx";
import { Code } from "../parts/code.jsx";
import { key, request, useMayMend } from "../state/api.js";
import { Feed } from "../state/feed.js";
import { followTables, tables } from "../state/tables.js";
import { say } from "../state/words.js";
import { Wall } from "./wall.jsx";

/** @import { VNode } from "preact" */

/**
 * @param {{table: import("../types.js").HallTable}} props
 * @returns {VNode}
 */
function Close({ table }) {
  const close = async () => (await agreesToClose(table.table, table)) && request(`${table.path}/api/close`, "POST");
  return <Button label={say("Close {}", table.table)} onPress={close} />;
}

/** @returns {VNode} */
export function TablesPage() {
  useEffect(() => {
    const leaving = new AbortController();
    followTables(new Feed(), "/api/tables/live", leaving.signal);
    return () => leaving.abort();
  }, []);
  const all = [...tables.use().values()];
  const [canControl, mayMend] = [Boolean(key.use()), useMayMend()];
  return (
    <>
      <Wall whenEmpty={say("There is no table yet.")} />
      {canControl && (
        <div class="column">
          <a class="button primary" href="/film">
            {say("Use this camera")}
          </a>
          <details class="card" open={all.length === 0}>
            <summary>{say("Add a phone")}</summary>
            <Code caption={say("Scan this with a phone on the same network. It carries the key.")} />
          </details>
        </div>
      )}
      {mayMend && (
        <div class="column">
          <a class="button" href="/import">
            {say("Add a game from a file")}
          </a>
          <div class="buttons">{all.map((table) => !table.online && <Close key={table.table} table={table} />)}</div>
        </div>
      )}
    </>
  );
}
