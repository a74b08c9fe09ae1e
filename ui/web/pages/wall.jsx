// Every table of a hall or a machine, on one page for a projector.

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { resultInBrief, resultInWords, stonesIn } from "../go.js";
import { SmallBoard } from "../parts/board.jsx";
import { Players } from "../parts/players.jsx";
import { useTablesInOrder } from "../state/tables.js";
import { say, sayCounted } from "../state/words.js";

/** @import { VNode } from "preact" */
/** @import { HallTable } from "../types.js" */

const NARROWEST_TILE = 190;
const NARROWEST_WORDY_TILE = 300;
const TILE_ASPECT = 1.22;
const LEAST_TEXT_HEIGHT = 68;
const NARROWEST_PAGED = 600;
const PAGER_HEIGHT = 56;
const PAGE_MS = 15_000;

/**
 * It is drawn again only when its own table changes, since a wall may have hundreds.
 * @param {{table: HallTable, isNarrow: boolean}} props
 * @returns {VNode}
 */
function Tile({ table, isNarrow }) {
  return useMemo(() => {
    const result = isNarrow || !table.online ? resultInBrief(table) : resultInWords(table.result, table.won_by_capture);
    const progress = table.result ? result : sayCounted("{} move", "{} moves", table.moves);
    const link = table.path === undefined ? undefined : { href: table.path ? `${table.path}/` : "/live" };
    const Tag = link ? "a" : "section";
    return (
      <Tag class={table.online ? "tile" : "tile offline"} aria-label={table.table} {...link}>
        <h2>
          {link ? (
            <bdi>{table.table}</bdi>
          ) : (
            <a href={`/?table=${encodeURIComponent(table.table)}`}>
              <bdi>{table.table}</bdi>
            </a>
          )}
          <span class="quiet">{table.online ? progress : [say("Offline"), progress].join(" · ")}</span>
        </h2>
        <SmallBoard
          name={say("The board")}
          diagram={{ frame: table, stones: stonesIn(table.rows), last: table.last }}
        />
        {table.shares_name && <p class="warning">{say("Another table has this name. Give each its own.")}</p>}
        {table.withheld && <p class="warning">{say("The stones are shown when the game is over.")}</p>}
        <Players game={table} turn={table.phase === "playing" ? table.turn : undefined} />
      </Tag>
    );
  }, [table, isNarrow]);
}

/**
 * The widest that tiles can be with all of them on the screen, as far as they stay readable.
 * @param {number} count
 * @param {{width: number, height: number}} room
 * @returns {number}
 */
function tileWidth(count, { width, height }) {
  const fits = Array.from({ length: count }, (_, i) => {
    const rowHeight = height / Math.ceil(count / (i + 1));
    return Math.min(width / (i + 1), rowHeight / TILE_ASPECT, rowHeight - LEAST_TEXT_HEIGHT);
  });
  return Math.floor(Math.max(width / Math.max(1, Math.round(width / NARROWEST_TILE)), ...fits));
}

/**
 * How many pages it takes to keep them readable. A phone scrolls instead.
 * @param {number} count
 * @param {{width: number, height: number}} room
 * @returns {number}
 */
function pageCount(count, { width, height }) {
  const columns = Math.round(width / NARROWEST_TILE);
  /** @type {(free: number) => number} */
  const fitting = (free) => columns * Math.max(1, Math.floor(free / (width / columns + LEAST_TEXT_HEIGHT)));
  return width < NARROWEST_PAGED || count <= fitting(height) ? 1 : Math.ceil(count / fitting(height - PAGER_HEIGHT));
}

/**
 * The pages turn by themselves, unless they are held.
 * @param {{page: number, pages: number, onTurn: (page: number) => void}} props
 * @returns {VNode}
 */
function Pager({ page, pages, onTurn }) {
  const [isHeld, setIsHeld] = useState(false);
  useEffect(() => {
    const timer = isHeld ? 0 : setTimeout(() => onTurn((page + 1) % pages), PAGE_MS);
    return () => clearTimeout(timer);
  }, [page, pages, isHeld]);
  return (
    <div class="pager">
      <button type="button" aria-label={say("Previous page")} onClick={() => onTurn((page + pages - 1) % pages)}>
        ‹
      </button>
      <span>{say("Page {} of {}", page + 1, pages)}</span>
      <button type="button" aria-label={say("Next page")} onClick={() => onTurn((page + 1) % pages)}>
        ›
      </button>
      <button type="button" aria-pressed={isHeld} onClick={() => setIsHeld(!isHeld)}>
        {say("Hold this page")}
      </button>
    </div>
  );
}

/**
 * @param {{whenEmpty: string, above?: unknown}} props It measures its room again when `above` changes.
 * @returns {VNode}
 */
export function Wall({ whenEmpty, above }) {
  const all = useTablesInOrder();
  const wall = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [room, setRoom] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const measure = () => {
      const { top = 0, width = 0 } = wall.current?.getBoundingClientRect() ?? {};
      setRoom({ width, height: innerHeight - top - scrollY - 16 });
    };
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, [above]);
  const [wanted, setWanted] = useState(0);
  const pages = pageCount(all.length, room);
  const [page, perPage] = [Math.min(wanted, pages - 1), Math.ceil(all.length / pages)];
  const width = tileWidth(perPage, { ...room, height: room.height - (pages > 1 ? PAGER_HEIGHT : 0) });
  return (
    <>
      <h1 class="unseen">{say("All tables")}</h1>
      <div class="wall" ref={wall} style={{ "--tile": `${width}px` }}>
        {all.slice(page * perPage, (page + 1) * perPage).map((table) => (
          <Tile key={table.table} table={table} isNarrow={width < NARROWEST_WORDY_TILE} />
        ))}
        {all.length === 0 && <p>{whenEmpty}</p>}
      </div>
      {pages > 1 && <Pager page={page} pages={pages} onTurn={setWanted} />}
    </>
  );
}
