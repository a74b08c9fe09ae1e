import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { openPage } from "./browser.js";
import { program, scratch, serve, timeout, until } from "./support.js";

test("the demo prints its games if the output is named as a print", { timeout }, async (t) => {
  const saved = join(scratch(t), "demo.pdf");
  const demo = await serve(t, ["demo", "--speed", 25, "-o", saved]);
  const moves = async () => (await (await fetch(new URL("/api/table", demo.address))).json()).moves;
  await until(async () => (await moves()) > 2, "some moves");
  assert.equal(await demo.stop("SIGINT"), 0);
  assert.match(String(execFileSync("pdftotext", [saved, "-"])), /Figure 1/);
});

test("the demo shows the camera beside the display, plays to a result, and saves the game", { timeout }, async (t) => {
  const saved = join(scratch(t), "demo.sgf");
  const demo = await serve(t, ["demo", "--speed", 25, "-o", saved]);
  const { page, look } = await openPage(t, { viewport: { width: 1280, height: 620 } });
  await page.goto(demo.address.href);

  await page.waitForFunction(
    () => [...document.querySelectorAll("figure img")].map((image) => image.naturalWidth).join() === "640,320",
  );
  await page.getByText(/Game 1 · [34]\d moves/).waitFor();
  await look("demo");
  const status = await page.getByText(/Game 1 · \d+ moves · [BW]\+/).textContent({ timeout });
  const [, moves, result] = /(\d+) moves · (\S+)/.exec(status);

  assert.equal(await demo.stop("SIGINT"), 0);
  assert.ok(readFileSync(saved, "utf8").includes(`RE[${result}]`));
  assert.equal(JSON.parse(execFileSync(program, ["check", saved, "--json"])).moves, Number(moves));
  await page.getByText("The connection is lost").waitFor();
});
