import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packLevel } from '../../../../src/games/chips/formats/entry.js';
import { tws } from '../../../../src/games/chips/formats/tws.js';
import { readRecords } from '../../../../src/games/chips/formats/tws-records.js';
import { chips } from '../../../../src/games/chips/game.js';
import { Input, type Level } from '../../../../src/games/chips/level.js';
import { writeEntries } from '../../../../src/games/writing.js';
import { convertSets } from '../../../../src/pipeline/files/convert.js';
import { corridor, hex, setOf, twsOf, walk } from './corridor.js';

const HEADER = '35339b99 01 0000 00';
const name = 'a.tws';
const attach = (bytes: Uint8Array, ...caves: Level[]) => tws.solutions?.attach(setOf(caves), { name, bytes });
const solutionsIn = (bytes: Uint8Array) => readRecords({ name, bytes }).records.map(({ solution }) => solution);
const withMoves = (moves: string) =>
  hex(`${HEADER} ${(16 + hex(moves).length).toString(16)}000000 0100 41424344 00 00 00000000 10000000 ${moves}`);

test.each([
  ['0d 6d 6d 6d', '0:8 4:8 8:8 12:8'],
  ['e4', '3:2 7:4 11:8'],
  ['1e 01', '8:12'],
  ['07 00 01 00', '2048:2'],
  ['07 00 01 f0', '2048:2'],
  ['73 40', '1:3'],
  ['97 82 00', '2:20'],
  ['1f 01 00 00 01', '262144:8'],
])('the bytes %s are the moves %s', (bytes, moves) => {
  const [solution] = solutionsIn(withMoves(bytes));
  expect(solution?.moves.map(({ tick, input }) => `${tick}:${input}`).join(' ')).toBe(moves);
});

test('any solution survives', () => {
  const gap = fc.oneof(fc.constant(3), fc.nat(9), fc.nat(3000), fc.nat(200_000));
  const input = fc.oneof(fc.constantFrom(1, 2, 4, 8), fc.nat(15), fc.nat(511));
  const luck = fc.record({ seed: fc.nat(), stepping: fc.nat(7), randomForce: fc.nat(3), ticks: fc.nat() });
  const property = fc.property(luck, fc.array(fc.tuple(gap, input), { minLength: 1, maxLength: 40 }), (rest, items) => {
    let tick = -1;
    const moves = items.map(([gap, input]) => {
      tick += gap + 1;
      return { tick, input };
    });
    expect(solutionsIn(twsOf(corridor({ solution: { ...rest, moves } })))).toEqual([{ ...rest, moves }]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("padding, the set's name and a bare password are passed over", () => {
  const others = hex(`00000000 12000000 ${'00'.repeat(16)} 6100 06000000 0100 41424344`);
  const bytes = Uint8Array.of(...withMoves('0d6d6d6d'), ...others);
  expect(attach(bytes, corridor())).toEqual({ set: setOf([corridor({ solution: walk() })]), warnings: [] });
});

test.each([
  [{ password: 'WXYZ' }, 'a.tws has solutions whose password belongs to no level, or to several: 1 (ABCD)'],
  [
    { ruleset: 'ms' as const },
    'a.tws is not used: its solutions are for the Lynx rules, and the set is for the MS rules',
  ],
])('a solution does not go to a level with %o', (more, message) => {
  const level = corridor(more);
  expect(attach(withMoves('0d'), level)).toMatchObject({ warnings: [{ message }] });
  expect(attach(withMoves('0d'), level)?.set.caves).toEqual([level]);
});

test.each([
  [withMoves('0d6d').slice(0, -1), 'level 1, byte 12: the record is cut off: the file ends at byte 29'],
  [withMoves('0d0e'), 'level 1, byte 30: a move is cut off: the record ends at byte 30'],
  [withMoves('0d').with(4, 3), 'byte 4: the ruleset is neither 1 (Lynx) nor 2 (MS)'],
])('a broken file gives the level and the offset (%#)', (bytes, message) => {
  expect(() => solutionsIn(bytes)).toThrow(`a.tws: ${message}`);
});

test('a solution follows its level to a new number when sets are joined', () => {
  const sources = [corridor({ password: 'WXYZ' }), corridor({ solution: walk() })].map((level) => ({
    path: '',
    game: chips,
    set: setOf([level]),
  }));
  const { header, entries } = convertSets(sources, tws);
  const { records } = readRecords({ name, bytes: writeEntries(tws, header, entries).bytes });
  expect(records).toEqual([{ number: 2, password: 'ABCD', solution: walk() }]);
});

test.each([
  ['its new number', [{ number: 5 }], [{}], [walk()]],
  ['swapped numbers', [{ number: 2 }, { password: 'WXYZ' }], [{}, { number: 2, password: 'WXYZ' }], [walk(), walk(1)]],
  ['no level, if two have the password', [{ number: 5 }, { number: 6 }], [{}], [undefined, undefined]],
  ['its number, if two have the password', [{}, { number: 2 }], [{ number: 2 }], [undefined, walk()]],
  ['its own level before a moved one', [{}], [{}, { number: 2 }], [walk()]],
])('a solution goes to %s', (_, now, before, solutions) => {
  const bytes = twsOf(...before.map((it, wait) => corridor({ ...it, solution: walk(wait) })));
  expect(attach(bytes, ...now.map(corridor))?.set.caves.map(({ solution }) => solution)).toEqual(solutions);
});

const losing = walk(0, Input.South);

test.each([
  ['a faster one stays', walk(9), { solution: walk(2) }, walk(2), true],
  ['a slower one goes', walk(2), { solution: walk(9) }, walk(2), true],
  ['one stays where we have none', undefined, { solution: walk(9) }, walk(9), true],
  ['one that wins beats ours that loses', losing, { solution: walk(9) }, walk(9), true],
  ['one that loses may be for another level', walk(9), { solution: losing }, walk(9), false],
  ['one under an old number is still ours', walk(9), { solution: walk(), number: 2 }, walk(), true],
  ['one of another level is not ours to drop', walk(9), { solution: walk(), password: 'WXYZ' }, walk(9), false],
  ['nor is one for other rules', walk(9), { solution: walk(), ruleset: 'ms' as const }, walk(9), false],
])('of the solutions in the file, %s', (_, solution, theirs, kept, keepsAll) => {
  const [header, entries] = [{ ruleset: 'lynx' as const }, [packLevel(corridor({ solution }))]];
  const existing = { name, bytes: twsOf(corridor(theirs)) };
  expect(solutionsIn(writeEntries(tws, header, entries, { name, existing }).bytes)).toEqual([kept]);
  expect(tws.solutions?.keepsAll(header, entries, existing)).toBe(keepsAll);
});

test.each([
  [[{ number: 0 }], 'level 0: its solution is not kept, as Tile World has no level 0'],
  [[{}, { title: 'Twin' }], 'level 1: its solution is not kept, as another level has the same number and password'],
])('no solution is written that Tile World would not find: %j', (levels, loss) => {
  const { bytes, losses } = tws.write(setOf(levels.map((it) => corridor({ ...it, solution: walk() }))));
  expect([bytes.length, losses]).toEqual([0, [loss]]);
});
