// What a player with the key can do at each moment of a game.

import { COLOUR_NAMES, COLOURS, other } from "./go.js";

/** @import { Command, Table } from "./types.js" */

/** @typedef {{label: string, command: Command, urgent?: boolean, question?: string}} Action */

/**
 * @param {Table} table
 * @returns {Action[]}
 */
function answersToPrompt({ prompt, turn }) {
  const colour = prompt.colour ?? turn;
  switch (prompt.kind) {
    case "illegal":
    case "restore":
      return [{ label: "Let it stand", command: { command: "let-stand" } }];
    case "cycle":
      return [{ label: "No result", command: { command: "accept" } }];
    case "program":
      return [{ label: "Ask again", command: { command: "ask-again" } }];
    case "flag":
      return [
        { label: "Add a minute", command: { command: "adjust-clock", colour, seconds: 60 } },
        { label: "Lost on time", command: { command: "set-result", result: `${other(colour)}+T` } },
      ];
    case "who-won":
      return COLOURS.map((winner) => ({
        label: `${COLOUR_NAMES[winner]} won`,
        command: { command: "resign", colour: other(winner) },
      }));
    default:
      return [];
  }
}

/**
 * @param {Table} table
 * @returns {Action[]}
 */
function usualActions({ phase, clock, count }) {
  const undo = { label: "Undo", command: { command: "undo" } };
  const accept = { label: "Accept the count", command: { command: "accept" }, urgent: true };
  const newGame = { label: "New game", command: { command: "new-game" } };
  switch (phase) {
    case "starting":
      return [{ label: "Choose colours", command: { command: "pair" } }];
    case "playing":
      return [
        { label: "Pass", command: { command: "pass" } },
        undo,
        ...(clock?.paused ? [{ label: "Start the clock", command: { command: "resume-clock" }, urgent: true }] : []),
        ...(clock && !clock.paused ? [{ label: "Pause the clock", command: { command: "pause-clock" } }] : []),
        ...COLOURS.map((colour) => ({
          label: `${COLOUR_NAMES[colour]} resigns`,
          command: { command: "resign", colour },
          question: `Does ${COLOUR_NAMES[colour]} resign?`,
        })),
        { ...newGame, question: "Save this game as it is, and start another?" },
      ];
    case "marking":
      return [accept, { label: "Play on", command: { command: "resume" } }];
    case "counting":
      return count ? [accept, newGame] : [newGame];
    case "finished":
      return [newGame, undo];
    default:
      return [];
  }
}

/**
 * @param {Table} table
 * @returns {Action[]}
 */
export function actionsFor(table) {
  return [...answersToPrompt(table).map((action) => ({ ...action, urgent: true })), ...usualActions(table)];
}
