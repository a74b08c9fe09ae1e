// Checking the count, and changing dead stones and prisoners.

import { useState } from "preact/hooks";

import { COLOUR_NAMES, COLOURS, label, resultInWords, stonesAfter } from "../go.js";
import { Button, SteadyButton } from "../parts/button.jsx";
import { CountTable } from "../parts/count.jsx";
import { Fields, Form } from "../parts/form.jsx";
import { useDraft } from "../state/draft.js";
import { valuesOf, withTyped } from "../state/forms.js";
import { useAddressOf, useBlob } from "../state/loading.js";
import { ask } from "../state/notices.js";
import { isOver, useTableOf } from "../state/table.js";
import { AimedBoard, useAim } from "./aim.jsx";

/** @import { VNode } from "preact" */
/** @import { Field, Game, Typed } from "../types.js" */

/** @typedef {{game: Game, mending: import("./mending.js").Mending}} Props */

/** @type {Field[]} */
const PRISONERS = COLOURS.map((name) => ({ name, label: `Captured by ${COLOUR_NAMES[name]}`, type: "number" }));

/**
 * @param {Props} props
 * @returns {VNode}
 */
function Prisoners({ game, mending }) {
  /** @type {ReturnType<typeof useDraft<Typed>>} */
  const [typed, setTyped] = useDraft(`count-${game.id}`);
  const save = async () => {
    await mending.edit({ command: "set-prisoners", ...game.prisoners, ...valuesOf(PRISONERS, typed ?? {}) });
    setTyped();
  };
  return (
    <Form isChanged={Boolean(typed)} saves={`Save for game ${game.id}`} onSave={save} onDiscard={() => setTyped()}>
      <section class="card" aria-label="Prisoners">
        <Fields
          fields={PRISONERS}
          values={{ ...game.prisoners, ...typed }}
          onType={(more) => setTyped(withTyped(typed ?? {}, more, game.prisoners))}
        />
      </section>
    </Form>
  );
}

/**
 * @param {Props} props
 * @returns {VNode}
 */
function Uncounted({ game, mending }) {
  const count = async () => {
    const detail = game.result ? `The count takes the place of "${resultInWords(game.result)}".` : undefined;
    if (await ask({ text: `Count game ${game.id}?`, detail, yes: "Count it" }))
      await mending.patch({ result: "count" });
  };
  return (
    <>
      <p>{resultInWords(game.result)}. This is not from a count.</p>
      {game.countable && <Button label={`Let the count decide game ${game.id}`} onPress={count} />}
    </>
  );
}

/**
 * @param {Props} props
 * @returns {VNode}
 */
export function Counting({ game, mending }) {
  const table = useTableOf(game.id);
  const isInPlay = table && !isOver(table);
  const count = game.count ?? (isInPlay ? table.count : undefined);
  const aim = useAim(game);
  const stones = stonesAfter(game, game.line);
  const taken = useAddressOf(useBlob(game.moves === 0 && game.count ? `/api/games/${game.id}/photo.jpg` : "").value);
  const [wantsPhoto, setWantsPhoto] = useState(true);
  const photo = wantsPhoto ? taken : undefined;
  const dead = photo ? { crosses: count?.dead } : { faint: count?.dead };
  const toggle = async () => {
    await mending.edit({ command: "toggle-dead", point: aim.point });
    aim.clear();
  };
  const mark =
    stones.has(aim.point) && `Mark ${label(aim.point, game)} ${count?.dead.includes(aim.point) ? "alive" : "dead"}`;
  return (
    <div class="bench">
      <AimedBoard
        aim={count ? aim : { ...aim, pick: () => {} }}
        diagram={{ frame: game, stones, photo, territory: count?.territory, ...dead }}
      />
      <div class="tools">
        {count && (
          <div class="buttons marking">
            {mark ? (
              <Button label={mark} kind="primary" onPress={toggle} />
            ) : (
              <p class="quiet">Touch a group to mark it dead or alive.</p>
            )}
            {aim.point && <SteadyButton label="Cancel" onPress={aim.clear} />}
          </div>
        )}
        {count && <CountTable count={count} frame={game} />}
        {taken && (
          <button type="button" onClick={() => setWantsPhoto(!wantsPhoto)}>
            {photo ? "Show the stones as they were read" : "Show the photo"}
          </button>
        )}
        {!count &&
          (isInPlay ? (
            <p class="quiet">Dead stones are marked once both players have passed.</p>
          ) : (
            <Uncounted {...{ game, mending }} />
          ))}
        <Prisoners {...{ game, mending }} />
      </div>
    </div>
  );
}
