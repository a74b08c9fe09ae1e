// Every table of a hall or a machine, on one page for a projector.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { counted, resultInWords, stonesIn } from "../go.js";
import { SmallBoard } from "../parts/board.jsx";
import { Players } from "../parts/players.jsx";
import { Store } from "../state/store.js";

/** @import { VNode } from "preact" */
/** @import { HallTable } from "../types.js" */

const NARROWEST_TILE = 190;
const IN_ORDER = new Intl.Collator(undefined, { numeric: true }).compare;

export const tables = new Store(/** @type {Map<string, HallTable>} */ (new Map()));

/**
 * @param {import("../state/feed.js").Feed} feed
 * @param {string} path
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function followTables(feed, path, signal) {
  /** @type {(table: HallTable) => void} */
  const take = (table) => {
    if (table.removed) tables.value.delete(table.table);
    else tables.value.set(table.table, { ...table, readAt: performance.now() });
    tables.set(tables.value);
  };
  return feed.follow(path, { onEvent: take, onOpen: () => tables.set(new Map()), signal });
}

/**
 * It is drawn again only when its own table changes, since a wall may have hundreds.
 * @param {{table: HallTable}} props
 * @returns {VNode}
 */
function Tile({ table }) {
  return useMemo(() => {
    const progress = table.result ? resultInWords(table.result) : counted(table.moves, "move");
    const link = table.path === undefined ? undefined : { href: table.path ? `${table.path}/` : "/live" };
    const Tag = link ? "a" : "section";
    return (
      <Tag class={table.online ? "tile" : "tile offline"} aria-label={table.table} {...link}>
        <h2>
          <bdi>{table.table}</bdi>
          <span class="quiet">{table.online ? progress : `Offline · ${progress}`}</span>
        </h2>
        <SmallBoard name="The board" diagram={{ frame: table, stones: stonesIn(table.rows), last: table.last }} />
        <Players game={table} turn={table.phase === "playing" ? table.turn : undefined} />
      </Tag>
    );
  }, [table]);
}

/**
 * The widest that tiles can be with all of them on the screen, as far as they stay readable.
 * @param {number} count
 * @param {{width: number, height: number}} room
 * @returns {number}
 */
function tileWidth(count, { width, height }) {
  const aspect = 1.22;
  const fits = Array.from({ length: count }, (_, i) =>
    Math.min(width / (i + 1), height / Math.ceil(count / (i + 1)) / aspect),
  );
  return Math.floor(Math.max(width / Math.max(1, Math.round(width / NARROWEST_TILE)), ...fits));
}

/**
 * @param {{whenEmpty: string}} props
 * @returns {VNode}
 */
export function Wall({ whenEmpty }) {
  const all = [...tables.use().values()].sort((a, b) => IN_ORDER(a.table, b.table));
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
  }, []);
  return (
    <>
      <h1 class="unseen">All tables</h1>
      <div class="wall" ref={wall} style={{ "--tile": `${tileWidth(all.length, room)}px` }}>
        {all.map((table) => (
          <Tile key={table.table} table={table} />
        ))}
        {all.length === 0 && <p>{whenEmpty}</p>}
      </div>
    </>
  );
}
