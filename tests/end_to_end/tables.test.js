// Several tables in one process, fed through the API.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { X509Certificate } from "node:crypto";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { beginRequest, hostOptions, movesOf, phoneFor, photosOf, refusalOf, startHost } from "./phones.js";
import { launch, program, puppetTable, scratch, timeout, until } from "./support.js";

test("each table has its own game in the one library, and resumes after a power cut", { timeout }, async (t) => {
  const [small, large] = [photosOf(t, "Bcc Wgg Bcg Wgc"), photosOf(t, "Bdd Wjj Bdj", 13)];
  const host = await startHost(t);
  const names = ["Table 1", "<b>二/#+?</b>"];
  const [one, two] = names.map((name) => phoneFor(host, name, 5000));
  assert.equal(await refusalOf(host.get(`${one.base}/api/table`)), "404 there is no such table");
  await Promise.all([one.show(...small.slice(0, 3)), two.show(...large.slice(0, 3))]);
  await one.send({ command: "settings", black: "Kuro" });
  const tiles = await host.json("/api/tables");
  const tileOf = (name) => tiles.find(({ table }) => table === name);
  assert.deepEqual(
    names.map(tileOf).map(({ size, moves, black, online, path }) => [size, moves, black, online, path]),
    [
      [9, 2, "Kuro", true, one.base],
      [13, 2, "", true, two.base],
    ],
  );
  assert.equal(tiles.length, 2);
  for (const path of ["/", "/api/display.png", "/api/camera.jpg", "/api/moves/2.jpg"]) {
    assert.equal((await two.call("GET", path)).status, 200, path);
  }

  await host.stop("SIGKILL");
  const again = await startHost(t, host);
  assert.deepEqual(
    (await again.json("/api/tables")).map(({ moves, online }) => `${moves} ${online}`),
    ["2 false", "2 false"],
  );
  await phoneFor(again, names[0]).show(...small.slice(2));
  await phoneFor(again, names[1]).show(...large.slice(2));
  assert.equal(await movesOf(again, tileOf(names[0]).id), "Bcc Wgg Bcg Wgc");
  assert.equal(await movesOf(again, tileOf(names[1]).id), "Bdd Wjj Bdj");
  assert.deepEqual((await again.json("/api/games")).map(({ table }) => table).sort(), names.toSorted());
});

test("an edit reaches a game on another table, and each table goes back to its own", { timeout }, async (t) => {
  const table = await puppetTable(t);
  const host = { ...table, post: (path, body) => table.get(path, { method: "POST", body, headers }) };
  const headers = { Authorization: "Bearer a&key" };
  await table.play("Bee Wcc Bgg");
  assert.equal((await table.json("/api/table")).other_tables, undefined);
  const phone = phoneFor(host, "Phone");
  await phone.show(...photosOf(t, "Bcc Wgg"));
  assert.equal((await table.json("/api/table")).other_tables, 1);

  assert.ok((await table.call("PATCH", "/api/games/2", { black: "Kuro" })).ok);
  assert.ok((await phone.call("PATCH", "/api/games/1", { white: "Shiro" })).ok);
  assert.deepEqual([(await phone.json("/api/table")).black, (await table.json("/api/table")).white], ["Kuro", "Shiro"]);
  await table.press("new-game", "go-back");
  assert.equal((await table.json("/api/table")).id, "1");
  assert.deepEqual(
    (await table.json("/api/games?table=Phone")).map(({ id }) => id),
    ["2"],
  );
});

test("the clock runs and a flag falls with no pictures, and a backlog is charged as played", { timeout }, async (t) => {
  const photos = photosOf(t, "Bcc Wgg Bcg");
  const host = await startHost(t, {}, "--time", "7s");
  const phone = phoneFor(host, "One");
  await phone.show(...photos.slice(0, 2));
  const fallen = await phone.reach(({ prompt }) => prompt.kind === "flag", "the flag");
  assert.deepEqual([fallen.prompt.colour, fallen.clock.W.seconds], ["W", 0]);
  const unseen = await phone.reach(({ prompt }) => prompt.advice, "the phone to be missed");
  assert.deepEqual([unseen.prompt.kind, unseen.message.detail], ["flag", "The phone sends no pictures"]);

  await phone.show(...photos.slice(2));
  assert.equal(await movesOf(host, fallen.id), "Bcc Wgg Bcg");
  const sgf = await (await host.get(`/api/games/${fallen.id}.sgf`)).text();
  assert.deepEqual([...sgf.matchAll(/[BW]L\[(\d+)/g)].map(([, left]) => left).slice(1), ["5", "5"]);

  await phone.send({ command: "resign" });
  await phone.send({ command: "new-game" });
  const silent = await phone.reach(({ prompt }) => prompt.kind === "camera", "the phone to be missed");
  assert.equal(silent.message.headline, "The phone sends no pictures");
});

test("the watchdog is kept away with no camera and no pictures", { timeout }, async (t) => {
  const socket = join(scratch(t), "notify");
  const script = `import socket\ns = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)\ns.bind("${socket}")
for _ in range(3):\n    while s.recv(99) != b"WATCHDOG=1": pass`;
  const systemd = launch(t, "python3", ["-c", script]);
  await until(() => existsSync(socket), "the socket");
  launch(t, program, [...hostOptions({ data: scratch(t) }), "--port", 0], { NOTIFY_SOCKET: socket });
  await until(() => systemd.child.exitCode === 0, "three signs of life");
});

test("a second camera takes a table over, and a closed table keeps its games", { timeout }, async (t) => {
  const photos = photosOf(t, "Bcc Wgg");
  const host = await startHost(t);
  const phone = phoneFor(host, "One");
  const show = async (photo, camera, from) => {
    for (let i = 0; i < 10; i++) assert.ok((await phone.frame(photo, `t=${from + i / 5}&camera=${camera}`)).ok);
  };
  await show(photos[0], "old", 10);
  await show(photos[1], "old", 12);
  await show(photos[2], "new", 0);
  assert.match(await refusalOf(phone.frame(photos[0], "t=20&camera=old")), /^409 another camera has taken over/);
  assert.equal(await movesOf(host, 2), "Bcc Wgg");

  assert.ok((await phone.call("POST", "/api/close")).ok);
  assert.equal(await refusalOf(phone.frame(photos[2], "t=9&camera=new")), "409 this table has been closed");
  assert.ok((await host.call("PATCH", "/api/games/2", { result: "B+R" })).ok);
  await host.stop("SIGKILL");
  const again = await startHost(t, host);
  assert.deepEqual([await again.json("/api/tables"), await movesOf(again, 2)], [[], "Bcc Wgg"]);
});

test("a picture past a limit is refused at once, with the cause, and makes no table", { timeout }, async (t) => {
  const [jpeg] = photosOf(t, "Bcc");
  const host = await startHost(t, {}, "--table", "Main");
  const phone = phoneFor(host, "One");
  const huge = Buffer.from(jpeg);
  huge.writeUInt32BE(0x2000_2000, huge.indexOf(Buffer.from([0xff, 0xc0])) + 5);
  const endless = new Blob([jpeg, Buffer.alloc(9 << 20)]).stream();
  const refusals = [
    [host.post(`${phone.base}/api/frames?t=1`, jpeg, {}), /^401/],
    [host.post("/api/frames?t=1", jpeg), /^404 that is for a phone's table/],
    [phone.frame("GIF89a"), /^400 the body must be a JPEG/],
    [phone.frame(huge), /^413 .* 8192 by 8192 pixels; the limit is 13 megapixels/],
    [phone.frame(endless), /^413 the picture is over 8 MB/],
    ...["", "t=", "t=nan", "t=-1", "t=1s"].map((query) => [phone.frame(jpeg, query), /^400 "t" must be/]),
    [phoneFor(host, "x".repeat(65)).frame(jpeg), /^400 a table's name/],
    [phoneFor(host, "Main").frame(jpeg), /^409 .* this machine's own table/],
  ];
  for (const [answer, cause] of refusals) assert.match(await refusalOf(answer), cause);
  assert.match(await (await beginRequest(t, host, `${phone.base}/api/frames?t=1`, 9 << 20)).answer, /413.*over 8 MB/s);
  assert.deepEqual(await host.json("/api/tables"), []);

  const stalled = [];
  while (stalled.length < 17) stalled.push(await beginRequest(t, host, `${phone.base}/api/frames?t=1`, 99_999));
  await until(() => stalled.some(({ socket }) => socket.bytesRead > 0), "the limit");
  assert.match(await refusalOf(phone.frame("junk")), /^503 16 pictures are waiting/);
  for (const { socket } of stalled) socket.destroy();
  await until(async () => (await phone.frame(jpeg)).ok, "room again");
  assert.match(await refusalOf(phone.frame(jpeg.subarray(0, 5000))), /^400 the JPEG file is cut short/);

  const more = await Promise.all(Array.from({ length: 40 }, (_, i) => phoneFor(host, `T${i}`).frame(jpeg)));
  assert.deepEqual(await Promise.all(more.filter(({ ok }) => !ok).map(refusalOf)), [
    "409 there are 40 tables already, which is the limit; close one first",
  ]);
});

test("a phone that is turned on its side goes on with its game", { timeout }, async (t) => {
  const photos = photosOf(t, "Bcd Wgg Bcg Wgc");
  const turn = (input) =>
    execFileSync("ffmpeg", "-v error -i - -vf transpose=1 -q:v 3 -f mjpeg -".split(" "), { input });
  const host = await startHost(t);
  await phoneFor(host, "One").show(...photos.slice(0, 4), ...[photos[3], photos[3], photos[4]].map(turn));
  assert.equal(await movesOf(host, 2), "Bcd Wgg Bcg Wgc");
});

/** Asks over HTTPS, trusting only this certificate. */
function securely(host, certificate) {
  const address = `https://127.0.0.1:${host.address.port}/api/tables`;
  return String(spawnSync("curl", ["--silent", "--noproxy", "*", "--cacert", certificate, address]).stdout);
}

test("HTTPS has a certificate that is made when first asked for, and kept", { timeout }, async (t) => {
  const host = await startHost(t);
  const file = join(host.data, "certificate.pem");
  await host.json("/api/table");
  assert.ok(!existsSync(file));
  spawnSync("curl", ["--insecure", "--noproxy", "*", `https://127.0.0.1:${host.address.port}/`]);
  assert.equal(statSync(file).mode & 0o777, 0o600);
  const made = readFileSync(file);
  const { validFrom, validTo, ca } = new X509Certificate(made);
  assert.ok(!ca && new Date(validTo) - new Date(validFrom) <= 825 * 86_400_000);

  await host.stop();
  assert.equal(securely(await startHost(t, host), file), "[]\n");
  assert.deepEqual(readFileSync(file), made);
});

test("the club's certificate is used, and one that cannot be is named at the start", { timeout }, async (t) => {
  const folder = scratch(t);
  for (const name of ["club", "other"]) {
    const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=club -addext subjectAltName=IP:127.0.0.1";
    execFileSync("openssl", `${request} -keyout ${name}.key -out ${name}.crt`.split(" "), {
      cwd: folder,
      stdio: "pipe",
    });
  }
  const settings = join(folder, "kiroku.toml");
  const start = (certificate, key) => {
    writeFileSync(settings, `[network]\ncertificate = "${certificate}"\nprivate_key = "${key}"\n`);
    return startHost(t, { settings });
  };
  assert.equal(securely(await start("club.crt", "club.key"), join(folder, "club.crt")), "[]\n");
  await assert.rejects(start("club.crt", "other.key"), /other.key: this does not hold the certificate's private key/);
  await assert.rejects(start("club.key", "club.key"), /club.key: this is not a certificate/);
  await assert.rejects(start("gone.crt", "club.key"), /gone.crt: No such file/);
});
