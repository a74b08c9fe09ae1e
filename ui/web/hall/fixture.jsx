// One game on a round's sheet.

import { COLOURS, pairing, resultInBrief, resultInWords } from "../go.js";
import { Button } from "../parts/button.jsx";
import { Chip } from "../parts/players.jsx";
import { ask, report } from "../state/notices.js";
import { say, sayCounted } from "../state/words.js";

/** @import { VNode } from "preact" */
/** @import { Fixture } from "./types.js" */

/** @typedef {{game: Fixture, enter: (fields: Record<string, string>) => Promise<void>}} Props */

const OFFERED = ["B", "W", "B+R", "W+R", "B+T", "W+T", "B+F", "W+F", "draw", "both-win", "both-lose"];

/**
 * @param {string} result
 * @returns {string}
 */
function inWords(result) {
  const plain = { draw: say("A draw"), "both-win": say("Both win"), "both-lose": say("Both lose") }[result];
  return plain ?? resultInWords(result);
}

/**
 * @param {Props} props
 * @returns {VNode}
 */
function Result({ game, enter }) {
  const shown = game.result ?? "";
  // Without a record, there is nowhere to keep how the game was won.
  const offered = OFFERED.filter((result) => game.game || !/[RT]$/.test(result));
  /** @type {(select: HTMLSelectElement) => Promise<void>} */
  const choose = async (select) => {
    const result = select.value;
    select.value = shown;
    const chosen = result ? inWords(result) : say("No result yet");
    const question = {
      text: say("Change the result at table {}?", game.table),
      detail: `${pairing(game)} · ${inWords(shown)} → ${chosen}`,
      yes: say("Change it"),
    };
    if (!shown || (await ask(question))) await enter({ result }).catch(report);
  };
  return (
    <select
      aria-label={say("Result at table {}", game.table)}
      value={shown}
      onChange={(event) => choose(event.currentTarget)}
    >
      {(!shown || game.is_entered) && (
        <option value="">{shown ? say("Take this result back") : say("No result yet")}</option>
      )}
      {[...new Set([shown, ...offered])].filter(Boolean).map((result) => (
        <option key={result} value={result}>
          {inWords(result)}
        </option>
      ))}
    </select>
  );
}

/**
 * @param {Props} props
 * @returns {VNode}
 */
function Notes({ game, enter }) {
  const { stray, doubts, result } = game;
  return (
    <div class="remarks">
      <span
        class={game.needs_director || doubts.length > 0 ? "warning" : "quiet"}
        hidden={!game.status && doubts.length === 0}
      >
        {[game.status, ...doubts].filter(Boolean).join(" · ")}
      </span>
      {game.game && <a href={`/games/${game.game.id}`}>{say("Game {}", game.game.id)}</a>}
      {result && doubts.length > 0 && (
        <Button
          kind="link"
          label={game.defies_record ? say("Use the record's result") : say("Confirm the result")}
          onPress={() => enter({ result: game.defies_record ? "" : result })}
        />
      )}
      {stray && (
        <span>
          {sayCounted(
            "A game of {} move ({}) was played there without this pairing.",
            "A game of {} moves ({}) was played there without this pairing.",
            stray.moves,
            resultInBrief(stray),
          )}{" "}
          <a href={`/games/${stray.id}`}>{say("Game {}", stray.id)}</a>{" "}
          <Button kind="link" label={say("Use game {}", stray.id)} onPress={() => enter({ game: stray.id })} />
        </span>
      )}
    </div>
  );
}

/**
 * @param {Props & {usual: {komi: number, time: string}}} props What differs from the `usual` terms is shown.
 * @returns {VNode}
 */
export function FixtureRow({ game, enter, usual }) {
  const terms = [
    game.handicap > 1 && say("Handicap {}", game.handicap),
    game.komi !== usual.komi && say("Komi {}", game.komi),
    game.time !== usual.time && game.time,
  ];
  return (
    <li class="fixture" aria-label={say("Table {}", game.table)}>
      <bdi class="number">{game.table}</bdi>
      <div class="names">
        {COLOURS.map((colour) => (
          <span class="who">
            <Chip colour={colour} />
            <bdi>{colour === "B" ? game.black : game.white}</bdi>
            <span class="quiet">{colour === "B" ? game.black_rank : game.white_rank}</span>
            {game.result?.[0] === colour && <span class="badge">{say("Winner")}</span>}
          </span>
        ))}
        <span class="quiet">{terms.filter(Boolean).join(" · ")}</span>
      </div>
      <Result game={game} enter={enter} />
      <Notes game={game} enter={enter} />
    </li>
  );
}
