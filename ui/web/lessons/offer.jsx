import { colourName, COLOURS, isProblem } from "../go.js";
import { Button } from "../parts/button.jsx";
import { IS_HOST } from "../state/address.js";
import { useMayMend } from "../state/api.js";
import { table } from "../state/table.js";
import { say } from "../state/words.js";
import { startLesson } from "./start.js";

/** @import { VNode } from "preact" */

/**
 * The lessons that a stored game can be, at this page's table.
 * @param {{game: import("../types.js").Game, move: number}} props How many of its moves are shown.
 * @returns {VNode | null}
 */
export function OnTheRealBoard({ game, move }) {
  const [now, mayMend] = [table.use(), useMayMend()];
  const hasSetUp = COLOURS.some((colour) => game.setup[colour].length > 0);
  const hasMoves = game.line.length > 0;
  if (!now || IS_HOST || !mayMend || (!hasMoves && !hasSetUp)) return null;

  // The page opens at the game's end, where there is nothing left to replay or guess.
  const from = move < game.line.length ? move : 0;

  /** @type {(label: string, lesson: object, kind?: string) => VNode} */
  const offer = (label, lesson, kind) => (
    <Button label={label} kind={kind} onPress={() => startLesson(lesson, `/api/games/${game.id}/lesson`)} />
  );
  const position = move > 0 ? say("Lay out the position after move {}", move) : say("Lay out the starting position");
  return (
    <details class="card" open={isProblem(game)}>
      <summary>{say("On the real board")}</summary>
      <div class="stack">
        {isProblem(game) && offer(say("Solve it as a problem"), { kind: "problem" }, "primary")}
        {(move > 0 || hasSetUp) && offer(position, { kind: "position", move })}
        {hasMoves && (
          <>
            <p class="quiet">{say("Starting with move {}:", from + 1)}</p>
            <div class="buttons actions">
              {offer(say("Replay each move"), { kind: "replay", move: from })}
              {offer(say("Guess each move"), { kind: "guess", move: from })}
              {COLOURS.map((colour) =>
                offer(say("Guess for {}", colourName(colour)), { kind: "guess", move: from, colour }),
              )}
            </div>
          </>
        )}
      </div>
    </details>
  );
}
