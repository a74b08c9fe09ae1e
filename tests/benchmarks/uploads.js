// The memory that an upload takes, and what uploads and their imports cost the tables that are in play.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";

import { until } from "../end_to_end/support.js";
import { film, playAll, RATE, shortened, withHost } from "./club.js";

const LARGE = 2e9;

const game = shortened(film(1), 90);
const path = join(game.folder, "start.mp4");
const encoding = `-v error -r ${RATE} -i %d.jpg -frames ${game.frames} -pix_fmt yuv420p start.mp4`;
if (!existsSync(path)) execFileSync("ffmpeg", encoding.split(" "), { cwd: game.folder });
const video = readFileSync(path);

/** The video, and then a box of padding, which MP4 allows. */
function* padded(length) {
  const zeros = Buffer.alloc(1 << 20);
  const head = Buffer.from("....free");
  head.writeUInt32BE(length - video.length);
  yield* [video, head];
  for (let left = length - video.length - head.length; left > 0; left -= zeros.length) yield zeros.subarray(0, left);
}

async function upload(host, length) {
  const { id } = await host.post("/api/imports", Readable.from(padded(length)), length);
  const status = async () => (await host.call("GET", `/api/imports/${id}`)).json();
  const { error } = await until(async () => [await status()].find(({ state }) => state !== "working"), "the import");
  if (error) throw new Error(error);
}

for (const length of [video.length + 8, LARGE]) {
  const { megabytes } = await withHost((host) => upload(host, length));
  console.log(`Most memory to take and import ${(length / 1e6).toFixed(0)} MB: ${megabytes.toFixed(0)} MB`);
}

console.log("Ten tables alone:");
await withHost((host) => playAll(host, 10, [game]));

console.log("Ten tables, while 2 GB are uploaded and imported again and again:");
await withHost(async (host) => {
  let [isPlaying, uploads] = [true, 0];
  const playing = playAll(host, 10, [game]).finally(() => (isPlaying = false));
  for (; isPlaying; uploads++) await upload(host, LARGE);
  await playing;
  console.log(`${uploads} uploads`);
});
