// The program's table of settings, from which every form is laid out.

import { messageOf } from "./api.js";
import { Store } from "./store.js";

/** @import { Field, Forms, Terms, Typed } from "../types.js" */

/** It is loaded before any page is drawn. */
export const forms = new Store(/** @type {Forms} */ ({ record: [], play: [], table: [], outcome: [] }));

/**
 * A field with an example is sent as it was typed, for the table to read: a browser may make 65 of "6,5".
 * @param {Field} field
 * @returns {Field["type"]}
 */
export function typeOf({ type, example }) {
  return example ? "text" : type;
}

/**
 * What was typed into these fields, as the API takes it.
 * @param {Field[]} fields
 * @param {Typed} typed
 * @returns {Record<string, unknown>}
 */
export function valuesOf(fields, typed) {
  const given = fields.filter(({ name }) => name in typed);
  return Object.fromEntries(
    given.map((field) => [field.name, typeOf(field) === "number" ? Number(typed[field.name]) : typed[field.name]]),
  );
}

/**
 * `typed` with more, and without whatever is back at its saved value.
 * @param {Typed} typed
 * @param {Typed} more
 * @param {object} saved
 * @returns {Typed | undefined} Nothing if no change is left.
 */
export function withTyped(typed, more, saved) {
  const known = new Map(Object.entries(saved));
  const all = Object.entries({ ...typed, ...more });
  const changes = all.filter(([name, value]) => String(value) !== String(known.get(name) ?? ""));
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

/**
 * The saved terms, with a komi that nobody has chosen following the rules and the handicap that are being typed.
 * @template {Pick<Terms, "rules" | "komi" | "komi_is_usual" | "handicap">} T
 * @param {T} saved
 * @param {Typed} [typed]
 * @returns {T}
 */
export function withUsualKomi(saved, typed = {}) {
  const { rules, handicap } = { ...saved, ...typed };
  const usual = forms.value.record.find(({ name }) => name === "komi")?.usual?.[rules];
  return saved.komi_is_usual && usual ? { ...saved, komi: usual[Number(handicap) > 0 ? 1 : 0] } : saved;
}

/**
 * An error's cause, with the label that people see in place of a field's name.
 * @param {unknown} error
 * @param {Field[]} [fields]
 * @returns {string}
 */
export function causeOf(error, fields = Object.values(forms.value).flat()) {
  const cause = messageOf(error);
  return cause.replace(/"(\w+)"/, (quoted, name) => fields.find((field) => field.name === name)?.label ?? quoted);
}
