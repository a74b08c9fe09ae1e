// A hall's relays and uploads, against a stand-in for OGS.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { openPage } from "./browser.js";
import { directorAt, directorsKey, startVenue } from "./halls.js";
import { demoViewer, startOgs, typeErrors } from "./ogs_stand_in.js";
import { phoneFor, photosOf, startHost } from "./phones.js";
import { launch, movesIn, program, scratch, settingsFile, timeout, until } from "./support.js";

const settingsFor = (ogs) => `ogs.address = "${ogs.address}"\nogs.client_id = "club"\nogs.collection = 12\n`;

function ogsLogin(t, ogs, data, ...options) {
  return launch(t, program, [
    "ogs-login",
    "--settings",
    settingsFile(t, settingsFor(ogs)),
    "--data-dir",
    data,
    ...options,
  ]);
}

async function beginLogin(t, ogs, data) {
  const login = ogsLogin(t, ogs, data, "--port", 0);
  const [greeting] = await once(login.child.stdout, "data");
  return { ...login, wayBack: ogs.allow(/https:\S+/.exec(greeting)[0]) };
}

test("the organiser logs in once, and the login is kept privately", { timeout }, async (t) => {
  const [ogs, data] = [await startOgs(t), join(scratch(t), "hall")];
  const file = join(data, "ogs-login.json");
  delete process.env.SSL_CERT_FILE;
  const untrusting = await beginLogin(t, ogs, data);
  assert.match(await (await fetch(untrusting.wayBack)).text(), /certificate verify failed/);
  assert.deepEqual([(await untrusting.exited)[0], existsSync(file)], [2, false]);

  process.env.SSL_CERT_FILE = ogs.certificate;
  const login = await beginLogin(t, ogs, data);
  assert.equal((await fetch(`${login.wayBack}x`)).status, 400);
  assert.match(await (await fetch(login.wayBack)).text(), /logged in at OGS as our-club/);
  assert.deepEqual([(await login.exited)[0], statSync(file).mode & 0o777], [0, 0o600]);

  assert.equal((await ogsLogin(t, ogs, data, "--forget").exited)[0], 0);
  assert.deepEqual([existsSync(file), ogs.tokens], [false, {}]);
});

test("after corrections, outages and a restart, the demo board holds the game as played", { timeout }, async (t) => {
  const [ogs, venue, view] = [await startOgs(t), await startVenue(t), await demoViewer(t)];
  process.env.SSL_CERT_FILE = ogs.certificate;
  const startHall = () => venue.startHall(settingsFor(ogs), "--delay", 1);
  const hall = await startHall();
  const host = await startHost(t, { settings: settingsFile(t, venue.settings) });
  const phone = phoneFor(host, "Top 1");
  const atTable = directorAt(host, phone.base);
  const photos = photosOf(t, "Bcc Wgg Bab Waa Bba Wee Bcg Wgc");
  await phone.show(photos[0]);
  await atTable.send({ command: "settings", black: "Ünal", black_rank: "2d", white: "本因坊", komi: 7.5 });

  const { page, look } = await openPage(t);
  const click = (name) => page.getByRole("button", { name, exact: true }).click();
  const see = (text) => page.getByText(text).first().waitFor();
  await page.goto(`${hall.address}relays#key=${directorsKey}`);
  await see("Nobody has logged in at OGS");
  ogs.life = 0;
  await fetch((await beginLogin(t, ogs, venue.data)).wayBack);
  ogs.life = 3600;
  await click("Relay");
  await click("Relay it");
  await see("A demo board is made at the first move");

  const holdsTheGame = async (id = 2, demo = 0) => {
    const moves = movesIn(await atTable.get(`/api/games/${id}`));
    const isSo = (shown) => shown.moves === moves && shown.isAtEnd;
    return until(async () => ogs.demos[demo] && [await view(ogs.demos[demo])].find(isSo), moves);
  };
  await phone.show(...photos.slice(1, 3));
  await holdsTheGame();
  assert.deepEqual([ogs.demos[0].black_name, ogs.demos[0].white_name, ogs.demos[0].komi], ["Ünal", "本因坊", 7.5]);
  const began = Date.now();
  await atTable.send({ command: "relocate-move", number: 2, point: "gf" });
  await holdsTheGame();
  assert.ok(Date.now() - began >= 1000);

  // The correction is undone while nothing gets through, and then the link breaks and the token is revoked.
  ogs.mood = "deaf";
  const heard = ogs.received.length;
  await atTable.send({ command: "undo-edit" });
  await until(() => ogs.received.slice(heard).some(([, data]) => data.m === "ccgg"), "the lost correction");
  Object.assign(ogs, { mood: "", tokens: { refresh_token: ogs.tokens.refresh_token } }).hangUp();
  await phone.show(...photos.slice(3, 6));
  assert.deepEqual((await holdsTheGame()).rows, (await atTable.get("/api/table")).rows);
  assert.deepEqual(ogs.grants, ["authorization_code", "refresh_token", "refresh_token", "refresh_token"]);

  ogs.mood = "refusing";
  await phone.show(photos[6]);
  await see(/OGS (refused|answered 403)/);
  await look("relays");
  ogs.mood = "hanging";
  await phone.show(photos[7]);
  await directorAt(hall).reach("/api/tables", ([table]) => table.moves === 7);
  await see("did not answer within 10 seconds");
  const told = await page.locator("main").textContent();
  assert.equal(await hall.stop(), 0);

  ogs.mood = "";
  const again = await startHall();
  await phone.show(photos[8]);
  await phone.send({ command: "resign" });
  await until(async () => (await holdsTheGame()).comments === "White wins by resignation", "the result");

  await page.goto(`${again.address}games/1#key=${directorsKey}`);
  ogs.mood = "refusing";
  await click("Upload to OGS");
  await see("OGS answered 403: Not for Bearer …");
  ogs.mood = "";
  for (const outcome of ["is in the library at OGS", "OGS has that game already"])
    await click("Upload to OGS").then(() => see(outcome));
  const sgf = await (await again.get("/api/games/1.sgf")).text();
  assert.deepEqual(
    ogs.uploads.map(({ name, ...file }) => [name.slice(11), file]),
    [["Ünal - 本因坊.sgf", { type: "application/x-go-sgf", text: sgf }]],
  );

  await phone.send({ command: "new-game" });
  await phone.show(photos[0], photos[0], photos[1]);
  await holdsTheGame(3, 1);
  assert.equal(ogs.demos.length, 2);

  assert.deepEqual(typeErrors(ogs), []);
  assert.equal(
    typeErrors({
      received: [
        ["review/append", { moves: "cc" }],
        ["review/join", {}],
      ],
      sent: [],
    }).length >= 2,
    true,
  );
  assert.match(hall.log(), /OGS (refused|answered 403)/);
  for (const secret of ogs.secrets) assert.ok(!(hall.log() + again.log() + told).includes(secret));
});
