import fc from 'fast-check';
import { text } from '../../../../../src/games/chips/formats/text/text.js';
import { CELLS, type Level, SIDE } from '../../../../../src/games/chips/level.js';
import { Tile } from '../../../../../src/games/chips/tiles.js';

export const read = (source: string) => text.read(new TextEncoder().encode(source), 'set.txt');

/** The level of these statements, under a title. */
export const levelOf = (...lines: string[]) => read(['%%%', 'title T', ...lines].join('\n')).set.caves[0];

const MACHINERY = [Tile.BrownButton, Tile.Trap, Tile.RedButton, Tile.CloneMachine, Tile.Glider + 1, Tile.Teeth];
const upTo = (max: number) => fc.integer({ min: 0, max });
const tile = fc.oneof(fc.constantFrom(...MACHINERY), upTo(0x6f), upTo(0xfe));
const pieces = fc.constantFrom(...'ab 107"\\%#\n\té€', '  ', '%%%', 'end', ' some more words ');
const string = fc.array(pieces, { maxLength: 14 }).map((parts) => parts.join(''));

/** Levels with all that a .dat file can hold. Their lists often suit an overlay, and often do not. */
export const levels: fc.Arbitrary<Level> = fc
  .record({
    title: string,
    hint: string,
    author: string,
    password: fc.constantFrom('ABCD', 'XXXX', 'ZZZZ', 'ab1"', ''),
    seconds: upTo(0xffff),
    chips: upTo(2),
    border: fc.option(fc.tuple(tile, fc.constantFrom(0, Tile.Gravel)), { freq: 2 }),
    cells: fc.array(fc.tuple(upTo(CELLS - 1), fc.oneof(tile, upTo(1)), fc.oneof(fc.constant(0), tile)), {
      maxLength: 160,
      size: 'max',
    }),
    picks: fc.array(fc.tuple(upTo(300), upTo(2)), { maxLength: 8 }),
    stray: fc.option(fc.record({ x: upTo(255), y: upTo(255) }), { freq: 2 }),
    fields: fc.array(
      fc.record({ id: fc.constantFrom(0, 8, 8, 11, 200), data: fc.uint8Array({ minLength: 1, maxLength: 4 }) }),
      { maxLength: 3 },
    ),
  })
  .map(({ border, cells, picks, stray, ...rest }) => {
    const [top, bottom] = [new Uint8Array(CELLS), new Uint8Array(CELLS)];
    const all = Array.from({ length: CELLS }, (_, cell) => ({ x: cell % SIDE, y: Math.floor(cell / SIDE) }));
    for (const [cell, upper, lower] of cells) [top[cell], bottom[cell]] = [upper, lower];
    for (const [cell, { x, y }] of all.entries()) {
      if (border && (x % (SIDE - 1) === 0 || y % (SIDE - 1) === 0)) [top[cell], bottom[cell]] = border;
    }
    const pick = (wanted: number, index: number) => {
      const found = all.filter((_, cell) => top[cell] === wanted || bottom[cell] === wanted);
      return found[index % found.length] ?? { x: index % SIDE, y: 40 };
    };
    const wires = (button: number, machine: number) =>
      picks.map(([from, to]) => ({ from: pick(button, from), to: pick(machine, to) }));
    return {
      ...rest,
      ruleset: 'lynx',
      top,
      bottom,
      traps: wires(Tile.BrownButton, Tile.Trap),
      cloners: wires(Tile.RedButton, Tile.CloneMachine).slice(2),
      creatures: [...picks.map(([index]) => pick(Tile.Teeth, index)), ...(stray ? [stray] : [])],
    };
  });
