// One of a hall's tables, filling the screen. It follows the game, unless someone has stepped back.

import { useEffect, useState } from "preact/hooks";

import { moveInWords, resultInWords, stonesAfter, stonesIn, termsInWords } from "../go.js";
import { Board } from "../parts/board.jsx";
import { Explanation } from "../parts/notices.jsx";
import { Players } from "../parts/players.jsx";
import { Stepper } from "../parts/stepper.jsx";
import { go } from "../state/address.js";
import { useJson } from "../state/loading.js";
import { tables } from "../state/tables.js";
import { say } from "../state/words.js";

/** @import { VNode } from "preact" */
/** @import { Game, HallTable } from "../types.js" */

/** @returns {VNode} */
function WayBack() {
  return (
    <a class="button" href="/">
      {say("All tables")}
    </a>
  );
}

/**
 * @param {{table: HallTable, stopAt: number, setStopAt: (moves: number) => void}} props
 * @returns {VNode}
 */
function Followed({ table, stopAt, setStopAt }) {
  const path = `/api/tables/game?table=${encodeURIComponent(table.table)}`;
  /** @type {Game | undefined} */
  const loaded = useJson(path, [table.id, table.moves, table.revision].join()).value;
  const game = loaded?.id === table.id ? loaded : undefined;
  const line = game?.line ?? [];
  const steps = line.slice(0, stopAt);
  const last = steps[steps.length - 1];
  const isLive = !game || steps.length === line.length;
  const diagram = isLive
    ? { frame: table, stones: stonesIn(table.rows), last: table.last }
    : { frame: table, stones: stonesAfter(game, steps), last: last?.point };
  const prisoners = isLive ? table.prisoners : (last ?? line[0]).prisoners;
  return (
    <div class="game alone">
      <Players game={{ ...table, prisoners }} turn={isLive && table.phase === "playing" ? table.turn : undefined} />
      <Board diagram={diagram} />
      <div class="stack">
        <h1>
          <bdi>{table.table}</bdi>
          {!table.online && <> · {say("Offline")}</>}
          {table.result && ` · ${resultInWords(table.result, table.won_by_capture)}`}
        </h1>
        <p class="quiet">{termsInWords(table)}</p>
        {line.length > 0 && (
          <Stepper
            at={steps.length}
            first={0}
            last={line.length}
            onStep={(moves) => setStopAt(moves < line.length ? moves : Infinity)}
          />
        )}
        <p class="progress" aria-live="polite">
          {last && moveInWords(last, steps.length, line.length, table)}
          {!isLive && !last && say("Before the first move")}
        </p>
        <div class="buttons">
          <WayBack />
          {document.fullscreenEnabled && (
            <button
              type="button"
              onClick={() =>
                document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()
              }
            >
              {say("Full screen")}
            </button>
          )}
          {!isLive && (
            <button type="button" class="doubt" onClick={() => setStopAt(Infinity)}>
              {say("Back to the latest move")}
            </button>
          )}
        </div>
      </div>
    </div>
  );
}

/**
 * @param {{name: string}} props
 * @returns {VNode}
 */
export function OneTable({ name }) {
  const table = tables.use().get(name);
  // It is kept here, since the table is gone for a moment whenever the feed starts again.
  const [stop, setStop] = useState({ game: "", moves: Infinity });
  useEffect(() => {
    /** @type {(event: KeyboardEvent) => unknown} */
    const press = (event) => event.key === "Escape" && go("/");
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
  if (table) {
    const stopAt = stop.game === table.id ? stop.moves : Infinity;
    return <Followed {...{ table, stopAt }} setStopAt={(moves) => setStop({ game: table.id, moves })} />;
  }
  return (
    <Explanation title={say("{} is not on the wall", name)}>
      <WayBack />
    </Explanation>
  );
}
