// A club of programs that stand in for phones. Each sends a filmed game over HTTPS, and follows its table's feed.

import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { Agent, request } from "node:https";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

import { filmPlayers, movesOf, startHost, withKey } from "../end_to_end/phones.js";
import { build } from "../end_to_end/support.js";

export const RATE = 5;

/** A 19x19 game, at the size that the page sends. It is rendered once, which takes some minutes. */
export function film(seed) {
  const folder = join(build, "phone-films", String(seed));
  const index = join(folder, "film.json");
  if (!existsSync(index)) {
    console.log(`Rendering game ${seed}`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(index, JSON.stringify(filmPlayers(folder, { size: 19, seed, rate: RATE, width: 960 })));
  }
  return { folder, ...JSON.parse(readFileSync(index)) };
}

/** The same game, broken off at a moment when no hand is playing. */
export function shortened(game, seconds) {
  const moves = game.moves.filter(({ has_left }) => has_left <= seconds);
  return moves.length < game.moves.length ? { ...game, moves, frames: Math.ceil(RATE * moves.at(-1).has_left) } : game;
}

/** Runs `measure` with a new Kiroku, and adds the most memory that it took, in MB. */
export async function withHost(measure) {
  let cleanUp;
  const host = await startHost({ after: (action) => (cleanUp = action) });
  // It lets go of an idle connection before Kiroku does.
  const agent = new Agent({ keepAlive: true, timeout: 10_000, rejectUnauthorized: false });
  const ask = async (path, body, headers) => {
    const options = { agent, method: body ? "POST" : "GET", headers: { ...withKey, ...headers } };
    const asking = request(`https://${host.address.host}${path}`, options);
    if (body?.pipe) body.pipe(asking);
    else asking.end(body);
    const [response] = await once(asking, "response");
    if (response.statusCode !== 200) throw new Error((await json(response)).error);
    return response;
  };
  const post = async (path, body, length = body.length) => json(await ask(path, body, { "Content-Length": length }));
  try {
    const result = await measure({ ...host, ask, post });
    const [, kilobytes] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${host.child.pid}/status`));
    return { ...result, megabytes: (kilobytes * 1024) / 1e6 };
  } catch (error) {
    console.error(host.log(), host.child.signalCode ?? "");
    throw error;
  } finally {
    await cleanUp();
    agent.destroy();
  }
}

/** Gives whether the record is exact, and when each move was `shown` on the feed. */
export async function play(host, name, { folder, frames, moves }, { isPaced = true } = {}) {
  const base = `/tables/${name}`;
  const began = performance.now();
  const now = () => (performance.now() - began) / 1000;
  const shown = new Map();
  const note = (line) => {
    const table = line.startsWith("data: ") && JSON.parse(line.slice(6));
    if (table && !shown.has(`${table.moves}${table.last}`)) shown.set(`${table.moves}${table.last}`, now());
  };
  for (let frame = 0; frame < frames + 2 * RATE; frame++) {
    if (isPaced) await sleep(1000 * Math.max(0, frame / RATE - now()));
    const jpeg = readFileSync(join(folder, `${Math.min(frame, frames - 1)}.jpg`));
    await host.post(`${base}/api/frames?t=${frame / RATE}`, jpeg);
    if (frame > 0) continue;
    const feed = createInterface(await host.ask(`${base}/api/live`));
    feed.on("line", note).on("error", () => {});
  }
  const recorded = await movesOf(host, (await host.json(`${base}/api/table`)).id);
  return {
    isExact: recorded === moves.map(({ move }) => move).join(" "),
    moves: moves.map((played, i) => ({ ...played, shown: shown.get(`${i + 1}${played.move.slice(1)}`) ?? Infinity })),
  };
}

/** Plays at so many tables at once. They begin at odd moments, so that their pictures do not come in step. */
export async function playAll(host, count, games) {
  const tables = await Promise.all(
    Array.from({ length: count }, (_, i) => sleep(370 * i).then(() => play(host, `T${i}`, games[i % games.length]))),
  );
  const moves = tables.flatMap((table) => table.moves);
  const exact = tables.filter(({ isExact }) => isExact).length;
  console.log(`${exact} of ${count} records exact, with ${moves.length} moves`);
  for (const [moment, words] of Object.entries({ has_left: "the hand leaving", lets_go: "its starting back" })) {
    const waits = moves.map((move) => move.shown - move[moment]).sort((a, b) => a - b);
    const [median, p95] = [0.5, 0.95].map((share) => waits[Math.floor(share * waits.length)].toFixed(2));
    console.log(`From ${words} to the phone's feed: median ${median} s, 95th percentile ${p95} s`);
  }
  if (exact < count) process.exitCode = 1;
}
