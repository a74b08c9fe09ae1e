import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { get as rawGet } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";

import Board from "@sabaki/go-board";
import sgf from "@sabaki/sgf";

import {
  filmGame,
  listen,
  movesIn,
  program,
  scratch,
  serve,
  startTable,
  tableOptions,
  timeout,
  until,
} from "./support.js";

async function tableAfter(t, moves, settings) {
  const file = join(scratch(t), "kiroku.toml");
  writeFileSync(file, settings ?? "");
  const game = filmGame(t, { moves });
  const table = await startTable(t, { source: game.folder, settings: file });
  await table.reach((now) => now.last === game.moves.at(-1).slice(1), "the moves");
  return table;
}

test("anyone may watch and download, and all else needs the key", { timeout }, async (t) => {
  const { get, call, json } = await tableAfter(t, "Bcc Wgg");
  for (const path of [
    "/",
    "/games/1",
    "/api/table",
    "/api/games",
    "/api/games/1",
    "/api/games.sgf",
    "/api/games/1.pdf",
  ]) {
    const response = await get(path);
    assert.equal(response.status, 200, path);
    assert.doesNotMatch(await response.text(), /a&key|a%26key/);
  }
  const guarded = [
    ...["display.png", "camera.jpg", "moves/1.jpg", "games/1/moves/1.jpg", "access"].map((path) => ["GET", path]),
    ["POST", "commands", { command: "pass" }],
    ["POST", "date", { date: "2031-01-02" }],
    ["PATCH", "games/1", { black: "Kuro" }],
    ["POST", "games/1/edits", { command: "set-prisoners", B: 1, W: 0 }],
  ];
  for (const [method, path, body] of guarded) {
    assert.equal((await get(`/api/${path}`, { method })).status, 401, path);
    assert.equal((await call(method, `/api/${path}`, body, "a&kex")).status, 401, path);
    assert.equal((await call(method, `/api/${path}`, body)).status, 200, path);
  }
  const [game] = await json("/api/games");
  const { needs_date } = await (await call("GET", "/api/access")).json();
  assert.deepEqual([game.id, game.moves, game.date === "2031-01-02", game.black], ["1", 3, needs_date, "Kuro"]);
});

test("the key is random, kept for the next start, and not logged", { timeout }, async (t) => {
  const data = scratch(t);
  const options = tableOptions({ source: filmGame(t, { moves: "Bcc" }).folder, data }).slice(0, -2);
  const first = await serve(t, options);
  const key = readFileSync(join(data, "key"), "utf8");
  assert.match(key, /^\w{16}$/);
  assert.equal(statSync(join(data, "key")).mode & 0o077, 0);
  assert.equal(first.address.hash, "");
  await first.stop();
  assert.equal((await (await serve(t, options, key)).call("GET", "/api/access")).status, 200);
});

test("a command answers with the table and is pushed, and a bad request gets its cause", { timeout }, async (t) => {
  const { address, get, send, call } = await tableAfter(t, "Bcc Wgg");
  const events = [];
  listen(address, (event) => events.push(event)).catch(() => {});
  await until(() => events.length > 0, "the first event");
  const table = await (await send({ command: "settings", komi: 2.5 })).json();
  assert.deepEqual(await until(() => events.find((event) => event.komi === 2.5), "the push"), table);

  assert.equal((await send({ command: "undo", revision: table.revision - 1 })).status, 409);
  assert.deepEqual(await (await send({ command: "fly" })).json(), { error: 'there is no command "fly"' });
  assert.equal((await send({ command: "settings", black: "x".repeat(100_000) })).status, 413);
  assert.equal((await get("/", { headers: { "X-Long": "x".repeat(10_000) } })).status, 431);
  assert.equal((await get("/api/table", { method: "DELETE" })).status, 405);
  assert.equal((await get("/api/games?from=yesterday")).status, 400);
  assert.equal((await call("PATCH", "/api/games/1", { result: "B+" })).status, 400);
  for (const path of ["/api/games/2.sgf", "/api/games/1.exe", "/api/games/99999999999999"]) {
    assert.equal((await get(path)).status, 404, path);
  }
  // Unlike fetch, this sends a path as it is written.
  const statusOf = async (path) => {
    const [response] = await once(rawGet({ host: "127.0.0.1", port: address.port, path }), "response");
    return response.resume().statusCode;
  };
  assert.equal(await statusOf("/main.js"), 200);
  for (const path of ["/../main.js", "/%2e%2e/main.js", "/x/../main.js", "/../ui/web/main.js", "/../dev"]) {
    assert.equal(await statusOf(path), 404, path);
  }
});

test("a game that has left the table is counted again when its komi is mended", { timeout }, async (t) => {
  const { send, call } = await tableAfter(t, "Bab Wgg Bba");
  for (const command of ["pass", "pass", "accept", "new-game"]) assert.equal((await send({ command })).status, 200);
  const mend = async (changes) => (await (await call("PATCH", "/api/games/1", changes)).json()).result;
  await mend({ rules: "chinese" });
  const margins = [await mend({ komi: 100 }), await mend({ komi: 200 })].map((result) => Number(result.slice(2)));
  assert.equal(margins[1] - margins[0], 100);
});

test("the same edits mend a game on the table and off it, and can be undone", { timeout }, async (t) => {
  const { send, call } = await tableAfter(t, "Bcc Wgg Bcg Wgc");
  const edit = async (body) => {
    const game = await (await call("POST", "/api/games/1/edits", body)).json();
    return game.error ?? movesIn(game);
  };
  for (const place of ["on the table", "in the library"]) {
    assert.equal(await edit({ command: "relocate-move", number: 2, point: "A9" }), "Bcc Waa Bcg Wgc", place);
    assert.equal(await edit({ command: "delete-move", number: 3 }), "Bcc Waa B Wgc", place);
    assert.equal(await edit({ command: "undo-edit" }), "Bcc Waa Bcg Wgc", place);
    assert.equal(await edit({ command: "undo-edit" }), "Bcc Wgg Bcg Wgc", place);
    assert.equal(await edit({ command: "delete-move", number: 9 }), "there is no move 9; the record has 4 moves");
    assert.match(await edit({ command: "pass" }), /no edit/);
    assert.equal((await (await send({ command: "new-game" })).json()).id, "2");
  }
});

test(
  "a stored game has its count, its prisoners and its history, and goes back to the count",
  { timeout },
  async (t) => {
    const { send, call, json } = await tableAfter(t, "Bab Waa Bba Wgg");
    for (const command of ["pass", "pass", "accept", "new-game"]) await send({ command });
    const patch = async (changes) => (await call("PATCH", "/api/games/1", changes)).json();
    const edit = (body) => call("POST", "/api/games/1/edits", body);
    await edit({ command: "set-prisoners", B: 4, W: 2 });
    const counted = await patch({ komi: 0.5, black: "Kuro" });
    assert.deepEqual(counted.count.items[1], { item: "prisoners", B: 4, W: 2 });
    assert.equal(counted.count.result, counted.result);
    assert.deepEqual(
      counted.line.map((step) => step.prisoners.B),
      [3, 3, 4, 4, 4, 4],
    );

    assert.equal((await patch({ result: "jigo" })).count, undefined);
    assert.deepEqual((await patch({ result: "count" })).count, counted.count);
    assert.match((await patch({ date: "0026-03-14" })).error, /year from 1900/);
    await edit({ command: "relocate-move", number: 4, point: "hh" });
    await edit({ command: "undo-edit" });
    const { history, undo, redo } = await json("/api/games/1");
    assert.deepEqual(
      history.map(({ kind, text }) => `${kind} ${text}`),
      [
        "edit Accepted the count",
        "edit Set the prisoners: Black has 4, White 2",
        "edit Black's name: Kuro; Komi: 6.5 → 0.5",
        "edit Result: A draw",
        "edit Result: by the count",
        "edit Move 4: G3 → H2",
        "undo Move 4: G3 → H2",
      ],
    );
    assert.deepEqual([undo.text, redo.text], ["Result: by the count", "Move 4: G3 → H2"]);
  },
);

test("a command that says what it takes for granted acts once, and on nothing else", { timeout }, async (t) => {
  const { send, call, json } = await tableAfter(t, "Bcc Wgg Bcg Wgc");
  const edit = async (body) => (await call("POST", "/api/games/1/edits", body)).status;
  for (const place of ["on the table", "in the library"]) {
    const { line, history } = await json("/api/games/1");
    const erase = { command: "delete-move", number: 4, play: line[3].play, changes: history.length };
    assert.equal(await edit({ ...erase, number: 3 }), 409, place);
    assert.deepEqual([await edit(erase), await edit({ ...erase, play: undefined })], [200, 409], place);
    await edit({ command: "undo-edit" });
    await send({ command: "new-game" });
  }
  assert.equal((await send({ command: "settings", game: "1", black: "Late" })).status, 409);
  assert.equal((await call("PATCH", "/api/games/1", { deleted: true })).status, 200);
  assert.equal((await call("PATCH", "/api/games/1", { black: "Unseen" })).status, 404);
  assert.equal(await edit({ command: "undo-edit" }), 200);
  assert.equal((await json("/api/games/1")).black, "");
});

test(
  "earlier players are offered with their ranks, and deleted games are listed for the key",
  { timeout },
  async (t) => {
    const { send, call, get, json } = await tableAfter(t, "Bcc Wgg");
    const pairs = [
      { black: "Zoë", black_rank: "5k", white: "Sam", white_rank: "1d" },
      { black: "Ann", white: "zoe" },
      { black: "Mistake" },
    ];
    for (const pair of pairs) {
      for (const body of [{ command: "settings", ...pair }, { command: "resign" }, { command: "new-game" }])
        await send(body);
    }
    await call("PATCH", "/api/games/3", { deleted: true });
    const offered = async (query) => (await json(`/api/players?${query}`)).map(({ name, rank }) => `${name} ${rank}`);
    assert.deepEqual(await offered(""), ["Ann ", "zoe 5k", "Sam 1d"]);
    assert.deepEqual(await offered("player=SA"), ["Sam 1d"]);
    assert.equal((await get("/api/deleted-games")).status, 401);
    assert.deepEqual(
      (await (await call("GET", "/api/deleted-games")).json()).map((game) => game.black),
      ["Mistake"],
    );
  },
);

test("a ZIP has a well-named file for each of one player's games", { timeout }, async (t) => {
  const { send, call, get } = await tableAfter(t, "Bcc Wgg");
  for (const [index, black] of ["本因坊", "本因坊", "本因坊 秀策", "../a/b"].entries()) {
    for (const body of [{ command: "settings", black, white: "Zoë" }, { command: "resign" }, { command: "new-game" }])
      await send(body);
    await call("PATCH", `/api/games/${index + 1}`, { date: "2026-03-14" });
  }
  const file = join(scratch(t), "games.zip");
  const unpack =
    "import sys, json, zipfile; z = zipfile.ZipFile(sys.argv[1]); print(json.dumps({n: z.read(n).decode() for n in z.namelist()}))";
  const unzipped = async (query) => {
    writeFileSync(file, Buffer.from(await (await get(`/api/games.zip?${query}`)).arrayBuffer()));
    return JSON.parse(execFileSync("python3", ["-c", unpack, file]));
  };
  assert.deepEqual(await unzipped("player=本因坊&exact=true"), {
    "2026-03-14 本因坊 - Zoë.sgf": await (await get("/api/games/1.sgf")).text(),
    "2026-03-14 本因坊 - Zoë (game 2).sgf": await (await get("/api/games/2.sgf")).text(),
  });
  assert.equal(Object.keys(await unzipped("")).at(-1), "2026-03-14 ___a_b - Zoë.sgf");
  assert.equal((await get("/api/games.zip?player=nobody")).status, 404);
});

test("the answer to the second pass has the count, which comes after the pass is shown", { timeout }, async (t) => {
  const { address, send } = await tableAfter(t, "Bcc Wgg");
  const events = [];
  listen(address, (event) => events.push(event)).catch(() => {});
  await until(() => events.length > 0, "the first event");
  await send({ command: "pass" });
  assert.ok((await (await send({ command: "pass" })).json()).count);
  await until(() => events.at(-1).count, "the count");
  assert.equal(events.find((event) => event.phase === "marking").count, undefined);
});

test("an organiser's lock holds the rules, and leaves the names and the game free", { timeout }, async (t) => {
  const { send, call, json } = await tableAfter(t, "Bcc", "table.locked = true\ngame.komi = 7");
  assert.equal((await send({ command: "settings", komi: 0.5 })).status, 403);
  assert.equal((await send({ command: "settings", mode: "teaching" })).status, 403);
  assert.equal((await send({ command: "settings", black: "Kuro", komi: 7 })).status, 200);
  assert.equal((await send({ command: "new-game" })).status, 200);
  assert.equal((await call("PATCH", "/api/games/1", { rules: "aga" })).status, 403);
  assert.equal((await call("PATCH", "/api/games/1", { deleted: true })).status, 403);
  assert.equal((await json("/api/table")).komi, 7);
});

test("a request without a whole head is refused, and the table serves on", { timeout }, async (t) => {
  const { address, get } = await tableAfter(t, "Bcc");
  const answerTo = (bytes) => text(connect(address.port, "127.0.0.1").end(bytes));
  assert.match(await answerTo("hello\r\n\r\n"), /^HTTP\/1.1 400.*not an HTTP request/s);
  assert.match(await answerTo("GET /?lang=ja HTTP/1.1\r\nHost"), /^HTTP\/1.1 400.*breaks off/s);
  assert.equal((await get("/api/table")).status, 200);
});

test("stalled clients are limited and then dropped, and play goes on meanwhile", { timeout }, async (t) => {
  const { folder } = filmGame(t, { moves: "Bcc Wgg Bcg Wgc" });
  const table = await startTable(t, { source: folder, speed: 3 });
  let moves = 0;
  listen(table.address, (event) => (moves = event.moves)).catch(() => {});
  await until(() => moves > 0, "the feed");
  const answers = Array.from({ length: 140 }, async () => {
    const socket = connect(table.address.port, "127.0.0.1").on("error", () => {});
    let answer = "";
    socket.on("data", (text) => (answer += text));
    await once(socket, "close");
    return answer;
  });
  await until(() => moves === 4, "the game");
  const refused = (await Promise.all(answers)).filter((answer) => answer.startsWith("HTTP/1.1 503"));
  assert.equal(refused.length, 140 - 127);
  assert.equal((await table.get("/api/table")).status, 200);
});

test("a port or a folder that is taken, and a source that is missing, are named", { timeout }, async (t) => {
  const setUp = { source: filmGame(t, { moves: "Bcc" }).folder, data: scratch(t) };
  const { address } = await startTable(t, setUp);
  const cases = [
    [[...tableOptions({ ...setUp, data: scratch(t) }), "--port", address.port], `cannot serve on port ${address.port}`],
    [[...tableOptions(setUp), "--port", 0], "another Kiroku keeps its games here"],
    [tableOptions({ ...setUp, source: "none.mp4" }), "none.mp4: no such file"],
  ];
  for (const [options, cause] of cases) {
    const { status, stderr } = spawnSync(program, options.map(String), { encoding: "utf8" });
    assert.equal(status, 2);
    assert.ok(stderr.includes(cause), stderr);
  }
});

test("GNU Go and Sabaki load an exported game to the same position", { timeout }, async (t) => {
  const { get, send, json } = await tableAfter(t, "Bgc Bcg Bgg Waa Bab Wee Bba Wec Bhh");
  const names = { black: "a]b\\c\\", white: "本因坊 秀策)(;" };
  const commands = [{ command: "settings", ...names }, { command: "pass" }, { command: "undo" }, { command: "undo" }];
  for (const command of [...commands, { command: "pass" }, { command: "pass" }, { command: "accept" }]) {
    assert.equal((await send(command)).status, 200);
  }
  const { rows } = await json("/api/table");
  const text = await (await get("/api/games/1.sgf")).text();
  const vertex = (point) => sgf.parseVertex(point);

  const [root] = sgf.parse(text);
  assert.deepEqual([root.data.PB, root.data.PW, root.data.HA], [[names.black], [names.white], ["3"]]);
  let board = root.data.AB.reduce((so, point) => so.set(vertex(point), 1), Board.fromDimensions(9));
  const met = { passes: 0, branches: 0 };
  for (let node = root; node; node = node.children[0]) {
    const [point] = node.data.B ?? node.data.W ?? [];
    if (point) board = board.makeMove(node.data.B ? 1 : -1, vertex(point));
    met.passes += point === "" ? 1 : 0;
    met.branches += node.children.length > 1 ? 1 : 0;
  }
  assert.deepEqual(met, { passes: 2, branches: 1 });
  assert.deepEqual(
    board.signMap.map((row) => row.map((sign) => "O.X"[sign + 1]).join("")),
    rows,
  );

  const file = join(scratch(t), "game.sgf");
  writeFileSync(file, text);
  const input = `loadsgf ${file}\nlist_stones black\nlist_stones white\n`;
  const [, black, white] = String(
    execFileSync("sh", ["-c", "PATH=$PATH:/usr/games gnugo --mode gtp"], { input }),
  ).split("\n\n");
  const stones = (symbol) =>
    rows.flatMap((row, y) => [...row].flatMap((found, x) => (found === symbol ? ["ABCDEFGHJ"[x] + (9 - y)] : [])));
  assert.deepEqual([black, white], [`= ${stones("X").join(" ")}`, `= ${stones("O").join(" ")}`]);
});
