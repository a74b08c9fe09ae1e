// Mending a game on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";

import { middleOf, openPage, phoneAt, settle } from "./browser.js";
import { filmGame, puppetTable, scratch, startTable, timeout, until } from "./support.js";

const opening = "Bcc Wgg Bcg Wgc Bee";

test(
  "on 19x19 a finger that misses can put it right, with the choice and the buttons in view",
  { timeout },
  async (t) => {
    const table = await puppetTable(t, { size: 19 });
    await table.press({ command: "settings", black_seat: 1, black: "Kuro", white: "Shiro" });
    await table.play("Bpd Wdp Bpq Wdd Bfq Wcn Bjp Wqo Bqk");
    const { page, look, tap, see, spot, touch, button } = await phoneAt(t, table);
    await see("Move 9: Black J3");
    const drawnAt = async () =>
      String(await page.locator(".last").evaluate((mark) => [mark.cx, mark.cy].map((at) => at.baseVal.value)));
    const live = await drawnAt();
    await tap("Replay or download");
    await see("Move 9 of 9: Black J3");
    assert.equal(await drawnAt(), live);
    await tap("Mend game 1");
    await page.getByRole("img", { name: "The camera's picture of move 9" }).waitFor();
    await see("Move 9 of 9: Black J3");
    assert.equal(await drawnAt(), live);
    await look("editor");

    // A finger is 14 pixels out, each time.
    const fumble = async () => {
      const { x, y, pitch } = await spot("K4", 19);
      await page.touchscreen.tap(x + 14, y - 14);
      return pitch;
    };
    assert.ok((await fumble()) < 20);
    await see("L5 is chosen");
    await settle();
    assert.ok((await fumble()) >= 39);
    await see("K4 is chosen");
    for (const part of [page.locator(".chosen").first(), button("Put move 9 at K4"), button("Cancel")]) {
      const { y, height } = await part.boundingBox();
      assert.ok(
        y >= 0 &&
          y + height <= page.viewportSize().height &&
          (await page.evaluate(() => document.documentElement.scrollTop)) === 0,
      );
    }
    await look("editor-aimed");
    await tap("Put move 9 at K4");
    await see("Move 9: J3 → K4");
    assert.match(await (await table.get("/api/games/1.sgf")).text(), /B\[jp\]\)/);
    assert.match((await table.reach((now) => now.prompt.kind === "restore", "a prompt")).message.headline, /J3.*K4/);

    const closeUp = await page.getByRole("img", { name: /picture of move 9/ }).boundingBox();
    await page.touchscreen.tap(middleOf(closeUp).x + closeUp.width / 5, middleOf(closeUp).y);
    await see("L4 is chosen");
    await tap("Cancel");
    await tap("Photo");
    await touch("C17", 19);
    await see("C17 is chosen");
    await look("editor-photo");
  },
);

test("the editor opens at the first doubt and goes on to the next", { timeout }, async (t) => {
  const table = await puppetTable(t);
  await table.play("Bcc Wgg");
  await table.land("Bcg Wgc Bee");
  await table.play("Wec Bce");
  await table.land("Waa Bai Wia");
  const { look, tap, see, button } = await phoneAt(t, table);
  await tap("Check 4 moves");
  await see("Move 3 of 10");
  await look("editor-doubt");
  await tap("Move 3 is right");
  await see("Move 8 of 10");
  const before = (await table.line()).split(" ");
  await tap("Swap moves 8 and 10");
  await see("Swapped moves 8 and 10");
  assert.equal(await button(/Next doubt/).count(), 0);
  await tap("Swap moves 10 and 8");
  await until(async () => (await table.line()) === before.join(" "), "the swap back");
});

test("a move that lands in mid-edit, a double tap and a lost answer each leave one change", { timeout }, async (t) => {
  const table = await puppetTable(t);
  await table.play(opening);
  const { page, tap, tapTwice, see, touch } = await phoneAt(t, table, "games/1/edit");
  await see("Move 5 of 5");
  await touch("E6");
  await table.play("Wec");
  await table.press({ command: "insert-move", number: 3, colour: "W", point: "aa" });
  await see("Move 7 of 8: Black E5");
  await table.press("undo");
  await tap("Put move 5 at E6");
  await see("Move 5: E5 → E6");
  await tapTwice("Delete move 5");
  await settle();
  assert.equal(await table.line(), "Bcc Wgg Bcg Wgc B Wec");
  await tapTwice("Undo");
  await settle();
  assert.equal(await table.line(), "Bcc Wgg Bcg Wgc Bed Wec");

  await page.route("**/edits", (route) => route.abort(), { times: 1 });
  await tap("Undo");
  await see("Kiroku did not answer");
  await page.route("**/api/games/1", (route) => route.abort());
  await page.route("**/edits", async (route) => (await route.fetch(), route.abort()), { times: 1 });
  await tap("Undo");
  await until(async () => (await table.line()) === `${opening} Wec`, "the undo");
  await tap("Undo");
  await see("The game had changed meanwhile");
  assert.equal((await table.json("/api/games/1")).history.filter(({ kind }) => kind === "undo").length, 3);
});

test("a missing pair of moves is inserted, and each ko keeps its own picture", { timeout }, async (t) => {
  const table = await puppetTable(t);
  await table.play("Bba Wca Bab Wbb Bbc Wcc Bii Wdb Bcb Wgg Bgc Wbb");
  const { page, tap, see, touch } = await phoneAt(t, table, "games/1/edit?move=4");
  const picture = async (number) =>
    Buffer.from(await (await table.call("GET", `/api/games/1/moves/${number}.jpg`)).arrayBuffer());
  const [first, retake] = [await picture(4), await picture(12)];
  assert.notDeepEqual(first, retake);
  await see("Move 4 of 12");
  await touch("A1");
  await tap("Insert Black A1 before move 4");
  await see("Inserted Black A1 after move 3");
  await see("A move may be missing here");
  await touch("B1");
  await tap("Insert White B1 as move 4");
  await see("Inserted White B1");
  await see("Move 4 of 14");
  await see("No picture of this move");
  await page.getByLabel("Move number").fill("6");
  await page.getByRole("img", { name: "picture of move 6" }).waitFor();
  assert.ok((await picture(6)).equals(first));
  assert.match(await table.line(), /^Bba Wca Bab Wbi Bai Wbb Bbc/);
});

test("a stored game is mended, and after a restart every change is undone", { timeout }, async (t) => {
  const { folder, moves } = filmGame(t);
  const setUp = { source: folder, data: scratch(t) };
  let table = await startTable(t, setUp);
  await table.reach((now) => now.moves === moves.length, "the game");
  for (const command of ["pass", "pass", "accept", "new-game"]) await table.send({ command });
  const sgf = async () => (await table.get("/api/games/1.sgf")).text();
  const [original, counted] = [await sgf(), await table.json("/api/games/1")];
  const { page, look, tap, agree, see, touch, button } = await phoneAt(t, table, "games/1");
  const tab = (name) => page.getByRole("tab", { name }).tap();
  const set = async (label, value) => {
    await page.getByLabel(label, { exact: true }).fill(value);
    await tap("Save for game 1");
  };

  await tap("Mend game 1");
  await tab("Count");
  const { point } = counted.line.findLast((step) => step.point && !counted.count.dead.includes(step.point));
  const name = "ABCDEFGHJ"[point.charCodeAt(0) - 97] + (106 - point.charCodeAt(1));
  await touch(name);
  await look("editor-count");
  await tap(`Mark ${name} dead`);
  await see(`Marked ${name} as dead`);
  await page.getByLabel("Captured by Black").fill("30");
  await tap("Done");
  await see("Save or discard what you typed first");
  await tap("Save for game 1");
  await see(/Set the prisoners: Black has 30.* now; it was [BW]\+/);
  const agreed = (await table.json("/api/games/1")).count;

  await tab("Details");
  await set("Result", "B+3.5.7");
  await see("Not saved: Result must be like");
  await look("editor-details");
  await set("Result", "jigo");
  await see("Result: A draw");
  await tab("Count");
  await tap("Let the count decide game 1");
  await agree("Count it");
  await see("Result: by the count");
  await tab("Details");
  for (const label of ["Tromp-Taylor", "Japanese"]) {
    await page.getByLabel("Rules").selectOption({ label });
    await tap("Save for game 1");
    await see(`→ ${label}`);
  }
  await tab("Moves");
  await page.getByLabel("Move number").fill("1");
  await tap("Swap moves 1 and 3");
  await see("Swapped moves 1 and 3");
  assert.deepEqual((await table.json("/api/games/1")).count, agreed);

  await table.stop("SIGKILL");
  table = await startTable(t, { ...setUp, source: `${folder}/move${moves.length}.jpg` }, "--port", table.address.port);
  await page.reload();
  await tab("History");
  await see("Accepted the count");
  await look("editor-history");
  for (let undone = 1; undone <= 7; undone++) {
    await tap("Undo");
    await agree("Undo it");
    await until(async () => (await page.getByRole("listitem").count()) === 8 + undone, "the undo");
  }
  assert.equal(await sgf(), original);
  await button(`Redo: Marked ${name} as dead`).tap();
  await see(`Redone: Marked ${name} as dead`);
});

test("the game in play is neither ended nor hidden unasked, and a deleted game comes back", { timeout }, async (t) => {
  const table = await puppetTable(t);
  await table.play(opening);
  const { page, look, tap, agree, see, button } = await phoneAt(t, table, "games/1/edit?tab=details");
  await see("cannot be deleted while it is played");
  await page.getByLabel("Result").fill("B+Resign");
  await tap("Save for game 1");
  await agree("Cancel");
  assert.equal((await table.json("/api/table")).phase, "playing");
  await tap("Save for game 1");
  await agree("End the game");
  await table.reach((now) => now.result === "B+R", "the result");
  await tap("Undo");
  await table.reach((now) => !now.result, "the undo");
  await tap("Redo");
  await see("Redo this, and so end the game?");
  await agree("Redo it");
  await table.reach((now) => now.result, "the redo");
  await table.press("new-game");

  await tap("Delete game 1");
  await agree("Delete it");
  await see("Game 1 is deleted");
  await page.goto(`${table.address}api/games/1.pdf`);
  await page.getByRole("heading", { name: "This cannot be shown" }).waitFor();
  await look("refusal");
  await tap("See all games");
  await see("No games were found");
  await tap("Deleted games");
  await button("Restore game 1").waitFor();
  await look("deleted");
  await tap("Restore game 1");
  await see("Game 1 is restored");

  await page.goto(`${table.address}games/1/edit?tab=details`);
  await page.getByLabel("Round").fill("3");
  await table.call("PATCH", "/api/games/1", { deleted: true });
  await tap("Save for game 1");
  await see("Game 1 is deleted");
  await tap("Restore game 1");
  await tap("Save for game 1");
  await see("Round: 3");
});

test("a game that was resigned early is not offered a count", { timeout }, async (t) => {
  const table = await puppetTable(t);
  await table.play(opening);
  await table.press("resign");
  const { see, button } = await phoneAt(t, table, "games/1/edit?tab=count");
  await see("This is not from a count");
  assert.equal(await button(/Let the count decide/).count(), 0);
});

test("a move is moved by keyboard", { timeout }, async (t) => {
  const table = await puppetTable(t);
  await table.play("Bcc Wgg");
  const { page, look } = await openPage(t);
  await page.goto(`${table.address}games/1/edit#key=a%26key`);
  await page.getByRole("application").focus();
  for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.getByText("B8, empty").waitFor();
  await look("editor-laptop");
  await page.getByRole("button", { name: "Put move 2 at B8", disabled: false }).press("Enter");
  await table.reach((now) => now.last === "bb", "the correction");
});
