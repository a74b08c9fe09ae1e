// Turns the catalogues beside it into the one JSON file that is compiled into the program: node compile.js OUTPUT

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

import PO from "pofile";

/**
 * The numbers of the values that a text shows. A stray brace, or a mix of `{}` and `{0}`, gives -1.
 * @param {string} text
 * @returns {number[]}
 */
function valuesIn(text) {
  const places = [...text.matchAll(/\{(\d?)\}|[{}]/g)].map(([, number]) => number);
  if (places.every((number) => number === "")) return places.map((_, index) => index);
  return places.map((number) => (number ? Number(number) : -1));
}

/**
 * The forms of each message that is translated, by its English. A wrong place for a value fails the build.
 * @param {string} file
 * @returns {Record<string, string[]>}
 */
function wordsIn(file) {
  const { items } = PO.parse(readFileSync(new URL(file, import.meta.url), "utf8"));
  const done = items.filter((item) => !item.obsolete && !item.flags.fuzzy && item.msgstr.every(Boolean));
  for (const { msgid, msgid_plural: many, msgstr } of done) {
    const given = [...valuesIn(msgid), ...valuesIn(many ?? "")];
    const needed = valuesIn(many ?? msgid);
    const shown = msgstr.flatMap(valuesIn);
    if (!shown.every((value) => given.includes(value)) || !needed.every((value) => shown.includes(value))) {
      throw new Error(`${file}: the translation of "${msgid}" must have the same {} as the English`);
    }
  }
  return Object.fromEntries(done.map((item) => [item.msgid, item.msgstr]));
}

const files = readdirSync(new URL(".", import.meta.url)).filter((file) => file.endsWith(".po"));
const catalogues = Object.fromEntries(files.map((file) => [basename(file, ".po"), wordsIn(file)]));
writeFileSync(process.argv[2], JSON.stringify(catalogues));
