// The shapes of what the server sends. docs/api.md describes each field.

/** @typedef {"B" | "W"} Colour */

/**
 * @template T
 * @typedef {{B: T, W: T}} PerColour
 */

/** @typedef {{seconds: number, count: number}} TimeLeft */

/**
 * @typedef {object} Clock
 * @property {string} kind
 * @property {number} period
 * @property {number} count
 * @property {boolean} paused
 * @property {Colour} [running]
 * @property {TimeLeft} B
 * @property {TimeLeft} W
 */

/**
 * @typedef {object} Terms
 * @property {string} rules
 * @property {number} komi
 * @property {boolean} komi_is_usual
 * @property {number} handicap
 * @property {string} black
 * @property {string} white
 * @property {string} black_rank
 * @property {string} white_rank
 * @property {string} event
 * @property {string} round
 * @property {string} time
 * @property {Colour | ""} opponent
 * @property {boolean} first_capture
 * @property {number} captures
 * @property {number} black_seat
 */

/** @typedef {{size: number, black_seat: number}} Frame All that it takes to place and name a game's points. */

/**
 * What a table and a hall both tell of a live game. The page adds `readAt`, the time at which it came.
 * @typedef {Terms & {id: string, revision: number, phase: string, size: number, moves: number, rows: string[],
 *   turn: Colour, prisoners: PerColour<number>, last?: string, result?: string, won_by_capture?: boolean,
 *   clock?: Clock, readAt: number}} LiveGame
 */

/** @typedef {{kind: string, points?: string[], colour?: Colour, want?: Record<string, string>}} Prompt */

/**
 * @typedef {object} Count
 * @property {string} result
 * @property {string[]} dead
 * @property {string[]} false_eyes
 * @property {string[]} seki
 * @property {PerColour<string[]>} territory
 * @property {({item: string} & PerColour<number>)[]} items
 * @property {PerColour<number>} total
 */

/**
 * @typedef {LiveGame & {prompt: Prompt, message: {tone: string, headline: string, detail: string}, mode: string,
 *   count?: Count, lead?: number, warning?: string, locked: boolean, to_check: number, handicap_spots: string[],
 *   unsure: string[], in_atari: string[], out_of_view: string[], actions: Action[], changes: number,
 *   cleared: boolean, deleted: boolean, sound: boolean, other_tables?: number, role?: string, withheld?: boolean,
 *   next: Terms, lesson?: Lesson}} Table
 */

/**
 * @typedef {{title: string, text: string, stage: string, to_place: PerColour<string[]>, liberties: string[],
 *   moves: number, last?: string, guesses?: number, guessed?: number}} Lesson
 */

/** @typedef {LiveGame & {table: string, online: boolean, path?: string, cleared?: boolean, removed?: boolean, shares_name?: boolean,
 *   withheld?: boolean}} HallTable */

/**
 * @typedef {{id: string, date: string | null, size: number, moves: number, result: string | null, black: string,
 *   white: string, table?: string, won_by_capture?: boolean}} Summary
 */

/**
 * @typedef {{colour: Colour, point: string, captures: string[], prisoners: PerColour<number>, play?: number,
 *   comment?: string, inferred?: boolean, to_check?: boolean}} Step
 */

/**
 * @typedef {Summary & Terms & {setup: PerColour<string[]>, line: Step[], variations: {after: number, line: Step[]}[],
 *   prisoners: PerColour<number>, count?: Count, deleted: boolean, history: {kind: string, text: string, by: string}[],
 *   countable: boolean, lacks_variations?: boolean, undo?: Reversal, redo?: Reversal}} Game
 */

/** @typedef {{text: string, ends: boolean}} Reversal */

/**
 * @typedef {{label: string, command: Command, urgent: boolean, rare: boolean, question?: string,
 *   consequence?: string, ask?: string, answers?: {label: string, command: Command}[]}} Action
 */

/** @typedef {{command: string} & Record<string, unknown>} Command */

/**
 * @typedef {object} Field
 * @property {string} name As in the API.
 * @property {string} label
 * @property {"text" | "number" | "checkbox" | "date" | "search"} [type]
 * @property {[string | number, string][]} [choices] Each value, with its label.
 * @property {string} [example] Beside choices, it means that others can be typed.
 * @property {Record<string, [even: number, handicap: number]>} [usual] The komi under each set of rules.
 * @property {boolean} [lockable] Whether the organiser's lock covers it.
 */

/** @typedef {Record<"record" | "play" | "table" | "outcome", Field[]>} Forms */

/** @typedef {Record<string, string | boolean>} Typed What people have put into fields, by name. */

export {};
