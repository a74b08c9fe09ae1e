// Needs its own mount namespace, which `./dev trial power-cuts` gives it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { filmGame, mainLine, scratch, startTable, timeout } from "../end_to_end/support.js";

test("a card that is full, and then read-only, gives a warning and loses nothing", { timeout }, async (t) => {
  const { folder, moves } = filmGame(t);
  const data = scratch(t);
  const mount = (...options) => execFileSync("mount", [...options, data]);
  const recordAt = async (table, id = 1) => mainLine(await (await table.get(`/api/games/${id}.sgf`)).text());
  mount("-t", "tmpfs", "-o", "size=2m", "card");

  const table = await startTable(t, { source: folder, data, speed: 10 });
  await table.reach((now) => now.moves >= 5, "the opening");
  assert.throws(() => writeFileSync(join(data, "filler"), Buffer.alloc(4 << 20)), /ENOSPC/);
  const full = await table.reach((now) => now.moves === moves.length, "the whole game");
  assert.equal(full.warning, "Not saving: the card is full");
  assert.deepEqual(await recordAt(table), moves);
  rmSync(join(data, "filler"));
  await table.reach((now) => !now.warning, "the warning to clear");
  await table.stop("SIGKILL");

  mount("-o", "remount,ro");
  const readOnly = await startTable(t, { source: filmGame(t, { moves: "Bcc Wgg" }).folder, data });
  const next = await readOnly.reach((now) => now.id === "2" && now.moves === 2, "the next game");
  assert.equal(next.warning, "Not saving: the card is read-only");
  assert.deepEqual([await recordAt(readOnly, 1), await recordAt(readOnly, 2)], [moves, ["Bcc", "Wgg"]]);
  mount("-o", "remount,rw");
  await readOnly.reach((now) => !now.warning, "the warning to clear");
  await readOnly.stop();
  execFileSync("umount", [data]);
});
