// The game on the table, as it is played.

import { follow, send } from "./api.js";
import { Board } from "./board.js";
import { button, fill, html, say, toast } from "./dom.js";
import { COLOUR_NAMES, COLOURS, counted, label, other, stonesIn, termsInWords } from "./go.js";
import { Players } from "./players.js";

/** @import { Colour, Count, Table } from "./types.js" */

/**
 * As on the display, a cross is something to lift and a halo somewhere to look.
 * @param {Table} table
 * @returns {import("./board.js").Diagram}
 */
function diagramOf(table) {
  const { prompt, count } = table;
  const stones = stonesIn(table.rows);
  const points = prompt.points ?? [];
  const lifts = ["illegal", "remove", "restore"].includes(prompt.kind);
  const crosses = points.filter((point) => lifts && !prompt.want?.[point]);
  const halos = [...points, ...table.handicap_spots.filter((spot) => !stones.has(spot))];
  const toPlace = prompt.kind === "place" ? points : [];
  for (const point of prompt.colour ? [...crosses, ...toPlace] : [])
    stones.set(point, /** @type {Colour} */ (prompt.colour));
  return {
    size: table.size,
    turns: table.black_seat,
    stones,
    last: table.last,
    faint: count?.dead ?? toPlace,
    territory: count?.territory,
    crosses,
    halos: halos.filter((point) => !crosses.includes(point)),
    alarms: [...table.unsure, ...table.in_atari],
  };
}

/**
 * @param {Count} count
 * @returns {HTMLElement}
 */
function countTable(count) {
  const rows = [...count.items, { item: "total", ...count.total }].map((row) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, row.item),
      ...COLOURS.map((colour) => html("td", {}, String(row[colour]))),
    ),
  );
  const head = html(
    "tr",
    {},
    html("th", {}, "The count"),
    ...COLOURS.map((colour) => html("th", {}, COLOUR_NAMES[colour])),
  );
  return html("table", { className: "count" }, html("thead", {}, head), html("tbody", {}, ...rows));
}

/**
 * @param {Table} table
 * @returns {string}
 */
function progressOf(table) {
  const { last, lead } = table;
  const move =
    last === undefined ? "" : `Move ${table.moves}: ${COLOUR_NAMES[other(table.turn)]} ${label(last, table.size)}`;
  const estimate =
    lead !== undefined && (lead === 0 ? "About even" : `About ${lead > 0 ? "B" : "W"}+${Math.abs(lead)}`);
  return [move, estimate, table.mode === "record-only" && "Record only"].filter(Boolean).join(" · ");
}

/**
 * @param {Element} main
 * @param {boolean} canControl
 * @returns {Promise<never>}
 */
export function livePage(main, canControl) {
  const board = new Board();
  const players = new Players();
  const headline = html("h1");
  const detail = html("p");
  const message = html("div", { role: "status" }, headline, detail);
  const warning = html("p", { className: "warning", role: "alert" });
  const progress = html("p", { className: "progress", ariaLive: "polite" });
  const terms = html("p", { className: "quiet" });
  const [count, actions, links] = [
    html("div"),
    html("div", { className: "buttons" }),
    html("div", { className: "buttons" }),
  ];
  const side = html("div", { className: "side" }, message, warning, actions, count, progress, terms, links);
  fill(main, html("div", { className: "game" }, players.element, board.element, side));
  setInterval(() => players.tick(), 200);

  let revision = 0;
  let offered = "";
  /** @type {(table: Table) => void} */
  const offer = (table) => {
    const available = table.actions;
    revision = table.revision;
    // Buttons that stay the same are left alone, so that one under a finger or the keyboard's focus stays there.
    if (offered === JSON.stringify(available)) return;
    offered = JSON.stringify(available);
    const buttons = available.map(({ label, command, urgent, question }) => {
      const act = () => (!question || confirm(question)) && send({ ...command, revision });
      return button(label, act, { className: urgent ? "primary" : "" });
    });
    fill(actions, ...buttons);
  };

  return follow((/** @type {Table} */ table) => {
    const canMark = canControl && table.count !== undefined;
    board.show(diagramOf(table));
    board.onPick = canMark ? (point) => send({ command: "toggle-dead", point }).catch(toast) : undefined;
    players.show(table, ["starting", "playing"].includes(table.phase) ? table.turn : undefined);
    message.className = `message ${table.message.tone}`;
    say(headline, table.message.headline);
    say(detail, canMark && table.phase === "marking" ? "Touch a group to mark it dead or alive" : table.message.detail);
    say(warning, table.warning ?? "");
    say(progress, progressOf(table));
    say(terms, termsInWords(table));
    fill(count, table.count && countTable(table.count));
    if (canControl) offer(table);
    /** @type {(text: string, href: string) => HTMLElement} */
    const link = (text, href) => html("a", { className: "button", href }, text);
    const wanted = [
      table.moves > 0 && link("Download SGF", `/api/games/${table.id}.sgf`),
      table.moves > 0 && link("Replay", `/games/${table.id}`),
      canControl && table.to_check > 0 && link(`Check ${counted(table.to_check, "move")}`, "/control"),
    ];
    const fresh = html("div", { className: "buttons" }, ...wanted);
    if (!fresh.isEqualNode(links)) fill(links, ...fresh.children);
  });
}
