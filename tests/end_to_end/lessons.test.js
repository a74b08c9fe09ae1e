// Lessons that are started on a phone, and done on the board.

import assert from "node:assert/strict";
import { test } from "node:test";

import { phoneAt } from "./browser.js";
import { puppetTable, timeout, until } from "./support.js";

/** Black ataris from above, White runs along the edge, and Black takes both. */
const problem = "(;SZ[9]AB[bi][dh]AW[ci](;B[ch];W[di];B[ei]C[Correct])(;B[di];W[ch]))";

test("a first lesson and an imported problem are laid out and solved", { timeout }, async (t) => {
  const table = await puppetTable(t);
  await table.play("Bcc");
  const { page, tap, agree, see, look } = await phoneAt(t, table);
  const lay = (stones) => table.child.stdin.write(`lay ${stones}\n`);
  const reach = (stage) => table.reach((now) => now.lesson?.stage === stage, stage);
  const draws = (kind, expected) => {
    const drawn = () => page.locator(kind).evaluateAll((all) => all.map((disc) => disc.dataset.point));
    return until(async () => (await drawn()).sort().join(" ") === expected, `${kind} at ${expected}`);
  };

  await tap("Lessons");
  const start = page.getByRole("listitem", { name: "Capturing", exact: true }).getByRole("button");
  await start.tap({ trial: true });
  await look("lessons");
  await start.tap();
  await agree("Start the lesson");
  await draws(".stone.faint", "bg cf cg dg");
  await look("lesson-set-up");
  assert.doesNotMatch(await page.locator("main").textContent(), /Game \d|prisoner|names|Mend/);
  lay("Bbg Bcf Bdg Wcg");
  await reach("play");
  lay("Bbg Bcf Bdg Bch");
  await see("A captured stone comes off at once");
  await draws(".liberty", "bh cg ci dh");
  await look("lesson-done");
  assert.equal(await table.line(), "Bcc");

  await page.goto(`${table.address}import`);
  await page.locator("[type=file]").setInputFiles({ name: "edge.sgf", mimeType: "", buffer: Buffer.from(problem) });
  await see("Before the first move");
  await look("lesson-offer");
  await tap("Solve it as a problem");
  await reach("set-up");
  lay("Bbi Bdh Wci");
  await reach("play");
  lay("Bbi Bdh Wci Bch");
  await draws(".stone.W.faint", "di");
  await look("lesson-answer");
  lay("Bbi Bdh Wci Bch Wdi");
  await draws(".stone.faint", "");
  lay("Bbi Bdh Bch Bei");
  await reach("done");
  await tap("End lesson");
  await page.locator(".players").waitFor();
});
