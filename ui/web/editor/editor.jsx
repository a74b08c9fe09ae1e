// The one editor, for a game on the table or off it. Opening it is the step that unseals a finished game.

import { playerName, resultInBrief } from "../go.js";
import { ImportNotes } from "../importing/notes.jsx";
import { Button } from "../parts/button.jsx";
import { History } from "../parts/history.jsx";
import { MissingGame } from "../parts/missing.jsx";
import { address, go, setQuery } from "../state/address.js";
import { hasDraft } from "../state/draft.js";
import { useGame } from "../state/loading.js";
import { toast } from "../state/notices.js";
import { isOver, livePath, useTableOf } from "../state/table.js";
import { say } from "../state/words.js";
import { Counting } from "./count.jsx";
import { Details } from "./details.jsx";
import { useMending } from "./mending.js";
import { Moves, useSelection } from "./moves.jsx";

/** @import { VNode } from "preact" */
/** @import { Game, Reversal } from "../types.js" */

/**
 * Undo or Redo. Its label stays the same, so it waits again whenever the change behind it is another.
 * @param {{label: string, reversal?: Reversal, onPress: () => unknown}} props
 * @returns {VNode}
 */
function Reverse({ label, reversal, onPress }) {
  return <Button label={label} title={reversal?.text} beside={reversal?.text} disabled={!reversal} onPress={onPress} />;
}

/**
 * @param {{game: Game, mending: import("./mending.js").Mending}} props
 * @returns {VNode}
 */
function Changes({ game, mending }) {
  return (
    <div class="column">
      {game.undo && <Button label={say("Undo: {}", game.undo.text)} onPress={mending.undo} />}
      {game.redo && <Button label={say("Redo: {}", game.redo.text)} onPress={mending.redo} />}
      <section class="card">
        <History game={game} />
      </section>
    </div>
  );
}

/**
 * @param {{game: Game, reload: (game?: Game) => void}} props
 * @returns {VNode}
 */
function Editor({ game, reload }) {
  const asked = address.use().searchParams.get("tab") ?? "";
  const tabs = { "": say("Moves"), count: say("Count"), details: say("Details"), history: say("History") };
  const tab = asked in tabs ? asked : "";
  const table = useTableOf(game.id);
  const isInPlay = table && !isOver(table);
  const props = { game, mending: useMending(game, reload) };
  const selection = useSelection(game);
  const leave = () => {
    const unsaved = Object.keys(tabs).find((name) => hasDraft(`${name}-${game.id}`));
    if (!unsaved) return go(isInPlay ? livePath() : `/games/${game.id}`);
    setQuery({ tab: unsaved });
    toast(say("Save or discard what you typed first"), true);
  };
  return (
    <div class="editor">
      <div class="bar">
        <Button label={say("Done")} onPress={leave} />
        <h1>
          {say("Game {}", game.id)} · {isInPlay ? say("In play") : resultInBrief(game)}
          <small>
            <bdi>{playerName(game, "B")}</bdi> – <bdi>{playerName(game, "W")}</bdi>
          </small>
        </h1>
        <Reverse label={say("Undo")} reversal={game.undo} onPress={props.mending.undo} />
        <Reverse label={say("Redo")} reversal={game.redo} onPress={props.mending.redo} />
      </div>
      <div class="tabs" role="tablist">
        {Object.entries(tabs).map(([name, text]) => (
          <button type="button" role="tab" aria-selected={name === tab} onClick={() => setQuery({ tab: name })}>
            {text}
          </button>
        ))}
      </div>
      <ImportNotes id={game.id} />
      {tab === "" && <Moves {...props} selection={selection} />}
      {tab === "count" && <Counting {...props} />}
      {tab === "details" && <Details {...props} />}
      {tab === "history" && <Changes {...props} />}
    </div>
  );
}

/**
 * @param {{id: string}} props
 * @returns {VNode}
 */
export function EditorPage({ id }) {
  const loaded = useGame(id);
  const game = loaded.value;
  return game && !game.deleted ? (
    <Editor game={game} reload={loaded.reload} />
  ) : (
    <MissingGame id={id} loaded={loaded} />
  );
}
