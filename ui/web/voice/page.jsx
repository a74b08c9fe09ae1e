// The table for those who cannot read its display: the message and the clocks in very large type, and aloud.

import { useEffect, useState } from "preact/hooks";

import { COLOURS } from "../go.js";
import { Chip, ClockFace } from "../parts/players.jsx";
import { keepAwake } from "../state/awake.js";
import { connection } from "../state/feed.js";
import { say } from "../state/words.js";
import { Controls } from "./controls.jsx";
import { FittedMessage } from "./fitted.jsx";
import { makeSound } from "./sound.js";

/** @import { VNode } from "preact" */
/** @import { Clock, Table } from "../types.js" */

/**
 * @param {{clock: Clock, readAt: number}} props
 * @returns {VNode}
 */
function Clocks({ clock, readAt }) {
  const hasHours = Math.max(clock.B.seconds, clock.W.seconds, clock.period) > 3599;
  return (
    <div class={hasHours ? "clocks with-hours" : "clocks"}>
      {COLOURS.map((colour) => (
        <div class={clock.running === colour ? `side ${colour} running` : `side ${colour}`}>
          <span class="unseen">
            <Chip colour={colour} />
          </span>
          <ClockFace {...{ clock, colour, readAt }} />
        </div>
      ))}
    </div>
  );
}

/**
 * @param {{table: Table}} props
 * @returns {VNode}
 */
export function VoicePage({ table }) {
  const [maySleep, setMaySleep] = useState(false);
  useEffect(() => {
    const leaving = new AbortController();
    makeSound(leaving.signal);
    keepAwake(leaving.signal, (isKept) => setMaySleep(!isKept));
    return () => leaving.abort();
  }, []);
  const message = connection.use().isLost
    ? { tone: "alarm", headline: say("The connection is lost. Trying again…"), detail: "" }
    : table.message;
  return (
    <div class="voice">
      <div class="large">
        <FittedMessage {...message} />
        {table.clock && <Clocks clock={table.clock} readAt={table.readAt} />}
      </div>
      <p class="warning">{table.warning}</p>
      <Controls />
      {maySleep && (
        <p class="quiet">{say("This browser cannot keep the screen on. Turn off the phone's auto-lock.")}</p>
      )}
    </div>
  );
}
