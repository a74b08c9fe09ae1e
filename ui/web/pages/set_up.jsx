// Names, rules and the table's own settings, in one form that always says which game it is for.

import { counted, termsInWords } from "../go.js";
import { Fields, Form } from "../parts/form.jsx";
import { isOfAPlayer, Names } from "../parts/names.jsx";
import { Rematch } from "../parts/rematch.jsx";
import { address, go, setQuery } from "../state/address.js";
import { request, statusOf } from "../state/api.js";
import { useDraft } from "../state/draft.js";
import { forms, valuesOf, withTyped } from "../state/forms.js";
import { useJson } from "../state/loading.js";
import { ask, toast } from "../state/notices.js";
import { isOver, send, table as latest } from "../state/table.js";

/** @import { VNode } from "preact" */
/** @import { Table, Typed } from "../types.js" */

/** @typedef {{id: string, isNext: boolean}} Target The game `id`, or the one after it. */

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
 * @param {Table} table
 * @param {Target} target
 * @param {Typed} typed
 * @returns {Promise<boolean>} Whether it was saved.
 */
async function save(table, target, typed) {
  const terms = valuesOf([...forms.value.record, ...forms.value.play], typed);
  const preferences = valuesOf(forms.value.table, typed);
  if (isSealed(table, target) && Object.keys(terms).length > 0) {
    if (!(await ask({ text: `Game ${target.id} is over. Change it?`, yes: `Change game ${target.id}` }))) return false;
  }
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
 * @param {{table: Table, target: Target, onSwitch: (isNext: boolean) => void}} props
 * @returns {VNode}
 */
function Heading({ table, target, onSwitch }) {
  const { id, isNext } = target;
  const state = table.moves > 0 ? `in play, ${counted(table.moves, "move")}` : "not started";
  const canSwitch = isNext ? !isOver(table) : table.moves > 0 || isSealed(table, target);
  return (
    <div>
      <h1>{isNext ? "The next game" : `Game ${id}, ${isSealed(table, target) ? "which is over" : state}`}</h1>
      <p class="quiet">
        {isNext && `Game ${id} stays as it is. `}
        {isNext && isOver(table) && <a href={`/games/${id}/edit?tab=details`}>Mend game {id}</a>}
        {canSwitch && (
          <button type="button" class="link" onClick={() => onSwitch(!isNext)}>
            {isNext ? `Change game ${id} instead` : "Set up the next game instead"}
          </button>
        )}
      </p>
    </div>
  );
}

/**
 * @param {{table: Table}} props
 * @returns {VNode}
 */
export function SetUpPage({ table }) {
  const { record, play, table: preferences } = forms.use();
  /** @type {ReturnType<typeof useDraft<{target: Target, typed: Typed}>>} */
  const [draft, setDraft] = useDraft("set-up");
  const target = targetOf(table, draft?.target, address.use().searchParams.get("game") === "next");
  const stored = useJson(target.id === table.id ? "" : `/api/games/${target.id}`).value;
  const saved = { ...table, ...(target.isNext ? table.next : stored) };
  const values = { ...saved, ...draft?.typed };

  /** @type {(more: Typed) => void} */
  const onType = (more) => {
    const typed = withTyped(draft?.typed ?? {}, more, saved);
    setDraft(typed && { target, typed });
  };
  /** @type {(isNext: boolean) => void} */
  const onSwitch = (isNext) => {
    setQuery({ game: isNext ? "next" : "" });
    if (draft) setDraft({ ...draft, target: { id: target.id, isNext } });
  };
  const name = target.isNext ? "the next game" : `game ${target.id}`;
  const onSave = async () => {
    if (!draft || !(await save(table, target, draft.typed))) return;
    setDraft();
    toast(`Saved for ${name}`);
    go("/");
  };
  const binding = { values, onType };
  return (
    <div class="column">
      <Heading table={table} target={target} onSwitch={onSwitch} />
      <Form isChanged={Boolean(draft)} saves={`Save for ${name}`} onSave={onSave} onDiscard={() => setDraft()}>
        <section class="card" aria-label="Players">
          <Names fields={record} {...binding} />
          {!draft && <Rematch table={table} />}
        </section>
        <details class="card">
          <summary>
            Rules and clock <span class="quiet">{termsInWords(values, values.time !== "none" && values.time)}</span>
          </summary>
          <Fields fields={[...record.filter((field) => !isOfAPlayer(field)), ...play]} {...binding} />
          <p class="quiet">A clock is like 30m, 30m+5x30s (byo-yomi), 30m+15/5m (Canadian) or 20m+10s (Fischer).</p>
        </details>
        <details class="card">
          <summary>This table</summary>
          <Fields fields={preferences} {...binding} />
        </details>
        {!target.isNext && (
          <a class="button" href={`/games/${target.id}/edit${table.moves > 0 ? "" : "?tab=count"}`}>
            Moves and prisoners of game {target.id}
          </a>
        )}
      </Form>
    </div>
  );
}
