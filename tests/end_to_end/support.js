// Real programs, started for a test and stopped after it. Everything listens on this machine only.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const build = resolve(process.env.KIROKU_BUILD ?? "build");
export const program = join(build, "kiroku");
export const timeout = 400_000;

/** Seconds to wait for anything. While writing a test, less makes it fail sooner. */
export const patience = Number(process.env.KIROKU_PATIENCE ?? 180);

const cleanUps = new WeakMap();

/** Runs when the test ends, the latest first. */
export function later(t, action) {
  if (!cleanUps.has(t)) {
    cleanUps.set(t, []);
    t.after(async () => {
      for (const cleanUp of cleanUps.get(t)) await cleanUp();
    });
  }
  cleanUps.get(t).unshift(action);
}

export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "kiroku-test-"));
  later(t, () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function settingsFile(t, text) {
  const file = join(scratch(t), "kiroku.toml");
  writeFileSync(file, text);
  return file;
}

/** Gives what `probe` gives, once that is true. */
export async function until(probe, what) {
  for (const deadline = Date.now() + 1000 * patience; Date.now() < deadline; await sleep(40)) {
    const found = await probe();
    if (found) return found;
  }
  throw new Error(`waited in vain for ${what}`);
}

/** A folder with a photo of each position, and the moves, such as "Bdd". Without `moves`, it is a whole game. */
export function filmGame(t, { size = 9, seed = 1, moves } = {}) {
  const folder = scratch(t);
  const printed = execFileSync(join(build, "film-game"), [folder, size, seed, ...(moves ? [moves] : [])].map(String));
  return { folder, moves: String(printed).trim().split(" ") };
}

export function mainLine(sgf) {
  return [
    ...String(sgf)
      .split(")")[0]
      .matchAll(/;([BW])\[(\w*)\]/g),
  ].map(([, colour, point]) => colour + point);
}

/** The moves of a game's JSON, as "Bcc Wgg". */
export function movesIn(game) {
  return game.line.map(({ colour, point }) => colour + point).join(" ");
}

export function launch(t, command, options, variables = {}) {
  const child = spawn(command, options.map(String), {
    env: { ...process.env, ...variables, PATH: `${process.env.PATH}:/usr/sbin` },
  });
  const exited = once(child, "close");
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  const stop = async (signal = "SIGTERM") => {
    child.kill(signal);
    return (await exited)[0];
  };
  later(t, async () => {
    await stop();
    if (/Sanitizer|runtime error/.test(log)) throw new Error(log);
  });
  return { child, exited, stop, log: () => log };
}

/** Starts `kiroku demo`, `run` or `hall`, and waits until it serves. */
export function serve(t, options, key = "a&key") {
  return client(launch(t, program, [...options, ...(options.includes("--port") ? [] : ["--port", 0])]), key);
}

async function client(server, key) {
  const failure = server.exited.then(() => [server.log()]);
  const [greeting] = await Promise.race([once(server.child.stdout, "data"), failure]);
  if (!/http:/.test(greeting)) throw new Error(String(greeting));
  const address = new URL(/http\S+/.exec(greeting)[0]);
  const get = (path, init) => fetch(new URL(path, address), init);
  const json = async (path) => (await get(path)).json();
  const call = (method, path, body, given = key) =>
    get(path, { method, headers: { Authorization: `Bearer ${given}` }, body: JSON.stringify(body) });
  const send = (body, given) => call("POST", "/api/commands", body, given);
  const reach = (isSo, what) => until(async () => [await json("/api/table")].find(isSo), what);
  return { ...server, address, get, json, call, send, reach };
}

/** The options of a table that watches a folder of photos. */
export function tableOptions({ source, data, speed = 20, settings = "/dev/null" }) {
  const places = ["--source", source, "--data-dir", data, "--settings", settings];
  return ["run", ...places, "--speed", speed, "--listen", "127.0.0.1", "--key", "a&key"];
}

export function startTable(t, setUp, ...more) {
  return serve(t, [...tableOptions({ ...setUp, data: setUp.data ?? scratch(t) }), ...more]);
}

/** A table whose stones the test puts down. `play` shows each move by itself, and `land` several at once. */
export async function puppetTable(t, { size = 9, data = scratch(t), locked = false, settings = "" } = {}) {
  const options = [data, size, settingsFile(t, locked ? "table.locked = true" : settings)];
  const table = await client(launch(t, join(build, "puppet-table"), options), "a&key");
  const show = (line, isSeen) => (table.child.stdin.write(`${line}\n`), table.reach(isSeen, line));
  const has = ({ rows }, move) =>
    rows[move.charCodeAt(2) - 97][move.charCodeAt(1) - 97] === (move[0] === "B" ? "X" : "O");
  const land = (moves) => show(moves, (now) => !now.cleared && moves.split(" ").every((move) => has(now, move)));
  const play = async (moves) => {
    for (const move of moves.split(" ")) await land(move);
  };
  const clear = () => show("clear", (now) => now.moves === 0 || (now.cleared && now.result));
  const press = async (...commands) => {
    for (const command of commands) {
      const response = await table.send(command.command ? command : { command });
      if (!response.ok) throw new Error(await response.text());
    }
  };
  const line = async (id = 1) => movesIn(await table.json(`/api/games/${id}`));
  return { ...table, land, play, clear, press, line };
}

/** Calls `onEvent` for each server-sent event, until the connection ends. */
export async function listen(address, onEvent) {
  const response = await fetch(new URL("/api/live", address));
  let unread = "";
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    const events = (unread + text).split("\n\n");
    unread = events.pop();
    for (const event of events) if (event.startsWith("data: ")) onEvent(JSON.parse(event.slice(6)));
  }
}

export async function startBroker(t, port, settings = "allow_anonymous true") {
  const file = join(scratch(t), "mosquitto.conf");
  writeFileSync(file, `user ${userInfo().username}\nlistener ${port} 127.0.0.1\n${settings}\n`);
  const broker = launch(t, "mosquitto", ["-c", file]);
  await until(() => /running/.test(broker.log()), "the broker");
  return broker;
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
