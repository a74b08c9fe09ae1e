// The list of stored games.

import { json, request } from "./api.js";
import { button, fill, html, labelled, say, toast } from "./dom.js";
import { COLOUR_NAMES, COLOURS, counted, playerName } from "./go.js";

/** @import { Summary } from "./types.js" */

const PAGE = 50;

/**
 * @param {Summary} game
 * @returns {HTMLElement}
 */
function row(game) {
  const names = COLOURS.map((colour) => {
    const chip = html("span", { className: `chip ${colour}`, role: "img", ariaLabel: COLOUR_NAMES[colour] });
    return html("span", { className: "who" }, chip, html("bdi", {}, playerName(game, colour)));
  });
  const facts = [game.date ?? "No date", `${game.size}×${game.size}`, counted(game.moves, "move"), game.table];
  const result = html("strong", {}, game.result ?? "Unfinished");
  const about = html("span", { className: "quiet" }, facts.filter(Boolean).join(" · "));
  return html(
    "li",
    {},
    html("a", { href: `/games/${game.id}` }, html("span", { className: "names" }, ...names), result, about),
  );
}

/**
 * The page of a game that was just deleted leads here, with its id.
 * @returns {HTMLElement | false}
 */
function undoBar() {
  const id = Number(new URLSearchParams(location.search).get("deleted"));
  const undo = async () => {
    await request(`/api/games/${id}`, "PATCH", { deleted: false });
    location.replace("/games");
  };
  return (
    id > 0 && html("p", { className: "card notice", role: "status" }, "The game is deleted.", button("Undo", undo))
  );
}

/**
 * @param {Element} main
 * @returns {Promise<void>}
 */
export function libraryPage(main) {
  const fields = {
    player: html("input", { type: "search" }),
    from: html("input", { type: "date" }),
    to: html("input", { type: "date" }),
  };
  const list = html("ol", { className: "games" });
  const status = html("p", { className: "quiet", role: "status" });
  const download = html("a", { className: "button" });
  const more = button("Show older games", () => search(oldest));
  let oldest = "";
  let searches = 0;

  /** @type {(before?: string) => Promise<void>} */
  const search = async (before = "") => {
    const query = new URLSearchParams(
      Object.entries(fields).flatMap(([name, { value }]) => (value ? [[name, value]] : [])),
    );
    const mine = ++searches;
    /** @type {Summary[]} */
    const games = await json(`/api/games?${query}&limit=${PAGE}&before=${before}`);
    if (mine !== searches) return;
    fill(list, ...(before ? list.children : []), ...games.map(row));
    oldest = games.at(-1)?.id ?? oldest;
    more.hidden = games.length < PAGE;
    download.hidden = list.children.length === 0;
    download.href = `/api/games.sgf?${query}`;
    say(download, String(query) ? "Download these games" : "Download all games");
    say(
      status,
      download.hidden
        ? "No games were found."
        : counted(list.children.length, "game") + (more.hidden ? "" : ", and more"),
    );
  };

  const labels = [labelled("Player", fields.player), labelled("From", fields.from), labelled("To", fields.to)];
  const form = html("form", { className: "fields search", role: "search" }, ...labels);
  form.oninput = () => search().catch(toast);
  form.onsubmit = (event) => event.preventDefault();
  const buttons = html("div", { className: "buttons" }, more, download);
  fill(main, html("div", { className: "column" }, html("h1", {}, "Games"), undoBar(), form, status, list, buttons));
  return search();
}
