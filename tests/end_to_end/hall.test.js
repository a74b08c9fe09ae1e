// Tables and a hall, with a real Mosquitto between them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";

import { openPage } from "./browser.js";
import { photosOf, phoneFor, startHost } from "./phones.js";
import {
  filmGame,
  freePort,
  later,
  launch,
  mainLine,
  puppetTable,
  scratch,
  serve,
  startBroker,
  startTable,
  timeout,
  until,
} from "./support.js";

function startHall(t, ...options) {
  return serve(t, ["hall", "--listen", "127.0.0.1", "--data-dir", scratch(t), ...options]);
}

const through = (port) => ["--broker", `127.0.0.1:${port}`];
const noSettings = ["--settings", "/dev/null"];

test("two tables are live on the wall, and no game goes missing when the broker restarts", { timeout }, async (t) => {
  const port = await freePort();
  const games = [filmGame(t, { seed: 1 }), filmGame(t, { seed: 2, size: 13 })];
  const broker = await startBroker(t, port);
  const hall = await startHall(t, ...through(port), ...noSettings);
  const { page, look } = await openPage(t);
  await page.goto(hall.address.href);
  const names = ["Table 1", "<b>2/#+</b>"];
  const tables = [];
  for (const [i, { folder }] of games.entries()) {
    const players = ["--black", ["Kuro", "Ünal"][i], "--white", ["Shiro", "本因坊"][i], "--time", "30m"];
    tables.push(
      await startTable(t, { source: folder, speed: [10, 14][i] }, "--table", names[i], ...players, ...through(port)),
    );
  }
  const tile = (i) => page.getByRole("region", { name: names[i] });
  for (const i of [0, 1]) await tile(i).locator(".stone").nth(5).waitFor();

  // The first game ends while the broker is away, and the second after it is back.
  await broker.stop("SIGKILL");
  await tile(0).getByText("Offline").waitFor();
  await tables[0].reach((now) => now.moves === games[0].moves.length, "the first game");
  for (const command of ["resign", "new-game"]) await tables[0].send({ command });
  await startBroker(t, port);
  await tile(1).getByText(`${games[1].moves.length} moves`, { exact: true }).waitFor();
  await tables[1].send({ command: "resign" });
  await tile(1).getByText("wins by resignation").waitFor();
  await look("wall");

  const collected = await until(
    async () => [await hall.json("/api/games")].find((list) => list.length === 2),
    "both games",
  );
  for (const [i, name] of names.entries()) {
    const { id } = collected.find((game) => game.table === name);
    assert.deepEqual(mainLine(await (await hall.get(`/api/games/${id}.sgf`)).text()), games[i].moves);
  }
  await tables[1].stop("SIGKILL");
  await tile(1).getByText("Offline").waitFor();
});

test("a late hall gets the retained state and the games, after its delay", { timeout }, async (t) => {
  const port = await freePort();
  await startBroker(t, port);
  const table = await startTable(
    t,
    { source: filmGame(t, { moves: "Bcc Wgg" }).folder },
    "--table",
    "T",
    ...through(port),
  );
  await table.reach((now) => now.moves === 2, "the moves");
  await table.send({ command: "resign" });

  const began = Date.now();
  const hall = await startHall(t, ...through(port), ...noSettings, "--delay", 2);
  const shown = await until(async () => (await hall.json("/api/tables")).find((game) => game.result), "the table");
  assert.ok(Date.now() - began >= 2000);
  assert.deepEqual([shown.table, shown.moves, shown.result], ["T", 2, "W+R"]);
  await until(async () => (await hall.json("/api/games")).length === 1, "the game");
  await table.call("PATCH", "/api/games/1", { black: "Kuro" });
  await until(async () => (await hall.json("/api/games"))[0].black === "Kuro", "the amendment");
  assert.equal((await hall.json("/api/games")).length, 1);
});

test("what the broker brings is checked", { timeout }, async (t) => {
  const port = await freePort();
  await startBroker(t, port);
  const hall = await startHall(t, ...through(port), ...noSettings);
  await until(() => /connected/.test(hall.log()), "the hall");
  const messages = [
    ["a/state", "[".repeat(20_000), "nested"],
    ["b/state", '{"size": 9000}', '"size" must be from 2 to 25'],
    ["c/game", '{"id": 1}', '"uid" is missing'],
    ["d/state", "x".repeat(100_000), "too large"],
    ["%0A/online", "true", "a table's name"],
  ];
  for (const [topic, input, cause] of messages) {
    execFileSync("mosquitto_pub", ["-h", "127.0.0.1", "-p", port, "-t", `kiroku/tables/${topic}`, "-s"], { input });
    await until(() => hall.log().includes(cause), cause);
  }
  assert.deepEqual([await hall.json("/api/tables"), await hall.json("/api/games")], [[], []]);
});

test("a user name, a password and TLS are used when they are set", { timeout }, async (t) => {
  const [port, folder] = [await freePort(), scratch(t)];
  const run = (command, words) => execFileSync(command, words.split(" "), { cwd: folder, stdio: "pipe" });
  for (const name of ["ours", "other"]) {
    const subject = "-subj /CN=broker -addext subjectAltName=IP:127.0.0.1";
    run(
      "openssl",
      `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes ${subject} -keyout ${name}.key -out ${name}.crt`,
    );
  }
  run("mosquitto_passwd", "-b -c users club secret");
  await startBroker(t, port, `certfile ${folder}/ours.crt\nkeyfile ${folder}/ours.key\npassword_file ${folder}/users`);
  const settings = (password, authority) => {
    const file = join(folder, `${password}-${authority}.toml`);
    writeFileSync(
      file,
      `[broker]\naddress = "127.0.0.1:${port}"\nuser = "club"\npassword = "${password}"\nca_file = "${authority}.crt"`,
    );
    return file;
  };

  await startTable(t, { source: filmGame(t, { moves: "Bcc" }).folder, settings: settings("secret", "ours") });
  const hall = await startHall(t, "--settings", settings("secret", "ours"));
  await until(async () => (await hall.json("/api/tables"))[0]?.moves === 1, "the table");
  for (const [password, authority, cause] of [
    ["wrong", "ours", /not authorised/],
    ["secret", "other", /certificate/],
  ]) {
    const refused = await startHall(t, "--settings", settings(password, authority));
    assert.match(await until(() => refused.log(), "the refusal"), cause);
    assert.deepEqual(await refused.json("/api/tables"), []);
  }
});

test("each phone's table reports for itself, and a host has no table of its own", { timeout }, async (t) => {
  const port = await freePort();
  await startBroker(t, port);
  const hall = await startHall(t, ...through(port), ...noSettings);
  const host = await startHost(t, {}, ...through(port));
  const photos = photosOf(t, "Bcc Wgg");
  const [one, two] = ["One", "二/2"].map((name) => phoneFor(host, name));
  for (const phone of [one, two]) await phone.show(...photos);
  await two.send({ command: "resign" });
  const wall = async () => (await hall.json("/api/tables")).map(({ table, moves, online }) => [table, moves, online]);
  const reach = (wanted) => until(async () => String(await wall()) === String(wanted), String(wanted));
  await reach(["One", 2, true, "二/2", 2, true]);
  const [game] = await until(async () => [await hall.json("/api/games")].find((list) => list.length > 0), "the game");
  assert.deepEqual([game.table, game.result], ["二/2", "W+R"]);

  await two.call("POST", "/api/close");
  await reach(["One", 2, false]);
});

/** A host whose phone's table has finished its game, which is the host's game 2. */
async function finishedTable(t, port, name = "T") {
  const host = await startHost(t, {}, ...through(port));
  const phone = phoneFor(host, name);
  await phone.show(...photosOf(t, "Bcc Wgg"));
  await phone.send({ command: "resign" });
  return { host, phone };
}

function reachAt(hall, path, isSo) {
  return until(async () => isSo(await hall.json(path)), String(isSo));
}

test("every hall gets a table's games, and drops one that is reopened or deleted there", { timeout }, async (t) => {
  const port = await freePort();
  await startBroker(t, port);
  const first = await startHall(t, ...through(port), ...noSettings);
  const { phone } = await finishedTable(t, port);
  await reachAt(first, "/api/games", (games) => games.length === 1);
  const halls = [first, await startHall(t, ...through(port), ...noSettings)];
  const allHave = (results) =>
    Promise.all(
      halls.map((hall) => reachAt(hall, "/api/games", (games) => games.map(({ result }) => result).join() === results)),
    );
  await allHave("W+R");
  await phone.send({ command: "undo" });
  await allHave("");
  assert.equal((await first.get("/api/games/1.sgf")).status, 404);
  await phone.send({ command: "resign", colour: "W" });
  await allHave("B+R");
  assert.deepEqual((await first.json("/api/games/1")).history, []);
  await phone.call("PATCH", "/api/games/2", { deleted: true });
  await allHave("");
  assert.equal((await first.call("PATCH", "/api/games/1", { deleted: false })).status, 405);
});

test("a result that is taken back during the delay never reaches the hall's library", { timeout }, async (t) => {
  const port = await freePort();
  await startBroker(t, port);
  const hall = await startHall(t, ...through(port), ...noSettings, "--delay", 3);
  const { phone } = await finishedTable(t, port);
  await phone.send({ command: "undo" });
  await phone.send({ command: "pass" });
  await reachAt(hall, "/api/tables", ([table]) => table?.moves === 3);
  assert.deepEqual(await hall.json("/api/games"), []);
});

test("two tables of one name get a tile each, and the one that is left stays online", { timeout }, async (t) => {
  const port = await freePort();
  await startBroker(t, port);
  const hall = await startHall(t, ...through(port), ...noSettings);
  const [one, two] = [
    await puppetTable(t, { settings: `table.name = "pi"\nbroker.address = "127.0.0.1:${port}"` }),
    await finishedTable(t, port, "pi"),
  ];
  await one.press({ command: "settings", black: "Kuro" });
  await reachAt(hall, "/api/tables", (tables) => tables.filter((table) => table.shares_name).length === 2);
  await two.host.stop("SIGKILL");
  await reachAt(hall, "/api/tables", (tables) => tables.every(({ online, black }) => online === (black === "Kuro")));
  await until(
    () =>
      String(
        execFileSync("mosquitto_sub", ["-h", "127.0.0.1", "-p", port, "-t", "kiroku/tables/pi/online", "-C", "1"]),
      ) === "true\n",
    "its word",
  );
});

/** A way to the broker that can fail as Wi-Fi does: the table finds its link gone, and the broker is told nothing. */
async function startRelay(t, brokersPort) {
  const links = [];
  const server = createServer((near) => {
    const far = connect(brokersPort, "127.0.0.1");
    for (const socket of [near, far]) socket.on("error", () => {});
    near.pipe(far, { end: false });
    far.on("data", (bytes) => near.write(bytes));
    links.push({ near, far, closed: new Promise((resolve) => far.on("close", resolve)) });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  later(t, () => {
    server.close();
    for (const { near, far } of links) for (const socket of [near, far]) socket.destroy();
  });
  return {
    port: server.address().port,
    dropTablesSide: () => links[0].near.destroy(),
    // The broker would do this by itself, once the link had been silent for 15 seconds.
    dropBrokersSide: () => (links[0].far.end(), links[0].closed),
  };
}

test("the last will of a table's lost link does not follow it onto its new one", { timeout }, async (t) => {
  const port = await freePort();
  await startBroker(t, port);
  const hall = await startHall(t, ...through(port), ...noSettings);
  const relay = await startRelay(t, port);
  const name = "本因坊".repeat(7);
  const marks = ["-h", "127.0.0.1", "-p", port, "-t", "marks"];
  let said = "";
  launch(t, "mosquitto_sub", [...marks, "-t", "kiroku/tables/+/online"]).child.stdout.on(
    "data",
    (text) => (said += text),
  );
  const table = await puppetTable(t, {
    settings: `table.name = "${name}"\nbroker.address = "127.0.0.1:${relay.port}"`,
  });
  await until(() => said.includes("true"), "the table");

  relay.dropTablesSide();
  await until(() => table.log().match(/broker: connected/g).length === 2, "the new link");
  await table.play("Bcc");
  await reachAt(hall, "/api/tables", ([shown]) => shown?.moves === 1);
  const mark = async (word) => {
    execFileSync("mosquitto_pub", [...marks, "-m", word]);
    await until(() => said.includes(word), word);
  };
  await mark("before");
  await relay.dropBrokersSide();
  await mark("after");
  assert.doesNotMatch(said, /before.*false/s);
  assert.equal((await hall.json("/api/tables"))[0].online, true);
});

test(
  "the wall turns its pages, opens a table, steps back, and names a broker that has gone",
  { timeout },
  async (t) => {
    const port = await freePort();
    const broker = await startBroker(t, port);
    const hall = await startHall(t, ...through(port), ...noSettings);
    const host = await startHost(t, {}, ...through(port));
    const longName = "A table with a name that is far too long for its tile";
    const [phone, photos] = [phoneFor(host, longName), photosOf(t, "Bab Waa Bba Wgg")];
    await phone.show(...photos.slice(0, 4));
    const state = { ...(await phone.json("/api/table")), result: "W+R", black: "Kuro", white: "Shiro" };
    state.clock = { time: "30m", paused: false, B: { seconds: 60, count: 0 }, W: { seconds: 90, count: 0 } };
    for (let number = 1; number < 40; number++) {
      const topic = `kiroku/tables/Table%20${number}/state`;
      execFileSync("mosquitto_pub", ["-h", "127.0.0.1", "-p", port, "-t", topic, "-r", "-m", JSON.stringify(state)]);
    }

    const { page, look } = await openPage(t);
    const see = (text) => page.getByText(text).first().waitFor();
    await page.clock.install();
    await page.goto(hall.address.href);
    await see("Page 1 of 3");
    await look("wall-pages");
    const [tile, progress] = await Promise.all(
      [".tile", ".tile h2 .quiet"].map((part) => page.locator(part).first().boundingBox()),
    );
    assert.ok(progress.x + progress.width <= tile.x + tile.width);
    const [last, pager] = await Promise.all([".tile", ".pager"].map((part) => page.locator(part).last().boundingBox()));
    assert.ok(last.y + last.height <= pager.y);
    await page.clock.fastForward(15_000);
    await see("Page 2 of 3");
    await page.getByRole("button", { name: "Hold this page" }).click();
    await page.getByRole("button", { name: "Previous page" }).click();

    await page.getByRole("region", { name: longName }).click();
    const stones = (count) => until(async () => (await page.locator(".stone").count()) === count, `${count} stones`);
    await see("Move 3 of 3");
    await page.keyboard.press("ArrowLeft");
    await see("Move 2 of 3: White A9");
    await phone.show(photos[4]);
    await see("Move 2 of 4");
    await stones(2);
    await look("wall-one");
    await page.getByRole("button", { name: "Back to the latest move" }).click();
    await stones(3);
    await page.keyboard.press("Escape");
    await see("Page 1 of 3");

    await broker.stop("SIGKILL");
    await see(`cannot reach its broker at 127.0.0.1:${port}`);
    await look("wall-no-broker");
  },
);
