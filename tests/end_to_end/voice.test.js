// The page that speaks, with a stand-in for the browser's voices.

/* global window */

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { openPage, phone } from "./browser.js";
import { puppetTable, timeout, until } from "./support.js";

/** Names, and what lets someone who reads no Japanese find their own language. */
const SAME_IN_JAPANESE =
  /Kiroku|SGF|PDF|SVG|PNG|ZIP|AGA|MindLounge|Tromp-Taylor|Language|English|Deutsch|Français|Español/g;

/** Notes what is spoken, cancelled and ticked. While `holds` is set, no utterance begins or ends by itself. */
function standInForSound() {
  const sound = (window.sound = { heard: [], voices: new Set(), ticks: 0, holds: false, current: undefined });
  const voices = ["en-US", "ja-JP"].flatMap((lang) => [false, true].map((localService) => ({ lang, localService })));
  sound.finish = (utterance = sound.current) => {
    if (utterance === sound.current) utterance.onstart();
    if (utterance !== sound.current) return;
    sound.current = undefined;
    utterance.onend();
  };
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  const speak = (utterance) => {
    if (sound.current) throw new Error(`"${utterance.text}" was queued`);
    sound.current = utterance;
    sound.heard.push(utterance.text);
    sound.voices.add(
      `${utterance.lang}, ${utterance.voice.lang}, ${utterance.voice.localService ? "local" : "remote"}`,
    );
    if (!sound.holds) queueMicrotask(() => sound.finish(utterance));
  };
  const cancel = () => {
    const utterance = sound.current;
    sound.current = undefined;
    sound.heard.push("(cancelled)");
    queueMicrotask(() => utterance.onerror({ error: "interrupted" }));
  };
  const getVoices = () => voices.map((voice) => ({ ...voice, default: !voice.localService }));
  Object.defineProperty(window, "speechSynthesis", { value: { speak, cancel, getVoices } });
  window.OscillatorNode.prototype.start = () => sound.ticks++;
  window.OscillatorNode.prototype.stop = () => {};
}

/** A feed that tells whatever the test gives to `tell`, with a heartbeat until `isSilent`. */
function standInForFeed() {
  const { fetch, setInterval } = window;
  const start = (stream) => {
    const send = (line) => stream.enqueue(new TextEncoder().encode(`${line}\n\n`));
    window.tell = (table) => send(`data: ${JSON.stringify(table)}`);
    setInterval(() => window.isSilent || send(":"), 1000);
  };
  window.fetch = async (path, init) =>
    path.startsWith("/api/live") ? new Response(new ReadableStream({ start })) : fetch(path, init);
}

/** `hears` takes all that has been spoken since it was last called. */
async function listener(page) {
  await page.addInitScript(standInForSound);
  const sound = (name) => page.evaluate((name) => window.sound[name], name);
  const hears = async (...sentences) => {
    await until(async () => (await sound("heard")).length >= sentences.length, sentences.join(" | "));
    assert.deepEqual(await page.evaluate(() => window.sound.heard.splice(0)), sentences);
  };
  const hold = () => page.evaluate(() => void (window.sound.holds = true));
  const release = () => page.evaluate(() => ((window.sound.holds = false), window.sound.finish()));
  const voices = () => page.evaluate(() => [...window.sound.voices]);
  const tap = (name) => page.getByRole("button", { name, exact: true }).tap();
  const enter = () => page.getByRole("link", { name: "Voice and large type" }).tap();
  return { sound, hears, hold, release, voices, tap, enter };
}

/** Whatever is off the screen, or spills out of its place. */
function cutOff() {
  const isWithin = (inner, outer) =>
    ["left", "top"].every((edge) => inner[edge] >= outer[edge] - 1) &&
    ["right", "bottom"].every((edge) => inner[edge] <= outer[edge] + 1);
  const screen = { left: 0, top: 0, right: window.innerWidth, bottom: window.innerHeight };
  const fits = (part) => {
    const place = part.parentElement.closest(".fitted, .side")?.getBoundingClientRect() ?? screen;
    return isWithin(part.getBoundingClientRect(), place) && part.scrollWidth <= part.clientWidth + 1;
  };
  const parts = document.querySelectorAll(".voice :is(.fitted, h1, p:not(:empty), .side, .time, button, a)");
  return [...parts].filter((part) => !fits(part)).map((part) => part.textContent);
}

/** All that is shown, or is there for a screen reader. */
function allText() {
  const labels = [...document.querySelectorAll("#page *")].flatMap((part) =>
    ["aria-label", "title", "placeholder", "alt"].map((name) => part.getAttribute(name) ?? ""),
  );
  const page = document.querySelector("#page").cloneNode(true);
  page.querySelectorAll("*").forEach((part) => part.append(" "));
  return [document.title, page.textContent, ...labels].join(" ");
}

test("a phone speaks and ticks each new move once, and drops what is out of date", { timeout }, async (t) => {
  const table = await puppetTable(t);
  await table.play("Bcc");
  const { page } = await openPage(t, phone);
  const { sound, hears, hold, release, voices, tap, enter } = await listener(page);
  await page.goto(`${table.address}`);
  await enter();
  await tap("Voice");
  await tap("Tick");
  await table.play("Wag");
  await hears("The voice is on", 'White "A" 3');

  await page.goto(`${table.address}`);
  await enter();
  await tap("Touch the screen for sound");
  await table.land("Bcg Wgc Bee");
  const { last } = await table.json("/api/table");
  await hears("The voice is on", last === "ee" ? "Black E 5" : "Black C 3");
  await table.press({ command: "insert-move", number: 1, colour: "B", point: "" }, "undo-edit");

  await hold();
  await table.press("pass");
  await hears("White passes");
  await table.play("Bgg");
  await hears("(cancelled)", "Black G 3");
  table.child.stdin.write("Bhh\n");
  await hears("(cancelled)", "Out of turn: H 2");
  await table.press("let-stand");
  await hears("(cancelled)", "Black H 2");
  await release();
  assert.equal(await sound("ticks"), 4);

  await tap("Moves");
  await table.play("Wdd");
  await hold();
  await table.press("resign");
  await hears("White wins by resignation");
  await release();
  await hears("Saved. The next game starts by itself");
  await table.stop();
  await hears("The connection is lost. Trying again…");
  await page.getByRole("heading", { name: "The connection is lost" }).waitFor();
  assert.deepEqual(await voices(), ["en, en-US, local"]);
});

test("the count, prompts and large type, on a table and a time that the test controls", { timeout }, async (t) => {
  const table = await puppetTable(t);
  await table.play("Bcc Wgg");
  const usual = await table.json("/api/table");
  const { page } = await openPage(t, phone);
  const { hears, hold, release, tap, enter } = await listener(page);
  await page.clock.install();
  await page.addInitScript(standInForFeed);
  await page.goto(`${table.address}`);
  await until(() => page.evaluate(() => Boolean(window.tell)), "the feed");
  const tell = (changes) => page.evaluate((now) => window.tell(now), { ...usual, ...changes });
  await tell({});
  await enter();
  await tap("Voice");
  await hears("The voice is on");
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 3000));
  const wait = (seconds) => page.clock.runFor(1000 * seconds);
  let changes = 0;
  const run = (control, seconds, left, more) => {
    const side = { seconds, count: left };
    return tell({ changes: ++changes, clock: { ...control, running: "B", B: side, W: side, ...more } });
  };
  const byoYomi = { kind: "byo-yomi", period: 40, count: 2 };
  const countdown = ["5", "4", "3", "2", "1"];
  const takeOff = (...points) => ({
    prompt: { kind: "remove", points },
    message: { tone: "request", headline: `Take off ${points.length}`, detail: points.join("  ") },
  });

  await t.test("byo-yomi", async () => {
    await run(byoYomi, 6, 0);
    await wait(7);
    await hears("Black is in byo-yomi", "2 periods left");
    await wait(40);
    await hears(
      ...["30 seconds left", "20 seconds left", "10 seconds left", ...countdown],
      ...["Black has used a period", "This is the last period"],
    );
    await run(byoYomi, 6, 1, { paused: true, running: undefined });
    await wait(3);
    await hears();
  });

  await t.test("other clocks", async () => {
    await run({ kind: "canadian", period: 62, count: 15 }, 1, 0);
    await wait(4);
    await hears("Black is in overtime", "15 stones to play", "1 minute left", "15 stones to play");
    await run({ kind: "fischer", period: 10, count: 0 }, 11, 0);
    await wait(12);
    await hears("10 seconds left", ...countdown);
  });

  await t.test("a count is never late", async () => {
    await run(byoYomi, 10.5, 2);
    await hold();
    await wait(3.5);
    await release();
    await hears("10 seconds left", "(cancelled)");
    await hold();
    await wait(2.5);
    await tell({ changes, moves: 3, last: "ee", turn: "W" });
    await hears("5", "(cancelled)", "Black E 5");
    await release();
  });

  await t.test("a capture is told once, and a sentence that never ends stops nothing", async () => {
    await hold();
    await tell(takeOff("A1", "B1", "C1"));
    await tell(takeOff("B1", "C1"));
    await hears("Take off 3");
    await wait(5);
    await hears("(cancelled)", "B 1, C 1");
    await release();
    await tell(takeOff("C1"));
    await tell({ changes, moves: 3, turn: "W", last: undefined, withheld: true });
    await tell({ changes, moves: 4, last: undefined, withheld: true });
    await hears();
  });

  await t.test("a lesson", async () => {
    const lesson = { phase: "starting", moves: 0, last: undefined, lesson: { text: "Stones need liberties." } };
    for (const headline of ["Capture it", "Capture it", "Well done"]) {
      await tell({ ...lesson, message: { tone: "calm", headline, detail: "" } });
    }
    await hears("Capture it", "Stones need liberties.", "Well done");
  });

  await t.test("a table that falls silent stops the count", async () => {
    await run(byoYomi, 12, 2);
    await page.evaluate(() => void (window.isSilent = true));
    await wait(11);
    await hears("10 seconds left");
    await page.evaluate(() => void (window.isSilent = false));
  });

  await page.clock.resume();

  await t.test("a missing voice is named", async () => {
    const offer = (voices) =>
      page.evaluate((all) => Object.assign(window.speechSynthesis, { getVoices: () => all }).onvoiceschanged(), voices);
    await offer([{ lang: "ja-JP" }]);
    await page.getByText("no voice for this language").waitFor();
    await offer([{ lang: "en_GB" }]);
    await page.getByText("no voice for this language").waitFor({ state: "detached" });
  });

  await t.test("the type is large, and is not cut off", async () => {
    const messages = [
      ["calm", "Black to play", "", 50],
      ["alarm", "Zeitüberschreitung: Schwarz", "Partie beenden, Bedenkzeit hinzufügen oder weiterspielen", 22],
      ["request", "白石を3個取り上げてください", "呼吸点のない石は取られます", 28],
    ];
    for (const [width, height] of [
      [320, 568],
      [844, 390],
    ]) {
      await page.setViewportSize({ width, height });
      for (const [index, [tone, headline, detail, least]] of messages.entries()) {
        const side = { seconds: [28, 36000, 3000][index], count: index === 0 ? 2 : 0 };
        await tell({ message: { tone, headline, detail }, clock: { ...byoYomi, running: "B", B: side, W: side } });
        const heading = page.getByRole("heading", { name: headline });
        const size = await heading.evaluate((text) => parseFloat(window.getComputedStyle(text).fontSize));
        const folder = process.env.KIROKU_SCREENS;
        if (folder) await page.screenshot({ path: join(folder, `voice-${tone}-${width}.png`) });
        assert.deepEqual(await page.evaluate(cutOff), [], `${headline} at ${width}`);
        assert.ok(size >= least, `${headline} at ${width} is ${size} px`);
      }
    }
  });
});

test("a game in Japanese from start to result, and the sentences that are spoken", { timeout }, async (t) => {
  const table = await puppetTable(t);
  const { words } = await table.json("/words.json?lang=ja");
  const ja = (english, ...values) =>
    (words[english]?.[0] ?? english).replace(/\{(\d*)\}/g, (_, index) => (index ? values[index] : values.shift()));

  const japanese = { ...phone, locale: "ja-JP" };
  const { page, look } = await openPage(t, japanese);
  const beside = await (await page.context().browser().newContext(japanese)).newPage();
  const { hears, voices, tap: tapBeside } = await listener(beside);
  const named = (...text) => ({ name: ja(...text), exact: true });
  const button = (...text) => page.getByRole("button", named(...text)).or(page.getByRole("link", named(...text)));
  const check = async (step, ready) => {
    await ready.first().waitFor();
    for (const each of [page, beside]) {
      const text = (await each.evaluate(allText)).replace(SAME_IN_JAPANESE, "");
      assert.deepEqual(text.match(/[A-Za-z]{3,}/g) ?? [], [], step);
    }
    await look(`ja-${step}`);
  };

  await beside.goto(`${table.address}voice`);
  await tapBeside(ja("Voice"));
  await hears("音声をオンにしました");
  await page.goto(`${table.address}#key=a%26key`);
  await check("start", button("Enter names"));

  await button("Enter names").tap();
  const typed = { black: "進藤", black_rank: "3級", white: "塔矢", white_rank: "初段" };
  for (const [name, text] of Object.entries(typed)) await page.locator(`[name=${name}]`).fill(text);
  await check("set-up", button("Save for game {}", 1));
  await button("Save for game {}", 1).tap();
  await check("named", page.locator(".player", { hasText: "初段" }));

  await table.play("Bac Wab Bbc Wbb Bcc Wcb Bdc Wdb Beb Wda Bea Wba Bhi Wii Bih");
  await hears(
    ...['黒、"A" 7', '白、"A" 8', "黒、B 7", "白、B 8", "黒、C 7", "白、C 8", "黒、D 7", "白、D 8"],
    ...["黒、E 8", "白、D 9", "黒、E 9", "白、B 9", "黒、H 1", "白、J 1", "黒、J 2"],
  );
  await check("capture", page.getByText(ja("{} prisoner", 1)));

  await button("Pass for {}", ja("White")).tap();
  await hears("白、パス");
  await button("Pass for {}", ja("Black")).tap();
  await check("count", button("Accept the count"));
  await hears("黒、パス", "死石を確認し合ってください", "その後、計算を確定するか続行してください");

  await button("Accept the count").tap();
  await check("result", page.getByRole("heading", { name: "黒の57.5目勝ち" }));
  await hears("黒の57.5目勝ち", "保存しました。次の対局は自動で始まります");
  assert.deepEqual(await voices(), ["ja, ja-JP, local"]);

  await button("Replay").tap();
  await check("game", page.getByRole("slider"));
  await button("Games").tap();
  await check("library", page.getByText(ja("{} game", 1)));
});
