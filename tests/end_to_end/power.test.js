import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { filmGame, launch, listen, mainLine, program, scratch, tableOptions, until } from "./support.js";

const kills = Number(process.env.KILLS ?? 6);

let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;

/** The game's photos from a position on. */
function footageFrom(t, game, position) {
  const folder = scratch(t);
  for (let i = position; i <= game.moves.length; i++)
    symlinkSync(join(game.folder, `move${i}.jpg`), join(folder, `${i}.jpg`));
  return folder;
}

function stored(data, id) {
  const file = join(data, "export.sgf");
  const script = '"$0" export "$1" --data-dir "$2" --settings /dev/null -o "$3" && cat "$3"';
  return mainLine(spawnSync("sh", ["-c", script, program, id, data, file]).stdout);
}

test(`no move that was shown is lost in ${kills} kills at random moments`, async (t) => {
  const game = filmGame(t, { size: 13 });
  const data = scratch(t);
  const finished = [];
  let [id, kept, shownInAll] = [1, 0, 0];
  for (let kill = 0; kill < kills; kill++) {
    // Up to two moves are played in the dark. After a game's end, the board is cleared.
    if (kept === game.moves.length) [id, kept] = [finished.push(id) + 1, 0];
    const source = footageFrom(t, game, kept > 0 ? Math.min(kept + Math.floor(3 * random()), game.moves.length) : 0);
    const table = launch(t, program, [...tableOptions({ source, data, speed: 40 }), "--port", 0]);
    let shown = 0;
    let feed;
    table.child.stdout.once("data", (greeting) => {
      const note = (event) => (shown = event.id === String(id) ? event.moves : shown);
      feed = listen(/http\S+/.exec(greeting)[0], note).catch(() => {});
    });
    // Every other kill waits for a new move, and the rest may come as the table starts.
    if (kill % 2 === 0) await until(() => shown > kept, "a move");
    await sleep((kill % 2 === 0 ? 200 : 1200) * random());
    assert.equal(await table.stop("SIGKILL"), null, table.log());
    await feed;

    const moves = stored(data, id);
    assert.ok(
      moves.length >= Math.max(shown, kept),
      `kill ${kill}: ${shown} moves were shown, and ${moves.length} kept`,
    );
    assert.deepEqual(moves, game.moves.slice(0, moves.length), `kill ${kill}`);
    assert.doesNotMatch(table.log(), /games\.db/);
    shownInAll += Math.max(shown - kept, 0);
    kept = moves.length;
  }
  for (const old of finished) assert.deepEqual(stored(data, old), game.moves);
  assert.ok(shownInAll >= kills / 2);
  t.diagnostic(`${shownInAll} moves were shown, over ${id} games`);
});
