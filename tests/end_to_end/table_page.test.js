// Ordinary, clumsy use of the live page and the set-up, which must spoil no record.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { phoneAt, settle } from "./browser.js";
import { filmGame, puppetTable, scratch, startTable, timeout } from "./support.js";

const opening = "Bcc Wgg Bcg Wgc Bee";

test("a double tap acts once, and a touch after the count changes nothing", { timeout }, async (t) => {
  const table = await puppetTable(t);
  await table.play(opening);
  const { see, tap, tapTwice, twiceAt, spot, touch, button } = await phoneAt(t, table);
  await tapTwice("Pass for White");
  await settle();
  assert.equal(await table.line(), `${opening} W`);
  await tapTwice("Undo move 6");
  await settle();
  assert.equal(await table.line(), opening);

  await table.press("pass", "pass");
  await see(/Touch a group|Play on at/);
  const isDead = async () => (await table.json("/api/table")).count.dead.includes("gg");
  const wasDead = await isDead();
  await twiceAt(await spot("G3", 9));
  await settle();
  assert.equal(await isDead(), !wasDead);

  await tapTwice("Accept the count");
  await button("Download SGF").waitFor();
  const accepted = await table.json("/api/games/1");
  await touch("G3");
  await tapTwice("Undo the result");
  await settle();
  await tap("Cancel");
  assert.deepEqual(await table.json("/api/games/1"), accepted);
  assert.equal((await table.json("/api/table")).id, "1");
});

test("a resignation holds if a move lands while its question is open", { timeout }, async (t) => {
  const table = await puppetTable(t);
  await table.play("Bcc Wgg");
  const { page, tap, agree, see, look } = await phoneAt(t, table, "games");
  await tap("Live");
  await tap("White resigns");
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.goForward();
  await tap("Black resigns");
  await see("Does Black resign?");
  await look("question");
  await table.play("Bee");
  await agree("Black resigns");
  await see("White wins by resignation");
});

test("playing on asks who wants to, and the other player moves first", { timeout }, async (t) => {
  const table = await puppetTable(t);
  await table.land("Bcc");
  await table.press("pass", "pass");
  const { tap, agree, see, look } = await phoneAt(t, table);
  await tap("Play on");
  await see("Who asks to play on?");
  await look("who-asks");
  await agree(/White/);
  await see("Black to play");
});

test("who won is asked before anything else is offered", { timeout }, async (t) => {
  const table = await puppetTable(t);
  await table.play(opening);
  await table.clear();
  const { button, look, tap } = await phoneAt(t, table);
  const top = async (name) => (await button(name).first().boundingBox()).y;
  assert.ok((await top("White won")) < (await top(/SGF/)));
  assert.ok((await top("White won")) < (await top("Set up the next game")));
  await look("who-won");
  await tap("White won");
  await table.reach((now) => now.result === "W+R", "the result");
});

test("a game that was put away by mistake goes on", { timeout }, async (t) => {
  const table = await puppetTable(t);
  await table.press({ command: "settings", time: "30m" });
  await table.play(opening);
  const { page, tap, agree, see, look } = await phoneAt(t, table);
  await page.getByText("More").tap();
  await look("more");
  await tap("Take the board as it is");
  await see("If much differs, a new game starts");
  await agree("Cancel");
  await tap("New game");
  await agree("New game");
  await see("Game 2 ·");
  await table.play("Waa");
  await tap("Go back to the last game");
  await agree("Go back to the last game");
  await see("Move 6: White A9");
  assert.equal((await table.call("GET", "/api/games/1/moves/6.jpg")).status, 200);
  assert.deepEqual(
    (await table.json("/api/games")).map(({ id, result }) => [id, result]),
    [["1", null]],
  );
});

test("what the next pair types goes to the next game, with one Save", { timeout }, async (t) => {
  const table = await puppetTable(t);
  const { page, tap, see, look, tapTwice } = await phoneAt(t, table);
  await see("Black starts");
  await look("starting");
  await table.press({ command: "settings", black: "Kuro", black_rank: "3k", white: "Shiro", white_rank: "1d" });
  await table.play(opening);
  await table.press("pass", "pass", "accept");
  await table.clear();
  const first = await table.json("/api/games/1");

  await tap("Set up the next game");
  await page.getByRole("heading", { name: "The next game" }).waitFor();
  await see("Shiro 1d");
  await look("set-up");
  await tapTwice("Shiro 1d");
  await settle();
  assert.equal(await page.getByLabel("White's name").inputValue(), "");
  await page.getByLabel("White's name").fill("Ann");
  await page.getByLabel("White's rank").fill("strong");
  await page.getByText("Rules and clock").tap();
  await page.getByLabel("Komi").fill("0.5");
  await page.getByLabel("Round").fill("2");
  await page.getByText("This table").tap();
  await page.getByLabel("Sound").tap();
  await tap("Save for the next game");
  await see("Not saved: a rank looks like");
  await look("set-up-open");
  await page.getByLabel("White's rank").fill("5k");
  await tap("Save for the next game");
  await see("Next game: Shiro (Black) – Ann");

  await table.play("Bdd");
  const { id, black, black_rank, white, komi, round, sound } = await table.json("/api/table");
  assert.deepEqual([id, black, black_rank, white, komi, round, sound], ["2", "Shiro", "1d", "Ann", 0.5, "2", false]);
  assert.deepEqual(await table.json("/api/games/1"), first);
});

test(
  "what is being typed stays with its game while the table moves on, and Rematch swaps colours",
  { timeout },
  async (t) => {
    const table = await puppetTable(t);
    await table.play(opening);
    const { page, tap, tapTwice, agree, see } = await phoneAt(t, table, "control");
    const names = async (id) => {
      const { black, white } = await table.json(`/api/games/${id}`);
      return `${black}/${white}`;
    };
    await page.getByLabel("Black's name").fill("Late");
    await table.press("resign");
    await table.clear();
    await see("Game 1, which is over");
    await tap("Save for game 1");
    await agree("Change game 1");

    await tap("Set up the next game");
    await page.getByLabel("Black's name").fill("Ann");
    await page.getByLabel("White's name").fill("Bo");
    await table.play(opening);
    await tap("Set up the next game instead");
    await see("Save for the next game");
    await tap("Change game 2 instead");
    await tap("Save for game 2");
    await see("Saved for game 2");
    assert.deepEqual([await names(1), await names(2)], ["Late/", "Ann/Bo"]);

    await table.press({ command: "settings", first_capture: true, captures: 3 }, "resign");
    await tapTwice("Rematch: Bo (Black) – Ann");
    await settle();
    await table.clear();
    await table.play("Bdd");
    assert.deepEqual([await names(2), await names(3)], ["Ann/Bo", "Bo/Ann"]);
    const { first_capture, captures } = await table.json("/api/table");
    assert.deepEqual([first_capture, captures], [true, 3]);
  },
);

test("a form that was left unsaved does not land on another pair's game", { timeout }, async (t) => {
  const table = await puppetTable(t);
  await table.press({ command: "settings", black: "Carl", white: "Dora" });
  await table.play(opening);
  const { page, tap, agree, see, look } = await phoneAt(t, table, "control");
  await page.getByLabel("Black's name").fill("Kai");
  await tap("Save for game 1");
  await see("Game 1 is being played by Carl (Black) – Dora");
  await agree("Cancel");
  await tap("Live");
  await table.press("resign");
  await tap("Set up the next game");
  await page.getByRole("heading", { name: "The next game" }).waitFor();
  assert.equal(await page.getByLabel("Black's name").inputValue(), "");
  await look("leftover");

  await tap("Use it here");
  await tap("Live");
  await table.press({ command: "next-game", black: "Jo" });
  await table.clear();
  await table.play("Bdd");
  await see("Game 2 ·");
  await tap("Set up");
  await see("This was typed for the game after game 1");
  assert.equal(await page.getByLabel("Black's name").inputValue(), "Jo");
});

test("the komi that the form shows is the one that is saved", { timeout }, async (t) => {
  const table = await puppetTable(t);
  const { page, tap, see } = await phoneAt(t, table, "control");
  await page.getByText("Rules and clock").tap();
  await page.getByLabel("Handicap").selectOption("2");
  await see("Komi 0.5");
  await page.getByLabel("Komi").fill("6 5");
  await tap("Save for game 1");
  await see("Not saved: Komi must be a number, like 6.5");
  await page.getByLabel("Komi").fill("6,5");
  await tap("Save for game 1");
  assert.equal((await table.reach((now) => now.handicap === 2, "the handicap")).komi, 6.5);
});

test("a name gives way to the program, and a first capture is not called a resignation", { timeout }, async (t) => {
  const table = await puppetTable(t);
  const { page, tap, see } = await phoneAt(t, table, "control");
  await page.getByLabel("White's name").fill("Ann");
  await page.getByText("Rules and clock").tap();
  await page.getByLabel("Program").selectOption("W");
  await page.getByLabel("White's name").waitFor({ state: "detached" });
  await page.getByLabel("Program").selectOption("");
  assert.equal(await page.locator("[name=captures]").count(), 0);
  await page.getByLabel("First capture").tap();
  await page.locator("[name=captures]").waitFor();
  await tap("Save for game 1");
  const { black, white } = await table.reach((now) => now.first_capture, "the terms");
  assert.deepEqual([black, white], ["Ann", ""]);

  await table.play("Bba Waa Bab");
  await tap("Replay");
  await see("Black wins by capturing");
});

test("what the organiser has locked looks locked", { timeout }, async (t) => {
  const table = await puppetTable(t, { locked: true });
  const { page, look, tap } = await phoneAt(t, table, "control");
  await page.getByText("Rules and clock").tap();
  await page.getByText("Komi (locked)").waitFor();
  await look("locked");
  assert.ok(await page.getByLabel("Komi").isDisabled());
  await table.press("resign", "new-game");
  await page.goto(`${table.address}games/1/edit?tab=details`);
  await page.getByText("The organiser has locked deleting").waitFor();
  assert.ok(await page.getByLabel("Rules").isDisabled());
  await page.getByLabel("Black's name").fill("Kuro");
  await tap("Save for game 1");
  await page.getByText("Black's name: Kuro").waitFor();
});

test("the page shades what the camera cannot see, and says which way to aim", { timeout }, async (t) => {
  const { folder } = filmGame(t, { moves: opening });
  const source = scratch(t);
  const crop = ["-vf", "crop=640:390:0:0", "-q", "2"];
  execFileSync("ffmpeg", ["-v", "error", "-i", `${folder}/move%d.jpg`, ...crop, `${source}/move%d.jpg`]);
  const table = await startTable(t, { source });
  await table.reach((now) => now.moves === 5, "the moves");
  assert.ok((await table.json("/api/table")).out_of_view.includes("ei"));

  const { page, see, look, spot } = await phoneAt(t, table);
  await see("Board cut off: aim the camera down");
  const { y, height } = await page.locator(".out-of-view").boundingBox();
  const shades = async (name) => Math.abs((await spot(name, 9)).y - y - height / 2) < height / 2;
  assert.deepEqual([await shades("E1"), await shades("E4")], [true, false]);
  await look("cut-off");
});
