import { expect, test } from 'vitest';
import { buildCave } from '../../../../src/games/boulderdash/build.js';
import { type Cave, LEVELS, newHeader, newReplay } from '../../../../src/games/boulderdash/cave.js';
import { El } from '../../../../src/games/boulderdash/element-ids.js';
import { bdcff } from '../../../../src/games/boulderdash/formats/bdcff.js';
import { mend } from '../../../../src/games/boulderdash/mending/mend.js';
import { isStale, verifyReplay } from '../../../../src/games/boulderdash/replay.js';
import type { Change, MendRequest } from '../../../../src/games/mending.js';
import { rowsOf, smallCave, walledIn } from '../small-caves.js';

const BUDGET = 40_000;
const caveOf = (rows: string[], ...lines: string[]) =>
  smallCave(walledIn(rows), ['DiamondsRequired=2', 'CaveTime=60', ...lines]);
const mended = (cave: Cave, request: Partial<MendRequest> = {}) => mend(cave, { budget: BUDGET, ...request });
const first = (cave: Cave, request: Partial<MendRequest> = {}) => mended(cave, { levels: [1], ...request });
const told = (it: Change) => (it.kind === 'cell' ? `${it.from}>${it.to}` : `${it.kind} ${it.from}>${it.to}`);
const names = (notes?: readonly { name: string }[]) => notes?.map(({ name }) => name);
const rowsAt = (cave: Cave, level: number) => rowsOf(buildCave(cave, level, 1).grid);

function objectCave(...lines: string[]): Cave {
  const text = ['[BDCFF]', 'Version=0.5', '[game]', '[cave]', 'Size=14 9', 'DiamondsRequired=2', ...lines, '[/cave]'];
  return bdcff.read(new TextEncoder().encode([...text, '[/game]', '[/BDCFF]'].join('\n')), 'a.bd').set.caves[0];
}

function expectWon(cave: Cave, levels = LEVELS) {
  const [read] = bdcff.read(bdcff.write({ header: newHeader(''), caves: [cave] }).bytes, 'a.bd').set.caves;
  const sound = read.replays.filter(
    (it) => it.success && it.checksum && !isStale(it, read) && verifyReplay(read, it).won,
  );
  expect(sound.map(({ level }) => level).sort()).toEqual(levels);
}

test.each([
  ['a quota a little too high', caveOf(['P.d.d.d.X'], 'DiamondsRequired=4'), 'too-few-diamonds', ['quota 4>3']],
  ['too little time', caveOf([`P${'.'.repeat(20)}ddX`], 'CaveTime=2'), 'too-little-time', ['time 2>10']],
  ['an exit behind a wall', caveOf(['P.d.dw..X']), 'sealed-exit', ['WALL>DIRT']],
  ['brick sooner than steel', caveOf(['P.d.dW..X', '.....w...']), 'sealed-exit', ['WALL>DIRT']],
  ['an exit behind two walls', caveOf(['P.d.dW.W.X']), 'sealed-exit', ['STEELWALL>DIRT', 'STEELWALL>DIRT']],
  ['an exit deep in steel', caveOf(['P.d.d..WWWWWWX']), 'sealed-exit', ['DIRT>OUTBOX', 'OUTBOX>STEELWALL']],
  ['all diamonds walled off', caveOf(['X...P.wddddd'], 'DiamondsRequired=5'), 'too-few-diamonds', ['WALL>DIRT']],
  ['no diamond at all', caveOf(['P......X', '........']), 'too-few-diamonds', ['DIRT>DIAMOND', 'quota 2>1']],
  [
    'no exit, and a quota that comes to 0',
    caveOf(['P.d.d....'], 'DiamondsRequired=-3'),
    'no-outbox',
    ['DIRT>OUTBOX', 'quota -3>1'],
  ],
  ['no exit', caveOf(['P.d.d....']), 'no-outbox', ['DIRT>OUTBOX']],
  ['no inbox', caveOf(['....d.d.X']), 'no-inbox', ['DIRT>INBOX']],
  ['a fly beside the inbox', caveOf(['qP.d.d.X']), 'death-at-birth', ['FIREFLYl>SPACE']],
  ['a fly on each side of it', caveOf(['qPq.dd.X', 'W.......']), 'death-at-birth', ['INBOX>DIRT', 'DIRT>INBOX']],
  ['two doomed dummies', caveOf(['P.d.d.XWqFWqF']), 'death-at-birth', ['DUMMY>DIRT', 'DUMMY>DIRT']],
])('%s is mended on all levels', (_, cave, fault, changes) => {
  const before = structuredClone(cave);
  const result = mended(cave);
  expect(result.levels[0]).toMatchObject({ verdict: 'mended', fault: { name: fault }, warnings: [] });
  expect(result.levels[0].changes.map(told).map((it) => it.replace(/FLY\w/, 'FLYl'))).toEqual(changes);
  expectWon(result.cave);
  expect(cave).toEqual(before);
  expect(mended(cave)).toEqual(result);
  expect(mended(result.cave).cave).toBe(result.cave);
});

test.each([
  ['X...Pdwddddd', 'quota 6>1', ['WALL>DIRT']],
  ['P.d.d......X', 'quota 6>2', Array(4).fill('DIRT>DIAMOND')],
])('in %s the quota gives way before any cell, unless it is to be kept', (row, cut, cells) => {
  const cave = caveOf([row], 'DiamondsRequired=6');
  const [usual] = first(cave).levels;
  expect([usual.changes.map(told), names(usual.warnings)]).toEqual([[cut], ['deep-cut']]);
  const kept = first(cave, { keepQuota: true });
  expect(kept.levels[0].changes.map(told)).toEqual(cells);
  expectWon(kept.cave, [1]);
});

test('a level that can be won only gets a replay', () => {
  const cave = caveOf(['P.d.d.X']);
  const result = mended(cave);
  expect(result.levels[0]).toMatchObject({ verdict: 'won', changes: [], replays: [{ action: 'added' }] });
  expect({ ...result.cave, replays: [] }).toEqual(cave);
  expectWon(result.cave);
});

test('a cell that all levels need goes into the map, and a new exit lies far from the inbox', () => {
  const { cave } = mended(caveOf(['P.d.d....', '.........']));
  expect(cave.objects).toEqual([]);
  expect(rowsAt(cave, 1)).toEqual(walledIn(['P.d.d....', '........X']));
});

test('the levels that need no change keep their map, terms and replays', () => {
  const sound = mended(caveOf(['X...Pdwddddd'], 'DiamondsRequired=1')).cave;
  const { cave, levels } = mended(
    { ...sound, settings: { ...sound.settings, diamondsRequired: [1, 1, 1, 1, 6] } },
    { keepQuota: true },
  );
  expect(levels.map(({ changes }) => changes.map(told))).toEqual([[], [], [], [], ['WALL>DIRT']]);
  expect(LEVELS.filter((level) => rowsAt(cave, level)[1].includes('w'))).toEqual([1, 2, 3, 4]);
  expect(cave.replays.slice(0, 4)).toEqual(sound.replays.slice(0, 4));
  expectWon(cave);
});

test('only the levels that are asked for change', () => {
  const original = caveOf(['P.d.dw..X']);
  const { cave } = mended(original, { levels: [2] });
  expect(LEVELS.filter((level) => rowsAt(cave, level)[1] !== rowsAt(original, level)[1])).toEqual([2]);
  expectWon(cave, [2]);
});

test('a level of random fill gets its exit where the other levels have theirs', () => {
  const fill = 'RandomFill=1 1 12 7 1 2 3 4 5 DIRT BOULDER 30 DIAMOND 20';
  const original = objectCave(
    '[objects]',
    fill,
    'Point=1 1 INBOX',
    '[Level=1,2,4,5]',
    'Point=9 3 OUTBOX',
    '[/objects]',
  );
  const { cave, levels } = mended(original);
  expect(levels[2].changes).toMatchObject([{ x: 9, y: 3, to: 'OUTBOX' }]);
  expect(cave.objects.slice(0, -1)).toEqual(original.objects);
  expectWon(cave);
});

test.each([
  ['no exit in any game', [], BUDGET, 'mended', ['one-seed']],
  ['an exit that another seed may free', ['FillRect=9 4 11 6 STEELWALL OUTBOX'], 2000, 'unknown', []],
])('ground that depends on the play seed, with %s', (_, objects, budget, verdict, warnings) => {
  const cave = objectCave(
    'RandSeed=-1',
    'RandomFill=DIAMOND 40',
    '[objects]',
    'Point=1 1 INBOX',
    ...objects,
    '[/objects]',
  );
  const [level] = first(cave, { budget }).levels;
  expect([level.verdict, names(level.warnings)]).toEqual([verdict, warnings]);
});

test.each([
  // The proofs do not cover a cave with a clock.
  ['the solver gave up on', smallCave(walledIn(['TP.d.dW..X']), ['DiamondsRequired=2'], { T: 'CLOCK' })],
  ['was only partly understood', { ...caveOf(['P.d.dW..X']), doubt: 'a line was left out' }],
])('a level that %s changes only on request', (_, cave) => {
  expect(first(cave, { budget: 2000 })).toMatchObject({ cave, levels: [{ verdict: 'unknown', changes: [] }] });
  const forced = first(cave, { unknown: true });
  expect(forced.levels[0].changes.map(told)).toEqual(['STEELWALL>DIRT']);
  expectWon(forced.cave, [1]);
  expect(names(forced.levels[0].warnings)).toEqual(cave.doubt ? [] : ['unproved']);
});

test('a last resort is named', () => {
  const result = first(caveOf(['PX']));
  expect(names(result.levels[0].warnings)).toEqual(['open-exit', 'exit-beside-inbox']);
  expectWon(result.cave, [1]);
});

test('a level that finds no mend within the budget stays as it is', () => {
  const cave = caveOf(['P.d.dw..X']);
  const result = first(cave, { budget: 10 });
  expect(result.cave).toBe(cave);
  expect(result.levels[0]).toMatchObject({ verdict: 'impossible', warnings: [{ name: 'no-mend' }] });
});

function wonByAnn(rows: string[]): Cave {
  const { cave } = first(caveOf(rows));
  return { ...cave, replays: [{ ...cave.replays[0], player: 'Ann' }] };
}

function painted(cave: Cave, x: number, y: number, element: El): Cave {
  return { ...cave, objects: [{ command: { kind: 'Point', x, y, element } }] };
}

test('a dead replay is replaced, and a lost game that claims nothing stays', () => {
  const cave = painted(wonByAnn(['P.d.d.X', '.......']), 2, 1, El.WALL);
  const lost = newReplay({ player: 'Bob', moves: Uint8Array.of(0) });
  const result = first({ ...cave, replays: [...cave.replays, lost] });
  expect(result.cave.replays.map(({ player }) => player)).toEqual(['Bob', 'Cavewright']);
  expect(result.levels[0].replays.map(({ action }) => action)).toEqual(['removed', 'added']);
});

test('a replay that survives an edit is kept, with the new checksum', () => {
  const cave = painted(wonByAnn(['P.d.d.X', '.......', '.......']), 1, 3, El.WALL);
  const result = first(cave);
  expect(result.levels[0].replays).toEqual([{ action: 'renewed', player: 'Ann' }]);
  expect(result.cave.replays[0].moves).toEqual(cave.replays[0].moves);
  expectWon(result.cave, [1]);
});

test('a dead replay stays, without its claim, while no win takes its place', () => {
  const { cave } = first(painted(wonByAnn(['P.d.d.X']), 2, 1, El.WALL), { budget: 10 });
  expect(cave.replays).toMatchObject([{ player: 'Ann', success: false }]);
});

const RICH = ['P.d.d.d.d.d.', '.d.d.d.d.d.d', 'd.d.d.d.d.dX'];

test("refitting makes the levels harder in turn, but spoils nobody's win", () => {
  const { cave } = mended(caveOf(RICH, 'CaveTime=999'), { refit: true });
  const { diamondsRequired: quotas, caveTime: times } = cave.settings;
  expect(quotas[0]).toBeGreaterThan(2);
  expect(quotas[4]).toBeGreaterThan(quotas[0]);
  expect(times[4]).toBeLessThan(times[0]);
  expectWon(cave);

  const kept = mended(wonByAnn(RICH), { refit: true });
  expect(kept.levels.map(({ warnings }) => names(warnings))).toEqual([['not-refitted'], [], [], [], []]);
  expect(kept.cave.replays[0].player).toBe('Ann');
  expectWon(kept.cave);
});

test.each([
  [caveOf(RICH, 'DiamondsRequired=15'), []],
  [caveOf(['PddX....']), ['trivial']],
  [caveOf([`Pdd${'.'.repeat(28)}X`], 'CaveTime=7'), ['tight-time']],
])('the fairness checks report on request', (cave, found) => {
  expect(first(cave).levels[0].unfair).toBeUndefined();
  expect(names(first(cave, { fairness: true }).levels[0].unfair)).toEqual(found);
});
