import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { chromium } from "playwright-core";

const program = process.env.KIROKU ?? "build/kiroku";
const timeout = 300_000;

async function startDemo(t, ...options) {
  const folder = mkdtempSync(join(tmpdir(), "kiroku-test-"));
  const saved = join(folder, "demo.sgf");
  const demo = spawn(program, ["demo", "--port", "0", "--key", "a&key", "-o", saved, ...options]);
  t.after(() => {
    demo.kill("SIGKILL");
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  });
  const [greeting] = await once(demo.stdout, "data");
  const address = new URL(/http\S+/.exec(String(greeting))[0].replace("localhost", "127.0.0.1"));
  const get = (path, init) => fetch(new URL(path, address), init);
  const send = (body, key = "a&key") =>
    get("/api/commands", { method: "POST", headers: { Authorization: `Bearer ${key}` }, body: JSON.stringify(body) });
  return { demo, address, saved, get, send };
}

async function openPage(t) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1280, height: 660 } });
  page.setDefaultTimeout(timeout);
  return page;
}

test("the page follows a game to its result, and the game is saved", { timeout }, async (t) => {
  const { demo, address, saved, get } = await startDemo(t, "--speed", "25");
  const page = await openPage(t);
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  await page.goto(address.href);

  await page.getByText(/Game 1: \d+ moves/).waitFor();
  await page.waitForFunction(() => [...document.images].map((image) => image.naturalWidth).join() === "640,320");
  await page.getByLabel("Mode").selectOption("teaching");
  while ((await (await get("/api/table")).json()).mode !== "teaching") await page.waitForTimeout(50);

  const status = await page.getByText(/Game 1: \d+ moves, [BW]\+/).textContent();
  const [, moves, result] = /(\d+) moves, (\S+)/.exec(status);
  assert.ok((await (await get("/api/games/1.sgf")).text()).includes(`RE[${result}]`));
  assert.deepEqual(complaints, []);

  demo.kill("SIGINT");
  assert.deepEqual(await once(demo, "exit"), [0, null]);
  assert.ok(readFileSync(saved, "utf8").includes(`RE[${result}]`));
  assert.equal(JSON.parse(execFileSync(program, ["check", saved, "--json"])).moves, Number(moves));
  await page.getByText("The demo is not running").waitFor();
});

test("commands and pictures need the key", { timeout }, async (t) => {
  const { address, get, send } = await startDemo(t);
  for (const response of [await get("/api/display.png"), await get("/api/camera.jpg"), await send({}, "a&kex")]) {
    assert.equal(response.status, 401);
    assert.match((await response.json()).error, /key/);
  }
  const page = await openPage(t);
  await page.goto(address.origin);
  await page.getByText("with its key").waitFor();
});

test("a command answers with the table, and a stale or bad one with the cause", { timeout }, async (t) => {
  const { get, send } = await startDemo(t);
  const table = await (await send({ command: "settings", komi: 2.5 })).json();
  assert.equal(table.komi, 2.5);
  assert.equal((await send({ command: "undo", revision: table.revision - 1 })).status, 409);
  assert.deepEqual(await (await send({ command: "fly" })).json(), { error: 'there is no command "fly"' });
  assert.equal((await send({ command: "settings", black: "x".repeat(100_000) })).status, 413);
  assert.equal((await get("/", { headers: { "X-Long": "x".repeat(10_000) } })).status, 431);
  assert.equal((await get("/api/games/../../etc/passwd")).status, 404);
  assert.equal((await get("/api/table", { method: "DELETE" })).status, 405);
});

test("a port that is taken is named", { timeout }, async (t) => {
  const { address, saved } = await startDemo(t);
  const second = spawnSync(program, ["demo", "--port", address.port, "-o", saved], { encoding: "utf8" });
  assert.equal(second.status, 2);
  assert.match(second.stderr, new RegExp(`cannot serve on port ${address.port}`));
});
