// What a device shows while it is its table's camera.

import { useEffect, useRef, useState } from "preact/hooks";

import { LivePage } from "../pages/live.jsx";
import { Button } from "../parts/button.jsx";
import { Code } from "../parts/code.jsx";
import { Message } from "../parts/notices.jsx";
import { at, go, tableName } from "../state/address.js";
import { request, role, useMayMend } from "../state/api.js";
import { ask } from "../state/notices.js";
import { isOver } from "../state/table.js";
import { say, sayCounted } from "../state/words.js";
import { agreesToClose } from "./closing.js";
import { filming, reopenLens, stopFilming } from "./filming.js";
import { cameraIds, chooseNextLens, facesUser } from "./lens.js";
import { isMuted } from "./tunes.js";

/** @import { VNode } from "preact" */
/** @import { Table } from "../types.js" */

/**
 * The camera's picture, with the board's outline once it is found.
 * @param {{table?: Table}} props
 * @returns {VNode}
 */
function Viewfinder({ table }) {
  const { stream, corners } = filming.use();
  const preview = useRef(/** @type {HTMLVideoElement | null} */ (null));
  useEffect(() => void (preview.current && (preview.current.srcObject = stream)), [stream]);
  const isWhole = table?.prompt.kind !== "camera" && table?.out_of_view.length === 0;
  return (
    <div class="viewfinder">
      <div class={facesUser() ? "mirrored" : ""}>
        <video ref={preview} autoplay muted playsInline aria-label={say("What the camera sees")} />
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <polygon class={isWhole ? "found" : ""} points={corners.join(" ")} />
        </svg>
      </div>
    </div>
  );
}

/**
 * What stands between the camera and the record. It is said in place of the table's message, which may be out of date.
 * @param {typeof filming.value} camera
 * @returns {Table["message"] | undefined}
 */
function troubleOf({ problem, lag, isThinned }) {
  if (problem) return { tone: "alarm", headline: say("Not filming"), detail: problem };
  if (lag === 0) return undefined;
  const detail = isThinned
    ? say("Kiroku has been out of reach too long to keep every picture, so check the moves")
    : sayCounted(
        "The last {} second is kept here until Kiroku has it",
        "The last {} seconds are kept here until Kiroku has them",
        lag,
      );
  return { tone: "advice", headline: say("Keep playing"), detail };
}

/** @returns {VNode} */
function Remedies() {
  const { problem, maySleep } = filming.use();
  return (
    <>
      {role.use() === "director" && (
        <p class="warning">
          {say(
            "This phone has the director's key. Scan the code under “Add a phone” with it before you leave it here.",
          )}
        </p>
      )}
      {problem && <Button label={say("Try the camera again")} kind="primary" onPress={reopenLens} />}
      {maySleep && (
        <p class="quiet">{say("This browser cannot keep the screen on. Turn off the phone's auto-lock.")}</p>
      )}
    </>
  );
}

/**
 * @returns {VNode | null}
 */
function SwitchCamera() {
  const { stream } = filming.use();
  const [count, setCount] = useState(0);
  useEffect(() => void cameraIds().then((ids) => setCount(ids.length)), [stream]);
  return count > 1 ? <Button label={say("Switch camera")} onPress={() => chooseNextLens().then(reopenLens)} /> : null;
}

/**
 * For aiming, and for packing up.
 * @param {{table?: Table}} props
 * @returns {VNode}
 */
export function OwnCamera({ table }) {
  const isAstray = table?.prompt.kind === "camera";
  const aiming = { tone: "", headline: say("Keep all four corners in view"), detail: "" };
  const message = troubleOf(filming.use()) ?? (isAstray ? table.message : aiming);
  const mayClose = useMayMend();
  const stop = async () => {
    const { lag } = filming.value;
    const waiting = table?.clock?.running
      ? say("{} keeps its game, and waits for a camera. Its clock runs on.", tableName)
      : say("{} keeps its game, and waits for a camera.", tableName);
    const detail = lag
      ? sayCounted(
          "The last {} second has not reached Kiroku, and will be lost. Wait for the Wi-Fi if moves were played.",
          "The last {} seconds have not reached Kiroku, and will be lost. Wait for the Wi-Fi if moves were played.",
          lag,
        )
      : waiting;
    if (!(await ask({ text: say("Stop this camera?"), detail, yes: say("Stop it") }))) return;
    stopFilming();
    go("/film");
  };
  const close = async () => {
    if (!table || !(await agreesToClose(tableName, table))) return;
    await request("/api/close", "POST");
    stopFilming();
    location.assign("/");
  };
  return (
    <div class="column">
      <Message {...message} />
      <Remedies />
      <Viewfinder table={table} />
      <div class="buttons">
        {table && (
          <a class="button primary" href={at("/")}>
            {say("Back to the game")}
          </a>
        )}
        <SwitchCamera />
        <Button label={say("Stop this camera")} onPress={stop} />
        {table && mayClose && filming.value.lag === 0 && <Button label={say("Close this table")} onPress={close} />}
      </div>
    </div>
  );
}

/**
 * The live page, large. The camera's picture stands in for the board until play begins, and a code when it has ended.
 * @param {{table: Table}} props
 * @returns {VNode}
 */
export function Display({ table }) {
  const trouble = troubleOf(filming.use());
  const hint = isMuted.use() && table.sound ? say("Touch the screen for sound") : "";
  const message = trouble ?? { ...table.message, detail: table.message.detail || hint };
  // A press would overtake the moves that are still on their way.
  const actions = filming.value.lag > 0 ? [] : table.actions;
  const isBare = !table.lesson && table.moves === 0 && table.handicap_spots.length === 0 && !table.prompt.points;
  const isAiming = table.prompt.kind === "camera" || (isBare && !isOver(table));
  const isToTakeHome = isOver(table) && table.moves > 0 && !table.deleted;
  const picture = isAiming ? (
    <Viewfinder table={table} />
  ) : (
    isToTakeHome && <Code game={table.id} caption={say("Scan to take the record home")} />
  );
  return (
    <div class="display">
      <LivePage table={{ ...table, message, actions }} picture={picture}>
        <Remedies />
        {isAiming && <SwitchCamera />}
      </LivePage>
    </div>
  );
}
