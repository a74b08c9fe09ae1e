// Checking the count, and changing dead stones and prisoners.

import { useState } from "preact/hooks";

import { colourName, COLOURS, label, resultInWords, stonesAfter } from "../go.js";
import { Button, SteadyButton } from "../parts/button.jsx";
import { CountTable } from "../parts/count.jsx";
import { Fields, Form } from "../parts/form.jsx";
import { useDraft } from "../state/draft.js";
import { causeOf, valuesOf, withTyped } from "../state/forms.js";
import { useAddressOf, useBlob } from "../state/loading.js";
import { ask } from "../state/notices.js";
import { isOver, useTableOf } from "../state/table.js";
import { say } from "../state/words.js";
import { AimedBoard, useAim } from "./aim.jsx";

/** @import { VNode } from "preact" */
/** @import { Field, Game, Typed } from "../types.js" */

/** @typedef {{game: Game, mending: import("./mending.js").Mending}} Props */

/**
 * @param {Props} props
 * @returns {VNode}
 */
function Prisoners({ game, mending }) {
  /** @type {ReturnType<typeof useDraft<Typed>>} */
  const [typed, setTyped] = useDraft(`count-${game.id}`);
  /** @type {Field[]} */
  const fields = COLOURS.map((name) => ({ name, label: say("Captured by {}", colourName(name)), type: "number" }));
  const save = async () => {
    const command = { command: "set-prisoners", ...game.prisoners, ...valuesOf(fields, typed ?? {}) };
    await mending.edit(command).catch((error) => Promise.reject(new Error(causeOf(error, fields))));
    setTyped();
  };
  return (
    <Form
      isChanged={Boolean(typed)}
      saves={say("Save for game {}", game.id)}
      onSave={save}
      onDiscard={() => setTyped()}
    >
      <section class="card" aria-label={say("Prisoners")}>
        <Fields
          fields={fields}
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
  const result = resultInWords(game.result, game.won_by_capture);
  const count = async () => {
    const detail = game.result ? say("The count takes the place of “{}”.", result) : undefined;
    if (await ask({ text: say("Count game {}?", game.id), detail, yes: say("Count it") }))
      await mending.patch({ result: "count" });
  };
  return (
    <>
      <p>{say("{}. This is not from a count.", result)}</p>
      {game.countable && <Button label={say("Let the count decide game {}", game.id)} onPress={count} />}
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
  const place = label(aim.point, game);
  const mark =
    stones.has(aim.point) &&
    (count?.dead.includes(aim.point) ? say("Mark {} alive", place) : say("Mark {} dead", place));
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
              <p class="quiet">{say("Touch a group to mark it dead or alive")}</p>
            )}
            {aim.point && <SteadyButton label={say("Cancel")} onPress={aim.clear} />}
          </div>
        )}
        {count && <CountTable count={count} frame={game} />}
        {taken && (
          <button type="button" onClick={() => setWantsPhoto(!wantsPhoto)}>
            {photo ? say("Show the stones as they were read") : say("Show the photo")}
          </button>
        )}
        {!count &&
          (isInPlay ? (
            <p class="quiet">{say("Dead stones are marked once both players have passed.")}</p>
          ) : (
            <Uncounted {...{ game, mending }} />
          ))}
        <Prisoners {...{ game, mending }} />
      </div>
    </div>
  );
}
