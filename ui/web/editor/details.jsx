// Mending a game's names, terms, date and result, and deleting it.

import { pairing } from "../go.js";
import { Button } from "../parts/button.jsx";
import { Fields, Form } from "../parts/form.jsx";
import { isOfAPlayer, Names } from "../parts/names.jsx";
import { useDraft } from "../state/draft.js";
import { forms, valuesOf, withTyped, withUsualKomi } from "../state/forms.js";
import { ask } from "../state/notices.js";
import { isOver, table } from "../state/table.js";
import { say } from "../state/words.js";

/** @import { Game, Typed } from "../types.js" */

/**
 * @param {{game: Game, mending: import("./mending.js").Mending}} props
 * @returns {import("preact").VNode}
 */
export function Details({ game, mending }) {
  const { record, play, outcome } = forms.use();
  const now = table.use();
  const isInPlay = now?.id === game.id && !isOver(now);
  const terms = [...record.filter((field) => !isOfAPlayer(field)), ...play.filter(({ name }) => name === "handicap")];
  /** @type {ReturnType<typeof useDraft<Typed>>} */
  const [typed, setTyped] = useDraft(`details-${game.id}`);
  const saved = withUsualKomi(game, typed);
  /** @type {import("../parts/form.jsx").Binding} */
  const binding = { values: { ...saved, ...typed }, onType: (more) => setTyped(withTyped(typed ?? {}, more, saved)) };

  const save = async () => {
    const ending = {
      text: say("Game {} is being played. End it?", game.id),
      detail: say("A result stops the recording."),
      yes: say("End the game"),
    };
    if (typed?.result && isInPlay && !(await ask(ending))) return;
    await mending.patch(valuesOf([...record, ...play, ...outcome], typed ?? {}));
    setTyped();
  };
  const remove = async () => {
    const detail = say("{}. It can be restored from the deleted games.", pairing(game));
    if (await ask({ text: say("Delete game {}?", game.id), detail, yes: say("Delete it") }))
      await mending.patch({ deleted: true });
  };
  const obstacle = isInPlay
    ? say("A game cannot be deleted while it is played.")
    : now?.locked && say("The organiser has locked deleting.");
  return (
    <div class="column">
      <Form
        isChanged={Boolean(typed)}
        saves={say("Save for game {}", game.id)}
        onSave={save}
        onDiscard={() => setTyped()}
      >
        <section class="card" aria-label={say("Players")}>
          <Names fields={record} {...binding} />
        </section>
        <section class="card" aria-label={say("Terms")}>
          <Fields fields={[...outcome, ...terms]} {...binding} />
        </section>
        {obstacle ? (
          <p class="quiet">{obstacle}</p>
        ) : (
          <Button label={say("Delete game {}", game.id)} kind="danger" onPress={remove} />
        )}
      </Form>
    </div>
  );
}
