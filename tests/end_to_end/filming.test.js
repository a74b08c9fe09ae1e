// Chromium as a table's camera and display, with a video file for its lens.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { openPage, phone, phoneAt } from "./browser.js";
import { filmPlayers, hostOptions, movesOf, phoneFor, photosOf, startHost } from "./phones.js";
import { filmGame, later, scratch, serve, timeout, until } from "./support.js";

/** Chromium's switches for a camera that plays these pictures, and starts again when they end. */
function cameraOf(t, pictures, filter) {
  const video = join(scratch(t), "camera.y4m");
  execFileSync("ffmpeg", ["-v", "error", "-r", "10", "-i", pictures, "-vf", filter, "-pix_fmt", "yuv420p", video]);
  const fake = ["--use-fake-device-for-media-stream", `--use-file-for-fake-video-capture=${video}`];
  return [
    ...fake,
    "--use-fake-ui-for-media-stream",
    "--host-resolver-rules=MAP club.test 127.0.0.1",
    "--no-proxy-server",
  ];
}

function cameraOnAnEmptyBoard(t) {
  return cameraOf(t, join(filmGame(t, { moves: "Bcc" }).folder, "move0.jpg"), "tpad=stop_mode=clone:stop=9");
}

/** A way to the host that can fall silent, as Wi-Fi does. What was sent meanwhile arrives late. */
async function wifiTo(t, host) {
  const sockets = new Set();
  let [air, plainText] = [Promise.resolve(), ""];
  const server = createServer({ noDelay: true }, (phone) => {
    const kiroku = connect({ port: host.address.port, host: "127.0.0.1", noDelay: true });
    for (const [from, to] of [
      [phone, kiroku],
      [kiroku, phone],
    ]) {
      sockets.add(from);
      from.on("data", (bytes) => air.then(() => to.write(bytes)));
      from.on("close", () => air.then(() => to.end())).on("error", () => {});
    }
    phone.on("data", (bytes) => (plainText += /^[A-Z]+ \//.test(bytes.subarray(0, 9)) ? bytes : ""));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  later(t, () => (sockets.forEach((socket) => socket.destroy()), server.close()));
  const address = `http://club.test:${server.address().port}/`;
  return { address, dropUntil: (end) => (air = end), plainText: () => plainText };
}

test("a whole game is recorded over HTTPS, through a reload and a gap in the Wi-Fi", { timeout }, async (t) => {
  const folder = scratch(t);
  const played = filmPlayers(folder, { seed: 2 }).moves.map(({ move }) => move);
  const camera = cameraOf(t, join(folder, "%d.jpg"), "tpad=start_mode=clone:start=40:stop_mode=clone:stop=300");
  const host = await startHost(t, {}, "--time", "10m", "--black", "Kuro", "--white", "Shiro");
  const wifi = await wifiTo(t, host);
  const { page, look, tap, agree, see } = await phoneAt(t, wifi, "film", camera);
  await see("One warning comes first");
  await look("film-warning");
  await tap("Go to the secure page");
  await see("Start the camera");
  await look("film-invitation");
  assert.match(page.url(), /^https:[^#]*$/);
  await tap("Start the camera");
  await page.locator(".viewfinder .found").waitFor();

  // A real board does not start again with the page, so another tab keeps the video playing.
  const holder = await page.context().newPage();
  await holder.goto(new URL("/games", page.url()).href);
  await holder.evaluate(async () => (globalThis.held = await navigator.mediaDevices.getUserMedia({ video: true })).id);

  const table = phoneFor(host, "Table 1");
  await see(/Move (8|9|10):/);
  await page.reload();
  await see(/Move 1[4-9]:/);
  const before = await table.json("/api/table");
  const duringTheGap = async () => {
    await see("are kept here");
    assert.equal(await page.getByRole("button", { name: /^Pass/ }).count(), 0);
    const first = await table.json("/api/table");
    await sleep(2000);
    const { moves, clock, turn } = await table.json("/api/table");
    assert.equal(moves, first.moves);
    assert.ok(clock[turn].seconds < first.clock[turn].seconds - 1);
    await look("film-gap");
  };
  await wifi.dropUntil(Promise.all([sleep(10_000), duringTheGap()]));

  await see(`Move ${played.length}:`);
  await look("film-playing");
  await page.setViewportSize({ width: 750, height: 340 });
  await look("film-on-its-side");
  await page.setViewportSize(phone.viewport);
  await tap("Kuro resigns");
  await agree("Kuro resigns");
  await page.getByRole("img", { name: "A QR code" }).waitFor();
  await look("film-over");
  assert.equal(await movesOf(host, before.id), played.join(" "));
  assert.match(wifi.plainText(), /GET \/film/);
  assert.doesNotMatch(wifi.plainText(), /a&key|a%26key/);

  const input = await page.getByRole("img", { name: "A QR code" }).screenshot();
  const code = execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", "-"], { input });
  assert.equal(String(code).trim(), `${host.address}games/${before.id}`);
  await tap("Camera");
  await tap("Close this table");
  await agree("Close it");
  await see("There is no table yet");
});

test("a still board costs few pictures, and the phone sounds, wakes and gives way", { timeout }, async (t) => {
  const camera = cameraOnAnEmptyBoard(t);
  const host = await startHost(t);
  const { page, look, tap, see } = await phoneAt(t, host, "film", camera);
  await page.addInitScript(() => {
    const { start } = globalThis.OscillatorNode.prototype;
    globalThis.notes = globalThis.locks = 0;
    globalThis.OscillatorNode.prototype.start = function (at) {
      globalThis.notes++;
      start.call(this, at);
    };
    navigator.wakeLock.request = async () => (globalThis.locks++, { release() {} });
  });
  const times = [];
  page.on(
    "request",
    (request) => /frames/.test(request.url()) && times.push(new URL(request.url()).searchParams.get("t")),
  );
  await page.getByLabel("The table's name").fill(" 窓  1/2 ");
  await tap("Start the camera");
  await page.locator(".viewfinder .found").waitFor();
  await look("film-aiming");
  await until(() => times.at(-1) > 12, "twelve seconds of film");
  assert.ok(times.filter((time) => time > 7).length <= 3, String(times));

  // A phone that sleeps loses its camera and its hold on the screen.
  const sent = times.length;
  await page.evaluate(() => {
    document.querySelector("video").srcObject.getTracks()[0].stop();
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await until(() => times.length > sent + 1, "the camera to open again");
  assert.equal(await page.evaluate("locks"), 2);

  await tap("Set up");
  await page.getByLabel("Black's name").fill("Kuro");
  await tap(/^Save/);
  await page.locator(".display").getByText("Kuro").waitFor();
  const table = phoneFor(host, "窓 1/2");
  await table.send({ command: "settings", time: "3s" });
  await table.send({ command: "pass" });
  await until(() => page.evaluate("notes > 0"), "a sound");

  const front = await openPage(t);
  await phoneFor(host, "Table 2").show(...photosOf(t, "Bdd Wjj Bdj", 13));
  await front.page.goto(`${host.address}#key=a%26key`);
  await front.page.getByRole("link", { name: "Table 2" }).locator(".stone").nth(2).waitFor();
  await front.look("tables");
  await front.page.getByRole("link", { name: "Table 2" }).click();
  await front.page.getByText("Move 3: Black").waitFor();

  await table.frame(photosOf(t, "Bcc")[0], "t=0&camera=another");
  await see("another camera has taken over this table");
});

test("nothing that would split a game or lose its pictures is done unasked", { timeout }, async (t) => {
  const camera = cameraOnAnEmptyBoard(t);
  const host = await startHost(t, {}, "--black", "Kuro");
  const wifi = await wifiTo(t, host);
  const { page, tap, agree, see } = await phoneAt(
    t,
    { address: wifi.address.replace("http", "https") },
    "film",
    camera,
  );
  const table = phoneFor(host, "Table 1");
  await tap("Start the camera");
  await page.locator(".viewfinder .found").waitFor();
  await table.send({ command: "pass" });
  await tap("Camera");
  const stopDuringAGap = async () => {
    await see("are kept here");
    await tap("Stop this camera");
    await see("have not reached Kiroku, and will be lost");
    await agree("Stop it");
  };
  await wifi.dropUntil(stopDuringAGap());

  await see("In play there: Kuro (Black) – White, at move 1");
  await page.getByLabel("The table's name").fill("Window");
  await tap("Start the camera");
  await see("this game stays at Table 1");
  await agree("Cancel");

  await table.reach(({ prompt }) => prompt.kind === "camera", "the phone to be missed");
  await page.reload();
  await tap("Go on at Table 1");
  await table.reach(({ prompt }) => prompt.kind === "none", "the phone");
  const asked = once(page, "dialog").then(([dialog]) => dialog.dismiss());
  await tap("Camera");
  await page.evaluate(() => void setTimeout(() => globalThis.location.assign("/")));
  await asked;

  await table.call("POST", "/api/close");
  await see("this table has been closed");
  assert.deepEqual(await host.json("/api/tables"), []);
});

test("a phone whose key has been withdrawn is sent for the new one", { timeout }, async (t) => {
  const host = await startHost(t);
  const { page, tap, see } = await phoneAt(t, host, "film", cameraOnAnEmptyBoard(t));
  await tap("Start the camera");
  await page.locator(".viewfinder .found").waitFor();
  await host.stop();
  await serve(t, [...hostOptions(host).slice(0, -1), "another", "--port", host.address.port]);
  await see("Scan the code");
});

test("a camera that is refused says how to mend that", { timeout }, async (t) => {
  const switches = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream=deny"];
  const { tap, see, look } = await phoneAt(t, await startHost(t), "film", switches);
  await tap("Start the camera");
  await see("The browser may not use the camera");
  await look("film-refused");
});
