// Names, rules and the table's own settings, in one form that always says which game it is for.

import { useState } from "preact/hooks";

import { other, pairing, SEATS, termsInWords } from "../go.js";
import { Button } from "../parts/button.jsx";
import { Fields, Form } from "../parts/form.jsx";
import { isOfAPlayer, Names, withoutSeat } from "../parts/names.jsx";
import { Rematch } from "../parts/rematch.jsx";
import { address, at, go, setQuery } from "../state/address.js";
import { request, statusOf } from "../state/api.js";
import { useDraft } from "../state/draft.js";
import { forms, valuesOf, withTyped, withUsualKomi } from "../state/forms.js";
import { useJson } from "../state/loading.js";
import { ask, toast } from "../state/notices.js";
import { isOver, livePath, send, table as latest } from "../state/table.js";
import { say, sayCounted } from "../state/words.js";

/** @import { VNode } from "preact" */
/** @import { Colour, Table, Terms, Typed } from "../types.js" */

/** @typedef {{id: string, isNext: boolean}} Target The game `id`, or the one after it. */

/** @typedef {{target: Target, typed: Typed}} Draft */

/**
 * What has been typed stays with the game that it was typed for, while the table moves on.
 * @param {Table} table
 * @param {Target | undefined} typedFor
 * @param {boolean} wantsNext
 * @returns {Target}
 */
function targetOf(table, typedFor, wantsNext) {
  if (!typedFor) return { id: table.id, isNext: isOver(table) || (wantsNext && table.moves > 0) };
  if (!typedFor.isNext || typedFor.id === table.id) return typedFor;
  return { id: table.id, isNext: isOver(table) || Number(table.id) < Number(typedFor.id) };
}

/**
 * @param {Table} table
 * @param {Target} target
 * @returns {boolean}
 */
function isSealed(table, target) {
  return !target.isNext && (target.id !== table.id || isOver(table));
}

/**
 * Whether someone who comes back to the form would expect to find this draft in it.
 * @param {Table} table
 * @param {Target} typedFor
 * @returns {boolean}
 */
function isStillMeant(table, { id, isNext }) {
  if (id === table.id) return isNext || !isOver(table);
  return isNext && !isOver(table) && !table.black && !table.white;
}

/**
 * A name that was typed for the colour that a program now plays goes to the other, if that has none.
 * @param {Typed} typed
 * @param {Terms} saved
 * @returns {Typed}
 */
function besideProgram(typed, saved) {
  const values = { ...saved, ...typed };
  const program = /** @type {Colour | ""} */ (values.opponent);
  if (!program) return typed;
  const [from, to] = [SEATS[program], SEATS[other(program)]];
  const isMoved = typed[from.name] && !values[program === "B" ? "white" : "black"];
  const moved = isMoved && { [to.name]: typed[from.name], [to.rank]: typed[from.rank] ?? "" };
  return withoutSeat({ ...typed, ...moved }, program);
}

/**
 * What to ask before saving, if that could spoil someone else's game.
 * @param {Table} table
 * @param {Target} target
 * @param {Record<string, unknown>} terms
 * @returns {string | undefined}
 */
function doubtAbout(table, target, terms) {
  if (target.isNext || Object.keys(terms).length === 0) return undefined;
  if (isSealed(table, target)) return say("Game {} is over. Change it?", target.id);
  const renames = ("black" in terms && table.black) || ("white" in terms && table.white);
  return renames && table.moves > 0
    ? say("Game {} is being played by {}. Rename them?", target.id, pairing(table))
    : undefined;
}

/**
 * @param {Table} table
 * @param {Target} target
 * @param {Typed} typed
 * @returns {Promise<boolean>} Whether it was saved.
 */
async function save(table, target, typed) {
  const terms = valuesOf([...forms.value.record, ...forms.value.play], typed);
  const preferences = valuesOf(forms.value.table, typed);
  const doubt = doubtAbout(table, target, terms);
  if (doubt && !(await ask({ text: doubt, yes: say("Change game {}", target.id) }))) return false;
  if (!target.isNext) {
    await request(`/api/games/${target.id}`, "PATCH", terms);
    if (Object.keys(preferences).length > 0) await send({ command: "settings", ...preferences });
    return true;
  }
  try {
    await send({ command: "next-game", game: target.id, ...terms, ...preferences });
    return true;
  } catch (error) {
    // Its first stone has just been played.
    if (statusOf(error) !== 409 || !latest.value || latest.value.id === target.id) throw error;
    return save(latest.value, targetOf(latest.value, target, true), typed);
  }
}

/**
 * @param {Table} table
 * @param {Target} target
 * @returns {string}
 */
function titleOf(table, target) {
  if (target.isNext) return say("The next game");
  if (isSealed(table, target)) return say("Game {}, which is over", target.id);
  if (table.moves === 0) return say("Game {}, not started", target.id);
  return sayCounted("Game {1}, in play, {0} move", "Game {1}, in play, {0} moves", table.moves, target.id);
}

/**
 * @param {{table: Table, target: Target, onSwitch: (isNext: boolean) => void}} props
 * @returns {VNode}
 */
function Heading({ table, target, onSwitch }) {
  const { id, isNext } = target;

  const canSwitch = isNext ? !isOver(table) : table.moves > 0 || isSealed(table, target);
  return (
    <div>
      <h1>{titleOf(table, target)}</h1>
      <p class="quiet">
        {isNext && say("Game {} stays as it is.", id)}{" "}
        {isNext && isOver(table) && <a href={at(`/games/${id}/edit?tab=details`)}>{say("Mend game {}", id)}</a>}
        {canSwitch && (
          <button type="button" class="link" onClick={() => onSwitch(!isNext)}>
            {isNext ? say("Change game {} instead", id) : say("Set up the next game instead")}
          </button>
        )}
      </p>
    </div>
  );
}

/**
 * What was typed for a game that the table has left behind.
 * @param {{draft: Draft, onUse: () => void, onDiscard: () => void}} props
 * @returns {VNode}
 */
function Leftover({ draft: { target, typed }, onUse, onDiscard }) {
  const fields = Object.values(forms.value)
    .flat()
    .filter(({ name }) => name in typed);
  return (
    <section class="card" aria-label={say("Not saved")}>
      <p>
        {target.isNext
          ? say("This was typed for the game after game {}, and not saved:", target.id)
          : say("This was typed for game {}, and not saved:", target.id)}
      </p>
      <p class="quiet">{fields.map(({ name, label }) => `${label}: ${typed[name]}`).join(" · ")}</p>
      <div class="buttons">
        <Button label={say("Forget it")} onPress={onDiscard} />
        <Button label={say("Use it here")} onPress={onUse} />
      </div>
    </section>
  );
}

/**
 * @param {{table: Table}} props
 * @returns {VNode}
 */
export function SetUpPage({ table }) {
  const { record, play, table: preferences } = forms.use();
  /** @type {ReturnType<typeof useDraft<Draft>>} */
  const [kept, keep] = useDraft("set-up");
  const [isLeftOver, setIsLeftOver] = useState(kept && !isStillMeant(table, kept.target));
  const draft = isLeftOver ? undefined : kept;
  /** @type {typeof keep} */
  const setDraft = (next) => (keep(next), setIsLeftOver(false));
  const target = targetOf(table, draft?.target, address.use().searchParams.get("game") === "next");
  const stored = useJson(target.id === table.id ? "" : `/api/games/${target.id}`).value;
  const terms = { ...table, ...(target.isNext ? table.next : stored) };
  const saved = withUsualKomi(withoutSeat(terms, terms.opponent), draft?.typed);
  const values = { ...saved, ...draft?.typed };

  /** @type {(more: Typed) => void} */
  const onType = (more) => {
    const typed = withTyped({}, besideProgram({ ...draft?.typed, ...more }, saved), saved);
    setDraft(typed && { target, typed });
  };
  /** @type {(isNext: boolean) => void} */
  const onSwitch = (isNext) => {
    setQuery({ game: isNext ? "next" : "" });
    if (draft) setDraft({ ...draft, target: { id: target.id, isNext } });
  };
  const saves = target.isNext ? say("Save for the next game") : say("Save for game {}", target.id);
  const onSave = async () => {
    if (!draft || !(await save(table, target, draft.typed))) return;
    setDraft();
    toast(target.isNext ? say("Saved for the next game") : say("Saved for game {}", target.id));
    go(livePath());
  };
  const binding = { values, onType };
  const rules = [...record, ...play].filter(
    (field) => !isOfAPlayer(field) && (field.name !== "captures" || values.first_capture),
  );
  return (
    <div class="column">
      <Heading table={table} target={target} onSwitch={onSwitch} />
      {kept && isLeftOver && (
        <Leftover draft={kept} onUse={() => setDraft({ ...kept, target })} onDiscard={() => setDraft()} />
      )}
      <Form isChanged={Boolean(draft)} saves={saves} onSave={onSave} onDiscard={() => setDraft()}>
        <section class="card" aria-label={say("Players")}>
          <Names fields={record} program={values.opponent} {...binding} />
          {!draft && <Rematch table={table} />}
        </section>
        <details class="card">
          <summary>
            {say("Rules and clock")}{" "}
            <span class="quiet">{termsInWords(values, values.time !== "none" && values.time)}</span>
          </summary>
          <Fields fields={rules} {...binding} />
          <p class="quiet">
            {say("A clock is like 30m, 30m+5x30s (byo-yomi), 30m+15/5m (Canadian) or 20m+10s (Fischer).")}
          </p>
        </details>
        <details class="card">
          <summary>{say("This table")}</summary>
          <Fields fields={preferences} {...binding} />
        </details>
        {!target.isNext && (
          <a class="button" href={at(`/games/${target.id}/edit${table.moves > 0 ? "" : "?tab=count"}`)}>
            {say("Moves and prisoners of game {}", target.id)}
          </a>
        )}
      </Form>
      <a class="aside" href={at("/upkeep")}>
        {say("Backup and check-up")}
      </a>
    </div>
  );
}
