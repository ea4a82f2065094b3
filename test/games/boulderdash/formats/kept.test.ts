// What a file holds beyond what is played: it is kept, and no proof rests on its absence.
import { describe, expect, test } from 'vitest';
import { amiga } from '../../../../src/games/boulderdash/formats/amiga/amiga.js';
import { bdcff } from '../../../../src/games/boulderdash/formats/bdcff.js';
import { boulderdash } from '../../../../src/games/boulderdash/game.js';
import { allCells, caveOf, fileOf, read, withObjects, write } from './helpers.js';

function converted(file: string) {
  const { bytes, losses } = bdcff.write(read(file));
  const text = Buffer.from(bytes).toString();
  expect(Buffer.from(bdcff.write(read(text)).bytes).toString()).toBe(text);
  return { text: text.replaceAll('\n', '|'), losses };
}

test.each([
  ['CaveTime=9 ; tight', '', '; tight (on CaveTime=9)'],
  ['', 'Lives=2 9\t;few', ';few (on Lives=2 9)'],
  ['[objects] ; rocks|Point=1 1 WALL ; one|[/objects]', '', '; rocks (on [objects])|; one (on Point=1 1 WALL)'],
  ['[replay]|r2 ; go|[/replay]', '', '; go (on r2)'],
  ['', '[mapcodes]|x=NUT ; hard|[/mapcodes]', '; hard (on x=NUT)'],
  ['Name=a ; b', '', 'Name=a ; b|Size=40 22 0 0 39 21|CaveScheduling=ms|SlimePermeabilityC64=0|[/cave]'],
  ['TargetFps=5.5', '', 'TargetFps=5.5'],
  ['; kept: TargetFps=5.5', '', 'TargetFps=5.5'],
  ['; kept: Size=1 1', '', '; kept: Size=1 1'],
  ['=nameless', '', '; kept: =nameless'],
  ['', 'Levels=1|Editor=mine', 'Levels=1|Editor=mine'],
  ['[replay]|Mine=zzz|[/replay]', '', 'Mine=zzz|Movements='],
  ['[notes]|my note|[/notes]', '', '; not read: [notes]|; not read: my note|; not read: [/notes]'],
  [withObjects('Point=4 3 WALLL'), '', '; not read: Point=4 3 WALLL'],
  ['CaveTime=soon', '', '; not read: CaveTime=soon'],
  ['', '[replay]|Movements=r3|[/replay]', '; not read: [replay]|; not read: Movements=r3'],
  ['Size=2 1|[map]|P.dX|W  W|[/map]', '', '[map]|P.dX|W  W|[/map]'],
  ['Intermission=true|[objects]|Point=35 18 OUTBOX|[/objects]', '', 'Size=40 22 0 0 39 21'],
  ['Intermission=true|[map]|PX|[/map]', '', 'Size=40 22 0 0 39 21'],
  ['Size=60 30', '', 'Size=60 30'],
  ['', 'BonusLife=0', 'BonusLife=999999999'],
])('%s after %j is written with %s', (cave, game, lines) => {
  expect(converted(fileOf(cave, game))).toEqual({ text: expect.stringContaining(`|${lines}|`), losses: [] });
});

test('a map that is too wide says so', () => {
  expect(read(fileOf('Size=2 1|[map]|P.dX|[/map]')).warnings).toEqual([
    '7:3 the map is 4 cells wide, but the cave is 2: the rest of each row is not played',
  ]);
  expect(read(fileOf('Size=2 1|[map]|PX  |[/map]')).warnings).toEqual([]);
});

describe('blanks', () => {
  const clean = fileOf('Size=3 2|CaveTime=5 6|[map]| d | PX|[/map]|[objects]|Map=0 0 1 0|ww|[/objects]');

  test.each([
    ['two spaces before every line', clean.replace(/^/gm, '  ')],
    ['a tab before every line', clean.replace(/^/gm, '\t')],
    ['rows deeper than their tag', clean.replace(/^( d | PX|ww)$/gm, '  $&').replace(/^/gm, '  ')],
    ['a tab before the rows alone', clean.replace(/^( d | PX)$/gm, '\t$&')],
    ['tags alone indented', clean.replace(/^\[/gm, ' [')],
    ['tabs between words', clean.replace('3 2', '3\t2').replace('5 6', '\t5 \t6')],
  ])('a file with %s reads as the clean one', (_, file) => expect(read(file)).toEqual(read(clean)));

  test('rows that are indented alone read as meant, with a word on GDash', () => {
    const { cave, warnings } = read(fileOf('Size=2 1|[map]|  PX|[/map]'));
    expect(cave).toEqual(caveOf('Size=2 1|[map]|PX|[/map]'));
    expect(warnings).toEqual([expect.stringContaining('GDash takes for cells')]);
  });
});

test.each(['FloodFill=5 5 SPACE', 'FloodFill=5 5 SPACE DIRT', 'BoundaryFill=5 5 SPACE STEELWALL'])(
  "%s over more cells than GDash's stack holds is written as lines",
  (fill) => {
    const cave = caveOf(`Size=404 404|[objects]|${fill}|[/objects]`);
    const { text, losses } = write(cave);
    expect([text.includes('Fill='), text.match(/^Line=/gm)?.length, losses]).toEqual([false, 402, []]);
    expect(allCells(read(text).cave)[0] === allCells(cave)[0]).toBe(true);
  },
);

test.each([
  ['[replay]|.900000|[/replay]', /6:1: .* frames times cells in one replay/],
  ['[demo]|.15000|[/demo]|'.repeat(8), /frames times cells in the replays of one cave file/],
])('replays that would play for very long are refused %#', (replays, message) => {
  expect(() => read(fileOf(`Size=512 512|${replays}`))).toThrow(message);
});

describe('a cave without a way out', () => {
  const shut = (more = '', row = 'WPdW') => `Size=4 3|DiamondsRequired=1|${more}|[map]|WWWW|${row}|WWWW|[/map]`;
  const verdictOf = (cave: Parameters<typeof boulderdash.engine.solve>[0]) =>
    boulderdash.engine.solve(cave, 1, { budget: 1000 }).verdict;

  test.each(['', '; a note', '[replay]|Mine=1|CheckSum=5|[/replay]'])('is impossible with %j', (more) => {
    expect(verdictOf(caveOf(shut(more)))).toBe('impossible');
  });

  test.each([
    ['cells cut off', shut('', 'WPdWX'), ''],
    ['rows cut off', shut('[map]|WWWW|[/map]'), ''],
    ['an undeclared code', shut('', 'WPd%'), ''],
    ['an unknown element', shut('[objects]|Point=3 1 STEELOUTBOX|[/objects]'), ''],
    ['an unknown object', shut('[objects]|Circle=3 1 1 OUTBOX|[/objects]'), ''],
    ['a bad value', shut('InitialBorder=OUTBX'), ''],
    ["another program's setting", shut('OpenVerticalBorders=true'), ''],
    ['a general effect', shut('Effect=DIAMOND OUTBOX'), ''],
    ['an unknown tag', shut('[exits]'), ''],
    ['an unknown default', shut(), 'OpenVerticalBorders=true'],
    ['a bad map code', shut(), '[mapcodes]|W=OUTBX|[/mapcodes]'],
  ])('is unknown with %s, also once converted', (_, lines, game) => {
    const set = read(fileOf(lines, game));
    expect([set.cave, read(bdcff.write(set).bytes).cave].map(verdictOf)).toEqual(['unknown', 'unknown']);
  });

  test('leaves the proof for the next cave standing', () => {
    const { caves } = read(fileOf(`${shut('Odd=1')}|[/cave]|[cave]|${shut()}`));
    expect(caves.map(verdictOf)).toEqual(['unknown', 'impossible']);
  });

  test('is unknown if an Amiga map was cropped', () => {
    const game = (row: string) => Buffer.from(`BoulderGame(Cave(Maps("${row}"), Level(DiaReq(1), Time(9))))`);
    const caves = ['Sd', `${'Sd'.padEnd(40, 's')}X`].map((row) => amiga.read(game(row), 'game').set.caves[0]);
    expect(caves.map(verdictOf)).toEqual(['impossible', 'unknown']);
  });
});

test('a replay that a change has made lose claims no win once it is written', () => {
  const { text, losses } = write(caveOf('[replay]|Success=true|CheckSum=5|Movements=r|[/replay]'));
  expect(text).toContain('Success=false');
  expect(losses).toContain('cave 1: a replay of level 1 no longer wins, and is written with Success=false');
});
