// Real Chromium, and what a finger does in it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

import { later, patience } from "./support.js";

/** What a phone's browser leaves of its screen. */
export const phone = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

const LOOKS = { light: ["light", ""], dark: ["dark", ""], large: ["light", "175%"] };

/** Whatever sticks out of the screen sideways. */
function overflowing() {
  const width = document.documentElement.clientWidth;
  const parts = [...document.querySelectorAll("header *, main *:not(svg *), footer, dialog")];
  return parts
    .filter((part) => part.getBoundingClientRect().right > width + 1)
    .map((part) => part.outerHTML.slice(0, 80));
}

/**
 * Script errors fail the test. `look` fails if the page is too wide, in light or dark or with large text, and with
 * KIROKU_SCREENS set to a folder it leaves a screenshot of each there.
 */
export async function openPage(t, options = { viewport: { width: 1280, height: 720 } }, switches = []) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...switches] });
  const page = await (await browser.newContext(options)).newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.setDefaultTimeout(1000 * patience);
  later(t, async () => {
    await browser.close();
    if (errors.length > 0) throw new Error(errors.join("\n"));
  });

  const dress = async ([colorScheme, fontSize]) => {
    await page.emulateMedia({ colorScheme });
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), fontSize);
  };
  const look = async (name) => {
    const folder = process.env.KIROKU_SCREENS;
    for (const [kind, style] of Object.entries(LOOKS)) {
      await dress(style);
      if (folder) await page.screenshot({ path: join(folder, `${name}-${kind}.png`), fullPage: true });
      assert.deepEqual(await page.evaluate(overflowing), [], `${name}, ${kind}`);
    }
    await dress(LOOKS.light);
  };
  return { page, look };
}

/** A phone that has scanned the table's code, and the ways to use it. */
export async function phoneAt(t, table, path = "", switches = []) {
  const { page, look } = await openPage(t, { ...phone, ignoreHTTPSErrors: true }, switches);
  await page.goto(`${table.address}${path}#key=a%26key`);
  await page.locator("main").waitFor({ state: "attached" });
  const named = (name) => ({ name, exact: typeof name === "string" });
  const button = (name) => page.getByRole("button", named(name)).or(page.getByRole("link", named(name)));
  const tap = (name) => button(name).tap();
  const agree = (name) => page.getByRole("dialog").getByRole("button", named(name)).tap();
  const see = (text) => page.getByText(text).first().waitFor();

  /** Two taps on one spot, whatever has come to be there by the second. */
  const twiceAt = async ({ x, y }) => {
    await page.touchscreen.tap(x, y);
    await sleep(120);
    await page.touchscreen.tap(x, y);
  };
  const tapTwice = async (name) => {
    await button(name).tap({ trial: true });
    await twiceAt(middleOf(await button(name).boundingBox()));
  };

  /** Where the large board, as it is now, draws a point that is named as on its edges: "D4". */
  const spot = async (name, size) => {
    const picture = page.getByRole("application").locator("svg");
    await picture.scrollIntoViewIfNeeded();
    const [left, top, span] = (await picture.getAttribute("viewBox")).split(" ").map(Number);
    const { x, y, width } = await picture.boundingBox();
    const pitch = width / span;
    return {
      x: x + ("ABCDEFGHJKLMNOPQRST".indexOf(name[0]) - left) * pitch,
      y: y + (size - name.slice(1) - top) * pitch,
      pitch,
    };
  };
  const touch = async (name, size = 9) => {
    const { x, y } = await spot(name, size);
    await page.touchscreen.tap(x, y);
  };
  return { page, look, button, tap, agree, see, tapTwice, twiceAt, spot, touch };
}

/** The download that a press brings. */
export async function downloadAfter(page, press) {
  const [download] = await Promise.all([page.waitForEvent("download"), press()]);
  return download;
}

export function middleOf({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Long enough for whatever a stray tap would have done to have been done. */
export function settle() {
  return sleep(1200);
}
