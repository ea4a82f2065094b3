import { describe, expect, test } from 'vitest';
import { InputError } from '../../../../src/diagnostics/diagnostics.js';
import { El } from '../../../../src/games/boulderdash/element-ids.js';
import { checkSetting } from '../../../../src/games/boulderdash/formats/attributes.js';
import { bdcff } from '../../../../src/games/boulderdash/formats/bdcff.js';
import { brief, caveOf, fileOf, picture, read, withObjects, write } from './helpers.js';

function errorsOf(file: string) {
  try {
    return read(file) && [];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.diagnostics.map(brief);
  }
}

test.each([
  ['PALTiming=false|Engine=BD1', '', { palTiming: false, scheduling: 'bd1', caveDelay: [12, 6, 3, 1, 0] }],
  [
    'Engine=crdr',
    '',
    { scheduling: 'crdr7', skeletonWorth: 1, amoebaEnclosed: El.DIAMONDBIRTH1, activeGuyIsFirst: true },
  ],
  ['FrameTime=100|CaveDelay=3', '', { scheduling: 'ms' }],
  ['CaveScheduling=bd2|FrameTime=100', '', { scheduling: 'bd2' }],
  ['SlimePermeability=junk', '', { slimePredictable: false }],
  ['SlimePermeabilityC64=1|SlimePermeability=0.0312', '', { slimePredictable: true, slimeChance: [31200] }],
  ['AmoebaThreshold=0.5|Size=10 10', '', { amoebaLimit: [50] }],
  ['Size=10 10', 'AmoebaThreshold=0.5', { amoebaLimit: [440] }],
  ['', 'CaveDelay=3|PALTiming=false|Engine=BD2', { scheduling: 'bd2', caveDelay: [3], palTiming: false }],
  ['AcidProperties=0.5', '', { acidFood: El.DIRT, acidChance: 500000 }],
  ['Effect=BOUNCING_BOULDER SCANN_DIAMOND', '', { boulderLandsAs: El.DIAMOND }],
  ['SnapExplosions=on|CaveDelay=1|BD1Scheduling=true', '', { snapEffect: El.EXPLOSION1, scheduling: 'bd1' }],
  ['AmoebaProperties=WALL NUT', '', { amoebaTooBig: El.WALL, amoebaEnclosed: El.NUT }],
])('%s after %j', (lines, game, settings) => {
  expect(caveOf(lines, game).settings).toMatchObject(settings);
});

test('long text has escapes, and octal ones are bytes', () => {
  expect(caveOf('Remark=a\\nb\\\\n\\303\\266\\q\\040').remark).toBe('a\nb\\nöq ');
});

test.each([
  ['CaveTime=10  20', '5:10 expected a whole number, found a space'],
  ['CaveTime=7.9', '5:10 only 7 is read of 7.9'],
  ['SlimePermeability=60', '5:19 expected a number from 0 to 1, found 60'],
  ['Colors=Red Red Red Red', '5:8 Colors takes 3, 5 or 7 colours, not 4'],
  ['Remark=a\\', '5:8 the final backslash is left out'],
  ['  TargetFps=7', '5:3 unknown setting TargetFps'],
  ['words', '5:1 expected Name=value'],
  ['[object]', '5:1 unknown tag [object]'],
  ['[/map]', '5:1 [/map] closes nothing'],
  ['[objects]', '6:1 [/objects] is missing before [/cave]'],
  [
    'Size=3 2|[map]|...|..|[/map]',
    "8:1 this row has only 2 of the map's 3 cells: the rest of a short row is STEELWALL",
  ],
  ['Size=2 2|[map]|..|[/map]', '7:1 the map has 1 rows, but the cave is 2 high'],
  ['Size=3 1|[map]|.%%|[/map]', '7:2 the map code "%" is not declared; wherever it stands, it is read as UNKNOWN'],
  ['[highscore]|nobody|[/highscore]', '6:1 expected a score, a space and a name'],
  ['[replay]|Level=9|[/replay]', '5:1 there is no level 9; this replay is taken to be of level 1'],
  [
    '[replay]|CheckSum=5|[/replay]',
    '5:1 the CheckSum of this replay is wrong: the cave has changed since it was recorded',
  ],
  [withObjects('Pont=1 1 WALL'), '9:1 unknown object Pont; the object is left out'],
  [withObjects('Point=1 1 WAL'), '9:11 unknown element WAL; the object is left out'],
  [withObjects('Point=1.5 1 WALL'), '9:7 expected a whole number for x, found 1.5; the object is left out'],
  [withObjects('Line=1 1 2 2'), '9:1 Line lacks its argument element; the object is left out'],
  [withObjects('FillRect=0 0 1 1 WALL WAL'), '9:23 unknown element WAL'],
  [withObjects('Point=1 1 WALL DIRT'), '9:16 Point takes no more arguments, but DIRT follows'],
  [withObjects('Point 1 1'), '9:1 this is not an object, and is left out'],
  [withObjects('Map=0 0 1 2|ww'), '9:1 this Map has only 1 of its 3 rows'],
  [withObjects('[Level=0]'), '9:1 levels run from 1 to 7; this is read as all levels'],
  [withObjects('[/level]'), '9:1 unknown tag [/level]'],
])('%s draws a warning', (lines, warning) => {
  expect(read(fileOf(lines)).warnings).toEqual([warning]);
});

test.each([
  [fileOf(withObjects('Point=1 1 ROCK')), 'did you mean BOULDER?'],
  [fileOf(withObjects('Point=1 1 DIAMND')), 'did you mean DIAMOND?'],
  [fileOf('', '[mapcodes]|x=GEM|[/mapcodes]'), 'did you mean DIAMOND?'],
])('an unknown element gets a suggestion %#', (file, hint) => {
  expect(bdcff.read(Buffer.from(file), 'test.bd').warnings.map((warning) => warning.hint)).toEqual([hint]);
});

test.each([
  ['hello\nworld\n', '1:1 text outside [BDCFF]'],
  [fileOf('', 'words'), '4:1 expected Name=value'],
  [fileOf('', '[mapcodes]|x|[/mapcodes]'), '5:1 expected a map code and its element'],
  [fileOf('[objects]|[highscore]|[/highscore]'), '6:1 [highscore] does not belong in [objects]'],
  [fileOf('Size=0 5'), '5:1 a cave cannot be 0 by 5: each side must be from 1 to 512 cells'],
  [
    fileOf('Size=99999 99999|[map]|.|[/map]'),
    '5:1 a cave cannot be 99999 by 99999: each side must be from 1 to 512 cells',
  ],
  [
    fileOf(withObjects('Maze=0 0 99999 99999 1 1 50 1 WALL SPACE')),
    '9:1 this Maze is too large: an object may cover at most 1048576 cells',
  ],
  [fileOf('[replay]|.2000000000|[/replay]'), '5:1 over the limit of 1,000,000 frames in one replay'],
])('error %#', (file, error) => {
  expect(errorsOf(file)).toEqual([error]);
});

describe('a file as people save it', () => {
  const clean = fileOf(
    'Name=Höhle|Size=3 2|[map]| d |P X|[/map]|[objects]|Point=0 0 WALL|[/objects]|[demo]|u2|[/demo]',
  );

  test.each([
    ['CRLF', Buffer.from(clean.replaceAll('\n', '\r\n'))],
    ['CR', Buffer.from(clean.replaceAll('\n', '\r'))],
    ['a byte order mark', Buffer.from(`\uFEFF${clean}`)],
    ['UTF-16', Buffer.from(clean, 'utf16le')],
    ['Latin-1', Buffer.from(clean, 'latin1')],
    ['spaces around tags', Buffer.from(clean.replace(/^\[.*\]$/gm, '  $& '))],
    ['Ctrl-Z', Buffer.from(`${clean}\x1a`)],
  ])('with %s reads the same', (_, bytes) => {
    expect(bdcff.recognises(bytes)).toBe(true);
    expect(read(bytes)).toEqual(read(clean));
  });

  test('drops a stray CR, as GDash does, and says so', () => {
    const { cave, warnings } = read(clean.replace('P X', 'P\r X'));
    expect(cave).toEqual(read(clean).cave);
    expect(warnings.join()).toContain('this line has a lone CR');
  });

  test('never passes for whole if it is cut off', () => {
    for (let length = 0; length < clean.trimEnd().length; length++) {
      const file = clean.slice(0, length);
      const errors = errorsOf(file);
      expect((errors.length > 0 ? errors : read(file).warnings).join(), file).toMatch(/cut off|holds no cave/);
    }
  });
});

test.each(['replay', 'demo', 'objects'])('[%s] before the first cave draws a warning', (tag) => {
  const { caves, warnings } = read(fileOf('', `[${tag}]|Level=1|[/${tag}]`));
  expect([caves.length, warnings]).toEqual([1, [`4:1 [${tag}] does not belong in [game], and is left out`]]);
});

test('a map row is read byte by byte, and padded with the border', () => {
  const file = fileOf('Size=5 1|[map]|éd|[/map]');
  expect(picture(read(file).cave)).toBe('??dWW');
  expect(picture(read(Buffer.from(file, 'latin1')).cave)).toBe('?dWWW');
});

test.each(['é', '€', '😀'])('an unknown map code after %s is shown at its own column', (wide) => {
  const { warnings } = read(fileOf(`Size=9 1|[map]|${wide}d&|[/map]`));
  expect(warnings.map((warning) => warning.split(' ')[0])).toEqual(['7:1', `7:${wide.length + 2}`]);
});

test('a NUL ends the text, with a warning', () => {
  expect(read(`${fileOf('')}\0more`).warnings).toEqual([
    '9:1 a NUL byte ends the text here; the rest of the file is not read',
  ]);
});

test.each([
  ['cavetime', '10 20', undefined],
  ['Name', '', undefined],
  ['CaveTim', '10', { part: 'name', message: 'unknown setting CaveTim', hint: 'did you mean CaveTime?' }],
  ['InitialFill', 'DIRTT', { part: 'value', message: 'expected an element, found DIRTT', hint: 'did you mean DIRT?' }],
  ['Colors', 'Red Gren Blue', { part: 'value', message: 'unknown colour Gren', hint: 'did you mean Green?' }],
  ['CaveTime', '', { part: 'value', message: 'CaveTime needs a value' }],
])('checkSetting: %s=%s', (name, value, fault) => {
  expect(checkSetting({ name, value })).toEqual(fault);
});

test.each(['Size=3 2|[map]|..|..|[/map]', 'Size=3 2|InitialBorder=SPACE|[map]|...|..|[/map]'])(
  'the short rows of %s draw no warning',
  (cave) => expect(read(fileOf(cave)).warnings).toEqual([]),
);

test('comments directly above the first cave are its own, and are written at its top', () => {
  const { header, cave } = read(fileOf('Name=A|Size=1 1', ';set||;one|;two'));
  expect([header.comments, cave.comments]).toEqual([['set'], ['one', 'two']]);
  expect(write(cave).text).toContain('[cave]\nName=A\n;one\n;two\n');
});
