// What the camera sees, beside what the display shows.

import { follow, loadPicture } from "./api.js";
import { fill, html, say } from "./dom.js";
import { counted } from "./go.js";

const FRAME_MS = 100;

/**
 * @param {Element} main
 * @returns {Promise<never>}
 */
export async function cameraPage(main) {
  const camera = html("img", { alt: "What the camera sees" });
  const display = html("img", { alt: "What the display shows" });
  const caption = html("figcaption");
  const progress = html("p", { className: "progress" });
  const figures = [
    html("figure", {}, camera, caption),
    html("figure", {}, display, html("figcaption", {}, "The display")),
  ];
  fill(
    main,
    html("h1", { className: "unseen" }, "Camera"),
    html("div", { className: "pair wide" }, ...figures),
    progress,
  );

  follow((/** @type {import("./types.js").Table} */ table) => {
    say(progress, `Game ${table.id}: ${counted(table.moves, "move")}${table.result ? `, ${table.result}` : ""}`);
  });
  for (;;) {
    if (!document.hidden) {
      const [seen] = await Promise.allSettled([
        loadPicture(camera, "/api/camera.jpg"),
        loadPicture(display, "/api/display.png"),
      ]);
      say(caption, seen.status === "fulfilled" ? "The camera. Keep all four corners in view." : "There is no picture.");
    }
    await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
  }
}
