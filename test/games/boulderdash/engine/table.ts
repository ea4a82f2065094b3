import { expect, test } from 'vitest';
import { startPlay, step } from '../../../../src/games/boulderdash/engine/engine.js';
import type { State } from '../../../../src/games/boulderdash/engine/state.js';
import { parseMoves } from '../../../../src/games/boulderdash/moves.js';
import { type Legend, rowsOf, smallStart, walledIn } from '../small-caves.js';

interface Extras {
  /** Attribute lines, joined by `|`. */
  readonly given?: string;
  readonly state?: Partial<State>;
  /** Leaves out the ring of steel. */
  readonly open?: boolean;
}

/** The rows of a map are joined by `|`. */
type Row = readonly [behaviour: string, before: string, moves: string, after: string, extras?: Extras];

/** A test for each row. Unless a row says otherwise, its cave is walled in and hatches at the end of frame 1. */
export function testTable(legend: Legend, rows: readonly Row[]) {
  test.for(rows)('%s', ([, before, moves, after, { given, state: expected = {}, open } = {}]) => {
    const mapOf = (text: string) => (open ? text.split('|') : walledIn(text.split('|')));
    const start = smallStart(mapOf(before), ['HatchingDelay=1', ...(given?.split('|') ?? [])], legend);
    const state = startPlay(start);
    for (const input of parseMoves(moves)) step(state, input);
    expect(rowsOf({ ...start.grid, cells: state.cells }, legend)).toEqual(mapOf(after));
    const fields = Object.keys(expected) as (keyof State)[];
    expect(Object.fromEntries(fields.map((field) => [field, state[field]]))).toEqual(expected);
  });
}
