// A round, from its pairings to its results.

import { useState } from "preact/hooks";

import { Button } from "../parts/button.jsx";
import { Fields } from "../parts/form.jsx";
import { Waiting } from "../parts/notices.jsx";
import { address, setQuery } from "../state/address.js";
import { json } from "../state/api.js";
import { download } from "../state/download.js";
import { causeOf, forms, valuesOf, withTyped, withUsualKomi } from "../state/forms.js";
import { usePolled } from "../state/loading.js";
import { ask, toast } from "../state/notices.js";
import { listed, say, sayCounted } from "../state/words.js";
import { FixtureRow } from "./fixture.jsx";
import { PairingFile } from "./pairing_file.jsx";

/** @import { VNode } from "preact" */
/** @import { Typed } from "../types.js" */
/** @import { Sheet } from "./types.js" */

/** @typedef {{sheet: Sheet, show: (sheet: Sheet) => void}} Props */

const OF_A_ROUND = ["event", "rules", "komi", "time"];

/**
 * @param {Sheet} sheet
 * @param {number} round
 * @returns {string} Such as "2 results missing, 1 result in doubt", or nothing.
 */
function gapsIn({ rounds }, round) {
  const { missing, in_doubt: inDoubt } = rounds.find(({ number }) => number === round) ?? {};
  const gaps = [
    missing && sayCounted("{} result missing", "{} results missing", missing),
    inDoubt && sayCounted("{} result in doubt", "{} results in doubt", inDoubt),
  ];
  return listed(gaps.flatMap((gap) => gap || []));
}

/**
 * @param {Sheet} sheet
 * @returns {{number: number, text: string}[]} The rounds that have been played, or should have been, and have gaps.
 */
function openRounds(sheet) {
  const due = sheet.rounds.filter(({ number }) => number <= sheet.sent_round || number < sheet.round);
  return due.flatMap(({ number }) =>
    gapsIn(sheet, number) ? { number, text: say("Round {}: {}", number, gapsIn(sheet, number)) } : [],
  );
}

/**
 * @param {Sheet} sheet
 * @returns {Promise<boolean | undefined>}
 */
async function agreesToLeaveLastRound(sheet) {
  const { round, sent_round: last } = sheet;
  if (!last || last === round) return true;
  const gaps = gapsIn(sheet, last);
  const detail = gaps
    ? say("The tables have round {} ({}). A game in play is not touched.", last, gaps)
    : say("The tables have round {}. A game in play is not touched.", last);
  return (!gaps && round > last) || ask({ text: say("Send round {}?", round), detail, yes: say("Send it") });
}

/**
 * @param {Props} props
 * @returns {VNode}
 */
function Sending({ sheet, show }) {
  const fields = [...forms.value.record, ...forms.value.play].filter(({ name }) => OF_A_ROUND.includes(name));
  const [typed, setTyped] = useState(/** @type {Typed | undefined} */ (undefined));
  const saved = withUsualKomi({ ...sheet, handicap: 0 }, typed);
  const send = async () => {
    if (!(await agreesToLeaveLastRound(sheet))) return;
    const sent = json("/api/round", "POST", { number: sheet.round, ...valuesOf(fields, typed ?? {}) });
    show(await sent.catch((error) => Promise.reject(new Error(causeOf(error)))));
    setTyped(undefined);
    toast(say("Round {} is sent", sheet.round));
  };
  const sends =
    sheet.sent_round === sheet.round
      ? say("Send round {} to the tables again", sheet.round)
      : say("Send round {} to the tables", sheet.round);
  return (
    <section class="card" aria-label={say("Terms")}>
      <Fields
        fields={fields}
        values={{ ...saved, ...typed }}
        onType={(more) => setTyped(withTyped(typed ?? {}, more, saved))}
      />
      {sheet.is_sent && !typed ? (
        <p class="quiet">{say("Round {} has been sent. A table that is away gets it when it is back.", sheet.round)}</p>
      ) : (
        <Button kind={sheet.round < sheet.sent_round ? "" : "primary"} label={sends} onPress={send} />
      )}
    </section>
  );
}

/**
 * @param {Props} props
 * @returns {VNode}
 */
function Results({ sheet, show }) {
  /** @type {(kind: string) => Promise<unknown>} */
  const save = async (kind) => {
    // OpenGotha's file has every round.
    const open = openRounds(sheet).filter(({ number }) => kind === "xml" || number === sheet.round);
    const detail = open.map(({ text }) => text).join(" · ");
    if (
      detail &&
      !(await ask({ text: say("Not all results are settled"), detail, yes: say("Download it all the same") }))
    )
      return;
    await download(`/api/results.${kind}?round=${sheet.round}`);
  };
  const remove = async () => {
    const question = {
      text: say("Remove round {}?", sheet.round),
      detail: say("Loading it again brings its results back."),
      yes: say("Remove it"),
    };
    if (await ask(question)) show(await json(`/api/pairings?round=${sheet.round}`, "DELETE"));
  };
  const end = async () => {
    const detail = say(
      "The hall forgets the pairings, and the results that were entered here. The records stay under Games.",
    );
    if (await ask({ text: say("End the tournament?"), detail, yes: say("End it") }))
      show(await json("/api/pairings", "DELETE"));
  };
  return (
    <>
      <div class="buttons">
        {sheet.has_open_gotha && (
          <Button kind="primary" label={say("Results for OpenGotha")} onPress={() => save("xml")} />
        )}
        <Button label={say("Results as CSV")} onPress={() => save("csv")} />
        <Button label={say("Records as a ZIP")} onPress={() => save("zip")} />
      </div>
      <div class="buttons">
        <Button kind="link" label={say("Remove round {}", sheet.round)} onPress={remove} />
        <Button kind="link danger" label={say("End the tournament")} onPress={end} />
      </div>
    </>
  );
}

/** @returns {VNode} */
export function RoundPage() {
  const asked = address.use().searchParams.get("round") ?? "";
  const loaded = usePolled(`/api/pairings?round=${encodeURIComponent(asked)}`);
  /** @type {Sheet | undefined} */
  const sheet = loaded.value;
  if (!sheet) return <Waiting error={loaded.error} />;
  /** @type {Props["show"]} */
  const show = (next) => (setQuery({ round: next.round ? String(next.round) : "" }), loaded.reload(next));
  /** @type {(id: string) => (fields: Record<string, string>) => Promise<void>} */
  const enterFor = (id) => async (fields) =>
    show(await json(`/api/results?round=${sheet.round}`, "POST", { id, ...fields }));
  const { round, rounds, games } = sheet;
  return (
    <div class="column round">
      <div class="heading">
        <h1>{round ? say("Round {}", round) : say("No pairings yet")}</h1>
        {rounds.length > 1 && (
          <select
            aria-label={say("Show another round")}
            value={round}
            onChange={(event) => setQuery({ round: event.currentTarget.value })}
          >
            {rounds.map(({ number }) => (
              <option value={number}>{say("Round {}", number)}</option>
            ))}
          </select>
        )}
      </div>
      {loaded.error && <p class="warning sentence">{loaded.error.message}</p>}
      {openRounds(sheet).map(
        ({ number, text }) =>
          number !== round && (
            <a class="button doubt" href={`/round?round=${number}`}>
              {text}
            </a>
          ),
      )}
      <PairingFile sheet={sheet} onLoaded={show} />
      {round > 0 && (
        <>
          <Sending key={round} sheet={sheet} show={show} />
          <p class="progress" role="status">
            {sayCounted("{} game", "{} games", games.length)} · {gapsIn(sheet, round) || say("All results are in")}
          </p>
          <ol class="fixtures">
            {games.map((game) => (
              <FixtureRow key={game.id} game={game} enter={enterFor(game.id)} usual={sheet} />
            ))}
          </ol>
          <Results sheet={sheet} show={show} />
        </>
      )}
    </div>
  );
}
