// What the camera sees, beside what the display shows.

import { useEffect, useState } from "preact/hooks";

import { resultInBrief } from "../go.js";
import { at, tableName } from "../state/address.js";
import { request } from "../state/api.js";
import { pause } from "../state/store.js";
import { say, sayCounted } from "../state/words.js";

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
      <figcaption>{isBroken ? say("There is no picture.") : caption}</figcaption>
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
      <h1 class="unseen">{say("Camera")}</h1>
      <div class="pair">
        <Film
          path="/api/camera.jpg"
          name={say("What the camera sees")}
          caption={say("The camera. Keep all four corners in view.")}
        />
        <Film path="/api/display.png" name={say("What the display shows")} caption={say("The display")} />
      </div>
      <p class="progress">
        {[
          say("Game {}", table.id),
          sayCounted("{} move", "{} moves", table.moves),
          table.result && resultInBrief(table),
        ]
          .filter(Boolean)
          .join(" · ")}
      </p>
      <div class="column">
        <a class="button" href={at("/film")}>
          {tableName ? say("Use this camera") : say("Use this camera, as another table")}
        </a>
      </div>
    </>
  );
}
