// One game, to step through and take home. Nothing on this page changes it.

import { useState } from "preact/hooks";

import {
  doubtsIn,
  IMPORTED,
  isProblem,
  moveInWords,
  resultInWords,
  stonesAfter,
  tableInWords,
  termsInWords,
} from "../go.js";
import { UploadToOgs } from "../hall/ogs.jsx";
import { OnTheRealBoard } from "../lessons/offer.jsx";
import { Board } from "../parts/board.jsx";
import { CountTable } from "../parts/count.jsx";
import { History } from "../parts/history.jsx";
import { MissingGame } from "../parts/missing.jsx";
import { Players } from "../parts/players.jsx";
import { Stepper } from "../parts/stepper.jsx";
import { TakeHome } from "../parts/take_home.jsx";
import { at } from "../state/address.js";
import { useMayMend } from "../state/api.js";
import { useGame } from "../state/loading.js";
import { isOver, useTableOf } from "../state/table.js";
import { dateInWords, inLanguage, say, sayCounted } from "../state/words.js";

/** @import { VNode } from "preact" */
/** @import { Game } from "../types.js" */

/** @typedef {{branch: number, moves: number}} Place The game as played is branch 0. Its end is `Infinity` moves. */

const THE_START = { branch: 0, moves: 0 };
const THE_END = { branch: 0, moves: Infinity };

/**
 * @param {{game: Game, branch: number, onGo: (place: Place) => void}} props
 * @returns {VNode}
 */
function Branches({ game: { variations }, branch, onGo }) {
  /** @type {(chosen: number) => void} */
  const choose = (chosen) => onGo(chosen > 0 ? { branch: chosen, moves: variations[chosen - 1].after + 1 } : THE_END);
  return (
    <select
      aria-label={say("Line of play")}
      value={branch}
      onChange={(event) => choose(event.currentTarget.selectedIndex)}
    >
      <option value={0}>{say("As played")}</option>
      {variations.map(({ after, line }, index) => (
        <option value={index + 1}>
          {sayCounted("Variation at move {1} ({0} move)", "Variation at move {1} ({0} moves)", line.length, after + 1)}
        </option>
      ))}
    </select>
  );
}

/**
 * @param {{game: Game}} props
 * @returns {VNode}
 */
function Replay({ game }) {
  const table = useTableOf(game.id);
  const isInPlay = table && !isOver(table);
  // A problem's last move would give it away.
  const [place, setPlace] = useState(isProblem(game) && game.table === IMPORTED && !game.result ? THE_START : THE_END);
  const variation = game.variations[place.branch - 1];
  const line = variation ? [...game.line.slice(0, variation.after), ...variation.line] : game.line;
  const steps = line.slice(0, place.moves);
  const last = steps[steps.length - 1];
  const isAtEnd = !variation && steps.length === line.length;
  const count = isAtEnd ? game.count : undefined;
  const stones = stonesAfter(game, steps);
  const prisoners = isAtEnd ? game.prisoners : ((last ?? line[0])?.prisoners ?? game.prisoners);
  const doubts = doubtsIn(game);
  const editor = `/games/${game.id}/edit${isAtEnd || variation ? "" : `?move=${Math.max(1, steps.length)}`}`;
  return (
    <div class="game">
      <Players game={{ ...game, prisoners }} />
      <Board diagram={{ frame: game, stones, last: last?.point, territory: count?.territory, faint: count?.dead }} />
      <div class="stack">
        <Stepper
          at={steps.length}
          first={0}
          last={line.length}
          onStep={(moves) => setPlace({ ...place, moves: moves < line.length ? moves : Infinity })}
        />
        <p class="progress" aria-live="polite">
          {last ? moveInWords(last, steps.length, line.length, game) : say("Before the first move")}
        </p>
        {last?.comment && <p class="warning">{last.comment}</p>}
        {game.variations.length > 0 && <Branches game={game} branch={place.branch} onGo={setPlace} />}
        {game.lacks_variations && (
          <p class="warning">{say("There were too many variations to keep the later ones.")}</p>
        )}
        <h1>{isInPlay ? say("In play: new moves appear here") : resultInWords(game.result, game.won_by_capture)}</h1>
        <p class="quiet">
          {say("Game {}", game.id)} ·{" "}
          {termsInWords(game, game.date && dateInWords(game.date), tableInWords(game.table))}
        </p>
        <TakeHome game={game} version={game} />
        <div class="buttons">
          {["pdf", "svg", "png"].map((type) => (
            <a class="button" href={inLanguage(`/api/games/${game.id}.${type}`)}>
              {type.toUpperCase()}
            </a>
          ))}
        </div>
        <div class="buttons">
          {doubts.map((index) => (
            <button type="button" class="doubt" onClick={() => setPlace({ branch: 0, moves: index + 1 })}>
              {say("Check move {}", index + 1)}
            </button>
          ))}
        </div>
        {useMayMend() && (
          <a class="button" href={at(editor)}>
            {say("Mend game {}", game.id)}
          </a>
        )}
        <OnTheRealBoard game={game} move={Math.min(steps.length, variation?.after ?? Infinity)} />
        <UploadToOgs game={game} />
        {game.count && <CountTable count={game.count} frame={game} />}
        {game.history.length > 0 && (
          <details class="card">
            <summary>{sayCounted("History: {} change", "History: {} changes", game.history.length)}</summary>
            <History game={game} />
          </details>
        )}
      </div>
    </div>
  );
}

/**
 * @param {{id: string}} props
 * @returns {VNode}
 */
export function GamePage({ id }) {
  const loaded = useGame(id);
  return loaded.value ? <Replay game={loaded.value} /> : <MissingGame id={id} loaded={loaded} />;
}
