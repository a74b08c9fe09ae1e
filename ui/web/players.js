import { html, say } from "./dom.js";
import { COLOUR_NAMES, COLOURS, counted, playerName } from "./go.js";

/** @import { Clock, Colour, PerColour, Terms } from "./types.js" */

/**
 * A side of the clock, some time after the server read it.
 * @param {Clock} clock
 * @param {Colour} colour
 * @param {number} elapsed Seconds.
 * @returns {string}
 */
export function clockFace(clock, colour, elapsed) {
  let { seconds, count } = clock[colour];
  if (clock.running === colour && seconds > 0) {
    seconds -= elapsed;
    if (seconds <= 0 && count === 0 && clock.count > 0) [seconds, count] = [seconds + clock.period, clock.count];
    for (; seconds <= 0 && count > 1 && clock.kind === "byo-yomi"; count--) seconds += clock.period;
  }
  if (seconds <= 0) return "0:00";
  const time = new Date(1000 * Math.ceil(seconds))
    .toISOString()
    .slice(11, 19)
    .replace(/^0(0:0?)?/, "");
  return count > 0 ? `${time} ${clock.kind === "byo-yomi" ? "×" : "/"}${count}` : time;
}

/** The two players, with their prisoners and clocks. */
export class Players {
  #sides = COLOURS.map((colour) => {
    const name = html("bdi", { className: "name" });
    const facts = html("span", { className: "facts" });
    const time = html("span", { className: "time", role: "timer" });
    const stone = html("span", { className: `chip ${colour}`, role: "img", ariaLabel: COLOUR_NAMES[colour] });
    return { colour, name, facts, time, box: html("div", { className: "player" }, stone, name, facts, time) };
  });

  /** @type {Clock | undefined} */
  #clock;
  #readAt = 0;

  element = html("div", { className: "players" }, ...this.#sides.map((side) => side.box));

  /**
   * @param {Terms & {prisoners?: PerColour<number>, clock?: Clock}} game
   * @param {Colour} [turn]
   * @returns {void}
   */
  show(game, turn) {
    for (const { colour, name, facts, box } of this.#sides) {
      const rank = colour === "B" ? game.black_rank : game.white_rank;
      say(name, playerName(game, colour));
      say(facts, [rank, game.prisoners && counted(game.prisoners[colour], "prisoner")].filter(Boolean).join(" · "));
      box.classList.toggle("to-play", colour === turn);
    }
    this.#clock = game.clock;
    this.#readAt = performance.now();
    this.tick();
  }

  /**
   * Moves the clocks on.
   * @returns {void}
   */
  tick() {
    for (const { colour, time } of this.#sides) {
      say(time, this.#clock ? clockFace(this.#clock, colour, (performance.now() - this.#readAt) / 1000) : "");
      time.classList.toggle("fallen", time.textContent === "0:00");
    }
  }
}
