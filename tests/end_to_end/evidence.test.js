import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { filmGame, mainLine, program, scratch, startTable, timeout } from "./support.js";

// White's stone on de is taken in a ko, and White later plays there again.
const ko = "Bdd Wed Bce Wde Bdf Wef Bgg Wfe Bee Waa Bia Wde";

test("a game's pictures and log outlast the plug, and its evidence replays elsewhere", { timeout }, async (t) => {
  const [data, cwd] = [scratch(t), scratch(t)];
  const source = filmGame(t, { moves: ko }).folder;
  const picture = async (table, number) => {
    const response = await table.call("GET", `/api/games/1/moves/${number}.jpg`);
    assert.equal(response.status, 200);
    return Buffer.from(await response.arrayBuffer());
  };
  const first = await startTable(t, { source, data });
  await first.reach((now) => now.moves === 12, "the moves");
  const [taken, retaken] = [await picture(first, 4), await picture(first, 12)];
  assert.ok(!taken.equals(retaken));
  await first.stop("SIGKILL");

  const second = await startTable(t, { source: filmGame(t, { moves: "Bii" }).folder, data });
  await second.reach((now) => now.id === "2", "the next game");
  await second.call("POST", "/api/games/1/edits", { command: "relocate-move", number: 4, point: "ai" });
  assert.ok(taken.equals(await picture(second, 4)));

  const kiroku = (...words) => spawnSync(program, words, { cwd, encoding: "utf8" });
  const read = (name) => readFileSync(join(cwd, name));
  for (const name of ["1.sgf", "1.kiroku"])
    assert.equal(kiroku("export", "1", "--data-dir", data, "-o", name).status, 0);
  const replay = kiroku("record", "1.kiroku", "-o", "replayed.sgf", "--events", "events");
  assert.equal(replay.status, 0, replay.stderr);
  assert.equal(String(read("replayed.sgf")), String(read("1.sgf")));
  assert.equal(mainLine(read("replayed.sgf"))[3], "Wai");
  assert.equal(String(read("events")).match(/"event":"move"/g).length, 12);
  assert.ok(read("1.kiroku").includes("moves/012.jpg"));

  writeFileSync(join(cwd, "short.kiroku"), read("1.kiroku").subarray(0, 5000));
  for (const [words, cause] of [
    [["record", "short.kiroku", "-o", "x.sgf"], /short.kiroku: the file is cut short or damaged/],
    [["record", "1.kiroku", "-o", "x.sgf", "--komi", "1"], /takes no options/],
    [["export", "1.sgf", "-o", "x.kiroku"], /only a stored game has evidence/],
  ]) {
    const { status, stderr } = kiroku(...words);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
});
