// The shapes of what a hall sends its director. docs/api.md describes each field.

/** @import { Summary } from "../types.js" */

/**
 * @typedef {{id: string, table: string, black: string, black_rank: string, white: string, white_rank: string,
 *   handicap: number, komi: number, time: string, result: string | null, is_entered: boolean, defies_record: boolean,
 *   status: string,
 *   needs_director: boolean, doubts: string[], game?: Summary, stray?: Summary}} Fixture
 */

/**
 * @typedef {{event: string, rules: string, komi: number, komi_is_usual: boolean, time: string, rounds: Round[],
 *   round: number, sent_round: number, is_sent: boolean, has_open_gotha: boolean, warnings: string[],
 *   games: Fixture[]}} Sheet
 */

/** @typedef {{number: number, missing: number, in_doubt: number}} Round */

/** @typedef {{table: string, address: string | null, failure: string | null}} Relay */

export {};
