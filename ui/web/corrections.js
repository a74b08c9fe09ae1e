// Mending the record of the game on the table, with the camera's picture of each move beside it.

import { json, loadPicture, send } from "./api.js";
import { Board } from "./board.js";
import { button, card, fill, html, labelled, say, svg, toast } from "./dom.js";
import { COLOUR_NAMES, COLOURS, label, other, placeOf, stonesAfter } from "./go.js";

/** @import { Command, Game, Table } from "./types.js" */

export class Corrections {
  /** @type {Game | undefined} */
  #game;
  #revision = 0;
  #target = "";
  #pictured = "";
  #isPinned = false;

  #board = new Board();
  #choice = html("select");
  #partner = html("input", { type: "number", min: "1" });
  #comment = html("p", { className: "warning" });
  #hint = html("p", { className: "quiet", ariaLive: "polite" });
  #photo = html("img", { alt: "What the camera saw when this move was recorded" });
  #ring = svg("svg", { "aria-hidden": "true" });
  #still = html("div", { className: "still" }, this.#photo, this.#ring);
  #needTarget = [
    this.#button("Move it there", () => ({ command: "relocate-move", point: this.#target })),
    ...COLOURS.map((colour) =>
      this.#button(`Insert ${COLOUR_NAMES[colour]} before it`, () => ({
        command: "insert-move",
        colour,
        point: this.#target,
      })),
    ),
    this.#button("Insert the reply", () => ({
      command: "insert-move",
      colour: other(this.#step()?.colour ?? "W"),
      point: this.#target,
      number: this.#choice.selectedIndex + 2,
    })),
  ];
  #confirm = this.#button("It is right", () => ({ command: "relocate-move", point: this.#step()?.point }));

  element = card(
    "Correct a move",
    labelled("Move", this.#choice),
    this.#comment,
    html("div", { className: "pair" }, this.#board.element, this.#still),
    this.#hint,
    html(
      "div",
      { className: "buttons" },
      this.#confirm,
      ...this.#needTarget,
      this.#button("Delete it", () => ({ command: "delete-move" })),
    ),
    html(
      "div",
      { className: "fields" },
      labelled("Another move's number", this.#partner),
      this.#button("Swap the two", () => ({ command: "swap-moves", with: Number(this.#partner.value) })),
    ),
  );

  constructor() {
    this.element.hidden = true;
    this.#choice.onchange = () => this.#aimAt("");
    this.#board.onPick = (point) => this.#aimAt(point);
  }

  /**
   * @param {Table} table
   * @returns {Promise<void>}
   */
  async show(table) {
    this.element.hidden = table.moves === 0;
    if (table.moves === 0) return;
    /** @type {Game} */
    const game = await json(`/api/games/${table.id}`);
    const kept = this.#isPinned && game.id === this.#game?.id ? this.#choice.selectedIndex : -1;
    [this.#game, this.#revision] = [game, table.revision];
    const options = game.line.map(({ colour, point, to_check }, index) =>
      html(
        "option",
        {},
        `${index + 1}. ${COLOUR_NAMES[colour]} ${label(point, game.size)}${to_check ? " (check this)" : ""}`,
      ),
    );
    fill(this.#choice, ...options);
    const wanted = kept >= 0 ? kept : game.line.findIndex((step) => step.to_check);
    this.#choice.selectedIndex = wanted >= 0 && wanted < options.length ? wanted : options.length - 1;
    this.#draw();
  }

  /** @returns {import("./types.js").Step | undefined} */
  #step() {
    return this.#game?.line[this.#choice.selectedIndex];
  }

  /**
   * @param {string} point
   * @returns {void}
   */
  #aimAt(point) {
    [this.#target, this.#isPinned] = [point, true];
    this.#draw();
  }

  /**
   * @param {string} text
   * @param {() => Command} make
   * @returns {HTMLButtonElement}
   */
  #button(text, make) {
    return button(text, async () => {
      await send({ number: this.#choice.selectedIndex + 1, revision: this.#revision, ...make() });
      this.#aimAt("");
      toast("The record is corrected");
    });
  }

  /** @returns {void} */
  #draw() {
    const [game, step, number] = [this.#game, this.#step(), this.#choice.selectedIndex + 1];
    if (!game || !step) return;
    const { size } = game;
    const halos = this.#target ? [this.#target] : [];
    this.#board.show({ size, stones: stonesAfter(game, game.line.slice(0, number)), last: step.point, halos });
    say(this.#comment, step.comment ?? "");
    say(
      this.#hint,
      this.#target ? `Chosen point: ${label(this.#target, size)}` : "To move or insert a stone, touch its point.",
    );
    for (const control of this.#needTarget) control.disabled = !this.#target;
    this.#confirm.hidden = !step.to_check;

    const move = `${game.id} ${number} ${step.point}`;
    if (this.#pictured === move) return;
    this.#pictured = move;
    const [cx, cy] = placeOf(step.point || "aa");
    this.#ring.setAttribute("viewBox", `-1 -1 ${size + 1} ${size + 1}`);
    fill(this.#ring, svg("circle", { class: "halo", cx, cy, r: 0.75 }));
    loadPicture(this.#photo, `/api/moves/${number}.jpg`, () => this.#pictured === move).then(
      () => (this.#still.hidden = false),
      () => (this.#still.hidden = true),
    );
  }
}
