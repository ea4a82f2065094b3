import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findings } from './files.js';

const many = (count: number, line: (index: number) => string) => Array.from({ length: count }, (_, at) => line(at));

/** What follows the version line, and all that is said about it. */
const MISTAKES: [string, ...string[]][] = [
  ['Map {\n  @.?E?\n}', '3:5 unknown map letter "?" | give it a meaning, as in Legend { ? = WALL }'],
  [
    'Map { @e }',
    '2:8 unknown map letter "e" | did you mean E, which is EXIT? If not, give it a meaning, as in Legend { e = WALL }',
  ],
  ['Map { @ E }', '2:8 unknown map letter " " | bare snow is a dot'],
  ['Map {\n@.\n..E\n...\n}', '3:1 this row has 2 cells, but the Map is 3 wide | fill it up with dots'],
  ['Map { }', '2:1 this Map is empty | write its rows between the braces'],
  ['Map {\n@E\nSolution: E', '2:1 this Map is never closed | end it with }'],
  ['Level {\nMap { @E }\nLevel { Map { @E } }', '2:1 this Level is never closed | end it with }'],
  ['PlayTile A {\nMap { @E }', '2:1 this PlayTile is never closed | end it with }'],
  ['Legend {\na = WALL\nMap { @aE }', '2:1 this Legend is never closed | end it with }'],
  ['Map { @E } }', '2:12 this } closes nothing | remove it'],
  ['Name: "Oops\nMap { @E }', '2:7 this string is never closed | end it with " on the same line'],
  ['Name: "a\\qb"\nMap { @E }', '2:9 unknown escape \\q | write \\\\ for a backslash'],
  ['Map { @E }\nSolution: EN SU', '3:15 unknown move "U" | did you mean N? a move is N, E, S or W'],
  ['Map { @E }\nMap { @E }', '3:1 Map is given twice | give each map a Level { } of its own'],
  ['Level { Name: x }', '2:1 this level has no map | add Map { … } with its rows'],
  ['Level "One" { Map { @E } }', '2:7 nothing may stand between Level and its { | name it inside, with Name:'],
  ['Name: x\nLevel { Map { @E } }', '2:1 Name stands outside the levels | a world is named with World:'],
  ['Levle { Map { @E } }', '2:1 unknown block Levle | did you mean Level?'],
  ['# my level', '2:1 unexpected # | a comment starts with //'],
  [
    'Map { @E } Place: 5, 101',
    "2:22 Place takes two numbers from 0 to 100 | they are percent of the world map's width and height, as in Place: 20, 75",
  ],
  ['Legend { h = HERO+STIKCY }', '2:19 unknown tile STIKCY | did you mean STICKY?'],
  ['Legend { h HERO }', '2:10 cannot read "h HERO" | a legend has lines such as h = HERO+STICKY'],
  ['Legend { h: HERO }', '2:10 cannot read "h: HERO" | a legend has lines such as h = HERO+STICKY'],
  ['Map {\n@.\nE:\n}', '4:2 unknown map letter ":" | bare snow is a dot'],
  [
    'PlayTile A { Description: Sharp, Murderer: yes }',
    'warning 2:34 this Murderer is read as part of the Description | put the text in double quotes, or end the line after it',
  ],
  [
    'Level { Name: One, Map { @E } }',
    '2:1 this level has no map | add Map { … } with its rows',
    '2:20 this Map is read as part of the Name | put the text in double quotes, or end the line after it',
    '2:31 this } closes nothing | remove it',
  ],
  ['Name: Up, down: again\nRemark: "See, Solution: none", Map { @E }'],
  ['Legend { . = WALL }', '2:10 "." cannot stand for a tile | use one visible character other than . , : " / { }'],
  ['PlayTile A { Movable: yes }', '2:14 unknown property Movable | did you mean Moveable?'],
  ['PlayTile A { DirType: blokc }', '2:23 unknown DirType value blokc | did you mean block?'],
  ['PlayTile A { PointAt: constructor }', '2:23 unknown PointAt value constructor | write N, E, S, W or none'],
  ['PlayTile A { Murderer: }', '2:14 Murderer has no value | write yes or no'],
  ['PlayTile A { StopType: hole }', '2:14 a PlayTile has no property StopType | only a WallTile has it'],
  ['PlayTile A { CoordX: 3 }', '2:14 a PlayTile has no property CoordX | a tile stands where the map puts it'],
  ['PlayTile A like WALL { }', '2:17 WALL is a WallTile | start this definition with WallTile'],
  ['PlayTile A like A { }', '2:17 unknown tile A | define it first, with PlayTile or WallTile'],
  ['PlayTile { }', '2:1 this tile has no name | write PlayTile NAME { … }'],
  ['WallTile Snow { }', '2:10 SNOW stands for a cell without tiles | choose another name'],
  [
    'WallTile A { } WallTile a { }',
    '2:25 the tile A is given twice | rename one, or move it into the Level that uses it',
  ],
  ['WallTile A { Colourful: yes }', '2:14 a Colourful tile needs a Colour | add a line such as Colour: red'],
  ['WallTile A { Sprite { .qq } }', '2:24 the palette has no colour for "q" | add a line such as Palette: q #e8443a'],
  [
    'WallTile A { Palette: q red Sprite { q } }',
    '2:25 red is not an RGB colour | write it as #RRGGBB, such as #e8443a',
  ],
  [
    'WallTile A { Character: a } WallTile B { Character: a }\nMap { @aE }',
    '3:8 "a" is the Character of both A and B | change one, or choose with Legend { a = B }',
  ],
  [`Map { @E${'.'.repeat(63)} }`, '2:7 over the limit of 64 cells along a side of a Map | make it smaller'],
  [`Map {\n${'@E\n'.repeat(65)}}`, '67:1 over the limit of 64 cells along a side of a Map | make it smaller'],
  [
    `WallTile A { Sprite { ${'.'.repeat(17)} } }`,
    '2:23 over the limit of 16 pixels along a side of a Sprite | make it smaller',
  ],
  [`Legend { a = ${many(9, () => 'HOLE').join('+')} }`, '2:54 over the limit of 8 tiles in one cell | stack fewer'],
  [
    many(257, (at) => `WallTile T${at} { }`).join('\n'),
    '258:10 over the limit of 256 tiles that a file shares, or a level defines or uses | define tiles inside the levels that use them',
  ],
  [
    `PlayTile HERO { Switches: ${many(16, (at) => `c${at}`)} }\nMap { @RE }`,
    '3:1 over the limit of 16 colours in one level | use fewer',
  ],
  [
    'Map { *E }',
    'warning 2:1 this level has no collector, so it cannot be won | add a HERO, or a tile with Collect: collector',
  ],
  [
    'Map { @* }',
    'warning 2:1 this level has no exit, so it cannot be won | add an EXIT, or a tile with Collect: collectwait',
  ],
  [
    'Legend { a = BLOCK+WALL }\nMap { @aE }',
    'warning 3:8 BLOCK and WALL are both in the way in one cell | give each a cell of its own',
  ],
  ['Legend { a = BLOCK+RED_GATE }\nInactive: red\nMap { @aE }'],
  [
    'PlayTile KEY { Character: k, Switches: rde }\nMap { @kRE }',
    'warning 3:1 KEY switches the colour rde, which no tile has | did you mean red?',
  ],
  ['Map { @rE }'],
  [
    'Level { Place: 5, 5\nMap { @E } }\nLevel { Place: 5, 5\nMap { @.E } }',
    'warning 4:1 this level has the Place of level 1, so one hides the other on the map | change or remove its Place',
  ],
  [`Level { Place: 5, 5\nMap { @E } }\n${'Level { Map { @E } }\n'.repeat(14)}Level { Place: 5, 5\nMap { @E } }`],
  ['Inactive: rde\nMap { @RE }', 'warning 2:11 no tile of this level has the colour rde | did you mean red?'],
  [
    'PlayTile A { Liveable: maybe, Character: a }\nMap {\n@a?\nE.\n}\nSolution: Q',
    '2:24 unknown Liveable value maybe | write yes or no',
    '4:3 unknown map letter "?" | give it a meaning, as in Legend { ? = WALL }',
    '5:1 this row has 2 cells, but the Map is 3 wide | fill it up with dots',
    '7:11 unknown move "Q" | a move is N, E, S or W',
  ],
];

test.each(MISTAKES.map(([body, ...said]) => ({ body, said })))('mistake %#: $body', ({ body, said }) => {
  expect(findings(`kouriku 1\n${body}`)).toEqual(said);
});

test.each([
  ['', '1:1 the format version is missing | start the file with the line "kouriku 1"'],
  ['Map { @E }', '1:1 the format version is missing | start the file with the line "kouriku 1"'],
  ['kouriku one', '1:9 unknown format version one | start the file with the line "kouriku 1"'],
  [
    'kouriku 2\nnew things',
    '1:9 this file is in format version 2, and this release reads up to version 1 | open it with a newer Cavewright',
  ],
])('the version of %j', (text, said) => {
  expect(findings(text)).toEqual([said]);
});

test('reading stops after 100 errors', () => {
  const said = findings(`kouriku 1\n${'what\n'.repeat(1000)}`);
  expect([said.length, said.at(-1)]).toEqual([101, 'reading stopped after 100 errors']);
});

test('deep nesting does not exhaust the stack', () => {
  expect(findings(`kouriku 1\n${'a {\n'.repeat(20_000)}`)[0]).toBe('2:1 this a is never closed | end it with }');
});

test('any text is read, or refused with a place and a hint', () => {
  const pieces =
    `{ } { } : , " \\ = + // @E . a 1 #fff none like 😀 Level Map Legend PlayTile WallTile HERO Sprite Sprite: Palette:
    Name: Turn: 90 Tint: Solution: Place: Inactive: Colourful: Character: Movement:`.split(/\s+/);
  const texts = fc.array(fc.constantFrom(...pieces, '\n', '\n', '\0'), { maxLength: 25, size: 'max' });
  let told = 0;
  fc.assert(
    fc.property(fc.constantFrom('', 'PlayTile A like HERO {', 'Level { Map { @E }'), texts, (start, words) => {
      for (const said of findings(`kouriku 1\n${start} ${words.join(' ')}`)) {
        expect(said).toMatch(/^(warning )?\d+:\d+ .+ \| (?!undefined)/s);
        told++;
      }
    }),
    { seed: 8, numRuns: 1500 },
  );
  expect(told).toBeGreaterThan(1000);
});
