import { json } from "./api.js";
import { html, labelled, toast } from "./dom.js";

/**
 * @typedef {object} Field
 * @property {string} name As in the API.
 * @property {string} label
 * @property {"text" | "number" | "checkbox" | "date"} [type]
 * @property {[string | number, string][]} [choices] Each value, with its label.
 * @property {string} [example]
 * @property {boolean} [lockable] Whether the organiser's lock covers it.
 */

/** @returns {Promise<Record<"record" | "play" | "table", Field[]>>} The table's settings, by their scope. */
export function loadFields() {
  return json("/forms.json");
}

/**
 * @param {Field} field
 * @returns {HTMLInputElement | HTMLSelectElement}
 */
function controlFor({ type = "text", choices, example = "" }) {
  if (!choices)
    return html("input", { type, placeholder: example, step: "any", required: type === "number", autocomplete: "off" });
  return html("select", {}, ...choices.map(([value, text]) => html("option", { value: String(value) }, text)));
}

/** A form that sends only what was changed, and meanwhile keeps the rest up to date. */
export class Form {
  /** @type {Map<string, unknown>} */
  #changes = new Map();
  #controls;

  /**
   * @param {Field[]} fields
   * @param {(changes: Record<string, unknown>) => Promise<object>} save Gives the values as they then are.
   */
  constructor(fields, save) {
    this.#controls = fields.map((field) => ({ field, control: controlFor(field) }));
    for (const { field, control } of this.#controls) {
      control.oninput = () => {
        const value = field.type === "number" ? Number(control.value) : control.value;
        this.#changes.set(field.name, field.type === "checkbox" && "checked" in control ? control.checked : value);
      };
    }
    const rows = this.#controls.map(({ field, control }) => labelled(field.label, control));
    this.element = html("form", { className: "fields" }, ...rows, html("button", { className: "primary" }, "Save"));
    this.element.onsubmit = (event) => {
      event.preventDefault();
      save(Object.fromEntries(this.#changes)).then((values) => {
        this.#changes.clear();
        this.show(values);
        toast("Saved");
      }, toast);
    };
  }

  /**
   * @param {object} values
   * @returns {void}
   */
  show(values) {
    const known = new Map(Object.entries(values));
    for (const { field, control } of this.#controls) {
      control.disabled = Boolean(field.lockable && known.get("locked"));
      if (this.#changes.has(field.name)) continue;
      if (field.type === "checkbox" && "checked" in control) control.checked = known.get(field.name);
      else control.value = known.get(field.name) ?? "";
    }
  }
}
