// The list of stored games. The search is in the address, so it can be reloaded and shared.

import { useState } from "preact/hooks";

import { filming } from "../filming/filming.js";
import { COLOURS, playerName, resultInBrief, tableInWords } from "../go.js";
import { IS_HALL } from "../hall/status.js";
import { Restore } from "../parts/missing.jsx";
import { Chip } from "../parts/players.jsx";
import { Entry } from "../parts/form.jsx";
import { address, at, setQuery, tableName } from "../state/address.js";
import { useMayMend } from "../state/api.js";
import { useJson } from "../state/loading.js";
import { isOver, table } from "../state/table.js";
import { useTablesInOrder } from "../state/tables.js";
import { dateInWords, inLanguage, say, sayCounted } from "../state/words.js";

/** @import { VNode } from "preact" */
/** @import { Field, Summary } from "../types.js" */

const PAGE = 50;

/** @returns {Record<string, Field>} */
function searchFields() {
  return {
    player: { name: "player", label: say("Player"), type: "search" },
    exact: { name: "exact", label: say("Only this exact name"), type: "checkbox" },
    table: { name: "table", label: say("Table") },
    round: { name: "round", label: say("Round"), type: "search" },
    from: { name: "from", label: say("From"), type: "date" },
    to: { name: "to", label: say("Until"), type: "date" },
  };
}

/**
 * @param {{game: Summary, isInPlay?: boolean}} props
 * @returns {VNode}
 */
function Row({ game, isInPlay }) {
  const size = `${game.size}×${game.size}`;
  const date = game.date ? dateInWords(game.date) : say("No date");
  const facts = [
    say("Game {}", game.id),
    date,
    size,
    sayCounted("{} move", "{} moves", game.moves),
    tableInWords(game.table),
  ];
  return (
    <>
      <span class="names">
        {COLOURS.map((colour) => (
          <span class="who">
            <Chip colour={colour} />
            <bdi>{playerName(game, colour)}</bdi>
          </span>
        ))}
      </span>
      {isInPlay ? <strong class="badge">{say("In play")}</strong> : <strong>{resultInBrief(game)}</strong>}
      <span class="quiet">{facts.filter(Boolean).join(" · ")}</span>
    </>
  );
}

/**
 * A game that is on another table is followed there, unless going there would stop this device's camera.
 * @param {{game: Summary, now?: import("../types.js").Table, elsewhere?: import("../types.js").HallTable}} props
 * @returns {VNode}
 */
function Listed({ game, now, elsewhere }) {
  const live = now?.id === game.id ? now : elsewhere;
  const path = `/games/${game.id}`;
  return (
    <a href={elsewhere && !filming.value.isOn ? elsewhere.path + path : at(path)}>
      <Row game={{ ...game, moves: (live ?? game).moves }} isInPlay={live && !isOver(live)} />
    </a>
  );
}

/**
 * While part of a name matches several players, each is offered.
 * @param {{values: Record<string, string>, tables: string[]}} props
 * @returns {VNode}
 */
function Search({ values, tables }) {
  const { player, exact, from, to } = values;
  const fields = searchFields();
  /** @type {{name: string}[]} */
  const players =
    useJson(player && !exact ? `/api/players?player=${encodeURIComponent(player)}&limit=6` : "").value ?? [];
  /** @type {import("../parts/form.jsx").Binding} */
  const binding = {
    values,
    onType: (typed) =>
      setQuery(Object.fromEntries(Object.entries(typed).map(([name, value]) => [name, String(value || "")]))),
  };
  const [hadDates] = useState(Boolean(from || to));
  const [hadPlace] = useState(IS_HALL || Boolean(values.table || values.round));
  /** @type {Field["choices"]} */
  const choices = ["", ...tables].map((name) => [name, tableInWords(name) || say("All tables")]);
  return (
    <form class="stack" role="search" onSubmit={(event) => event.preventDefault()}>
      <Entry field={fields.player} {...binding} />
      {player && <Entry field={fields.exact} {...binding} />}
      {players.length > 1 && (
        <div class="offers">
          <span class="quiet">{say("Which player?")}</span>
          {players.map(({ name }) => (
            <button type="button" onClick={() => setQuery({ player: name, exact: "true" })}>
              {name}
            </button>
          ))}
        </div>
      )}
      <details open={hadPlace}>
        <summary>{tables.length > 0 ? say("Table and round") : say("Round")}</summary>
        <div class="fields">
          {tables.length > 0 && <Entry field={{ ...fields.table, choices }} {...binding} />}
          <Entry field={fields.round} {...binding} />
        </div>
      </details>
      <details open={hadDates}>
        <summary>{say("Dates")}</summary>
        <div class="fields">
          <Entry field={fields.from} {...binding} />
          <Entry field={fields.to} {...binding} />
        </div>
      </details>
    </form>
  );
}

/** @returns {VNode} */
export function LibraryPage() {
  const { searchParams } = address.use();
  const [now, canControl] = [table.use(), useMayMend()];
  const showsDeleted = canControl && searchParams.get("deleted") === "true";
  const values = Object.fromEntries([...searchParams].filter(([name]) => name in searchFields()));
  const query = String(new URLSearchParams(values));
  const [limit, setLimit] = useState(PAGE);
  const path = `/api/${showsDeleted ? "deleted-games" : "games"}?${query}&limit=${limit + 1}`;
  const loaded = useJson(path, now && [now.id, now.moves > 0, now.result, now.changes].join());
  /** @type {import("../types.js").HallTable[]} */
  const others = useJson(tableName || now?.other_tables ? "/api/tables" : "", loaded.value).value ?? [];
  /** @type {Summary[]} */
  const games = loaded.value?.slice(0, limit) ?? [];
  const names = [...useTablesInOrder(), ...others, ...games].flatMap((each) =>
    "path" in each && !each.path ? [] : (each.table ?? []),
  );
  const hasMore = loaded.value?.length > limit;
  const some = hasMore
    ? sayCounted("{} game, and more", "{} games, and more", games.length)
    : sayCounted("{} game", "{} games", games.length);
  const found = games.length > 0 ? some : say("No games were found.");

  return (
    <div class="column">
      <h1>{showsDeleted ? say("Deleted games") : say("Games")}</h1>
      <Search values={values} tables={[...new Set(names)]} />
      <p class="quiet sentence" role="status">
        {loaded.value ? found : (loaded.error?.message.replace(/"/g, "") ?? say("Loading…"))}
      </p>
      <ol class="games">
        {games.map((game) => (
          <li key={game.id}>
            <Listed game={game} now={now} elsewhere={others.find(({ id }) => id === game.id)} />
            {showsDeleted && loaded.path === path && <Restore id={game.id} onRestored={() => loaded.reload()} />}
          </li>
        ))}
      </ol>
      {hasMore && (
        <button type="button" onClick={() => setLimit(limit + PAGE)}>
          {say("Show older games")}
        </button>
      )}
      {games.length > 0 && !showsDeleted && (
        <div class="buttons">
          <a class="button primary" href={inLanguage(`/api/games.zip?${query}`)}>
            {query ? say("Download these games as a ZIP") : say("Download all games as a ZIP")}
          </a>
          <a class="button" href={inLanguage(`/api/games.sgf?${query}`)}>
            {say("As one SGF file")}
          </a>
        </div>
      )}
      {canControl && !showsDeleted && !IS_HALL && (
        <div class="buttons">
          <a class="button" href={at("/import")}>
            {say("Add a game from a file")}
          </a>
          <a class="button" href={at("/upkeep")}>
            {say("Backup and check-up")}
          </a>
        </div>
      )}
      {canControl && (
        <a class="aside" href={at(showsDeleted ? "/games" : "/games?deleted=true")}>
          {showsDeleted ? say("Back to the games") : say("Deleted games")}
        </a>
      )}
    </div>
  );
}
