// What an organiser needs in place of a terminal: a backup, the doctor's findings, and a bug report.

import { useEffect, useState } from "preact/hooks";

import { pairing } from "../go.js";
import { importFiles } from "../importing/imports.js";
import { Button } from "../parts/button.jsx";
import { Entry } from "../parts/form.jsx";
import { json } from "../state/api.js";
import { download, PATIENCE_MS } from "../state/download.js";
import { useJson } from "../state/loading.js";
import { say } from "../state/words.js";

/** @import { VNode } from "preact" */

/** @typedef {{check: string, ok: boolean, finding: string, title: string, advice: string}} Finding */

const GAMES_OFFERED = 30;

/**
 * A button that says so while its file is being made.
 * @param {{label: string, path: string, kind?: string}} props
 * @returns {VNode}
 */
function Download({ label, path, kind }) {
  const [isBusy, setIsBusy] = useState(false);
  const press = () => (setIsBusy(true), download(path).finally(() => setIsBusy(false)));
  return <Button label={isBusy ? say("Preparing the file…") : label} kind={kind} onPress={press} />;
}

/** @returns {VNode} */
function Backup() {
  /** @type {(event: {currentTarget: HTMLInputElement}) => void} */
  const choose = ({ currentTarget: input }) => void (input.files?.length && importFiles([...input.files]));
  return (
    <section class="card" aria-label={say("Backup")}>
      <h2>{say("Backup")}</h2>
      <p class="quiet">
        {say(
          "One file with every game, but not the camera's pictures. Restoring adds what is missing, and removes nothing.",
        )}
      </p>
      <div class="buttons">
        <Download label={say("Back up all games")} path="/api/backup" kind="primary" />
        <label class="restorer">
          <input class="unseen" type="file" onChange={choose} />
          <span class="button">{say("Restore from a backup")}</span>
        </label>
      </div>
    </section>
  );
}

/**
 * The checks start the opponent, so they are made once, and again only when asked for.
 * @returns {VNode}
 */
function Findings() {
  const [{ findings, error }, setOutcome] = useState(/** @type {{findings?: Finding[], error?: Error}} */ ({}));
  const check = () => {
    setOutcome({});
    json("/api/doctor", "GET", undefined, PATIENCE_MS)
      .then((found) => setOutcome({ findings: found }))
      .catch((failure) => setOutcome({ error: failure }));
  };
  useEffect(check, []);
  const verdict = findings?.every(({ ok }) => ok) ? say("All is well.") : say("Something needs attention.");
  return (
    <section class="card" aria-label={say("Check-up")}>
      <h2>{say("Check-up")}</h2>
      <p role="status">{findings ? verdict : (error?.message ?? say("Checking…"))}</p>
      <ul class="findings">
        {findings?.map(({ ok, title, finding, advice }) => (
          <li class={ok ? "" : "failed"}>
            <b role="img" aria-label={ok ? say("OK") : say("Fault")}>
              {ok ? "✓" : "✗"}
            </b>
            <b>{title}</b>
            <span class="quiet" lang="en">
              {finding}
            </span>
            {!ok && <span>{advice}</span>}
          </li>
        ))}
      </ul>
      {(findings || error) && <Button label={say("Check again")} onPress={check} />}
    </section>
  );
}

/** @returns {VNode} */
function BugReport() {
  /** @type {import("../types.js").Summary[]} */
  const games = useJson(`/api/games?limit=${GAMES_OFFERED}`).value ?? [];
  const [chosen, setChosen] = useState(/** @type {string | undefined} */ (undefined));
  const game = chosen ?? games[0]?.id ?? "";
  /** @type {[string, string][]} */
  const choices = games.map((each) => [each.id, `${say("Game {}", each.id)} · ${pairing(each)}`]);
  return (
    <section class="card" aria-label={say("Bug report")}>
      <h2>{say("Bug report")}</h2>
      <p class="quiet">
        {say(
          "It has the check-up, the settings and the logs, and no key or password. A game adds its players' names and the pictures of its moves.",
        )}
      </p>
      <Entry
        field={{ name: "game", label: say("The game that went wrong"), choices: [...choices, ["", say("No game")]] }}
        values={{ game }}
        onType={(typed) => setChosen(String(typed.game))}
      />
      <Download label={say("Download a bug report")} path={`/api/bug-report?game=${game}`} />
    </section>
  );
}

/** @returns {VNode} */
export function UpkeepPage() {
  return (
    <div class="column">
      <h1>{say("Backup and check-up")}</h1>
      <Backup />
      <Findings />
      <BugReport />
    </div>
  );
}
