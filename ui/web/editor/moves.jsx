// Mending moves, with the camera's picture of each.

import { useRef, useState } from "preact/hooks";

import { doubtsIn, label, moveInWords, stonesAfter } from "../go.js";
import { SmallBoard } from "../parts/board.jsx";
import { Button, SteadyButton } from "../parts/button.jsx";
import { showing } from "../parts/geometry.js";
import { Stepper } from "../parts/stepper.jsx";
import { address } from "../state/address.js";
import { statusOf } from "../state/api.js";
import { useAddressOf, useBlob } from "../state/loading.js";
import { say, sayCounted } from "../state/words.js";
import { AimedBoard, useAim } from "./aim.jsx";
import { correctionsOf, moveAfter, moveAt, nextDoubt } from "./corrections.js";

/** @import { VNode } from "preact" */
/** @import { Game } from "../types.js" */

const CLOSE_UP = 5;

/**
 * A hook for the move in hand. It stays the same play, whatever is played or inserted meanwhile.
 * @param {Game} game
 * @returns {[index: number, select: (index: number, game?: Game) => void]}
 */
export function useSelection(game) {
  const [held, setHeld] = useState(() => {
    const asked = Number(address.value.searchParams.get("move")) - 1;
    const index = game.line[asked] ? asked : (nextDoubt(game, -1) ?? game.line.length - 1);
    return { index, step: game.line[index] };
  });
  const found = game.line.findIndex(
    ({ play, inferred }) => play === held.step?.play && inferred === held.step.inferred,
  );
  const index = found >= 0 ? found : Math.min(Math.max(held.index, 0), game.line.length - 1);
  return [index, (wanted, { line } = game) => setHeld({ index: wanted, step: line[wanted] })];
}

/**
 * @param {Game} game
 * @param {number} index
 * @returns {{photo?: string, isMissing: boolean}}
 */
function usePhoto(game, index) {
  const step = game.line[index];
  // The number may come to mean another play, whose picture this must not be taken for.
  const path = step?.point ? `/api/games/${game.id}/moves/${index + 1}.jpg?play=${step.play}` : "";
  const loaded = useBlob(path);
  const isItsOwn = loaded.path === path;
  return {
    photo: useAddressOf(isItsOwn ? loaded.value : undefined),
    isMissing: !path || (isItsOwn && statusOf(loaded.error) === 404),
  };
}

/**
 * @param {Game} game
 * @param {number} index
 * @returns {string}
 */
function hintFor(game, index) {
  const step = game.line[index];
  if (!step) return say("Touch a point to insert a stone.");
  if (step.inferred) return say("A move may be missing here. Touch its point to insert it.");
  return step.comment ?? say("Touch a point to put it there or insert a move.");
}

/**
 * @param {{game: Game, mending: import("./mending.js").Mending, selection: ReturnType<typeof useSelection>}} props
 * @returns {VNode}
 */
export function Moves({ game, mending, selection: [index, select] }) {
  const aim = useAim(game);
  const [wantsPhoto, setWantsPhoto] = useState(false);
  const { photo, isMissing } = usePhoto(game, index);
  const step = game.line[index];
  const diagram = { frame: game, stones: stonesAfter(game, game.line.slice(0, index + 1)), last: step?.point };

  /** @type {typeof select} */
  const goTo = (...place) => (aim.clear(), select(...place));
  /** @type {(correction: import("./corrections.js").Correction) => Promise<void>} */
  const correct = async (correction) => {
    const after = await mending.edit(correction.command);
    goTo(moveAfter(game, index, correction, after), after);
  };

  const corrections = correctionsOf(game, index, aim.point);
  const touched = aim.point ? moveAt(game, index, aim.point) : -1;
  const beside = corrections.map((correction) => correction.label).join();
  const [doubts, doubt] = [doubtsIn(game).length, nextDoubt(game, index)];

  // The close-up stays put while it is touched, and follows a choice that is made elsewhere.
  const closeUp = useRef({ x: 0, y: 0, span: CLOSE_UP });
  if (step?.point)
    closeUp.current = showing(closeUp.current, aim.point || step.point, game, aim.point ? 0.5 : CLOSE_UP / 2);
  return (
    <div class="bench">
      <AimedBoard aim={aim} diagram={{ ...diagram, photo: wantsPhoto ? photo : undefined }} />
      <div class="tools">
        <Stepper
          at={index + 1}
          first={Math.min(1, game.line.length)}
          last={game.line.length}
          onStep={(number) => goTo(number - 1)}
        >
          <button
            type="button"
            aria-pressed={wantsPhoto}
            disabled={isMissing && !wantsPhoto}
            onClick={() => setWantsPhoto(!wantsPhoto)}
          >
            {say("Photo")}
          </button>
        </Stepper>
        <div class="subject">
          <div aria-live="polite">
            <h2>{step ? moveInWords(step, index + 1, game.line.length, game) : say("No move yet")}</h2>
            <p class={step?.to_check && !aim.point ? "quiet doubted" : "quiet"}>
              {aim.point ? say("{} is chosen. Touch again to adjust.", label(aim.point, game)) : hintFor(game, index)}
            </p>
          </div>
          {doubt !== undefined && doubt !== index && (
            <button
              type="button"
              class="doubt"
              aria-label={sayCounted("Next doubt, of {} move", "Next doubt, of {} moves", doubts)}
              onClick={() => goTo(doubt)}
            >
              {say("Next doubt")}
            </button>
          )}
        </div>
        <div class="choices">
          {photo ? (
            <SmallBoard
              name={say("The camera's picture of move {}", index + 1)}
              diagram={{ ...diagram, photo, chosen: aim.point }}
              view={closeUp.current}
              onPick={(point) => aim.pick(point)}
            />
          ) : (
            <p class="no-photo quiet">{isMissing && say("No picture of this move")}</p>
          )}
          <div>
            {corrections.map((correction) => (
              <Button
                label={correction.label}
                beside={beside}
                kind={correction.isLikely ? "primary" : ""}
                onPress={() => correct(correction)}
              />
            ))}
            {touched >= 0 && touched !== index && (
              <SteadyButton label={say("Go to move {}", touched + 1)} onPress={() => goTo(touched)} />
            )}
            {aim.point && corrections.length < 4 && (
              <SteadyButton label={say("Cancel")} beside={beside} onPress={aim.clear} />
            )}
          </div>
        </div>
      </div>
    </div>
  );
}
