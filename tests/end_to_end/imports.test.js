// Files that are dropped on the page, or sent to the API.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statfsSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";

import { downloadAfter, phoneAt } from "./browser.js";
import { beginRequest, movesOf, refusalOf, startHost } from "./phones.js";
import { filmGame, mainLine, scratch, timeout, until } from "./support.js";

const walls = [..."abcdefghi"].map((row) => `Be${row} Wf${row}`).join(" ");

/** Each photo lasts a second. */
function videoOf(t, moves, filter = "fps=10") {
  const { folder } = filmGame(t, { moves });
  const options = `-v error -r 1 -i move%d.jpg -vf ${filter} -pix_fmt yuv420p -preset ultrafast game.mp4`;
  execFileSync("ffmpeg", options.split(" "), { cwd: folder });
  return join(folder, "game.mp4");
}

/** A video that takes seconds to read. */
function longVideo(t) {
  const long = join(scratch(t), "long.mp4");
  execFileSync("ffmpeg", [
    "-v",
    "error",
    "-stream_loop",
    "500",
    "-i",
    videoOf(t, "Bcc Wgg Bcg Wgc"),
    "-c",
    "copy",
    long,
  ]);
  return long;
}

async function drop(page, ...paths) {
  const files = paths.map((path) => [basename(path), readFileSync(path).toString("base64")]);
  await page.evaluate((given) => {
    const dataTransfer = new globalThis.DataTransfer();
    for (const [name, text] of given) {
      dataTransfer.items.add(new File([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))], name));
    }
    document.body.dispatchEvent(new globalThis.DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, files);
}

const statusOf = async (host, id) => (await host.call("GET", `/api/imports/${id}`)).json();
const outcomeOf = (host, id) =>
  until(async () => [await statusOf(host, id)].find(({ state }) => state !== "working"), id);
const imported = async (host, body, query = "") =>
  outcomeOf(host, (await (await host.post(`/api/imports${query}`, body)).json()).id);

function leftOver(host, name) {
  return existsSync(join(host.data, name)) ? readdirSync(join(host.data, name)) : [];
}

test("a dropped video is mended in the editor, beside its pictures, and downloaded", { timeout }, async (t) => {
  const host = await startHost(t);
  const { page, look, tap, see, touch } = await phoneAt(t, host, "games");
  await see("Add a game from a file");
  await drop(page, videoOf(t, "Bcc Wgg Bcg Wgc Bee"));
  await page.getByRole("img", { name: "The camera's picture of move 5" }).waitFor();
  await look("import-editor");
  await touch("E4");
  await tap("Put move 5 at E4");
  await see("Move 5 of 5: Black E4");
  await tap("Done");
  const download = await downloadAfter(page, () => tap("Download SGF"));
  assert.equal(mainLine(readFileSync(await download.path())).join(" "), "Bcc Wgg Bcg Wgc Bef");
  assert.deepEqual(leftOver(host, "uploads-in-progress"), []);
});

test("a dropped photo is counted on the photo, with dead stones by touch", { timeout }, async (t) => {
  const host = await startHost(t);
  const { page, look, tap, see, touch } = await phoneAt(t, host, "import");
  await see("Choose files");
  await look("import-page");
  await drop(page, join(filmGame(t, { moves: `${walls} Bhc Wbe` }).folder, "move20.jpg"));
  await see("a photo shows no prisoners");
  await page.getByRole("application").locator("image").waitFor();
  await see("Black wins by 2.5");
  assert.equal(await page.locator(".cross").count(), 2);
  await look("import-photo");
  await tap("OK");
  await touch("B5");
  await tap("Mark B5 alive");
  await see("White wins");
  assert.equal(await page.locator(".cross").count(), 1);
});

test(
  "photos are asked about, a long video can be cancelled after a reload, and junk is named",
  { timeout },
  async (t) => {
    const host = await startHost(t);
    const { page, look, tap, agree, see } = await phoneAt(t, host, "import");
    await see("Choose files");
    await page.locator("input[type=file]").setInputFiles(longVideo(t));
    await see(/Reading: [1-9]/);
    await page.reload();
    await see(/Reading: [1-9]/);
    await look("import-reading");
    await tap("Cancel");
    await see("the import was cancelled");
    assert.deepEqual(await host.json("/api/games"), []);
    const pictures = () => readdirSync(host.data, { recursive: true }).filter((name) => /\.(jpg|mp4)$/.test(name));
    await until(() => pictures().length === 0, "its files to go");

    const junk = join(scratch(t), "<b>minutes.doc");
    writeFileSync(junk, Buffer.alloc(999));
    await drop(page, junk);
    await page.getByRole("region", { name: "<b>minutes.doc" }).getByText("this is not a video or a picture").waitFor();

    const { folder } = filmGame(t, { moves: walls });
    await drop(page, ...readdirSync(folder).map((name) => join(folder, name)));
    await agree("Yes, together");
    await see("Move 18 of 18");
    assert.equal(await movesOf(host, (await host.json("/api/games"))[0].id), walls);
  },
);

test("an upload is known by its content, and its name stays text", { timeout }, async (t) => {
  const host = await startHost(t);
  const two = await imported(host, "(;SZ[9]PB[Kuro];B[cc]C[Hm])(;SZ[9];W[gg])", "?name=../../game.mp4");
  assert.deepEqual([two.state, two.progress, two.error], ["done", 1, null]);
  assert.deepEqual(await Promise.all(two.games.map((id) => movesOf(host, id))), ["Bcc", "Wgg"]);
  assert.ok(two.warnings.includes("the file names no rules; Japanese rules are assumed"), String(two.warnings));

  const video = await imported(host, new Blob([readFileSync(videoOf(t, "Bcc Wgg"))]).stream(), "?name=game.sgf");
  assert.equal(await movesOf(host, video.games[0]), "Bcc Wgg");
  const failed = await imported(host, "(;B[zz])", "?name=../x.sgf");
  assert.deepEqual([failed.state, failed.games], ["failed", []]);
  assert.match(failed.error, /^\.\._x\.sgf: line 1/);
});

test(
  "an upload past a limit is refused before it is sent, and one that breaks off leaves nothing",
  { timeout },
  async (t) => {
    const host = await startHost(t);
    for (const [method, path] of [
      ["POST", ""],
      ["POST", "/x"],
      ["GET", "/x"],
      ["DELETE", "/x"],
    ]) {
      assert.equal((await host.call(method, `/api/imports${path}`, undefined, "")).status, 401);
    }
    assert.match(await refusalOf(host.call("GET", "/api/imports/x")), /^404 there is no such import/);
    assert.equal(await refusalOf(host.post("/api/imports", "")), "400 the file is empty");
    assert.match(await refusalOf(host.post("/api/imports?files=2001", "x")), /^413 .* at most 2000 files/);
    assert.match(await (await beginRequest(t, host, "/api/imports", 101e9)).answer, /413.*at most 100 GB/s);

    // Uploads that are under way have been promised their room.
    const { bavail, bsize } = statfsSync(host.data);
    const share = Math.min(90e9, Math.round(0.6 * bavail * bsize));
    const promised = [];
    while (promised.length * share < bavail * bsize && promised.length < 8) {
      promised.push(await beginRequest(t, host, "/api/imports", share));
    }
    if (promised.length < 8) assert.match(await Promise.any(promised.map(({ answer }) => answer)), /507.*no room/s);
    for (const { socket } of promised) socket.destroy();
    await until(async () => (await host.call("GET", `/api/import-room?bytes=${share}`)).ok, "the room to be free");

    const stalled = [];
    while (stalled.length < 8) stalled.push(await beginRequest(t, host, "/api/imports", 999_999));
    for (const { socket } of stalled) socket.write(Buffer.alloc(500_000));
    await until(() => leftOver(host, "uploads-in-progress").length === 8, "the uploads to reach the disk");
    assert.match(await refusalOf(host.post("/api/imports", "(;B[aa])")), /^503 8 imports are waiting/);
    stalled.pop().socket.destroy();
    await until(() => leftOver(host, "uploads-in-progress").length === 7, "the broken upload to go");
    assert.equal((await imported(host, "(;B[aa])")).state, "done");

    await host.stop("SIGKILL");
    await startHost(t, host);
    assert.deepEqual(leftOver(host, "uploads-in-progress"), []);
  },
);
