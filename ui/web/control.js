// Corrections and settings, for a player who has the key.

import { follow, send } from "./api.js";
import { Corrections } from "./corrections.js";
import { button, card, fill, html, toast } from "./dom.js";
import { Form, loadFields } from "./form.js";
import { COLOUR_NAMES, COLOURS } from "./go.js";
import { Players } from "./players.js";

/** @import { Field } from "./form.js" */

/** @type {Field[]} */
const PRISONERS = COLOURS.map((name) => ({ name, label: `Captured by ${COLOUR_NAMES[name]}`, type: "number" }));

/** @returns {HTMLElement} */
function clockButtons() {
  const buttons = Object.entries({ "+1 min": 60, "+10 s": 10, "−10 s": -10 }).flatMap(([text, seconds]) =>
    COLOURS.map((colour) =>
      button(`${COLOUR_NAMES[colour]} ${text}`, () => send({ command: "adjust-clock", colour, seconds })),
    ),
  );
  return html("div", { className: "fields" }, ...buttons);
}

/**
 * @param {Element} main
 * @returns {Promise<never>}
 */
export async function controlPage(main) {
  const all = await loadFields();
  const corrections = new Corrections();
  const players = new Players();
  const [details, play, table] = [all.record, all.play, all.table].map(
    (fields) => new Form(fields, (changes) => send({ command: "settings", ...changes })),
  );
  let taken = { B: 0, W: 0 };
  const prisoners = new Form(
    PRISONERS,
    async (changes) => (await send({ command: "set-prisoners", ...taken, ...changes })).prisoners,
  );
  const takeBoard = button("Take the board as it is", async () => {
    if (confirm("Make the record agree with the stones on the board?")) await send({ command: "take-board" });
  });
  const clock = card("Adjust the clock", players.element, clockButtons());
  const clockHelp = "A clock is none, 30m, 30m+5x30s (byo-yomi), 30m+15/5m (Canadian) or 20m+10s (Fischer).";
  const cards = [
    corrections.element,
    card("Players and rules", details.element),
    card("This game", play.element, html("p", { className: "quiet" }, clockHelp)),
    clock,
    card("This table", table.element),
    card("Stones", prisoners.element, takeBoard),
  ];
  fill(main, html("h1", { className: "unseen" }, "Control"), html("div", { className: "cards" }, ...cards));
  setInterval(() => players.tick(), 200);

  return follow((/** @type {import("./types.js").Table} */ now) => {
    for (const form of [details, play, table]) form.show(now);
    prisoners.show((taken = now.prisoners));
    players.show(now, now.turn);
    clock.hidden = !now.clock;
    corrections.show(now).catch(toast);
  });
}
