// A tournament's rules: every route and command, with each key and with none.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { downloadAfter, phoneAt } from "./browser.js";
import { directorAt, directorsKey, startVenue, tournamentRules } from "./halls.js";
import { hostOptions, phoneFor, photosOf, startHost } from "./phones.js";
import { freePort, puppetTable, scratch, serve, settingsFile, timeout } from "./support.js";

const KEYS = { none: undefined, table: "a&key", director: directorsKey };

/** Who gets past the key check. Game 2 is over, and game 3 is in play. */
const [ANYONE, KEY, DIRECTOR, IN_PLAY] = ["ok ok ok", "401 ok ok", "401 403 ok", "403 403 ok"];

const LIBRARY = {
  "GET /api/games": ANYONE,
  "GET /api/games.sgf": ANYONE,
  "GET /api/games.zip": ANYONE,
  "GET /api/players": ANYONE,
  "GET /api/games/2": ANYONE,
  "GET /api/games/2.sgf": ANYONE,
  "GET /api/deleted-games": DIRECTOR,
  "PATCH /api/games/2": DIRECTOR,
};

const TABLE = {
  ...LIBRARY,
  "GET /api/table": ANYONE,
  "GET /api/live": ANYONE,
  "GET /api/tables": ANYONE,
  "GET /api/tables/live": ANYONE,
  "GET /api/tunes": ANYONE,
  "GET /api/lessons": ANYONE,
  "GET /api/games/3": IN_PLAY,
  "GET /api/games/3.sgf": IN_PLAY,
  "GET /api/games/3.pdf": IN_PLAY,
  "GET /api/games/3.svg": IN_PLAY,
  "GET /api/games/3.png": IN_PLAY,
  "GET /api/access": KEY,
  "GET /api/code.png": KEY,
  "GET /api/games/2/moves/1.jpg": KEY,
  "GET /api/games/2/photo.jpg": KEY,
  "POST /api/frames": KEY,
  "POST /api/commands": KEY,
  "POST /api/games/2/edits": KEY,
  "GET /api/games/3/moves/1.jpg": DIRECTOR,
  "GET /api/games/3/photo.jpg": DIRECTOR,
  "GET /api/moves/1.jpg": DIRECTOR,
  "GET /api/display.png": DIRECTOR,
  "GET /api/camera.jpg": DIRECTOR,
  "PATCH /api/games/3": DIRECTOR,
  "POST /api/games/2/lesson": DIRECTOR,
  "POST /api/date": DIRECTOR,
  "POST /api/imports": DIRECTOR,
  "POST /api/imports/x": DIRECTOR,
  "GET /api/imports/x": DIRECTOR,
  "DELETE /api/imports/x": DIRECTOR,
  "GET /api/import-room": DIRECTOR,
  "POST /api/close": DIRECTOR,
};

/** These give ZIPs and paths, in which a search for stones would find anything. */
const UPKEEP = {
  "GET /api/doctor": DIRECTOR,
  "GET /api/bug-report": DIRECTOR,
  "GET /api/backup": DIRECTOR,
};

const HALL = {
  ...LIBRARY,
  "GET /api/hall": ANYONE,
  "GET /api/tables": ANYONE,
  "GET /api/live": ANYONE,
  "GET /api/tables/game": ANYONE,
  "GET /api/access": DIRECTOR,
  "POST /api/games/2/edits": KEY,
  "POST /api/pairings": DIRECTOR,
  "GET /api/pairings": DIRECTOR,
  "DELETE /api/pairings": DIRECTOR,
  "POST /api/round": DIRECTOR,
  "POST /api/results": DIRECTOR,
  "GET /api/results.csv": DIRECTOR,
  "GET /api/ogs": DIRECTOR,
  "POST /api/ogs/relays": DIRECTOR,
  "POST /api/ogs/games/2": DIRECTOR,
};

const [PLAYERS, NOT_PLAYERS] = [true, false];

/** Whether the table's key may give it in mid-game, and its fields. Those that would end the game come last. */
const COMMANDS = {
  undo: [NOT_PLAYERS],
  "let-stand": [NOT_PLAYERS],
  "new-game": [NOT_PLAYERS],
  "go-back": [NOT_PLAYERS],
  pair: [NOT_PLAYERS],
  "take-board": [NOT_PLAYERS],
  "ask-again": [NOT_PLAYERS],
  "pause-clock": [NOT_PLAYERS],
  "resume-clock": [NOT_PLAYERS],
  "adjust-clock": [NOT_PLAYERS, { colour: "B", seconds: 60 }],
  settings: [NOT_PLAYERS, { handicap: 1, sound: false }],
  "next-game": [NOT_PLAYERS, { black: "Kuro" }],
  "set-result": [NOT_PLAYERS, { result: "B+T" }],
  "start-lesson": [NOT_PLAYERS, { lesson: "capture" }],
  lesson: [NOT_PLAYERS, { step: "hint" }],
  "insert-move": [NOT_PLAYERS, { number: 1, colour: "B", point: "aa" }],
  "relocate-move": [NOT_PLAYERS, { number: 1, point: "aa" }],
  "delete-move": [NOT_PLAYERS, { number: 1 }],
  "swap-moves": [NOT_PLAYERS, { number: 1, with: 3 }],
  "set-prisoners": [NOT_PLAYERS, { B: 9, W: 0 }],
  "undo-edit": [NOT_PLAYERS],
  "redo-edit": [NOT_PLAYERS],
  "toggle-dead": [PLAYERS, { point: "hb" }],
  resume: [PLAYERS],
  accept: [PLAYERS],
  pass: [PLAYERS],
  resign: [PLAYERS],
};

const headersFor = (key) => (key ? { Authorization: `Bearer ${key}` } : {});

/** Of a phone's table's feed, it is the first event. */
async function ask(server, method, path, key, body = method === "GET" ? undefined : "{}") {
  const response = await server.get(path, { method, headers: headersFor(key), body });
  if (response.headers.get("content-type") !== "text/event-stream") return [response.status, await response.text()];
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  const text = path.endsWith("tunes") || !path.startsWith("/tables/") ? "" : (await reader.read()).value;
  await reader.cancel();
  return [response.status, text];
}

async function accessTo(server, routes, base = "") {
  const found = {};
  for (const route of Object.keys(routes)) {
    const [method, path] = route.split(" ");
    const statuses = [];
    for (const key of Object.values(KEYS)) statuses.push((await ask(server, method, base + path, key))[0]);
    found[route] = statuses.map((status) => (status === 401 || status === 403 ? status : "ok")).join(" ");
  }
  return found;
}

/** A phone's table that has finished game 2, and is playing game 3. */
async function tableInPlay(t) {
  const host = await startHost(t, {
    settings: settingsFile(t, `${tournamentRules}game.time = "30m"\ntable.locked = true`),
  });
  const phone = phoneFor(host, "T");
  const [first, second] = [photosOf(t, "Bcc Wgg"), photosOf(t, "Bhb Wbh Bhd")];
  await phone.show(...first);
  for (const command of ["resign", "new-game"]) await phone.send({ command });
  await phone.show(second[0], ...second);
  const director = directorAt(host, phone.base);
  await director.reach("/api/table", ({ id, moves }) => id === "3" && moves === 3);
  return { host, phone, director };
}

test("these lists have every route and command that the program has", () => {
  const source = (folder) => readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, "utf8"));
  const declared = [
    ...source("firmware/api")
      .join()
      .matchAll(/(?:"([A-Z]+)",\s*|offer_\w+\()"(\/api\/[^"]+)"/g),
  ];
  assert.ok(declared.length > 35);
  const listed = Object.keys({ ...TABLE, ...UPKEEP, ...HALL });
  for (const [, method = "GET", pattern] of declared) {
    const shape = new RegExp(
      `^${method} ${pattern.replaceAll(".", "\\.").replaceAll("#", "\\d+").replace("*", ".+")}$`,
    );
    assert.ok(
      listed.some((route) => shape.test(route)),
      `${method} ${pattern}`,
    );
  }
  const commands = readFileSync("firmware/json/commands.cpp", "utf8").matchAll(
    /\{"([a-z-]+)",\s+(?:\[\]\(F|[A-Z]\w+\{\}|[a-z]+_[a-z]+\})/g,
  );
  assert.deepEqual([...commands].map(([, name]) => name).sort(), Object.keys(COMMANDS).sort());
});

test("each route of a table is open to those on the list, and none gives others the game", { timeout }, async (t) => {
  const { host, phone } = await tableInPlay(t);
  const stones = /X|\[(hb|bh|hd)\]|"(hb|bh|hd)"/;
  const readable = Object.keys(TABLE).filter((route) => /^GET [^.]*(\.sgf)?$/.test(route));
  const leaks = async (key) => {
    const answers = readable.map(async (route) => [route, await ask(host, "GET", phone.base + route.slice(4), key)]);
    return (await Promise.all(answers)).filter(([, [, text]]) => stones.test(text)).map(([route]) => route.slice(9));
  };
  assert.deepEqual([await leaks(KEYS.none), await leaks(KEYS.table), await leaks("wrong")], [[], [], []]);
  assert.deepEqual(await leaks(KEYS.director), [
    "games.sgf",
    "table",
    "live",
    "tables",
    "tables/live",
    "games/3",
    "games/3.sgf",
  ]);
  assert.doesNotMatch((await ask(host, "GET", "/api/games.zip", KEYS.table))[1], /game 3\.sgf/);
  assert.match((await ask(host, "GET", "/api/games.zip", KEYS.director))[1], /game 3\.sgf/);

  const feeds = await Promise.all(
    ["/api/live", "/api/tables/live"].map((path) => host.get(phone.base + path, { headers: headersFor(KEYS.table) })),
  );
  await phone.send({ command: "pass" });
  for (const feed of feeds) {
    let heard = "";
    for await (const text of feed.body.pipeThrough(new TextDecoderStream()))
      if (/"moves":4.*\n/.test((heard += text))) break;
    assert.doesNotMatch(heard, stones);
  }
  assert.deepEqual(await accessTo(host, TABLE, phone.base), TABLE);
  assert.deepEqual(await accessTo(host, UPKEEP, phone.base), UPKEEP);
});

test("a right guess on an open route is of no use after twenty wrong ones", { timeout }, async (t) => {
  const host = await startHost(t, { settings: settingsFile(t, tournamentRules) });
  const roleWith = async (key) => JSON.parse((await ask(host, "GET", "/api/table", key))[1]).role;
  assert.equal(await roleWith(directorsKey), "director");
  for (let guess = 0; guess < 20; guess++) await roleWith(`guess-${guess}`);
  assert.equal(await roleWith(directorsKey), "guest");
  const same = settingsFile(t, 'tournament.director_key = "a&key"');
  await assert.rejects(serve(t, hostOptions({ data: scratch(t), settings: same })), /must not be the table's key/);
});

test("each route of a hall is open to those on the list", { timeout }, async (t) => {
  const ogs = `ogs.client_id = "club"\nogs.address = "http://127.0.0.1:${await freePort()}"`;
  const hall = await (await startVenue(t)).startHall(`network.key = "a&key"\n${ogs}`);
  assert.deepEqual(await accessTo(hall, HALL), HALL);
});

test("players pass, resign, mark and agree, and every other command is the director's", { timeout }, async (t) => {
  const { host, phone, director } = await tableInPlay(t);
  const status = async (path, key, command) => {
    const body = JSON.stringify({ command, ...COMMANDS[command][1] });
    return (await ask(host, "POST", phone.base + path, key, body))[0];
  };
  const isEdit = (command) => /-(moves?|dead|prisoners|edit)$/.test(command);
  const before = await director.get("/api/games/3");
  for (const [command, [isPlayers]] of Object.entries(COMMANDS)) {
    if (command === "toggle-dead") assert.deepEqual(await director.get("/api/games/3"), before);
    assert.equal(await status("/api/commands", KEYS.none, command), 401, command);
    assert.equal((await status("/api/commands", KEYS.table, command)) !== 403, isPlayers, command);
    if (!isEdit(command)) continue;
    assert.equal((await status("/api/games/3/edits", KEYS.table, command)) !== 403, isPlayers, command);
    assert.equal(await status("/api/games/2/edits", KEYS.table, command), 403, command);
  }

  // The result now stands.
  assert.equal((await phone.json("/api/games/3")).result, "W+R");
  for (const command of Object.keys(COMMANDS).filter((name) => name !== "new-game")) {
    assert.equal(await status("/api/commands", KEYS.table, command), 403, command);
  }
  assert.equal((await phone.send({ command: "settings", sound: false })).status, 200);
  await director.send({ command: "undo" });
  await director.send({ command: "adjust-clock", colour: "W", seconds: 90 });
  await director.call("PATCH", "/api/games/3", { komi: 7 });
  assert.deepEqual(
    (await director.get("/api/games/3")).history.map(({ by, text }) => `${by}: ${text}`),
    [
      "page: Result: White wins by resignation",
      "director: Took the result back",
      "director: Gave 90 seconds to White",
      "director: Komi: 6.5 → 7",
    ],
  );

  for (const command of ["pass", "pass"]) await phone.send({ command });
  const marked = await phone.call("POST", "/api/games/3/edits", { command: "toggle-dead", point: "bh" });
  assert.deepEqual([marked.status, (await marked.json()).line], [200, undefined]);
});

test("a player's phone marks and agrees, and the director's key opens the rest", { timeout }, async (t) => {
  const table = await puppetTable(t, { settings: `${tournamentRules}game.time = "30m"` });
  await table.reach((now) => now.phase === "starting", "the board");
  const { page, tap, see, look, button, touch } = await phoneAt(t, table);
  const director = directorAt(table);
  for (const [index, move] of ["Bcc", "Wgg"].entries()) {
    table.child.stdin.write(`${move}\n`);
    await table.reach((now) => now.moves === index + 1, move);
  }
  await see("the stones are shown here when the game is over");
  await look("player");
  assert.deepEqual(await page.locator("main button, main a, nav a").allTextContents(), [
    "Live",
    "Games",
    "Director",
    "Pass for Black",
    "Black resigns",
    "White resigns",
    "Voice and large type",
  ]);

  await page.goto(`${table.address}games/1/edit`);
  for (const typed of ["a&key", ` ${directorsKey} `]) {
    await page.getByLabel("The director's key").fill(typed);
    await tap("Use this key");
    await (typed === "a&key" ? see("That is not the director's key").then(() => look("director")) : see("in play"));
  }
  await tap("Done");
  await page.locator(".stone").nth(1).waitFor();
  await tap("Pause the clock");
  await tap("Replay or download");
  const saved = await downloadAfter(page, () => tap("Download SGF"));
  assert.match(readFileSync(await saved.path(), "utf8"), /;W\[gg\]/);
  await page.getByText("History").tap();
  await see("Paused the clock by the director");

  await tap("Director");
  await tap("Forget the key");
  await page.goto(`${table.address}#key=a%26key`);
  for (const colour of ["Black", "White"]) await tap(`Pass for ${colour}`);
  await page.locator("table.count").waitFor();
  const { dead } = (await director.get("/api/table")).count;
  await touch("G3");
  await director.reach("/api/table", ({ count }) => String(count.dead) !== String(dead));
  await tap("Accept the count");
  await button("Download SGF").waitFor();
});
