// Every table of a hall, on one page for a projector.

import { follow } from "./api.js";
import { Board } from "./board.js";
import { fill, html, say } from "./dom.js";
import { counted, resultInWords, stonesIn } from "./go.js";
import { Players } from "./players.js";

/** @import { HallTable } from "./types.js" */

const NARROWEST_TILE = 190;

class Tile {
  players = new Players();
  #board = new Board({ coordinates: false });
  #name = html("bdi");
  #state = html("span", { className: "quiet" });

  element = html(
    "section",
    { className: "tile" },
    html("h2", {}, this.#name, this.#state),
    this.#board.element,
    this.players.element,
  );

  /**
   * @param {HallTable} table
   * @returns {void}
   */
  show(table) {
    const progress = table.result ? resultInWords(table.result) : counted(table.moves, "move");
    this.element.ariaLabel = table.table;
    this.element.classList.toggle("offline", !table.online);
    say(this.#name, table.table);
    say(this.#state, table.online ? progress : `Offline · ${progress}`);
    this.#board.show({ size: table.size, turns: table.black_seat, stones: stonesIn(table.rows), last: table.last });
    this.players.show(table, table.phase === "playing" ? table.turn : undefined);
  }
}

/**
 * The widest that tiles can be with all of them on the screen, as far as they stay readable.
 * @param {number} count
 * @param {number} width
 * @param {number} height
 * @returns {number}
 */
function tileWidth(count, width, height) {
  const aspect = 1.22;
  const fits = Array.from({ length: count }, (_, i) =>
    Math.min(width / (i + 1), height / Math.ceil(count / (i + 1)) / aspect),
  );
  return Math.floor(Math.max(NARROWEST_TILE, ...fits));
}

/**
 * @param {Element} main
 * @returns {Promise<never>}
 */
export function wallPage(main) {
  /** @type {Map<string, Tile>} */
  const tiles = new Map();
  const wall = html("div", { className: "wall" });
  const arrange = () => {
    const names = [...tiles.keys()].sort(new Intl.Collator(undefined, { numeric: true }).compare);
    const height = innerHeight - wall.getBoundingClientRect().top - scrollY - 16;
    wall.style.setProperty("--tile", `${tileWidth(tiles.size, wall.clientWidth, height)}px`);
    fill(
      wall,
      ...names.map((name) => tiles.get(name)?.element),
      tiles.size === 0 && html("p", {}, "No table has reported yet."),
    );
  };
  fill(main, html("h1", { className: "unseen" }, "All tables"), wall);
  addEventListener("resize", arrange);
  setInterval(() => tiles.forEach((tile) => tile.players.tick()), 250);

  /** @type {(table: HallTable) => void} */
  const update = (table) => {
    const known = tiles.get(table.table);
    if (table.removed) tiles.delete(table.table);
    else
      tiles
        .set(table.table, known ?? new Tile())
        .get(table.table)
        ?.show(table);
    if (table.removed || !known) requestAnimationFrame(arrange);
  };
  return follow(update, () => {
    tiles.clear();
    arrange();
  });
}
