import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { kouriku } from '../../../../src/games/kouriku/formats/kouriku.js';
import { PROPERTIES } from '../../../../src/games/kouriku/formats/properties.js';
import { readTiles } from '../../../../src/games/kouriku/formats/read.js';
import { STANDARD_TILES } from '../../../../src/games/kouriku/formats/standard.js';
import { lossOf, playMoves, verifySolution } from '../../../../src/games/kouriku/replay.js';
import { solveLevel } from '../../../../src/games/kouriku/solver.js';
import { PLAIN_PLAY_TILE } from '../../../../src/games/kouriku/tile.js';
import { levelsIn, read } from './files.js';

const tileOf = (text: string) =>
  readTiles({ name: 'mine.tiles', text: `kouriku 1\n${text}` }, STANDARD_TILES).tiles.at(-1);
const standard = (name: string) => STANDARD_TILES.find((tile) => tile.name === name);

describe('a definition', () => {
  test('takes every property of a PlayTile, in any letter case', () => {
    const text = `playtile odd { MOVING: West, liveable: YES, Moveable: true, GivesDirections: yes, ForceDirections: yes
      PointAt: s, Color: Pink, Alignment: Enemy, Murderer: yes, Suicidal: yes, Important: yes, Collect: COLLECTMEWAIT
      DirType: Flame, Movement: south N, InTheWay: yes, Switches: red, Blue }`;
    expect(tileOf(text)).toStrictEqual({
      ...{ name: 'ODD', sort: 'play', moving: 'W', liveable: true, moveable: true, givesDirections: true },
      ...{ forceDirections: true, pointAt: 'S', colour: 'pink', alignment: 'enemy', murderer: true, suicidal: true },
      ...{ important: true, collect: 'collectmewait', dirType: 'flame', movement: ['N', 'S'], inTheWay: true },
      switches: ['red', 'blue'],
    });
  });

  test('changes the tile of its name, unless that is of the other sort', () => {
    expect(tileOf('PlayTile HERO { Important: no }')).toEqual({ ...standard('HERO'), important: false });
    expect(tileOf('PlayTile WALL { }')).toEqual({ ...PLAIN_PLAY_TILE, name: 'WALL' });
  });

  test('takes all but the character and the description from its parent', () => {
    const own = { name: 'DOOR', character: undefined, description: undefined, colour: undefined };
    expect(tileOf('WallTile DOOR like red_gate { Colourful: no }')).toEqual({ ...standard('RED_GATE'), ...own });
  });

  test.each([
    ['Turn: 90', ['.a', 'bb'], { a: 0xff0000, b: 0x808080 }],
    ['Palette: a #00f', ['ab', '.b'], { a: 0x0000ff, b: 0x808080 }],
    ['Tint: #808080', ['ab', '.b'], { a: 0x4c4c4c, b: 0x808080 }],
    ['Sprite { bb }', ['bb'], { b: 0x808080 }],
  ])("makes over its parent's sprite with %s", (change, art, palette) => {
    const parent = 'WallTile A { Palette: a #f00, b #808080\nSprite {\nab\n.b\n} }';
    expect(tileOf(`${parent} WallTile B like A { ${change} }`)?.sprite).toEqual({ art, palette });
  });
});

test("a level's own tiles and legend come before the file's, and those before the standard ones", () => {
  const levels = levelsIn(`Legend { a = HERO+STICKY, # = SNOW }  WallTile PIT { Character: X }
    Level { Map { aX#E } }
    Level { Legend { a = FLAME }  WallTile MOAT { Character: # }  Map { aX#E } }`);
  const stacks = levels.map(({ cells, tiles }) => cells.map((stack) => stack.map((at) => tiles[at].name).join('+')));
  expect(stacks).toEqual([
    ['HERO+STICKY', 'PIT', '', 'EXIT'],
    ['FLAME', 'PIT', 'MOAT', 'EXIT'],
  ]);
});

test('a file reads the same however it was saved', () => {
  const text = '// Café\nkouriku 1\nName: Café, see http://a.b // no more\nMap\n{\n  @*E // row\n}\nSolution: e e\n';
  const clean = read(text);
  expect(clean.set).toMatchObject({
    header: { name: 'test' },
    caves: [{ name: 'Café, see http://a.b', solution: 'EE' }],
  });
  const texts = ['\r\n', '\r', ' \t\n\n', '\n\u00a0'].map((end) => text.replaceAll('\n', end));
  const saved = [...texts, `\ufeff${text}`, text.trim(), `${text}\x1a`].map((it) => Buffer.from(it));
  for (const bytes of [...saved, Buffer.from(text, 'latin1'), Buffer.from(`\ufeff${text}`, 'utf16le')]) {
    expect(kouriku.recognises(bytes)).toBe(true);
    const { set, warnings } = kouriku.read(bytes, 'test.kouriku');
    expect([set.header.name, set.caves, warnings]).toEqual(['test', clean.set.caves, clean.warnings]);
  }
  expect(kouriku.recognises(Buffer.from('@game kouriku\nstart { }'))).toBe(false);
});

test.each([
  ['@*E', 'E', 'won'],
  ['@E*', 'EE', 'the moves ran out'],
  ['@$.*/..E.', 'ES', 'the moves ran out'],
  ['@$./.E.', 'ES', 'won'],
  ['@$X/.E.', 'EE', 'the moves ran out'],
  ['@.X/..E', 'E', 'the hero was killed'],
  ['@.M/..E', 'E', 'the hero was killed'],
  ['@.O/..E', 'E', 'the hero fell into a hole'],
  ['@.F/..E', 'E', 'the hero was killed'],
  ['@#../.MFE', 'ESE', 'won'],
  ['@~./.E.', 'ES', 'won'],
  ['@v.E/.>.^', 'E', 'won'],
  ['@RE', 'E', 'the moves ran out'],
  ['@rgbyRGBYE', 'E', 'won'],
])('with the standard tiles, %s and %s: %s', (map, moves, end) => {
  const { state } = playMoves(levelsIn(`Map {\n${map.replaceAll('/', '\n')}\n}`)[0], moves);
  expect(state.status === 'won' ? 'won' : lossOf(state)).toBe(end);
});

describe('the reference page', () => {
  const page = readFileSync('docs/kouriku-files.md', 'utf8');

  const examples = [...page.matchAll(/```kouriku\n(.*?)```/gs)].map(([, text]) => text);

  test('has an example with a solution', () => {
    expect(examples.some((text) => read(text).set.caves[0].solution)).toBe(true);
  });

  test.each(examples)('example %# can be won', (text) => {
    const { set, warnings } = read(text);
    const [level] = set.caves;
    expect(warnings).toEqual([]);
    expect(solveLevel(level, { budget: 10_000 }).verdict).toBe('won');
    if (level.solution) expect(verifySolution(level, level.solution).won).toBe(true);
  });

  test('has every property and standard tile', () => {
    const names = [...PROPERTIES.play, ...PROPERTIES.wall, ...STANDARD_TILES].map(({ name }) => name);
    const characters = STANDARD_TILES.map(({ character }) => character);
    expect([...names, ...characters].filter((word) => !page.includes(`\`${word}\``))).toEqual([]);
  });
});
