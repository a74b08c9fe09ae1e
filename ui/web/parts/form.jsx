import { useEffect, useRef, useState } from "preact/hooks";

import { causeOf, typeOf } from "../state/forms.js";
import { table } from "../state/table.js";
import { say } from "../state/words.js";
import { act, Button, Submit } from "./button.jsx";

/** @import { ComponentChildren, VNode } from "preact" */
/** @import { Field, Typed } from "../types.js" */

/** @typedef {{values: Record<string, any>, onType: (typed: Typed) => void}} Binding What fields show, and change. */

const OTHER = "other…";

/**
 * @param {{field: Field, isLocked: boolean} & Binding} props
 * @returns {VNode}
 */
function Control({ field, isLocked, values, onType }) {
  const { name, type, choices, example } = field;
  const value = values[name] ?? "";
  const [wantsOther, setWantsOther] = useState(false);
  const common = { name, disabled: isLocked, "aria-label": field.label };
  if (type === "checkbox") {
    return (
      <input
        {...common}
        type={type}
        checked={value}
        onInput={(event) => onType({ [name]: event.currentTarget.checked })}
      />
    );
  }
  const input = (
    <input
      {...common}
      type={typeOf(field)}
      value={value}
      step="any"
      placeholder={example}
      required={type === "number"}
      autocomplete="off"
      spellcheck={false}
      onInput={(event) => onType({ [name]: event.currentTarget.value })}
    />
  );
  if (!choices || wantsOther) return input;

  /** @type {(chosen: string) => void} */
  const choose = (chosen) => (chosen === OTHER ? setWantsOther(true) : onType({ [name]: chosen }));
  return (
    <select {...common} value={String(value)} onChange={(event) => choose(event.currentTarget.value)}>
      {!choices.some(([offered]) => String(offered) === String(value)) && <option value={value}>{value}</option>}
      {choices.map(([offered, text]) => (
        <option value={String(offered)}>{text}</option>
      ))}
      {example && <option value={OTHER}>{say("Other…")}</option>}
    </select>
  );
}

/**
 * @param {{field: Field} & Binding} props
 * @returns {VNode}
 */
export function Entry({ field, ...binding }) {
  const isLocked = Boolean(table.use()?.locked && field.lockable);
  return (
    <label class={[field.type, isLocked && "locked"].filter(Boolean).join(" ")}>
      <span>{isLocked ? say("{} (locked)", field.label) : field.label}</span>
      <Control {...{ field, isLocked }} {...binding} />
    </label>
  );
}

/**
 * @param {{fields: Field[]} & Binding} props
 * @returns {VNode}
 */
export function Fields({ fields, ...binding }) {
  return (
    <div class="fields">
      {fields.map((field) => (
        <Entry key={field.name} field={field} {...binding} />
      ))}
    </div>
  );
}

/**
 * A form with one Save, which stays in view while there is something to save. A failure is shown beside it.
 * @param {{isChanged: boolean, saves: string, onSave: () => Promise<unknown>, onDiscard: () => void,
 *   children: ComponentChildren}} props `saves` is the label of Save.
 * @returns {VNode}
 */
export function Form({ isChanged, saves, onSave, onDiscard, children }) {
  const [cause, setCause] = useState("");
  const bar = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => bar.current?.scrollIntoView({ block: "nearest" }), [isChanged]);
  /** @type {(event: Event) => void} */
  const submit = (event) => {
    event.preventDefault();
    setCause("");
    if (isChanged) act(() => onSave().catch((error) => setCause(causeOf(error))));
  };
  return (
    <form class="stack" onSubmit={submit} onInput={() => setCause("")}>
      {children}
      {isChanged && (
        <div class="save" ref={bar}>
          <p class="problem" role="alert">
            {cause && say("Not saved: {}", cause)}
          </p>
          <div class="buttons">
            <Button label={say("Discard")} onPress={onDiscard} />
            <Submit>{saves}</Submit>
          </div>
        </div>
      )}
    </form>
  );
}
