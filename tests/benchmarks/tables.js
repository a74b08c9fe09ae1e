// tables.js [COUNT [SECONDS]]: a club's tables, each sent five pictures a second for a whole game.

import { film, play, playAll, shortened, withHost } from "./club.js";

const [count = 20, seconds = Infinity] = process.argv.slice(2).map(Number);
const games = [1, 2, 3, 4].map((seed) => shortened(film(seed), seconds));

const one = await withHost((host) => play(host, "Alone", games[0], { isPaced: false }));
const all = await withHost((host) => playAll(host, count, games));
const each = (all.megabytes - one.megabytes) / (count - 1);
console.log(`Most memory: ${one.megabytes.toFixed(0)} MB with one table, and ${all.megabytes.toFixed(0)} MB with all`);
console.log(`Each further table: ${each.toFixed(1)} MB`);
