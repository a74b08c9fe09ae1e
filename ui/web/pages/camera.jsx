// What the camera sees, beside what the display shows.

import { useEffect, useState } from "preact/hooks";

import { counted } from "../go.js";
import { at, tableName } from "../state/address.js";
import { request } from "../state/api.js";
import { pause } from "../state/store.js";

/** @import { VNode } from "preact" */

const FRAME_MS = 100;

/**
 * A picture that is loaded again as soon as it has come.
 * @param {{path: string, name: string, caption: string}} props
 * @returns {VNode}
 */
function Film({ path, name, caption }) {
  const [url, setUrl] = useState(/** @type {string | undefined} */ (undefined));
  const [isBroken, setIsBroken] = useState(false);
  useEffect(() => () => URL.revokeObjectURL(url ?? ""), [url]);
  useEffect(() => {
    const leaving = new AbortController();
    const load = async () => {
      for (; !leaving.signal.aborted; await pause(FRAME_MS)) {
        if (document.hidden) continue;
        const blob = await request(path).catch(() => undefined);
        setIsBroken(!blob);
        if (blob && !leaving.signal.aborted) setUrl(URL.createObjectURL(blob));
      }
    };
    load();
    return () => leaving.abort();
  }, [path]);
  return (
    <figure>
      <img src={url} alt={name} />
      <figcaption>{isBroken ? "There is no picture." : caption}</figcaption>
    </figure>
  );
}

/**
 * @param {{table: import("../types.js").Table}} props
 * @returns {VNode}
 */
export function CameraPage({ table }) {
  return (
    <>
      <h1 class="unseen">Camera</h1>
      <div class="pair">
        <Film path="/api/camera.jpg" name="What the camera sees" caption="The camera. Keep all four corners in view." />
        <Film path="/api/display.png" name="What the display shows" caption="The display" />
      </div>
      <p class="progress">{`Game ${table.id}: ${counted(table.moves, "move")}${table.result ? `, ${table.result}` : ""}`}</p>
      <div class="column">
        <a class="button" href={at("/film")}>
          {tableName ? "Use this camera" : "Use this camera, as another table"}
        </a>
      </div>
    </>
  );
}
