// The game on the table, as it is played.

import { useRef } from "preact/hooks";

import { areasIn, colourName, COLOURS, label, other, pairing, stonesIn, termsInWords } from "../go.js";
import { LessonInHand } from "../lessons/in_hand.jsx";
import { Actions } from "../parts/actions.jsx";
import { Board } from "../parts/board.jsx";
import { REACTION_MS } from "../parts/button.jsx";
import { CountTable } from "../parts/count.jsx";
import { Message } from "../parts/notices.jsx";
import { Players } from "../parts/players.jsx";
import { Rematch } from "../parts/rematch.jsx";
import { TakeHome } from "../parts/take_home.jsx";
import { at, tableName } from "../state/address.js";
import { key, useMayMend } from "../state/api.js";
import { report } from "../state/notices.js";
import { isOver, send, table as latest } from "../state/table.js";
import { say, sayCounted } from "../state/words.js";

/** @import { VNode } from "preact" */
/** @import { Colour, Table } from "../types.js" */

/**
 * A `picture` stands in for the board, and `children` come after what is pressing.
 * @typedef {{table: Table, picture?: VNode | false, children?: import("preact").ComponentChildren}} Props
 */

/**
 * As on the display, a cross is something to lift and a halo somewhere to look.
 * @param {Table} table
 * @returns {import("../parts/diagram.jsx").Diagram}
 */
function diagramOf(table) {
  const { prompt, count, lesson } = table;
  const stones = stonesIn(table.rows);
  const points = prompt.points ?? [];
  const lifts = ["illegal", "remove", "restore"].includes(prompt.kind);
  const crosses = points.filter((point) => lifts && !prompt.want?.[point]);
  const halos = [...points, ...table.handicap_spots.filter((spot) => !stones.has(spot))];
  const toPlace = prompt.kind === "place" ? points : [];
  for (const point of prompt.colour ? [...crosses, ...toPlace] : [])
    stones.set(point, /** @type {Colour} */ (prompt.colour));
  const toLayOut = COLOURS.flatMap((colour) => lesson?.to_place[colour] ?? []).filter(
    (point) => !crosses.includes(point),
  );
  for (const point of toLayOut) stones.set(point, lesson?.to_place.B.includes(point) ? "B" : "W");
  return {
    frame: table,
    stones,
    last: (lesson ?? table).last,
    faint: count?.dead,
    wanted: [...toPlace, ...toLayOut],
    liberties: lesson?.liberties,
    territory: count?.territory,
    crosses,
    halos: halos.filter((point) => !crosses.includes(point)),
    alarms: [...table.unsure, ...table.in_atari],
    unseen: table.out_of_view,
  };
}

/**
 * Of a game that is kept from this page, there are only the points that a prompt names.
 * @param {{table: Table, onPick?: (point: string) => void}} props
 * @returns {VNode}
 */
function Stones({ table, onPick }) {
  if (!table.withheld || table.prompt.points) return <Board diagram={diagramOf(table)} onPick={onPick} />;
  return <p class="board withheld">{say("In a tournament, the stones are shown here when the game is over.")}</p>;
}

/**
 * @param {Table} table
 * @returns {string}
 */
function progressOf(table) {
  const { last, lead } = table;
  const move =
    last === undefined
      ? say("Move {}", table.moves)
      : say("Move {}: {} {}", table.moves, colourName(other(table.turn)), label(last, table));
  const ahead = lead && (lead > 0 ? say("About B+{}", lead) : say("About W+{}", -lead));
  const estimate = lead !== undefined && (ahead || say("About even"));
  return [table.moves > 0 && move, estimate, table.mode === "record-only" && say("Record only")]
    .filter(Boolean)
    .join(" · ");
}

/**
 * @param {Table | undefined} table
 * @returns {table is Table}
 */
function isMarking(table) {
  return table?.count !== undefined && !isOver(table);
}

/**
 * A hook for touches that mark groups. They are sent one after another, and only until the count is accepted.
 * @param {Table} table
 * @returns {(point: string) => void}
 */
function useMarking(table) {
  const touches = useRef({ sent: Promise.resolve(), group: [""], at: 0 }).current;
  return (point) => {
    const stones = stonesIn(table.rows);
    const ofItsColour = [...stones.keys()].filter((each) => stones.get(each) === stones.get(point));
    const group = areasIn(ofItsColour).find((area) => area.includes(point));
    if (!group || (touches.group.includes(point) && performance.now() - touches.at < REACTION_MS)) return;
    const toggle = async () => {
      const now = latest.value;
      if (isMarking(now)) await send({ command: "toggle-dead", point, game: table.id, changes: now.changes });
    };
    Object.assign(touches, { sent: touches.sent.then(toggle).catch(report), group, at: performance.now() });
  };
}

/**
 * @param {{table: Table}} props
 * @returns {VNode | null}
 */
function ComingGame({ table }) {
  if (!isOver(table) && table.moves > 0) return null;
  const { next } = table;
  const coming = isOver(table) ? next : table;
  const isNamed = Boolean(coming.black || coming.white);
  return (
    <>
      {isOver(table) && isNamed && <p class="progress">{say("Next game: {}", pairing(next))}</p>}
      <div class="buttons">
        <a class={isNamed || isOver(table) ? "button" : "button primary"} href={at("/control")}>
          {isOver(table) ? say("Set up the next game") : isNamed ? say("Change names or rules") : say("Enter names")}
        </a>
        <Rematch table={table} />
      </div>
    </>
  );
}

/** @returns {VNode} */
function Elsewhere() {
  return (
    <div class="buttons">
      {useMayMend() && (
        <a class="button" href={at("/lessons")}>
          {say("Lessons")}
        </a>
      )}
      <a class="button" href={at("/voice")}>
        {say("Voice and large type")}
      </a>
    </div>
  );
}

/**
 * @param {Props} props
 * @returns {VNode}
 */
function GameInHand({ table, picture, children }) {
  const canControl = Boolean(key.use());
  const mayMend = useMayMend();
  const isKeptBack = !table.result && (table.role === "guest" || table.role === "player");
  const canMark = canControl && isMarking(table);
  const mark = useMarking(table);
  const { id, message, count } = table;
  const rare = table.actions.filter((action) => action.rare);
  const actions = canControl && <Actions table={table} actions={table.actions.filter((action) => !action.rare)} />;
  const isPressing = table.actions.some((action) => action.urgent) || (table.moves > 0 && !isOver(table));
  const isKept = table.moves > 0 && !table.deleted && !isKeptBack;
  const saysHowToMark = canMark && table.phase === "marking" && table.prompt.kind === "none";
  return (
    <div class={table.withheld && !picture ? "game without-stones" : "game"}>
      <Players game={table} turn={["starting", "playing"].includes(table.phase) ? table.turn : undefined} />
      {picture || <Stones table={table} onPick={canMark ? mark : undefined} />}
      <div class="stack">
        <Message {...message} detail={saysHowToMark ? say("Touch a group to mark it dead or alive") : message.detail} />
        <p class="warning" role="alert">
          {table.warning}
        </p>
        {isPressing && actions}
        {children}
        {mayMend && table.to_check > 0 && (
          <a class="button doubt" href={at(`/games/${id}/edit`)}>
            {sayCounted("Check {} move", "Check {} moves", table.to_check)}
          </a>
        )}
        {isKept && isOver(table) && <TakeHome game={table} version={table.revision} />}
        {mayMend && <ComingGame table={table} />}
        {!isPressing && actions}
        {count && <CountTable count={count} frame={table} />}
        <p class="progress" aria-live="polite">
          {progressOf(table)}
        </p>
        <p class="quiet">
          {say("Game {}", id)} · {termsInWords(table, tableName)}
        </p>
        <div class="buttons">
          {mayMend && (table.moves > 0 || table.deleted) && (
            <a class="button" href={at(`/games/${id}/edit`)}>
              {say("Mend game {}", id)}
            </a>
          )}
          {isKept && (
            <a class="button" href={at(`/games/${id}`)}>
              {isOver(table) ? say("Replay") : say("Replay or download")}
            </a>
          )}
        </div>
        <Elsewhere />
        {canControl && rare.length > 0 && (
          <details class="card">
            <summary>{say("More")}</summary>
            <Actions table={table} actions={rare} />
          </details>
        )}
      </div>
    </div>
  );
}

/**
 * @param {Props} props
 * @returns {VNode}
 */
export function LivePage({ table, picture, children }) {
  if (!table.lesson) return <GameInHand {...{ table, picture, children }} />;
  return (
    <LessonInHand table={table} lesson={table.lesson} board={picture || <Stones table={table} />}>
      {children}
      <Elsewhere />
    </LessonInHand>
  );
}
