import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STANDARD_TILES } from '../../../../src/games/kouriku/formats/standard.js';
import type { Level } from '../../../../src/games/kouriku/level.js';
import { mapRows } from '../../../../src/games/kouriku/map-codes.js';
import {
  ALIGNMENTS,
  COLLECT_ROLES,
  DIR_TYPES,
  DIRECTIONS,
  STOP_TYPES,
  type Tile,
} from '../../../../src/games/kouriku/tile.js';
import { levelsIn, read, written } from './files.js';

const oneOf = fc.constantFrom;
const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 2 });
const text = fc.string({ unit: oneOf(...'a é"\\\n\r\t\0{}/:😀\u2028\ufeff', '\ud800', 'Level {'), maxLength: 8 });
const COLOURS = ['red', 'pink', 'map'];
const flag = fc.boolean();

const sprite = maybe(
  oneOf(
    { art: ['a.', '#a'], palette: { a: 0x00ff01, '#': 0 } },
    { art: ['1a1'], palette: { 1: 0xffffff, a: 0x00ff01 } },
    { art: ['.'], palette: {} },
  ),
);
const common = {
  name: oneOf('HERO', 'WALL', 'ROCK', 'LIKE', 'MAP', 'LEVEL', 'T_2'),
  character: maybe(oneOf(...'@#a=+\\é😀')),
  description: maybe(text.filter((it) => it !== '')),
  colour: maybe(oneOf(...COLOURS)),
  switches: fc.subarray(COLOURS),
  ...{ sprite, inactiveSprite: sprite, openSprite: sprite },
};
const tile: fc.Arbitrary<Tile> = fc.oneof(
  oneOf(...STANDARD_TILES),
  fc.record({ ...common, sort: oneOf('wall' as const), stopType: oneOf(...STOP_TYPES) }),
  fc.record({
    ...common,
    ...{ liveable: flag, moveable: flag, givesDirections: flag, forceDirections: flag },
    ...{ murderer: flag, suicidal: flag, important: flag, inTheWay: flag },
    sort: oneOf('play' as const),
    moving: oneOf('stop' as const, 'push' as const, ...DIRECTIONS),
    pointAt: maybe(oneOf(...DIRECTIONS)),
    alignment: oneOf(...ALIGNMENTS),
    collect: oneOf(...COLLECT_ROLES),
    dirType: oneOf(...DIR_TYPES),
    movement: fc.subarray([...DIRECTIONS]),
  }),
);

const level: fc.Arbitrary<Level> = fc
  .tuple(fc.uniqueArray(tile, { selector: ({ name }) => name, minLength: 1, maxLength: 5 }), oneOf(1, 4), oneOf(1, 3))
  .chain(([tiles, width, height]) =>
    fc
      .record({
        ...{ name: text, author: text, remark: text },
        cells: fc.array(fc.array(fc.nat(tiles.length - 1), { maxLength: 2 }), {
          minLength: width * height,
          maxLength: width * height,
        }),
        solution: maybe(fc.string({ unit: oneOf(...DIRECTIONS) })),
        place: maybe(fc.record({ x: fc.nat(100), y: fc.nat(400).map((quarters) => quarters / 4) })),
        inactive: fc.subarray(COLOURS),
      })
      .map((facts) => {
        const used = facts.cells.flat().map((at) => tiles[at].colour);
        return { ...facts, tiles, width, height, inactive: facts.inactive.filter((colour) => used.includes(colour)) };
      }),
  );

/** The order of a level's tiles means nothing. */
const meaningOf = ({ tiles, cells, ...rest }: Level) => ({
  ...rest,
  cells: cells.map((stack) => stack.map((at) => tiles[at])),
});

test('any world is read back as it was, and written again as the same bytes', () => {
  fc.assert(
    fc.property(text, fc.array(level, { maxLength: 4 }), (name, levels) => {
      const file = written(levels, name);
      const { header, caves } = read(file).set;
      expect(header.name).toBe(name);
      expect(caves.map(meaningOf)).toEqual(levels.map(meaningOf));
      expect(written(caves, name)).toBe(file);
    }),
    { seed: 8, numRuns: 300 },
  );
});

test('a definition is shared if all levels agree on it, and holds only what differs', () => {
  const [first] = levelsIn('PlayTile HERO { Important: no } WallTile WALL { StopType: hole } Map { @#E }');
  const [second] = levelsIn('PlayTile HERO { Important: no } Legend { z = HERO+STICKY } Map { z#E } Solution: e');
  expect(written([first, second])).toBe(`kouriku 1
World: "W"

PlayTile HERO {
  Important: no
}

Level {
  Name: "Level 1"
  WallTile WALL {
    StopType: hole
  }
  Map {
    @#E
  }
}

Level {
  Name: "Level 1"
  Legend {
    H = HERO+STICKY
  }
  Map {
    H#E
  }
  Solution: E
}
`);
});

test('joined levels may have more tiles than a file can share', () => {
  const levels = Array.from({ length: 300 }, (_, at) => levelsIn(`WallTile T${at} { Character: t } Map { @tE }`)[0]);
  expect(read(written(levels)).set.caves).toEqual(levels);
});

test('a largest level whose cells all differ keeps them apart', () => {
  const cells = Array.from({ length: 64 * 64 }, (_, cell) => [cell >> 8, (cell >> 4) & 15, cell & 15]);
  const large = { ...levelsIn('Map { @E }')[0], width: 64, height: 64, tiles: STANDARD_TILES, cells };
  expect(new Set(mapRows(large).join('')).size).toBe(cells.length);
  expect(read(written([large])).set.caves[0].cells).toEqual(cells);
});
