// A phone at the table, in real Chromium.

import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { filmGame, freePort, mainLine, openPage, phone, scratch, startTable, timeout } from "./support.js";

const name = '<img src=x> 本因坊 ]\\"';

async function touch(page, point) {
  const box = await page.locator(`.stone[data-point="${point}"]`).boundingBox();
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
}

test("a phone follows a game, corrects it, counts it, takes it home and finds it again", { timeout }, async (t) => {
  const { folder, moves } = filmGame(t);
  const { page, look } = await openPage(t, phone);
  const table = await startTable(t, { source: folder, speed: 10 }, "--time", "2h+5x30s");
  await page.goto(`${table.address}#key=a%26key`);
  await page.getByText(`Move ${moves.length}:`).waitFor();
  const { rows } = await table.json("/api/table");
  assert.equal(await page.locator(".stone").count(), rows.join("").replaceAll(".", "").length);
  assert.doesNotMatch(page.url(), /key/);
  await look("live");

  await page.getByRole("link", { name: "Control" }).tap();
  await page.getByLabel("Black's name").fill(name);
  await page.getByLabel("Black's rank").fill("3k");
  await page.getByLabel("White's name").fill("Shiro");
  await page.getByRole("region", { name: "Players and rules" }).getByRole("button", { name: "Save" }).tap();
  await table.reach((now) => now.black === name, "the name");
  await page.getByLabel("Move", { exact: true }).selectOption({ index: 2 });
  await page.waitForFunction(() => document.querySelector(".still img").naturalWidth === 480);
  await look("control");
  await page.getByLabel("Another move's number").fill("1");
  await page.getByRole("button", { name: "Swap the two" }).tap();
  await page.getByText("The record is corrected").waitFor();
  [moves[0], moves[2]] = [moves[2], moves[0]];

  await page.getByRole("link", { name: "Live" }).tap();
  await page.getByRole("button", { name: "Pass" }).tap();
  await page.getByText(`Move ${moves.length + 1}:`).waitFor();
  await page.getByRole("button", { name: "Pass" }).tap();
  await page.getByRole("button", { name: "Accept the count" }).waitFor();
  const point = await page.locator(".stone:not(.faint)").first().getAttribute("data-point");
  await touch(page, point);
  await page.locator(`.stone.faint[data-point="${point}"]`).waitFor();
  await touch(page, point);
  await page.locator(`.stone:not(.faint)[data-point="${point}"]`).waitFor();
  await page.emulateMedia({ colorScheme: "dark" });
  await look("marking");
  await page.getByRole("button", { name: "Accept the count" }).tap();
  const { result } = await table.reach((now) => now.result, "the result");
  await page.getByRole("heading", { name: /wins by/ }).waitFor();

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download SGF" }).tap(),
  ]);
  const sgf = readFileSync(await download.path(), "utf8");
  assert.deepEqual(mainLine(sgf).slice(0, -2), moves);
  assert.ok(sgf.includes(`RE[${result}]`));
  assert.match(download.suggestedFilename(), /^[\d-]+ _img src=x_ 本因坊 \]__ - Shiro\.sgf$/);

  await page.emulateMedia({ colorScheme: "light" });
  await page.getByRole("link", { name: "Games" }).tap();
  await page.getByLabel("Player").fill("nobody");
  await page.getByText("No games were found").waitFor();
  await page.getByLabel("Player").fill("本因");
  await page.getByText(name).waitFor();
  await look("library");
  await page.getByText(name).tap();
  await page.getByRole("button", { name: "First move" }).tap();
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.locator(".stone").getAttribute("data-point"), moves[0].slice(1));
  await page.getByRole("button", { name: "Last move" }).tap();

  await page.getByText("Mend or delete").tap();
  await look("game");
  await page.getByLabel("Result").fill("w+r");
  await page.getByRole("button", { name: "Save" }).tap();
  await page.getByRole("heading", { name: "White wins by resignation" }).waitFor();
  await page.getByRole("button", { name: "Delete this game" }).tap();
  await page.getByText("No games were found").waitFor();
  await page.getByRole("button", { name: "Undo" }).tap();
  await page.getByText("W+R").waitFor();
});

test("a move is moved by keyboard, and the old line can be stepped through", { timeout }, async (t) => {
  const table = await startTable(t, { source: filmGame(t, { moves: "Bcc Wgg Bcg Wgc" }).folder });
  await table.reach((now) => now.moves === 4, "the moves");
  const { page } = await openPage(t);
  await page.goto(`${table.address}control#key=a%26key`);
  await page.getByRole("application").focus();
  for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.getByText("B8, empty").waitFor();
  await page.getByRole("button", { name: "Move it there" }).press("Enter");
  await table.reach((now) => now.last === "bb", "the correction");

  await table.send({ command: "undo" });
  await page.goto(`${table.address}games/1`);
  await page.getByLabel("Line").selectOption({ label: "Variation at move 4 (1 move)" });
  await page.getByText(/Move 4 of 4: White/).waitFor();
});

test("a game's page leads anyone to the moves that are in doubt", { timeout }, async (t) => {
  const { folder } = filmGame(t, { moves: "Bcc Wgg Bcg Wgc Bee Wec" });
  for (const photo of ["move3.jpg", "move4.jpg"]) rmSync(join(folder, photo));
  const table = await startTable(t, { source: folder });
  await table.reach((now) => now.moves === 6, "the moves");
  const { page, look } = await openPage(t, phone);
  await page.goto(`${table.address}games/1`);
  await page.getByRole("button", { name: "Check move 3" }).tap();
  await page.getByText("Move 3 of 6").waitFor();
  await page.getByText("Order guessed").waitFor();
  await look("doubts");
});

test("a viewer has no controls, and the page comes back by itself after a power cut", { timeout }, async (t) => {
  const { folder, moves } = filmGame(t, { size: 19, moves: "Bpd Wdp Bpq Wdd Bfq Wcn Bjp Wqo Bqk Wnq Bfc Wcf Bpp Wpo" });
  const setUp = { source: folder, data: scratch(t) };
  const port = await freePort();
  const table = await startTable(t, setUp, "--port", port, "--black", "Kuro", "--white", "Shiro", "--time", "30m");
  const { page, look } = await openPage(t, { viewport: { width: 1920, height: 1080 }, colorScheme: "dark" });
  await page.goto(table.address.href);
  await page.getByText(`Move ${moves.length}:`).waitFor();
  await look("projector");
  assert.equal(await page.getByRole("button").count(), 0);

  await table.stop("SIGKILL");
  await page.getByText("The connection is lost").waitFor();
  const again = await startTable(t, { ...setUp, source: `${folder}/move${moves.length}.jpg` }, "--port", port);
  await again.send({ command: "pass" });
  await page.getByText(`Move ${moves.length + 1}: Black pass`).waitFor();
  await page.getByRole("link", { name: "Control" }).click();
  await page.getByText("This needs the table's key").waitFor();
});
