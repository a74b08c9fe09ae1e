// A round of ten tables, as the director runs it in a browser: two over MQTT as a Pi is, and eight phones.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { downloadAfter, openPage } from "./browser.js";
import { directorAt, directorsKey, startVenue } from "./halls.js";
import { phoneFor, photosOf, startHost } from "./phones.js";
import { later, mainLine, puppetTable, scratch, settingsFile, timeout } from "./support.js";

const NUMBERS = Array.from({ length: 10 }, (_, i) => i + 1);
const blackAt = (table) => ({ 3: "=Kuro<b>", 4: "本因坊" })[table] ?? `Kuro${table}`;
const escaped = (text) => text.replace("<", "&lt;");

/** With the winner at each table of round 1, if that has been played. Table 5 has a handicap of one. */
function gothaFile(winners = "", rounds = 1) {
  const players = NUMBERS.flatMap((table) => [
    `<Player firstName="" name="${escaped(blackAt(table))}" rank="${table}K"/>`,
    `<Player firstName="Zoë" name="Shiro${table}" rank="1D"/>`,
  ]);
  const game = (round, table) => {
    const result = (round === 1 && { B: "BLACKWINS", W: "WHITEWINS" }[winners[table - 1]]) || "UNKNOWN";
    const black = escaped(blackAt(round === 1 ? table : 11 - table).toUpperCase());
    return `<Game blackPlayer="${black}" handicap="${Number(table === 5)}" result="RESULT_${result}" roundNumber="${round}" tableNumber="${table}" whitePlayer="SHIRO${table}ZOË"/>`;
  };
  const games = NUMBERS.slice(0, rounds).flatMap((round) => NUMBERS.map((table) => game(round, table)));
  return `<?xml version="1.0" encoding="UTF-8"?>\r\n<Tournament>\r\n<Players>\r\n${players.join("\r\n")}\r\n</Players>
<Games>\r\n${games.join("\r\n")}\r\n</Games>\r\n<TournamentParameterSet>
<GeneralParameterSet basicTime="45" complementaryTimeSystem="FISCHER" fischerTime="10" komi="7.5" name="Winter Open" size="9"/>
</TournamentParameterSet>\r\n</Tournament>\r\n`;
}

/** It goes on sending its last picture, since a phone that falls silent is offline. */
function steadyPhone(t, host, name) {
  const phone = phoneFor(host, name);
  let last;
  const timer = setInterval(() => last && phone.frame(last).catch(() => {}), 2000);
  later(t, () => clearInterval(timer));
  const show = async (...photos) => {
    for (const photo of photos) await phone.show((last = photo));
  };
  return { ...phone, show };
}

test("a round of ten tables goes from its pairings to its results", { timeout }, async (t) => {
  const venue = await startVenue(t);
  const hall = await venue.startHall();
  const photos = photosOf(t, "Bcc Wgg Bcg");
  const piSetUp = (number) => ({ data: scratch(t), settings: `${venue.settings}table.name = "Table ${number}"` });
  const awaySetUp = piSetUp(2);
  const [pi, away] = [await puppetTable(t, piSetUp(1)), await puppetTable(t, awaySetUp)];
  const host = await startHost(t, { settings: settingsFile(t, venue.settings) });
  const phones = Object.fromEntries(
    NUMBERS.slice(2).map((number) => [number, steadyPhone(t, host, `Board ${number}`)]),
  );
  await Promise.all(Object.values(phones).map((phone) => phone.show(photos[0])));
  await directorAt(hall).reach("/api/tables", (tables) => tables.length === 10);
  await away.stop("SIGKILL");
  // A friendly game is still going on at table 10.
  await phones[10].show(photos[1], photos[2]);

  const { page, look } = await openPage(t);
  const click = (name) => page.getByRole("button", { name, exact: true }).click();
  const row = (number) => page.getByRole("listitem", { name: `Table ${number}`, exact: true });
  const see = (text, within = page) => within.getByText(text).first().waitFor();
  const load = (name, text) =>
    page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/xml", buffer: Buffer.from(text) });
  await page.goto(`${hall.address}round#key=${directorsKey}`);
  await load("notes.txt", "Ann plays Bo");
  await see("Not loaded: notes.txt: it needs a row of headings");
  await load("Winter Open.xml", gothaFile());
  await page.getByLabel("Rules").selectOption("Chinese");
  await click("Send round 1 to the tables");

  await see("Table 2 is offline", row(2));
  await see("Another game is in play there", row(10));
  for (const number of [1, 3, 9]) await see("The table is ready", row(number));
  await look("round-sent");
  const terms = ({ black, black_rank, white, handicap, komi, time, round, event, rules }) =>
    [black, black_rank, white, handicap, komi, time, round, event, rules].join();
  assert.equal(terms(await pi.json("/api/table")), "Kuro1,1k,Zoë Shiro1,0,7.5,45m+10s,1,Winter Open,chinese");
  assert.equal(
    terms(await phones[5].reach((now) => now.black)),
    "Kuro5,5k,Zoë Shiro5,1,0.5,45m+10s,1,Winter Open,chinese",
  );
  assert.equal((await pi.json("/api/table")).message.headline, "Black: Kuro1");
  assert.equal((await phones[10].json("/api/table")).black, "");

  await phones[10].send({ command: "resign" });
  await phones[10].show(photos[0], photos[0]);
  await see("The table is ready", row(10));
  await Promise.all(Object.values(phones).map((phone) => phone.show(...photos.slice(1))));
  for (const [number, phone] of Object.entries(phones))
    await phone.send({ command: "resign", colour: "BW"[number % 2] });
  const playAt = async (table) => {
    for (const [index, move] of ["Bee", "Wcc"].entries()) {
      table.child.stdin.write(`${move}\n`);
      await table.reach((now) => now.moves === index + 1, move);
    }
    await table.press("resign");
  };
  await playAt(pi);
  await see("10 games · 1 result missing");
  await click("Results for OpenGotha");
  await see("Round 1: 1 result missing");
  await click("Cancel");

  const back = await puppetTable(t, awaySetUp);
  await back.reach((now) => now.black === "Kuro2" && now.phase === "starting", "its pairing");
  await playAt(back);
  await see("10 games · All results are in");

  // At table 4, the wrong player's "resigns" was pressed.
  await page.getByLabel("Result at table 4").selectOption("Black wins by resignation");
  await click("Change it");
  await row(4).getByRole("option", { name: "Take this result back" }).waitFor({ state: "attached" });
  await look("round-done");
  const save = (name) => downloadAfter(page, () => click(name));
  const winners = "WWBBBWBWBW";
  const xml = await save("Results for OpenGotha");
  assert.deepEqual(
    [xml.suggestedFilename(), readFileSync(await xml.path(), "utf8")],
    ["Winter Open.xml", gothaFile(winners)],
  );
  const csv = readFileSync(await (await save("Results as CSV")).path(), "utf8").split("\r\n");
  assert.equal(csv[3], `"1","3","'=Kuro<b>","3k","Zoë Shiro3","1d","0","7.5","B+R","'=Kuro<b>",""`);
  const unzip =
    "import json, sys, zipfile; z = zipfile.ZipFile(sys.argv[1]); print(json.dumps({n: z.read(n).decode() for n in z.namelist()}))";
  const records = JSON.parse(execFileSync("python3", ["-c", unzip, await (await save("Records as a ZIP")).path()]));
  assert.deepEqual(
    Object.values(records)
      .map((sgf) => /RE\[(.)/.exec(sgf)[1])
      .join(""),
    winners,
  );
  assert.deepEqual(mainLine(records["Round 1 - Table 04 - 本因坊 - Zoë Shiro4.sgf"]), ["Bcc", "Wgg", "Bcg"]);

  // The hall's editor mends a record, and its history goes on from the table's.
  await row(4).getByRole("link").click();
  await page.getByRole("link", { name: /^Mend game/ }).click();
  await page.getByRole("tab", { name: "Details" }).click();
  await page.getByLabel("White's rank").fill("2d");
  await page.getByRole("button", { name: /^Save for game/ }).click();
  await page.getByRole("tab", { name: "History" }).click();
  await see("1d → 2d by the director");
  const history = (await page.getByRole("list", { name: "Changes" }).getByRole("listitem").allTextContents()).reverse();
  assert.match(
    history.join("\n"),
    /本因坊.* by the hall\n.*White wins.* on a phone\nCollected by the hall\n.*Black wins.* by the director\n/,
  );

  await page.goto(`${hall.address}games`);
  await page.getByLabel("Table", { exact: true }).selectOption("Board 10");
  await see("2 games");
  await page.getByLabel("Round").fill("1");
  await see("1 game");
  await look("hall-games");

  await page.getByRole("link", { name: "Round" }).click();
  await load("Other.xml", gothaFile().replace("Winter", "Summer"));
  await see("would replace all the rounds");
  await click("Cancel");
  // This one was saved before the correction.
  await load("Winter Open.xml", gothaFile("WWBWBWBWBW", 2));
  await page.getByRole("link", { name: "Round 1: 1 result in doubt" }).waitFor();
  await click("Results for OpenGotha");
  await see("Round 1: 1 result in doubt", page.getByRole("dialog"));
  await look("round-next");
  await click("Cancel");
  await load("Winter Open.xml", gothaFile(winners, 2));
  await page.getByText("1 result in doubt").waitFor({ state: "detached" });
  await click("Send round 2 to the tables");
  await see("Waits for the last game to be cleared", row(1));
  await pi.clear();
  assert.equal(
    terms(await pi.reach((now) => now.round === "2")),
    "Kuro10,10k,Zoë Shiro1,0,7.5,45m+10s,2,Winter Open,chinese",
  );
});

test("a table takes no pairing unless its settings allow it", { timeout }, async (t) => {
  const venue = await startVenue(t);
  const pairing = JSON.stringify({ id: "x", black: "Kuro" });
  const photo = photosOf(t, "Bcc")[0];
  const tables = [];
  for (const [name, settings] of [
    ["Shut", venue.settings.replace("pairings = true", "pairings = false")],
    ["Open", venue.settings],
  ]) {
    execFileSync("mosquitto_pub", [
      "-h",
      "127.0.0.1",
      "-p",
      venue.port,
      "-t",
      `kiroku/tables/${name}/pairing`,
      "-r",
      "-m",
      pairing,
    ]);
    tables.push(phoneFor(await startHost(t, { settings: settingsFile(t, settings) }), name));
    await tables.at(-1).show(photo);
  }
  await tables[1].reach((now) => now.black === "Kuro", "the pairing");
  assert.equal((await tables[0].json("/api/table")).black, "");
});
