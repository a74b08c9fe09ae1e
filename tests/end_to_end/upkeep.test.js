// What an organiser does with no terminal: a backup, the check-up and a bug report.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { downloadAfter, phoneAt } from "./browser.js";
import { startHost } from "./phones.js";
import { mainLine, program, puppetTable, scratch, settingsFile, timeout } from "./support.js";

const noParts = 'devices = {panel = "/no/fb", buttons = "none", buzzer = "none"}\n';

async function saved(t, page, press) {
  const file = await downloadAfter(page, press);
  const path = join(scratch(t), file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

function unpacked(file) {
  const script = `import json, sys, zipfile
zip = zipfile.ZipFile(sys.argv[1]); zip.extractall(sys.argv[1] + ".d")
print(json.dumps({name: zip.read(name).decode("latin1") for name in zip.namelist()}))`;
  return JSON.parse(execFileSync("python3", ["-c", script, file]));
}

test("a phone checks a table, reports a game, and moves all games to a new one", { timeout }, async (t) => {
  const data = scratch(t);
  const old = await puppetTable(t, { data, settings: `${noParts}table.name = "Window seat"` });
  const { page, look, tap, tapTwice, see } = await phoneAt(t, old, "games");
  await tap("Backup and check-up");
  await tap("Back up all games");
  await see("there are no games to back up");
  await see("Something needs attention.");
  assert.deepEqual(await page.locator(".failed").allInnerTexts(), [
    '✗\nThe display\n/no/fb: No such file or directory\nIf the table has none, set it to "none" under [devices] in the settings.',
  ]);
  await see("640x480 pixels, with a board in view");

  await old.play("Bcc Wgg Bcg");
  await old.press({ command: "settings", black: "本因坊" }, "resign");
  await page.reload();
  await see("GNU Go plays");
  await look("upkeep");
  const report = await saved(t, page, () => tap("Download a bug report"));
  assert.match(unpacked(report)["doctor.txt"], /^FAIL {2}panel/m);
  const replayed = join(scratch(t), "game.sgf");
  execFileSync(program, ["record", `${report}.d/game-1.kiroku`, "-o", replayed]);
  assert.deepEqual(mainLine(readFileSync(replayed)), ["Bcc", "Wgg", "Bcg"]);

  mkdirSync(join(data, "evidence", readdirSync(join(data, "evidence"))[0], "inputs.log"));
  assert.match(unpacked(await saved(t, page, () => tap("Download a bug report")))["no-game.txt"], /inputs\.log/);

  const backup = await saved(t, page, () => tapTwice("Back up all games"));
  assert.match(backup, /\/Window seat \d{4}-\d\d-\d\d\.backup$/);
  const fresh = await puppetTable(t, { settings: noParts });
  for (const words of ["Added 1 game.", "1 game was here already"]) {
    await page.goto(`${fresh.address}upkeep#key=a%26key`);
    await page.getByLabel("Restore from a backup").setInputFiles(backup);
    await see(words);
  }
  assert.deepEqual(await fresh.json("/api/games/1"), await old.json("/api/games/1"));
  await fresh.reach(({ id }) => id === "2", "the table's game to move up");
  await fresh.play("Bee");
  assert.deepEqual([await fresh.line(1), await fresh.line(2)], ["Bcc Wgg Bcg", "Bee"]);
});

test("a bug report has the settings and the log, and no secret", { timeout }, async (t) => {
  const programs = scratch(t);
  const leak = '#!/bin/sh\necho "$* a&key secret-1 secret-2 secret-2-and-more secret-4"\n';
  writeFileSync(join(programs, "journalctl"), leak, { mode: 0o755 });
  const settings = `# It was secret-0
    game.komi = 7
    network.hotspot_password = "secret-1"
    wifi.password = "secret-2"
    broker.password = "secret-2-and-more"
    tournament.director_key = "secret-4"
    program.command = ["false", "--token", "secret-5"]`;
  const path = process.env.PATH;
  process.env.PATH = `${programs}:${path}`;
  const host = await startHost(t, { settings: settingsFile(t, settings) }).finally(() => (process.env.PATH = path));
  const file = join(scratch(t), "report.zip");
  writeFileSync(
    file,
    Buffer.from(await (await host.call("GET", "/api/bug-report", undefined, "secret-4")).arrayBuffer()),
  );

  const parts = unpacked(file);
  assert.doesNotMatch(Object.values(parts).join(), /secret|and-more|a&key/);
  assert.match(parts["settings.txt"], /^game\.komi = 7$/m);
  assert.match(parts["kiroku.log"], /--unit=kiroku\.service.* \(hidden\)/);
  assert.match(parts["machine.txt"], /^kiroku \d.*\nLinux/);
  assert.equal((await host.call("GET", "/api/bug-report?game=9", undefined, "secret-4")).status, 404);
});
