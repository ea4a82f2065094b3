// One test for each point on which the XDC extension and GDash disagree.
import { expect, test } from 'vitest';
import { El } from '../../../../src/games/boulderdash/element-ids.js';
import { makeMoves } from '../../../../src/games/boulderdash/moves.js';
import { allCells, caveOf, fileOf, picture, read, withObjects, write } from './helpers.js';

const WALL = 'Line=2 0 2 2 WALL';
const maze = (tail: string) => `Maze=0 0 20 10 1 1 ${tail}`;
const fill = (seeds: string, kind = 'RandomFill') => `${kind}=0 0 20 10 ${seeds} DIRT WALL 99`;
const drawn = (objects: string, more = '') => allCells(caveOf(withObjects(objects, '21 11', more)));

test.each([
  [
    'the fill element comes first',
    `${WALL}|FloodFill=0 0 DIAMOND DIRT|BoundaryFill=4 0 BOULDER WALL`,
    'ddwrr|ddwrr|ddwrr',
  ],
  [
    'a fill spares a start of another kind',
    `${WALL}|FloodFill=2 0 DIAMOND DIRT|BoundaryFill=2 0 BOULDER WALL`,
    '..w..|..w..|..w..',
  ],
  ['FloodFill with one element', `${WALL}|FloodFill=2 0 DIAMOND`, '..d..|..d..|..d..'],
  ['Addbackwards', 'Point=0 0 WALL|Addbackwards=1 0 WALL WALL', 'ww...|.....|.....'],
  ['Add with a third element', `${WALL}|Point=3 1 BOULDER|Add=1 0 WALL DIAMOND DIRT`, '..wd.|..wr.|..wd.'],
  ['an uneven Line', 'Line=4 1 0 0 WALL', 'ww...|..www|.....'],
  ['the Map object', 'Map=1 0 3 1|d r|;ww|Point=0 2 INBOX', '.d r.|.?ww.|P....'],
  ['the Map object with an element', 'Map=1 0 3 1 WALL|d w|rww', '...w.|..ww.|.....'],
])('%s', (_, objects, expected) => {
  const cave = caveOf(withObjects(objects));
  expect(picture(cave)).toBe(expected);
  const again = read(write(cave).text);
  expect([picture(again.cave), again.warnings]).toEqual([expected, []]);
});

test.each([
  ['the last seed serves later levels', maze('50 3 4 WALL SPACE braid'), maze('50 3 4 4 4 4 WALL SPACE braid')],
  ['other than five seeds mean the C64 generator', fill('3 4'), fill('3 4 4 4 4', 'RandomFillC64')],
  ['RandomAlgorithm=C64', `RandomAlgorithm=C64|${fill('1 2 3 4 5')}`, fill('1 2 3 4 5', 'RandomFillC64')],
  ['RandomAlgorithm does not act backwards', `${fill('1 2 3 4 5')}|RandomAlgorithm=C64`, fill('1 2 3 4 5')],
  ['RandomAlgorithm=XDC', `RandomAlgorithm=XDC|${fill('7')}`, fill('7 7 7 7 7')],
  ['a bias with a fraction, and no type', maze('49.2 1 WALL SPACE'), maze('50 1 WALL SPACE perfect')],
  ['a partial braid of 0', maze('50 1 WALL SPACE partial_braid 30 0'), maze('50 1 WALL SPACE perfect')],
])('%s', (_, xdc, gdash) => {
  expect(drawn(xdc)).toEqual(drawn(gdash));
});

test('five seeds mean the generator of GDash, unless the cave has chosen that of the C64', () => {
  const c64 = drawn(fill('1 2 3 4 5', 'RandomFillC64'));
  expect(drawn(fill('1 2 3 4 5'))).not.toEqual(c64);
  expect(drawn(fill('1 2 3 4 5'), 'RandomAlgorithm=C64')).toEqual(c64);
});

test('a partial braid opens some dead ends, and is written as the same cells', () => {
  const cave = (type: string) => caveOf(withObjects(maze(`50 1 WALL SPACE ${type}`), '21 11'));
  const walls = (type: string) => picture(cave(type)).split('w').length;
  expect(walls('partial_braid 0 40')).toBeLessThan(walls('perfect'));
  expect(walls('partial_braid 0 40')).toBeGreaterThan(walls('braid'));
  const { text } = write(cave('partial_braid 0 40'));
  expect(text).not.toContain('Maze');
  expect(allCells(read(text).cave)).toEqual(allCells(cave('partial_braid 0 40')));
});

test.each([
  ['Add=1 0 WALL DIAMOND DIRT', ['9:1 this paints only over DIRT, as in XDC; GDash would paint over anything']],
  ['RandomAlgorithm=XDC', ["9:1 of the random algorithms only C64 is known; GDash's own generators are used"]],
  [
    maze('50 1 WALL SPACE partial_braid 30 40'),
    [
      '9:1 the river factor of a maze has no effect',
      '9:1 XDC does not say how a partial braid is made, so this maze may differ there',
    ],
  ],
])('%s is flagged', (object, warnings) => {
  expect(read(fileOf(withObjects(object))).warnings).toEqual(warnings);
});

test.each([
  ['CaveSize', '', 'CaveSize=30 20|IntermissionSize=21 13', { width: 30, height: 20 }],
  ['IntermissionSize', 'Intermission=true', 'CaveSize=30 20|IntermissionSize=21 13', { width: 21, height: 13 }],
  ['Size beats CaveSize', 'Size=6 5', 'CaveSize=30 20', { width: 6, height: 5 }],
  ['two numbers show all', 'Size=100 50', '', { visibleRight: 99, visibleBottom: 49 }],
  ['Effect in [game]', '', 'Effect=ACIDEffect WALL', { acidLeaves: El.WALL }],
  ['an effect as an attribute', 'DIRTLOOKSLIKEeffect=DIRT2', '', { dirtLooksLike: El.DIRT2 }],
  [
    'a space for =',
    'EnemyDirectionProperties.time 5',
    'EnemyDirectionProperties.startbackwards true',
    { reversalTime: 5, creaturesReversed: true },
  ],
  [
    'other spellings',
    'SlimePermeabilityC64.seed=9|Scrollproperties.activeguyisfirst=false',
    '',
    { slimeSeed: [9], activeGuyIsFirst: false },
  ],
  [
    'DIAMONDfd and BOULDERfd',
    'SlimeProperties=DIAMOND BOULDERfd BOULDER DIAMONDfd',
    '',
    { slimeGives1: El.BOULDERf, slimeGives2: El.DIAMONDf },
  ],
  ['CaveDelay alone', 'CaveDelay=8', '', { scheduling: 'plck' }],
  [
    "GDash's defaults",
    '',
    '',
    { frameTime: [180, 160, 140, 120, 120], amoebaStartsAtOnce: true, amoebaLimit: [200], acidChance: 31250 },
  ],
  ["GDash's presets", 'Engine=1stB', '', { dummyDestructible: true }],
  ['DiamondValue with one number', 'DiamondValue=10', '', { diamondValue: 10, extraDiamondValue: 0 }],
  ['the smallest size', 'Size=1 1', '', { width: 1, height: 1 }],
])('%s', (_, lines, game, settings) => {
  const { cave, warnings } = read(fileOf(lines, game));
  expect(cave.settings).toMatchObject(settings);
  expect(warnings).toEqual([]);
});

test('trailing comments are dropped, but not from texts or rows', () => {
  const lines = 'Name=a ; b|Size=3 1 ; small|[map] ; rows|d ;|[/map]|[demo]|u2 ; walk up|[/demo]';
  const { cave } = read(fileOf(lines).replace('[BDCFF]', '[BDCFF]\t; start'));
  expect([cave.name, picture(cave), makeMoves(cave.replays[0].moves)]).toEqual(['a ; b', 'd ?', 'u2']);
});

test('codes of two characters replace the default ones', () => {
  const codes = '[mapcodes]|..=DIRT|Ws=STEELWALL|  =SPACE|Length=2 ; wide|[/mapcodes]';
  expect(picture(caveOf('Size=5 1|[map]|Ws..  ddWs|[/map]', codes))).toBe('W. ?W');
});

test('declaring a default code is accepted', () => {
  expect(read(fileOf('', '[mapcodes]|.=DIRT|[/mapcodes]')).warnings).toEqual([]);
});

test('objects lie over a map, in which P is the inbox and X the outbox', () => {
  const cave = caveOf('Size=3 1|[map]|P.X|[/map]|[objects]|Point=1 0 WALL|[/objects]');
  expect([picture(cave), [...(cave.map?.cells ?? [])]]).toEqual(['PwX', [El.INBOX, El.DIRT, El.OUTBOX]]);
});

test('seven levels are read, and five written', () => {
  const cave = caveOf(
    withObjects('[Level=6]|Point=0 0 WALL|[Level=5,7]|Point=1 0 WALL', '2 1', 'CaveTime=1 2 3 4 5 6 7'),
    'Levels=1',
  );
  expect([4, 5, 6, 7].map((level) => picture(cave, level))).toEqual(['..', '.w', 'w.', '.w']);
  const { text, losses } = write(cave);
  expect(text).toContain('CaveTime=1 2 3 4 5\n');
  expect(text).toContain('[objects]\n[Level=5]\nPoint=1 0 WALL\n[/Level]\n[/objects]');
  expect(losses).toEqual([
    'cave 1: objects are not kept for levels other than 1 to 5',
    'cave 1: CaveTime is not kept for levels beyond 5',
  ]);
});

test('[Level=…] sets the level of a demo', () => {
  expect(caveOf('[Level=3]|[demo]|u|[/demo]|[/Level]|[demo]|d|[/demo]').replays.map(({ level }) => level)).toEqual([
    3, 1,
  ]);
});

test.each([
  ['demo', '.30uLtf4curCDRr7', '.30 u L ur DR r7'],
  ['demo', 'ur', 'u r'],
  ['demo', 't f4 l', 'l'],
  ['replay', '.30uLtf4curCDRr7', 'UR30'],
])('[%s] reads %s as %s', (section, moves, expected) => {
  expect(makeMoves(caveOf(`[${section}]|${moves}|[/${section}]`).replays[0].moves)).toBe(expected);
});

test('[highscores] is [highscore], and a Fingerprint is kept but not written', () => {
  const { header, cave } = read(
    fileOf('[demo]|u|Fingerprint=dd12|[/demo]', '[highscores]|66 No One|Fingerprint=ab|[/highscores]'),
  );
  expect(header).toMatchObject({
    highScores: [{ score: 66, name: 'No One' }],
    unknown: [{ name: 'Fingerprint', value: 'ab' }],
  });
  expect(makeMoves(cave.replays[0].moves)).toBe('u');
  expect(write(cave).text).not.toContain('dd12');
  expect(write(cave).losses).toEqual(['cave 1: a Fingerprint is not kept, as it would no longer match']);
});

test('exactly version 0.32 walls in an intermission, whatever its objects', () => {
  const lines = withObjects('Point=25 0 WALL', '30 15', 'Intermission=true');
  expect(caveOf(lines, '', '0.32').settings).toMatchObject({ width: 40, height: 22 });
  expect(picture(caveOf(lines, '', '0.32'))).not.toContain('w');
  expect(picture(caveOf(lines, '', '0.3'))).toContain('w');
});

test('Colors in [game] is a default, while Author stays with the set', () => {
  const { header, cave } = read(fileOf('', 'Colors=Red Green Blue|Author=Someone'));
  expect(cave.colors).toEqual(['Black', 'Black', 'Red', 'Green', 'Blue', 'Blue', 'Red']);
  expect([header.author, cave.author]).toEqual(['Someone', '']);
});

test('lineshift alone does not wrap objects', () => {
  const shifted = (more: string) =>
    picture(caveOf(withObjects('Point=2 0 WALL', '2 2', `BorderProperties.lineshift=true|${more}`)));
  expect([shifted(''), shifted('BorderProperties.objectwraparound=true')]).toEqual(['..|..', '..|w.']);
});

test.each([
  ['Effect=WALL BOULDER', '5:1 Effect=WALL BOULDER is kept, but has no effect on play'],
  ['AltDirt=AMOEBA SLIME', '5:1 AltDirt has no effect on play'],
  ['BorderProperties.wraparound=true', '5:1 BorderProperties.wraparound has no effect on play'],
])('%s is kept, with a warning', (line, warning) => {
  const { cave, warnings } = read(fileOf(line));
  expect(warnings).toEqual([warning]);
  expect(write(cave).text).toContain(`\n${line}\n`);
  expect(read(write(cave).text).cave).toEqual(cave);
});

test('more than three pairs for slime draw a warning', () => {
  expect(read(fileOf(`SlimeProperties=${'NUT '.repeat(8)}`)).warnings).toEqual([
    '5:17 too many words: at most 6 are read',
  ]);
});

test('an intermission without a size shows 20 by 12 only if its map is no larger', () => {
  const views = ['[map]|PX|[/map]', `[map]|${'W'.repeat(21)}|[/map]`, ''].map(
    (more) => read(fileOf(`Intermission=true|${more}`)).cave.settings.visibleRight,
  );
  expect(views).toEqual([19, 39, 39]);
});
