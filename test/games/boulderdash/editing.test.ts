import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { buildCave } from '../../../src/games/boulderdash/build.js';
import { LEVELS } from '../../../src/games/boulderdash/cave.js';
import { codec } from '../../../src/games/boulderdash/editing/codec.js';
import { workbench } from '../../../src/games/boulderdash/editing/workbench.js';
import { findElement } from '../../../src/games/boulderdash/elements.js';
import { readBdcff } from '../../../src/games/boulderdash/formats/read.js';
import { boulderdash } from '../../../src/games/boulderdash/game.js';

const bytesOf = (text: string) => new TextEncoder().encode(text);
const read = (text: string) => readBdcff(bytesOf(text), 'mine.bd');
const cave = (body: string) => `[cave]\nName=A\nSize=7 5\nDiamondsRequired=1 ; few\n${body}[/cave]\n`;
const file = (...caves: string[]) => `[BDCFF]\nVersion=0.5\n[game]\n${caves.join('; between\n')}[/game]\n[/BDCFF]\n`;
const objects = (...lines: string[]) => `[objects]\n${lines.join('\n')}\n[/objects]\n`;
const MAP = '[map]\nWWWWWWW\nWP.d.XW\nW.www.W\nW.....W\nWWWWWWW\n[/map]\n';
const LAYER = '; Painted in the studio';

const KINDS = {
  'a map': MAP,
  'an indented map': MAP.replace(/^(?=.)/gm, '  '),
  'a map with a short row': MAP.replace('W.....W', 'W..'),
  objects: objects('Point=1 1 INBOX', 'Line=2 2 4 2 WALL'),
  'a ground for each level': 'RandomFill=BOULDER 100\n',
  'a ground for each game': 'RandSeed=-1\nRandomFill=BOULDER 100\n',
  'a map with a point on some levels': MAP + objects('[Level=2,3]', 'Point=3 3 BOULDER'),
  'a map that objects look at': MAP + objects('FloodFill=3 2 SLIME WALL', 'Add=0 1 DIAMOND NUT'),
};

describe('a stroke', () => {
  const dab = fc.record({
    x: fc.integer({ min: 0, max: 6 }),
    y: fc.integer({ min: 0, max: 4 }),
    brush: fc.constantFrom('SPACE', 'DIRT', 'WALL', 'DIAMOND', 'KEY1'),
    level: fc.constantFrom(undefined, undefined, 1, 3),
  });

  it.each(Object.entries(KINDS))('in %s changes its own cells, and no others in any game', (_, body) => {
    const paints = fc.property(fc.array(fc.array(dab, { maxLength: 5 }), { maxLength: 4 }), (strokes) => {
      const text = file(cave(MAP), cave(body), cave(MAP));
      const painted = strokes.reduce((sofar, dabs) => workbench.paint(sofar, 1, dabs), text);
      const [before, after] = [read(text).set.caves, read(painted).set.caves];
      for (const [level, seed] of LEVELS.flatMap((each) => [
        [each, 1],
        [each, 99],
      ])) {
        const { cells } = buildCave(before[1], level, seed).grid;
        for (const it of strokes.flat())
          if ((it.level ?? level) === level) cells[it.y * 7 + it.x] = findElement(it.brush) ?? 0;
        expect(buildCave(after[1], level, seed).grid.cells).toEqual(cells);
      }
      expect(after[1].objects.slice(0, before[1].objects.length)).toEqual(before[1].objects);
      expect(painted.split(cave(MAP)).length).toBeGreaterThan(2);
      expect(after.toSpliced(1, 1)).toEqual(before.toSpliced(1, 1));
    });
    fc.assert(paints, { seed: 1, numRuns: 8 });
  });

  it('goes into the map, which gets a code for a new element', () => {
    const painted = workbench.paint(file(cave(MAP)), 0, [
      { x: 1, y: 3, brush: 'BOULDER' },
      { x: 2, y: 3, brush: 'KEY1' },
    ]);
    const codes = '[mapcodes]\nLength=1\n!=KEY1\n[/mapcodes]\n[game]';
    expect(painted).toBe(file(cave(MAP.replace('W.....W', 'Wr!...W'))).replace('[game]', codes));
  });

  it('lies over objects in few lines, which go when the cells are painted back', () => {
    const text = file(cave(KINDS.objects));
    const box = (brush: string) => [1, 2, 3].flatMap((y) => [5, 4].map((x) => ({ x, y, brush })));
    const dabs = [...box('DIAMOND'), { x: 1, y: 3, brush: 'BOULDER', level: 2 }];
    const painted = workbench.paint(workbench.paint(text, 0, box('SLIME')), 0, dabs);
    const added = [LAYER, 'FillRect=4 1 5 3 DIAMOND', '[Level=2]', 'Point=1 3 BOULDER', '[/Level]', '[/objects]'];
    expect(painted).toBe(text.replace('[/objects]', added.join('\n')));
    const back = [...box('DIRT'), { x: 4, y: 2, brush: 'WALL' }, { x: 1, y: 3, brush: 'DIRT' }];
    expect(workbench.paint(painted, 0, back)).toBe(text);
  });

  it('leaves alone a layer that the author has written in', () => {
    const own = [LAYER, 'Point=1 1 INBOX', '; mine'];
    const painted = workbench.paint(file(cave(objects(...own))), 0, [{ x: 1, y: 1, brush: 'WALL' }]);
    expect(painted).toBe(file(cave(objects(...own, LAYER, 'Point=1 1 WALL'))));
  });

  it('is refused where the file would not show it', () => {
    const old = '[BDCFF]\n[game]\n[cave]\nIntermission=true\n[/cave]\n[/game]\n[/BDCFF]\n';
    expect(() => workbench.paint(old, 0, [{ x: 30, y: 3, brush: 'DIAMOND' }])).toThrow('the cell 30,3');
  });
});

describe('a setting', () => {
  const text = file(cave(MAP));
  const set = (field: string, ...values: string[]) =>
    workbench.revise(text, 0, workbench.adjust(workbench.caveAt(text, 0), field, values));

  it.each([
    ['diamondsRequired', '1 1 2 1 0', 'Required=1 ;', 'Required=1 1 2 1 0 ;'],
    ['caveTime', '50 40 30 20 10', '[map]', 'CaveTime=50 40 30 20 10\n[map]'],
    ['name', 'B\n[/cave]', 'Name=A', 'Name=B [/cave]'],
  ])('changes only the line of %s', (field, values, from, to) => {
    expect(set(field, ...values.split(' '))).toBe(text.replace(from, to));
  });

  it.each(['', '0', '1000', '1.5', 'ten'])('refuses %j as a time', (value) => {
    expect(() => set('caveTime', value, '1', '1', '1', '1')).toThrow('Time (s) takes a whole number from 1 to 999');
  });
});

describe('the wins of a changed cave', () => {
  const solved = boulderdash.engine.solve(workbench.caveAt(file(cave(MAP)), 0), 1, { budget: 5000 });
  const replay = `[replay]\nLevel=1\nSuccess=true\nPlayer=Ann\nMovements=${solved.moves}\n[/replay]\n`;
  const text = file(cave(MAP + replay));
  const painted = (x: number, y: number) => workbench.paint(text, 0, [{ x, y, brush: 'STEELWALL' }]);

  it('are confirmed without a search, also for another level', () => {
    expect(workbench.confirm?.(workbench.caveAt(painted(3, 3), 0), 2, [])).toMatchObject({ moves: solved.moves });
    expect(workbench.confirm?.(workbench.caveAt(painted(4, 1), 0), 1, [])).toBeUndefined();
  });

  it("join a person's replay, which then claims no win", () => {
    const blocked = workbench.caveAt(painted(4, 1), 0);
    const solution = workbench.resume?.(blocked, 1, []);
    const revised = workbench.revise(painted(4, 1), 0, workbench.withSolution(blocked, 1, solution));
    expect(revised).toContain(replay.replace('true', 'false'));
    expect(boulderdash.engine.verify(read(revised).set.caves[0])).toMatchObject([{ isAttempt: true }, { won: true }]);
  });

  it('are searched for once, where levels play alike', () => {
    const timed = workbench.caveAt(
      file(cave(`FrameTime=100\nCaveTime=9 9 8 9 9\n${MAP}${objects('[Level=5]', 'Point=1 3 WALL')}`)),
      0,
    );
    expect(workbench.twinsOf?.(timed, 1)).toEqual([1, 2, 4]);
  });
});

describe('the bytes of a file', () => {
  const ended = (text: string, end: string) => text.replaceAll('\n', end);
  const [a, b, c] = ['A', 'Bé', 'C'].map((name) => cave(MAP).replace('=A', `=${name}`));

  it.each(['latin1', 'utf8'] as const)('stay with each unchanged cave, in %s', (encoding) => {
    const saved = (...caves: string[]) => new Uint8Array(Buffer.from(`${file(caves.join(''))}\x1a`, encoding));
    const original = saved(a, ended(b, '\r\n'), ended(c, '\r\r\n'));
    expect(codec.decode(original)).toBe(file(a + b + c));
    expect(codec.encode(original, file(c + b))).toEqual(saved(ended(c, '\r\r\n'), ended(b, '\r\n')));
  });
});

it('starts a new file with a clean cave that can be won', () => {
  const { set, warnings } = read(workbench.starter('.bd'));
  expect([warnings, boulderdash.engine.solve(set.caves[0], 5, { budget: 5000 }).verdict]).toEqual([[], 'won']);
});
