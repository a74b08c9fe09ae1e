// A phone at the table, in real Chromium: a whole evening, and the ways in which a page can fail its owner.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { downloadAfter, openPage, phone, phoneAt } from "./browser.js";
import { filmGame, freePort, mainLine, puppetTable, scratch, startTable, timeout, until } from "./support.js";

const name = '<img src=x> 本因坊 ]\\"';

test("a phone names a game, counts it, checks the count and takes it home", { timeout }, async (t) => {
  const { folder, moves } = filmGame(t);
  const table = await startTable(t, { source: folder, speed: 10 }, "--time", "2h+5x30s");
  const { page, look, tap, see } = await phoneAt(t, table);
  await see(`Move ${moves.length}:`);
  const { rows } = await table.json("/api/table");
  assert.equal(await page.locator(".stone").count(), rows.join("").replaceAll(".", "").length);
  assert.doesNotMatch(page.url(), /key/);
  assert.match(await page.getByRole("timer").first().textContent(), /^\d:\d\d:\d\d \+5×30s$/);

  await tap("Set up");
  await page.getByLabel("Black's name").fill(name);
  await page.getByLabel("White's name").fill("Wolfeschlegelsteinhausen Bergerdorff");
  await tap("Save for game 1");
  await see("Bergerdorff");
  await look("live");
  assert.ok(
    await page
      .locator(".name")
      .last()
      .evaluate((text) => text.scrollWidth <= text.clientWidth),
  );

  await tap(/^Pass for/);
  await see(`Move ${moves.length + 1}:`);
  await tap(/^Pass for/);
  await see("The count");
  await look("marking");
  await tap("Accept the count");
  const { result, count } = await table.reach((now) => now.result, "the result");
  await see("Download SGF");
  await look("finished");

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(
    () => (navigator.share = async ({ files }) => (document.title = `${files[0].name} ${await files[0].text()}`)),
  );
  await table.send({ command: "new-game" });
  await page.goto(`${table.address}games/1`);
  const download = await downloadAfter(page, () => tap("Download SGF"));
  const sgf = readFileSync(await download.path(), "utf8");
  assert.deepEqual(mainLine(sgf).slice(0, -2), moves);
  assert.ok(sgf.includes(`RE[${result}]`));
  assert.match(download.suggestedFilename(), /^[\d-]+ _img src=x_ 本因坊 \]__ - Wolfe.*\.sgf$/);
  await tap("Copy SGF");
  await see("The SGF is copied");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), sgf);
  await tap("Share");
  await until(async () => /dorff\.sgf \(;FF/.test(await page.title()), "the shared file");

  for (const [column, colour] of ["B", "W"].entries()) {
    const sizes = await page.locator(`.owned.${colour} .size`).allTextContents();
    assert.equal(
      sizes.reduce((sum, size) => sum + Number(size), 0),
      count.items[0][colour],
    );
    assert.equal(
      await page.getByRole("row", { name: "total" }).getByRole("cell").nth(column).textContent(),
      String(count.total[colour]),
    );
  }
  await look("game");
  await tap("First move");
  await page.keyboard.press("ArrowRight");
  await see("Move 1 of");
  assert.equal(await page.locator(".stone").getAttribute("data-point"), moves[0].slice(1));
});

test("over plain HTTP, which has no clipboard, the SGF is copied all the same", { timeout }, async (t) => {
  const table = await puppetTable(t);
  await table.play("Bcc Wgg");
  const { page, tap, see, button } = await phoneAt(t, table, "games/1");
  await page.context().grantPermissions(["clipboard-read"]);
  await page.evaluate(() =>
    Object.defineProperties(navigator, { kept: { value: navigator.clipboard }, clipboard: {} }),
  );
  await tap("Copy SGF");
  await see("The SGF is copied");
  assert.deepEqual(mainLine(await page.evaluate(() => navigator.kept.readText())), ["Bcc", "Wgg"]);
  assert.equal(await button("Share").count(), 0);
});

test(
  "the replay of a running game follows it, and leads anyone to its doubts and variations",
  { timeout },
  async (t) => {
    const table = await puppetTable(t);
    await table.play("Bcc Wgg");
    const { page, look } = await openPage(t, phone);
    await page.goto(`${table.address}games/1`);
    await page.getByText("In play").waitFor();
    await table.land("Bcg Wgc Bee");
    await page.getByText("Move 5 of 5").waitFor();
    await page.getByRole("button", { name: "Check move 3" }).tap();
    await page.getByText("Order guessed").waitFor();
    await table.play("Wec");
    await page.getByText("Move 3 of 6").waitFor();
    await look("doubts");
    assert.equal(await page.getByText("Mend").count(), 0);

    await table.press("undo");
    await page.getByLabel("Line").selectOption({ label: "Variation at move 6 (1 move)" });
    await page.getByText("Move 6 of 6: White E7").waitFor();
  },
);

test("a search folds names, can be exact, and outlasts a reload", { timeout }, async (t) => {
  const table = await puppetTable(t);
  for (const black of ["Łukasz", "Ann", "Anna", "井山 裕太"]) {
    await table.press({ command: "settings", black, white: "Shiro" }, "resign", "new-game");
  }
  await table.play("Bcc");
  const { page, look, tap, see, button } = await phoneAt(t, table, "games/");
  await see("5 games");
  await page.getByRole("listitem").first().getByText("In play").waitFor();
  await look("library");
  const listed = () => page.locator(".games .who:first-child").allTextContents();
  for (const [typed, found] of Object.entries({
    lukasz: "Łukasz",
    井山裕太: "井山 裕太",
    nobody: "",
    ann: "Anna,Ann",
  })) {
    await page.getByLabel("Player").fill(typed);
    await until(async () => String(await listed()) === found, found);
  }
  await button("Ann").waitFor();
  await look("search");
  await tap("Ann");
  await see(/^1 game$/);
  await page.reload();
  await see(/^1 game$/);
  assert.equal(await page.getByLabel("Player").inputValue(), "Ann");
  const download = await downloadAfter(page, () => tap("As one SGF file"));
  assert.deepEqual(readFileSync(await download.path(), "utf8").match(/PB\[.*?\]/g), ["PB[Ann]"]);
  assert.equal(await button(/as a ZIP/).getAttribute("href"), "/api/games.zip?player=Ann&exact=true");
});

test(
  "a phone speaks its browser's language until another is chosen, and English if no words come",
  { timeout },
  async (t) => {
    const table = await puppetTable(t);
    await table.play("Bcc");
    const { page, look } = await openPage(t, { ...phone, viewport: { width: 320, height: 600 }, locale: "de-AT" });
    await page.goto(table.address.href);
    await page.getByRole("heading", { name: "Weiß am Zug" }).waitFor();
    await page.getByText("Komi 6,5").waitFor();
    await look("german");
    await page.getByRole("combobox").selectOption("日本語");
    await page.locator("html[lang=ja] .stone").waitFor();
    await page.goto(`${table.address}games/1`);
    assert.equal(await page.getByRole("link", { name: "PDF" }).getAttribute("href"), "/api/games/1.pdf?lang=ja");

    await page.route("**/words.json*", (route) => route.abort());
    await page.goto(table.address.href);
    await page.getByRole("heading", { name: "White to play" }).waitFor();
  },
);

test("neither a failed request nor a wrong link takes the key from a phone", { timeout }, async (t) => {
  const table = await puppetTable(t);
  await table.play("Bcc Wgg");
  const { page, tap, see } = await phoneAt(t, table);
  await page.waitForFunction(() => localStorage.getItem("kiroku-key"));
  for (const path of ["api/access", "forms.json", "api/live"])
    await page.route(`**/${path}`, (route) => route.abort(), { times: 1 });
  await page.reload();
  await tap("Pass for Black");
  await see("Move 3: Black pass");

  await page.goto(`${table.address}#key=wrong`);
  await see("The key in that link is not this table's");
  await page.reload();
  await tap("Undo move 3");
  await see("Move 2: White");
});

test("a page that sleeps catches up when it wakes, and keeps what was typed", { timeout }, async (t) => {
  const table = await puppetTable(t);
  await table.play("Bcc Wgg");
  const { page, tap, see } = await phoneAt(t, table, "control");
  await page.getByLabel("Black's name").fill("Kuro");
  await tap("Live");
  await see("Move 2: White");
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  const devTools = await page.context().newCDPSession(page);

  await setHidden(true);
  await devTools.send("Page.setWebLifecycleState", { state: "frozen" });
  await table.play("Bcg Wgc");
  await devTools.send("Page.setWebLifecycleState", { state: "active" });
  await tap("Undo move 2");
  await see("The table changed just then");
  assert.equal(await table.line(), "Bcc Wgg Bcg Wgc");
  await table.play("Bee");
  await setHidden(false);
  await see("Move 5: Black");

  // A phone that is short of memory loads the page afresh.
  await page.goto(`${table.address}control`);
  await tap("Save for game 1");
  await table.reach((now) => now.black === "Kuro", "the name");
});

test("a viewer has no controls, and in a power cut the clock stops and the page comes back", { timeout }, async (t) => {
  const { folder, moves } = filmGame(t, { size: 19, moves: "Bpd Wdp Bpq Wdd Bfq Wcn Bjp Wqo Bqk Wnq Bfc Wcf Bpp Wpo" });
  const setUp = { source: folder, data: scratch(t) };
  const port = await freePort();
  const table = await startTable(t, setUp, "--port", port, "--black", "Kuro", "--white", "Shiro", "--time", "5h");
  const { page, look } = await openPage(t, { viewport: { width: 1920, height: 1080 } });
  await page.goto(table.address.href);
  await page.getByText(`Move ${moves.length}:`).waitFor();
  await look("projector");
  assert.equal(await page.getByRole("button").count(), 0);
  const clocks = () => page.getByRole("timer").allTextContents();
  const first = await clocks();
  await until(async () => String(await clocks()) !== String(first), "the clock to run");

  await table.stop("SIGKILL");
  await page.getByText("The connection is lost").waitFor();
  await sleep(500);
  const stopped = await clocks();
  await sleep(2000);
  assert.deepEqual(await clocks(), stopped);
  const again = await startTable(t, { ...setUp, source: `${folder}/move${moves.length}.jpg` }, "--port", port);
  await again.send({ command: "pass" });
  await page.getByText(`Move ${moves.length + 1}: Black pass`).waitFor();
  await page.getByRole("link", { name: "Set up" }).click();
  await page.getByText("This needs the table's key").waitFor();
});
