// One stored game: stepping through it, taking it home, and mending its details.

import { json } from "./api.js";
import { Board } from "./board.js";
import { button, fill, html, labelled, say } from "./dom.js";
import { Form, loadFields } from "./form.js";
import { COLOUR_NAMES, counted, label, resultInWords, stonesAfter, termsInWords, turned } from "./go.js";
import { Players } from "./players.js";

/** @import { Game, PerColour, Step } from "./types.js" */

/**
 * The game as Black saw it, so that its points are named as in the files that are downloaded.
 * @param {Game} game
 * @returns {Game}
 */
function fromBlacksSeat(game) {
  /** @type {(point: string) => string} */
  const turn = (point) => turned(point, game.size, game.black_seat);
  /** @type {(points: PerColour<string[]>) => PerColour<string[]>} */
  const both = ({ B, W }) => ({ B: B.map(turn), W: W.map(turn) });
  /** @type {(line: Step[]) => Step[]} */
  const steps = (line) => line.map((step) => ({ ...step, point: turn(step.point), captures: step.captures.map(turn) }));
  const variations = game.variations.map(({ after, line }) => ({ after, line: steps(line) }));
  return { ...game, setup: both(game.setup), territory: both(game.territory), line: steps(game.line), variations };
}

/** A board, with the controls that step through a game and its variations. */
class Viewer {
  board = new Board();
  players = new Players();

  /** @type {Game | undefined} */
  #game;
  #slider = html("input", { type: "range", min: "0", ariaLabel: "Move" });
  #branch = html("select");
  #branches = labelled("Line", this.#branch);
  #caption = html("p", { className: "progress", ariaLive: "polite" });
  #comment = html("p", { className: "warning" });
  #doubts = html("div", { className: "buttons" });

  controls = html(
    "div",
    { className: "side" },
    html(
      "div",
      { className: "stepper" },
      button("«", () => this.go(-Infinity), { ariaLabel: "First move" }),
      button("‹", () => this.go(-1), { ariaLabel: "Previous move" }),
      this.#slider,
      button("›", () => this.go(1), { ariaLabel: "Next move" }),
      button("»", () => this.go(Infinity), { ariaLabel: "Last move" }),
    ),
    this.#caption,
    this.#comment,
    this.#doubts,
    this.#branches,
  );

  constructor() {
    this.#slider.oninput = () => this.go(0);
    this.#branch.onchange = () => this.#show((this.#variation()?.after ?? Infinity) + 1);
  }

  /**
   * @param {Game} game
   * @returns {void}
   */
  open(game) {
    this.#game = fromBlacksSeat(game);
    const names = game.variations.map(
      ({ after, line }) => `Variation at move ${after + 1} (${counted(line.length, "move")})`,
    );
    fill(this.#branch, ...["As played", ...names].map((name) => html("option", {}, name)));
    this.#branches.hidden = names.length === 0;
    const doubts = game.line.flatMap((step, index) => (step.to_check ? [index + 1] : []));
    fill(this.#doubts, ...doubts.map((number) => button(`Check move ${number}`, () => this.#showPlayed(number))));
    this.#doubts.hidden = doubts.length === 0;
    this.#show(Infinity);
  }

  /**
   * @param {number} moves
   * @returns {void}
   */
  #showPlayed(moves) {
    this.#branch.selectedIndex = 0;
    this.#show(moves);
  }

  /**
   * @param {number} moves
   * @returns {void}
   */
  go(moves) {
    this.#show(Number(this.#slider.value) + moves);
  }

  /** @returns {Game["variations"][number] | undefined} */
  #variation() {
    return this.#game?.variations[this.#branch.selectedIndex - 1];
  }

  /**
   * @param {number} wanted How many moves to show.
   * @returns {void}
   */
  #show(wanted) {
    const [game, variation] = [this.#game, this.#variation()];
    if (!game) return;
    const line = variation ? [...game.line.slice(0, variation.after), ...variation.line] : game.line;
    const steps = line.slice(0, Math.max(wanted, 0));
    const last = steps.at(-1);
    const stones = stonesAfter(game, steps);
    const owned = [...game.territory.B, ...game.territory.W];
    const isCounted = !variation && steps.length === line.length && owned.length > 0;
    const count = isCounted ? { territory: game.territory, faint: owned.filter((point) => stones.has(point)) } : {};
    this.board.show({ size: game.size, stones, last: last?.point, ...count });

    const prisoners = { B: 0, W: 0 };
    for (const { colour, captures } of steps) prisoners[colour] += captures.length;
    this.players.show({ ...game, prisoners });
    Object.assign(this.#slider, { max: line.length, value: steps.length });
    const move =
      last && `Move ${steps.length} of ${line.length}: ${COLOUR_NAMES[last.colour]} ${label(last.point, game.size)}`;
    say(this.#caption, move ?? "Before the first move");
    say(this.#comment, last?.comment ?? "");
  }
}

/**
 * @param {Element} main
 * @param {string} id
 * @param {boolean} canControl
 * @returns {Promise<void>}
 */
export async function gamePage(main, id, canControl) {
  const path = `/api/games/${id}`;
  const viewer = new Viewer();
  const result = html("h1");
  const terms = html("p", { className: "quiet" });
  /** @type {(game: Game) => Game} */
  const open = (game) => {
    viewer.open(game);
    say(result, resultInWords(game.result));
    say(terms, termsInWords(game, game.date, game.table));
    return game;
  };

  const form = new Form(
    [
      ...(await loadFields()).record,
      { name: "date", label: "Date", type: "date" },
      { name: "result", label: "Result", example: "B+3.5 or W+R" },
    ],
    async (changes) => open(await json(path, "PATCH", changes)),
  );
  const remove = button("Delete this game", async () => {
    await json(path, "PATCH", { deleted: true });
    location.replace(`/games?deleted=${id}`);
  });
  const downloads = Object.entries({ sgf: "Download SGF", pdf: "PDF", svg: "SVG", png: "PNG" }).map(([type, text]) =>
    html("a", { className: type === "sgf" ? "button primary" : "button", href: `${path}.${type}` }, text),
  );
  form.show(open(await json(path)));
  const mending =
    canControl && html("details", { className: "card" }, html("summary", {}, "Mend or delete"), form.element, remove);
  const about = html(
    "div",
    { className: "side" },
    result,
    html("div", { className: "buttons" }, ...downloads),
    terms,
    mending,
  );
  fill(
    main,
    html(
      "div",
      { className: "game" },
      viewer.players.element,
      viewer.board.element,
      html("div", { className: "side" }, viewer.controls, about),
    ),
  );

  addEventListener("keydown", (event) => {
    const moves = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isTyping = event.target instanceof Element && event.target.matches("input, select");
    if (moves && !isTyping && !event.defaultPrevented) viewer.go(moves);
  });
}
