import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../../../src/diagnostics/diagnostics.js';
import { buildCave } from '../../../../../src/games/boulderdash/build.js';
import { ELEMENT_NAMES } from '../../../../../src/games/boulderdash/elements.js';
import { amiga } from '../../../../../src/games/boulderdash/formats/amiga/amiga.js';
import { boulderdash } from '../../../../../src/games/boulderdash/game.js';
import { renderScene } from '../../../../../src/render/scene.js';
import { game, LEVEL, latin1, MAPS, read, textOf } from './games.js';

const caveOf = (text: string) => read(text).set.caves[0];

test('names keep their case, and keywords need none', () => {
  const { set, warnings } = read(`bouldergame ( GAMENAME ("My #1, (Game)"),
    cAvE(name("Café"), ${MAPS.replace('Maps', 'MAPS')}, level(diareq(1), TIME(5),),),
    INTERMISSION(Name("Dig !"), ${MAPS}, ${LEVEL}))`);
  expect(warnings).toEqual([]);
  expect([set.header.name, ...set.caves.map(({ name }) => name)]).toEqual(['My #1, (Game)', 'Café', 'Dig !']);
  expect(set.caves.map(({ settings }) => settings)).toMatchObject([
    { width: 40, height: 22, intermission: false, instantLife: false, caveTime: [5] },
    { width: 20, height: 12, intermission: true, instantLife: true },
  ]);
});

test('each letter is its element', () => {
  const { cells } = buildCave(caveOf(game(`Maps(" abcdgjlmrsvwBXS"), ${LEVEL}`)), 1, 0).grid;
  expect(Array.from(cells.subarray(0, 16), (it) => ELEMENT_NAMES[it]).join(' ')).toBe(
    'SPACE AMOEBA BOULDER HEXPANDINGWALL DIAMOND DIRT INBOX SLIME MAGICWALL FIREFLYl STEELWALL BUTTERFLYd WALL STEELWALL OUTBOX INBOX',
  );
});

test('a no-break space in a map is a space', () => {
  expect(read(game(`Maps("S\u00a0X"),\u00a0${LEVEL}`))).toEqual(read(game(`Maps("S X"), ${LEVEL}`)));
});

test('a map is cropped, with a warning, and padded with steel', () => {
  const { set, warnings } = read(game(`Maps("${'g'.repeat(21)}"\n"d"\n${'"w"'.repeat(11)}), ${LEVEL}`, 'Intermission'));
  const steel = 'W'.repeat(19);
  expect(boulderdash.caves.mapRows(set.caves[0], 1)).toEqual([
    '.'.repeat(20),
    `d${steel}`,
    ...Array(10).fill(`w${steel}`),
  ]);
  expect(warnings).toContainEqual(expect.objectContaining({ message: expect.stringContaining('cropped to 20x12') }));
});

test.each([
  ['"ddX"', 'this map has no start (S), so it cannot be won', undefined],
  ['"jdd"', 'this map has no exit (X), so it cannot be won', undefined],
  [
    '"sss", "SdX", "sss"',
    'this map has no start (S) and no exit (X), so it cannot be won',
    'a comma starts the next map, so write none between the rows of one',
  ],
])('Maps(%s) draws a warning', (maps, message, hint) => {
  const { warnings } = read(game(`Maps(\n${maps}), ${LEVEL}`));
  expect(warnings.map((it) => [it.range?.start, it.message, it.hint])).toEqual([
    [{ line: 2, column: 1 }, message, hint],
  ]);
});

test('each level is drawn and played with its own colours and points, and its replay scores as in BDCFF', () => {
  const levels = (second: string) => `Maps("SdX"), Level(DiaReq(1), Time(9), DiaPoints(5), ${second})`;
  const cave = caveOf(game(`${levels('Colors(1,2,3)')}, Level(DiaPoints(50), Colors(4,5,6))`));
  const plain = caveOf(game(levels('Colors(4,5,6)')));
  const picture = (of: typeof cave, level: number) => renderScene(boulderdash.caves.scene(of, level)).pixels.join();
  expect([picture(cave, 1), picture(cave, 2)].map((it) => it === picture(plain, 1))).toEqual([false, true]);

  const won = (of: typeof cave) => {
    const playing = boulderdash.engine.play(of, 2, 1);
    while (playing.status === 'playing') playing.step(playing.moveOf({ dx: 1, dy: 0, fire: false }));
    return playing;
  };
  expect([won(cave).points?.score, won(plain).points?.score]).toEqual([50, 5]);
  const [replays, plainReplays] = [cave, plain].map((it) => won(it).recorded('Ada')?.replays);
  expect(replays).toHaveLength(1);
  expect(replays).toEqual(plainReplays);
});

test('a level takes what it leaves unset from the one before', () => {
  const cave = caveOf(
    game(`${MAPS}, Level(AmoebaBreak(1), DiaPoints(7), ExtraPoints(9), DiaReq(1), Time(90), SlimePerm(3), Colors(2,13,15), Map(0)),
      Level(Time(70), Map(1)), Level(DiaReq(2))`),
  );
  expect(cave.settings).toMatchObject({
    amoebaTime: [0],
    diamondValue: 7,
    extraDiamondValue: 9,
    diamondsRequired: [1, 1, 2],
    caveTime: [90, 70],
    slimeMask: [7],
  });
  expect(cave.colors.slice(2, 5)).toEqual(['Red', 'LightGreen', 'Gray3']);
  expect([1, 2, 3, 5].map((level) => boulderdash.caves.mapRows(cave, level)[1].indexOf('X'))).toEqual([5, 6, 6, 6]);
});

test('a first level without a quota draws a warning', () => {
  expect(read(game(`${MAPS}, Level(Time(9))`)).warnings).toMatchObject([
    { message: 'the first level gives no DiaReq, so it is DiaReq(10)' },
  ]);
});

test('DiaReq(0) needs no diamond', () => {
  const cave = caveOf(game('Maps("sssss" "sSgXs" "sssss" "sdsss"), Level(DiaReq(0), Time(60))'));
  expect(boulderdash.engine.solve(cave, 1, { budget: 100_000 }).verdict).toBe('won');
});

test('a seventh level is drawn and solved', () => {
  const cave = caveOf(game(`${MAPS}, ${LEVEL}${', Level()'.repeat(5)}, Level(Map(1), Time(20))`));
  expect(boulderdash.caves.describe(cave).levels).toBe(7);
  expect([6, 7].map((level) => boulderdash.caves.mapRows(cave, level)[1].indexOf('X'))).toEqual([5, 6]);
  expect(boulderdash.caves.terms(cave, 7)).toEqual({ quota: '1', time: '20' });
  expect(boulderdash.engine.solve(cave, 7, { budget: 100_000 }).verdict).toBe('won');
});

test('comments may stand between any two words, and go with the game or their cave', () => {
  const { set } = read(`# "top" (\nsecond# BoulderGame#a#(GameName("S"),#b#Cave(Name(#c#"N"),
    Maps("SdX" #d# "ggg"), Level(DiaReq(1#e#), Time(9)))) #f#`);
  expect(set.header.comments).toEqual([' "top" (', 'second', 'a', 'f']);
  expect(set.caves[0].comments).toEqual(['b', 'c', 'd', 'e']);
  expect(boulderdash.caves.mapRows(set.caves[0], 1)[1].slice(0, 4)).toBe('...W');
});

const SAVED = `# Grüße #\n${game().replace('One', 'Höhle').replaceAll(', ', ',\n\t')}\n`;
test.each([
  ['UTF-8', Buffer.from(SAVED)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${SAVED}`)],
  ['UTF-16', Buffer.from(`\ufeff${SAVED}`, 'utf16le')],
  ['CRLF', latin1(SAVED.replaceAll('\n', '\r\n'))],
  ['CR', latin1(SAVED.replaceAll('\n', '\r'))],
  ['a final Ctrl-Z', latin1(`${SAVED}\x1a`)],
])('a file saved with %s reads as Latin-1 does', (_, bytes) => {
  expect(amiga.recognises(bytes)).toBe(true);
  expect(amiga.read(bytes, 'a.bdash')).toEqual(read(SAVED));
  expect(textOf(amiga.write(read(SAVED).set).bytes)).toContain('Name("Höhle")');
});

test.each([
  ['# My game\n', true],
  ['# One\n# Two\n# Three\n  ', true],
  ['# About ', false],
  ['file=a.dat\n', false],
])('a game after %j is recognised: %s', (opening, expected) => {
  expect(amiga.recognises(latin1(opening + game()))).toBe(expected);
});

const inCave = (line: string) => game(`\n${line}\n`);
test.each([
  [inCave(`Maps("sSq"), ${LEVEL}`), '2:9: error: unknown map letter "q"'],
  [inCave(`Maps("s\tS"), ${LEVEL}`), '2:8: error: unknown map letter tab'],
  [inCave('Maps("S"), Level(Tme(5))'), '2:18: error: unknown keyword Tme here'],
  [inCave('Maps("S"), Level(Map(1))'), '2:22: error: there is no Map(1)'],
  [inCave('Maps("S"), Level(Time(1000))'), '2:23: error: Time can be 999 at most'],
  [inCave('Maps("S"), Level(SlimePerm(9))'), '2:28: error: SlimePerm can be 8 at most'],
  [inCave('Maps("S"), Level(Colors(1,2))'), '2:18: error: Colors takes 3 numbers'],
  [inCave('Maps("S"), Level(Time(-1))'), '2:23: error: expected a keyword, a whole number'],
  [inCave('Maps("S") Level()'), '2:11: error: expected a comma or )'],
  [inCave('Maps("S",, "S")'), '2:10: error: expected a comma or )'],
  [inCave('Maps(, "S")'), '2:8: error: expected an argument'],
  [inCave('Maps("S),'), '2:6: error: this string is not closed'],
  [inCave('Maps("S") # note'), '2:11: error: this comment is never closed'],
  [inCave('Maps("S")'), '1:30: error: this Cave has no Level'],
  [inCave(LEVEL), '1:30: error: this Cave has no map'],
  [inCave(`${MAPS}${', Level()'.repeat(101)}`), 'over the limit of 100 levels'],
  [game().slice(0, -1), '1:1: error: BoulderGame( is never closed'],
  [`${game()}\n)`, '2:1: error: the game has ended before here'],
  ['BoulderGame(GameName("A"))', '1:1: error: the game has no Cave'],
  ['Cave()', '1:1: error: unknown keyword Cave here'],
  ['', '1:1: error: expected BoulderGame('],
  ['a('.repeat(100_000), '1:12: error: brackets are nested too deeply'],
  [game(`Maps(${'"",'.repeat(50_001)})`), 'over the limit of 50,000 maps'],
])('mistake %# is placed and named', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('a garbled file is read or refused, and nothing else', () => {
  const whole = game();
  const place = fc.nat(whole.length);
  const garbled = fc.property(
    place,
    fc.nat(9),
    fc.constantFrom('', '(', ')', ',', '"', '#', '7', 'Map'),
    (at, cut, put) => {
      try {
        expect(read(whole.slice(0, at) + put + whole.slice(at + cut)).set.caves).toHaveLength(1);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect((error as InputError).diagnostics[0].range).toBeDefined();
      }
    },
  );
  fc.assert(garbled, { seed: 1, numRuns: 500 });
});
