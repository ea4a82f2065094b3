import { expect, test } from 'vitest';
import { vocabulary } from '../../../src/games/kouriku/vocabulary.js';
import { readElement } from '../../../src/graph/vocabulary.js';
import { VOCABULARIES } from '../../../src/pipeline/generators/generator.js';
import { faults } from '../../language/helpers.js';

const TILES = `kouriku 1
PlayTile GUST_LEFT {
  Moving: W
}
PlayTile GUST_RIGHT {
  Moving: E
}
PlayTile DRAUGHT {
  Moving: N
}`;
const files = {
  mine: TILES,
  bad: 'kouriku 1\nWallTile MUD {\n  StopTyp: sticky\n}',
  pieces: '@tiles "mine"\ngust { element GUST_LEFT }',
};

test.each([
  ['ARROW_EAST', 'x', 'ARROW_WEST'],
  ['ARROW_EAST', 'y', 'ARROW_EAST'],
  ['hero+arrow_north', 'y', 'HERO+ARROW_SOUTH'],
  ['HERO+SNOW', 'x', 'HERO'],
  ['NONE', 'x', 'NONE'],
  ['GUST_LEFT', 'x', 'GUST_RIGHT'],
  ['DRAUGHT', 'y', 'DRAUGHT'],
] as const)('%s in a mirror of %s is %s', (name, axis, image) => {
  const mine = vocabulary.withTiles({ name: 'mine', text: TILES });
  expect(mine.nameOf(mine.traits.mirrored(Number(readElement(name, mine)), axis))).toBe(image);
});

test.each([
  ['start { element HERO+STICKY }', []],
  ['@tiles "mine"\nstart { element GUST_LEFT }', []],
  ['@import "pieces"\n@tiles "mine"\nstart { element DRAUGHT }', []],
  ['start { element DRAUGHT }', ['2:17 «DRAUGHT» unknown element DRAUGHT']],
  ['@tiles "mine"\nstart { element DRAUGT }', ['3:17 «DRAUGT» unknown element DRAUGT (did you mean DRAUGHT?)']],
  [
    '@tiles "lost"\nstart { element MUD }',
    ['2:8 «"lost"» cannot find the file "lost" (give its whole name, from the folder of this file: "./mine.tiles")'],
  ],
  ['@tiles "bad"\nstart { element MUD }', ['3:3 «StopTyp» unknown property StopTyp (did you mean StopType?)']],
  [
    'start { element STICKY+HERO }',
    ['2:17 «STICKY+HERO» STICKY cannot lie on HERO (the uppermost comes first, and a WallTile lies under all others)'],
  ],
  [
    'start { element HERO+BLOCK }',
    ['2:17 «HERO+BLOCK» HERO cannot lie on BLOCK (a cell holds one tile that is InTheWay)'],
  ],
  ['@cave { Inactive=rde\n}\nstart { }', ['2:18 «rde» expected colours for Inactive, found rde (did you mean red?)']],
  ['@cave { Crystals=7 }\nstart { }', ['2:18 «7» expected a whole number from 0 to 6 for Crystals, found 7']],
  ['@cave { Tidy=1 }\nstart { }', ['2:14 «1» expected true or false for Tidy, found 1']],
  ['@require { needs GAET }\nstart { }', ['2:18 «GAET» unknown element GAET (did you mean GATE?)']],
])('%s', (text, expected) => {
  expect(faults(`@game kouriku\n${text}`, { vocabularies: VOCABULARIES, files })).toEqual(expected);
});

test('other games refuse @tiles', () => {
  expect(faults('@tiles "mine"\nstart { }', { files })).toEqual([
    '1:1 «@tiles» boulderdash has no tiles but its own (remove this line, or name the right @game)',
  ]);
});
