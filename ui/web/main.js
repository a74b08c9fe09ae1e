// Chooses the page by its address.

import { hasAccess } from "./api.js";
import { cameraPage } from "./camera.js";
import { controlPage } from "./control.js";
import { card, fill, html, part } from "./dom.js";
import { gamePage } from "./game.js";
import { libraryPage } from "./library.js";
import { livePage } from "./live.js";
import { wallPage } from "./wall.js";

const isHall = document.documentElement.dataset.role === "hall";
const [, section, id] = location.pathname.split("/");
const main = part("main");

/**
 * @param {string} title
 * @param {string} text
 * @returns {void}
 */
function explain(title, text) {
  fill(main, html("div", { className: "column" }, card(title, html("p", {}, text))));
}

/**
 * @param {boolean} canControl
 * @returns {Promise<unknown>}
 */
async function openPage(canControl) {
  if (section === "games") return id ? gamePage(main, id, canControl) : libraryPage(main);
  if (isHall) return wallPage(main);
  if (section === "") return livePage(main, canControl);
  if (!canControl)
    return explain("This needs the table's key", "On the table, press Menu, choose Phone control, and scan the code.");
  return section === "camera" ? cameraPage(main) : controlPage(main);
}

const pages = isHall
  ? { "": "Tables", games: "Games" }
  : { "": "Live", games: "Games", control: "Control", camera: "Camera" };
for (const [name, text] of Object.entries(pages)) {
  part("nav").append(html("a", { href: `/${name}`, ariaCurrent: name === section ? "page" : null }, text));
  if (name === section) document.title = `${text} · Kiroku`;
}
addEventListener("hashchange", () => location.reload());
openPage(!isHall && (await hasAccess())).catch((error) =>
  explain("This cannot be shown", `The cause: ${error.message}`),
);
