import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildCave } from '../../../../../src/games/boulderdash/build.js';
import { newHeader } from '../../../../../src/games/boulderdash/cave.js';
import { amiga } from '../../../../../src/games/boulderdash/formats/amiga/amiga.js';
import type { AmigaCave } from '../../../../../src/games/boulderdash/formats/amiga/model.js';
import { bdcff } from '../../../../../src/games/boulderdash/formats/bdcff.js';
import { boulderdash } from '../../../../../src/games/boulderdash/game.js';
import { playMoves } from '../../../../../src/games/boulderdash/replay.js';
import { game, LEVEL, MAPS, read, textOf } from './games.js';

const row = fc.string({ unit: fc.constantFrom(...' abcdglmrsvwXS'), maxLength: 44, size: 'max' });
const number = fc.oneof(fc.nat(2), fc.nat(999));
const level = fc.record({ AmoebaBreak: number, DiaReq: number, Time: number, SlimePerm: fc.nat(8), Map: fc.nat(2) });
const games = (mostLevels: number) =>
  fc
    .tuple(
      fc.constantFrom('Cave', 'Intermission'),
      fc.array(fc.array(row, { minLength: 1, maxLength: 24, size: 'max' }), { minLength: 3, maxLength: 3 }),
      fc.array(level, { minLength: 1, maxLength: mostLevels }),
      fc.tuple(number, number, fc.nat(15), fc.nat(15), fc.nat(15)),
    )
    .map(([kind, maps, levels, [points, extra, ...colors]]) => {
      const shared = `DiaPoints(${points}), ExtraPoints(${extra}), Colors(${colors})`;
      const options = levels.map((it) => Object.entries(it).map(([name, value]) => `${name}(${value})`));
      const rows = maps.map((map) => map.map((line) => `"${line}"`).join('\n'));
      return game(`Maps(${rows}), ${options.map((it) => `Level(${it}, ${shared})`)}`, kind);
    });

/** BDCFF does not number maps. */
const unnumbered = ({ maps, levels, intermission }: AmigaCave) =>
  levels.map((it) => ({ ...it, intermission, Map: maps[it.Map[0]] }));

test('Amiga to BDCFF to Amiga keeps every map and option that both can hold', () => {
  const property = fc.property(games(5), (text) => {
    const { set } = read(text);
    const between = bdcff.read(bdcff.write(set).bytes, 'a.bd');
    const { bytes, losses } = amiga.write(between.set);
    const [before, after] = [set, amiga.read(bytes, 'b').set].map(({ caves }) => caves[0].amiga as AmigaCave);
    expect([...between.warnings, ...losses]).toEqual([]);
    expect(unnumbered(after)).toEqual(unnumbered(before));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('Amiga to Amiga keeps all', () => {
  const property = fc.property(games(9), (text) => {
    const { set } = read(`# note #${text.replace('Maps("', 'Maps("jB').replace(/\)\)$/, ', Level(DiaPoints(3))))')}`);
    const { bytes, losses } = amiga.write(set);
    expect(losses).toEqual([]);
    const again = amiga.read(bytes, 'b');
    expect(again.set).toEqual({ ...set, caves: set.caves.map((cave) => ({ ...cave, doubt: undefined })) });
    // A random map may lack a start or an exit.
    expect(again.warnings.filter(({ message }) => !message.startsWith('this map has no '))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test.each([
  [`${MAPS}, ${LEVEL}`, 'maps that none of levels 1 to 5 uses are not kept: 1'],
  [`Maps("S"), ${LEVEL}${', Level()'.repeat(5)}`, 'only 5 of its 6 levels are kept'],
  [`Maps("S"), ${LEVEL}, Level(DiaPoints(1), Colors(1,2,3))`, 'all levels get the DiaPoints, Colors of level 1'],
  [`Maps("Sa"), ${LEVEL}, Level(AmoebaBreak(40))`, 'AmoebaBreak, a size, becomes an approximate AmoebaTime'],
])('towards BDCFF, %s is a named loss', (cave, loss) => {
  expect(bdcff.write(read(game(cave)).set).losses).toEqual([`cave 1: ${loss}`]);
});

function fromBdcff(lines: string, row = 'P.dX') {
  const text = `[BDCFF]\nVersion=0.5\n[game]\n[cave]\n[map]\n${row}\n[/map]\n${lines}\n[/cave]\n[/game]\n[/BDCFF]`;
  return bdcff.read(Buffer.from(text), 'a.bd').set;
}

test.each([
  ['', 'PqC', 'facings are not kept', '"Srvs'],
  ['', 'PvH', 'elements are replaced: HIDDENOUTBOX by OUTBOX, VEXPANDINGWALL by WALL', '"SwXs'],
  ['Size=50 22', 'P', 'its size of 50x22 is cropped to 40x22', 'Cave('],
  ['Size=9 9', 'P', 'its size of 9x9 is padded with steel to 40x22', 'Cave('],
  ['Size=40 22 1 0 39 21', 'P', 'the visible part', 'Cave('],
  [
    'Intermission=true\nSize=20 12',
    'P',
    'attributes are not kept: IntermissionProperties.instantlife',
    'Intermission(',
  ],
  ['MagicWallTime=9\nEffect=EXPLOSIONEffect DIAMOND', 'P', 'not kept: MagicWallTime, EXPLOSIONEffect', 'Map(0)'],
  ['Author=Me\nDiamond.sound=false', 'P', 'not kept: Author, Diamond.sound', 'Map(0)'],
  ['[objects]\nLine=1 0 3 0 WALL\n[/objects]', 'P', 'objects and random ground become maps', '"Swwws'],
  ['DiamondValue=5000 1', 'P', 'DiaPoints(5000) is out of range, and becomes 999', 'DiaPoints(999)'],
  ['DiamondsRequired=-1', 'PdddX', 'becomes a count of the diamonds', 'DiaReq(2)'],
  ['AmoebaTime=30', 'Pa', 'approximate AmoebaBreak', 'AmoebaBreak(20)'],
  ['SlimePermeability=0.25', 'Ps', 'becomes the nearest SlimePerm', 'SlimePerm(2)'],
  ['SlimePermeabilityC64=160', 'Ps', 'but not which they are', 'SlimePerm(2)'],
  ['Colors=#883f35 #8a4037 White', 'P', 'Colors become the nearest', 'Colors(2, 8, 1)'],
  ['Colors=Red Black Red Blue White', 'P', 'Colors of border', 'Colors(2, 6, 1)'],
  ['[replay]\nMovements=r\n[/replay]', 'P', '1 replay that would not win the Amiga cave is not kept', 'Map(0)'],
  ['Name=“Ő” "é" #1 洞', 'P', 'the name becomes', `Name("'O' 'é' #1 ?")`],
])('from BDCFF, %j with %s is a named loss', (lines, row, loss, written) => {
  const { bytes, losses } = amiga.write(fromBdcff(lines, row));
  expect(losses).toEqual([expect.stringContaining(loss)]);
  expect(textOf(bytes)).toContain(written);
});

test('a plain cave loses nothing, and a header what it has besides its name', () => {
  const { caves } = fromBdcff('CaveTime=50 40');
  caves[0].settings.bonusTime = [30, 30, 30, 30, 30];
  const header = { ...newHeader('A'), author: 'Me', lives: 5 };
  expect(amiga.write({ header, caves }).losses).toEqual(['not kept of the set: Author, Lives']);
});

test('a remark comes back whatever it holds', () => {
  const { header, caves } = read(game()).set;
  const remark = 'a # b "c" \\u0023 洞😀\nCavewright 1: draw x --seed \'#\'';
  const { bytes } = amiga.write({ header, caves: [boulderdash.caves.relabel(caves[0], { name: 'N', remark })] });
  expect(amiga.read(bytes, 'a').set.caves[0].remark).toBe(remark);
});

test('in open ground the amoeba speeds up near the size of AmoebaBreak', () => {
  const ground = `"s${'g'.repeat(38)}"`.repeat(9);
  const maps = `Maps("Ss" "s" ${ground} "s${'g'.repeat(18)}a${'g'.repeat(19)}" ${ground})`;
  const [cave] = read(game(`${maps}, Level(AmoebaBreak(60))`)).set.caves;
  const { amoebaTime, frameTime } = cave.settings;
  const idle = new Uint8Array(Math.round((amoebaTime[0] * 1000) / frameTime[0]));
  const sizes = Array.from({ length: 30 }, (_, seed) => playMoves(buildCave(cave, 1, seed), idle).amoeba.size);
  expect(Math.abs(sizes.reduce((sum, size) => sum + size) / sizes.length - 60)).toBeLessThan(10);
});
