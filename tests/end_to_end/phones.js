// A Kiroku that only serves phones, and programs that stand in for them.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";

import { build, filmGame, later, movesIn, scratch, serve, until } from "./support.js";

export const withKey = { Authorization: "Bearer a&key" };

export function hostOptions({ data, settings = "/dev/null" }) {
  return ["run", "--no-camera", "--data-dir", data, "--settings", settings, "--listen", "127.0.0.1", "--key", "a&key"];
}

export async function startHost(t, { data = scratch(t), settings } = {}, ...more) {
  const host = await serve(t, [...hostOptions({ data, settings }), ...more]);
  const post = (path, body, headers = withKey) => host.get(path, { method: "POST", body, headers, duplex: "half" });
  return { ...host, data, post };
}

/** The empty board, and then the board after each move, as JPEG. */
export function photosOf(t, moves, size = 9) {
  const { folder } = filmGame(t, { moves, size });
  return ["", ...moves.split(" ")].map((_, number) => readFileSync(join(folder, `move${number}.jpg`)));
}

/** Renders hands playing a whole game into a folder. */
export function filmPlayers(folder, { size = 9, seed, rate = 10, width = 640 }) {
  return JSON.parse(execFileSync(join(build, "film-players"), [folder, size, seed, rate, width].map(String)));
}

/** One table's routes, and a camera whose time passes only as it sends. */
export function phoneFor(host, name, time = 0) {
  const base = `/tables/${encodeURIComponent(name)}`;
  const json = (path) => host.json(base + path);
  const call = (method, path, body) => host.call(method, base + path, body);
  const frame = (jpeg, query = `t=${(time += 0.2).toFixed(1)}`) => host.post(`${base}/api/frames?${query}`, jpeg);
  const show = async (...photos) => {
    for (const jpeg of photos.flatMap((photo) => Array(10).fill(photo))) {
      const response = await frame(jpeg);
      if (!response.ok) throw new Error(await response.text());
    }
  };
  const send = (command) => call("POST", "/api/commands", command);
  const reach = (isSo, what) => until(async () => [await json("/api/table")].find(isSo), what);
  return { base, json, call, frame, show, send, reach };
}

/** A game's moves, as "Bcc Wgg". */
export async function movesOf(host, id) {
  return movesIn(await host.json(`/api/games/${id}`));
}

/** The status and the cause. */
export async function refusalOf(answer) {
  const response = await answer;
  return `${response.status} ${(await response.json()).error}`;
}

/** Sends only a request's head, and gives the answer that comes all the same. */
export async function beginRequest(t, host, path, length) {
  const socket = connect(host.address.port, "127.0.0.1").on("error", () => {});
  later(t, () => socket.destroy());
  socket.write(`POST ${path} HTTP/1.1\r\nAuthorization: Bearer a&key\r\nContent-Length: ${length}\r\n\r\n`);
  await once(socket, "connect");
  return { socket, answer: new Promise((resolve) => socket.once("data", (bytes) => resolve(String(bytes)))) };
}
