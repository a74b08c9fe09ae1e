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
 * @property {number} handicap
 * @property {string} black
 * @property {string} white
 * @property {string} black_rank
 * @property {string} white_rank
 * @property {string} event
 * @property {string} round
 * @property {number} black_seat
 */

/**
 * What a table and a hall both tell of a live game.
 * @typedef {Terms & {id: string, revision: number, phase: string, size: number, moves: number, rows: string[],
 *   turn: Colour, prisoners: PerColour<number>, last?: string, result?: string, clock?: Clock}} LiveGame
 */

/** @typedef {{kind: string, points?: string[], colour?: Colour, want?: Record<string, string>}} Prompt */

/**
 * @typedef {object} Count
 * @property {string[]} dead
 * @property {PerColour<string[]>} territory
 * @property {({item: string} & PerColour<number>)[]} items
 * @property {PerColour<number>} total
 */

/**
 * @typedef {LiveGame & {prompt: Prompt, message: {tone: string, headline: string, detail: string}, mode: string,
 *   count?: Count, lead?: number, warning?: string, locked: boolean, to_check: number, handicap_spots: string[],
 *   unsure: string[], in_atari: string[], actions: Action[]}} Table
 */

/** @typedef {LiveGame & {table: string, online: boolean, removed?: boolean}} HallTable */

/**
 * @typedef {{id: string, date: string | null, size: number, moves: number, result: string | null, black: string,
 *   white: string, table?: string}} Summary
 */

/** @typedef {{colour: Colour, point: string, captures: string[], comment?: string, to_check?: boolean}} Step */

/**
 * @typedef {Summary & Terms & {setup: PerColour<string[]>, line: Step[], variations: {after: number, line: Step[]}[],
 *   territory: PerColour<string[]>}} Game
 */

/** @typedef {{label: string, command: Command, urgent: boolean, question?: string}} Action */

/** @typedef {{command: string} & Record<string, unknown>} Command */

export {};
