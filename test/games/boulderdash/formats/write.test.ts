import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildCave } from '../../../../src/games/boulderdash/build.js';
import { type Cave, newCave, newHeader, newReplay } from '../../../../src/games/boulderdash/cave.js';
import { checksum } from '../../../../src/games/boulderdash/digest.js';
import { El } from '../../../../src/games/boulderdash/element-ids.js';
import { ELEMENT_COUNT, PLAIN } from '../../../../src/games/boulderdash/elements.js';
import { STRAIGHT } from '../../../../src/games/boulderdash/engine/directions.js';
import { SOUNDS } from '../../../../src/games/boulderdash/formats/attribute-table.js';
import { checkSetting } from '../../../../src/games/boulderdash/formats/attributes.js';
import { bdcff } from '../../../../src/games/boulderdash/formats/bdcff.js';
import { shortestLevels } from '../../../../src/games/boulderdash/formats/slots.js';
import { CERTAIN, SCHEDULINGS, type Settings, SLOTS } from '../../../../src/games/boulderdash/settings.js';
import { allCells, caveOf, fileOf, read, withObjects, write } from './helpers.js';

const [width, height] = [7, 5];
const element = fc.nat(ELEMENT_COUNT - 1);
const WORDS = {
  int: fc.integer(),
  bool: fc.boolean(),
  prob: fc.nat(CERTAIN),
  ratio: fc.nat(width * height),
  element,
  effect: element.map((id) => PLAIN[id]),
  direction: fc.constantFrom(...STRAIGHT),
  scheduling: fc.constantFrom(...SCHEDULINGS),
};
const slots = Object.entries(SLOTS).map(([key, { type, initial }]) => {
  const word: fc.Arbitrary<unknown> = WORDS[type];
  if (typeof initial !== 'object') return [key, fc.oneof(fc.constant(initial), word)];
  const levels = fc
    .array(word, { minLength: 1, maxLength: 5 })
    .map((list) => shortestLevels(list as number[], initial));
  return [key, fc.oneof(fc.constant(initial), levels)];
});
const anySettings = fc.record({ ...Object.fromEntries(slots), slimePredictable: fc.boolean() }).map((drawn) => {
  const unused = drawn.slimePredictable ? 'slimeChance' : 'slimeMask';
  return { ...drawn, width, height, selectable: true, [unused]: SLOTS[unused].initial } as Settings;
});
const shortText = fc.string({ unit: fc.constantFrom(...' \t;=[]\\aö€') }).map((text) => text.replace(/ +$/, ''));
const longText = fc.string({ unit: fc.constantFrom(...' \t\n\r;=[\\n04ö') });
const input = fc.tuple(fc.nat(8), fc.nat(3)).map(([direction, bits]) => direction + 16 * bits);
const anyReplay = fc.record({
  level: fc.integer({ min: 1, max: 5 }),
  seed: fc.integer(),
  moves: fc.array(input).map((moves) => Uint8Array.from(moves)),
  player: shortText,
  success: fc.boolean(),
});
const anyObject = fc.record({
  command: fc.record({ kind: fc.constant('Point' as const), x: fc.integer(), y: fc.nat(9), element }),
  levels: fc.subarray([1, 2, 3, 4, 5], { minLength: 1, maxLength: 4 }),
});
const mapCell = element.filter((id) => id !== El.UNKNOWN);
const anyCave = fc
  .record({
    name: shortText,
    remark: longText,
    settings: anySettings,
    muted: fc.subarray([...SOUNDS]),
    cells: fc.option(fc.array(mapCell, { minLength: width * height, maxLength: width * height })),
    objects: fc.array(anyObject),
    replays: fc.array(anyReplay, { maxLength: 2 }),
    highScores: fc.array(fc.record({ score: fc.nat(), name: shortText.filter(Boolean) })),
  })
  .map(({ cells, replays, ...fields }) => {
    const cave: Cave = {
      ...newCave(),
      ...fields,
      ...(cells && { map: { width, height, cells: Uint16Array.from(cells) } }),
    };
    cave.replays = replays.map((each) =>
      newReplay({ ...each, checksum: checksum(buildCave(cave, each.level, each.seed).grid.cells) }),
    );
    return cave;
  });

test('a written set reads back equal', () => {
  fc.assert(
    fc.property(anyCave, longText, fc.nat(), (cave, story, lives) => {
      const set = { header: { ...newHeader(cave.name), story, lives }, caves: [cave] };
      const { bytes, losses } = bdcff.write(set);
      expect({ ...bdcff.read(bytes, 'test.bd'), losses }).toEqual({ set, warnings: [], losses: [] });
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('a default cave is written with just what GDash needs', () => {
  const cave = 'Size=40 22 0 0 39 21\nCaveScheduling=ms\nSlimePermeabilityC64=0';
  expect(write(newCave()).text).toBe(
    `[BDCFF]\nVersion=0.5\n[game]\nLevels=5\n\n[cave]\n${cave}\n[/cave]\n[/game]\n[/BDCFF]\n`,
  );
});

test('a map of every element keeps its cells, with 63 codes and points for the rest', () => {
  const cave = caveOf(`Size=${ELEMENT_COUNT} 1`);
  cave.map = { width: ELEMENT_COUNT, height: 1, cells: Uint16Array.from({ length: ELEMENT_COUNT }, (_, id) => id) };
  const { text } = write(cave);
  const again = read(text);
  expect(text.match(/^.=/gm)).toHaveLength(63);
  expect([allCells(again.cave), again.warnings, write(again.cave).text]).toEqual([allCells(cave), [], text]);
});

test.each([
  ['Raster=1 1 3 2 0 1 WALL', 'Raster=1 1 1 2 1 1 WALL'],
  ['Point=0 0 WALL|FloodFill=1 1 NONE DIRT', 'Point=0 0 WALL'],
  ['Maze=0 0 4 0 1 2 50 7 WALL SPACE braid', 'Maze=0 0 4 0 1 2 50 7 7 7 7 7 WALL SPACE unicursal'],
  ['RandomFill=0 0 4 2 1 2 DIRT WALL 99 DIRT', 'RandomFillC64=0 0 4 2 1 2 2 2 2 DIRT WALL 99 DIRT'],
  ['FloodFill=0 0 WALL', 'FloodFill=0 0 WALL DIRT'],
  ['CopyPaste=-9 0 -9 0 1 1', 'Point=1 1 DIRT'],
  ['[Level=2]|Point=0 0 WALL|[/Level]|Add=1 0 WALL NUT DIRT', '[Level=2]|Point=0 0 WALL|Point=1 0 NUT|[/Level]'],
])('%s is written as %s', (objects, written) => {
  const cave = caveOf(withObjects(objects));
  const { text, losses } = write(cave);
  expect(text.replaceAll('\n', '|')).toContain(`[objects]|${written}|[/objects]`);
  expect([allCells(read(text).cave), losses]).toEqual([allCells(cave), []]);
});

test.each([
  ['Selectable=false', 'it is made Selectable, as GDash needs one such cave'],
  [
    'SlimePermeability=0.5|SlimePermeabilityC64=3',
    'SlimePermeability is not kept, as the slime goes by SlimePermeabilityC64',
  ],
  ['AmoebaThreshold=0.9|Size=40 22|Size=20 10', 'AmoebaThreshold is lowered to the 200 cells of the cave'],
  ['[replay]|CheckSum=5|[/replay]', 'a wrong CheckSum in a replay of level 1 is not kept'],
  ['[replay]|Level=6|[/replay]', 'the replay of level 6 is not kept'],
  [
    withObjects('FloodFill=1 1 WALL', '5 3', 'RandSeed=-1'),
    'a FloodFill that GDash lacks depends on the play seed, and is written as seed 1 draws it',
  ],
])('%s is a named loss, and only once', (lines, loss) => {
  const { text, losses } = write(caveOf(lines));
  expect(losses).toEqual([`cave 1: ${loss}`]);
  expect(write(read(text).cave)).toEqual({ text, losses: [] });
});

test.each(['none', 'upleft'])('Gravitation=%s, which GDash cannot play, is never written', (value) => {
  const message = `GDash cannot play a Gravitation of ${value}; it is taken to be down`;
  const { cave, warnings } = read(fileOf(`Gravitation=${value}`));
  expect([warnings, write(cave).text]).toEqual([
    [`5:13 ${message}`],
    write(caveOf(`; not read: Gravitation=${value}`)).text,
  ]);
  expect(checkSetting({ name: 'Gravitation', value })?.message).toBe(message);
});

test('a name cannot break out of its line', () => {
  const { text, losses } = write({ ...newCave(), name: 'a\n[/cave]\r\n[cave] ' });
  expect(read(text).caves.map(({ name }) => name)).toEqual(['a [/cave] [cave]']);
  expect(losses).toEqual(['cave 1: line breaks and final spaces in Name are not kept']);
});

test('a file that is too large for GDash is named', () => {
  expect(write({ ...newCave(), story: 'a'.repeat(2 ** 21) }).losses[0]).toMatch(/GDash opens none above 2097152/);
});

test('a replay that the written objects would make lose is left out, and named', () => {
  const objects =
    'RandomFill=2 2 9 2 -1 -1 -1 -1 -1 DIRT WALL 30|Add=0 -1 WALL DIAMOND DIRT|Point=1 1 INBOX|Point=5 1 OUTBOX';
  const replay = '[replay]|RandomSeed=8|Success=true|Movements=r40|[/replay]';
  const { text, losses } = write(caveOf(`Size=12 12|DiamondsRequired=1|[objects]|${objects}|[/objects]|${replay}`));
  expect(losses).toEqual([
    'cave 1: an Add that GDash lacks depends on the play seed, and is written as seed 1 draws it',
    'cave 1: a replay of level 1 would no longer win, and is not kept',
  ]);
  expect(text).not.toContain('[replay]');
});
