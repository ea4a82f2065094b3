import { expect, test } from 'vitest';
import { ELEMENT_NAMES } from '../../../src/games/boulderdash/elements.js';
import { step } from '../../../src/games/boulderdash/engine/engine.js';
import { Level } from '../../../src/games/boulderdash/level.js';
import { hasWon } from '../../../src/games/boulderdash/pilot/pilot.js';
import { RequestReferee } from '../../../src/games/boulderdash/referee.js';
import { solve } from '../../../src/games/boulderdash/solver/solve.js';
import { rowsOf, smallStart, walledIn } from './small-caves.js';

const LEGEND = { 1: 'KEY1', A: 'DOOR1', K: 'CLOCK' };
const [RIGHT, IDLE] = [2, 8];
const levelOf = (rows, more = []) =>
  Level.of(smallStart(walledIn(rows), ['DiamondsRequired=1', 'CaveTime=60', 'HatchingDelay=2', ...more], LEGEND));
const idle = (frames) => new Array(frames).fill(IDLE);

function told(level, moves, kind) {
  const { width } = level.start.grid;
  return level
    .events(moves)
    .filter((event) => event.kind === kind)
    .map(({ element, cell }) => `${ELEMENT_NAMES[element]} ${cell % width},${Math.floor(cell / width)}`);
}

// biome-ignore format: a cave a row
const OCCURRENCES = [
  ['dropped', ['r', ' '], 'BOULDER 1,1'],
  ['crushed', ['r', ' ', 'q'], 'FIREFLY'],
  ['fed', ['ca'], 'BUTTERFLYd 1,1'],
  ['blasted', ['wca'], 'WALL 1,1'],
  ['milled', ['r', ' ', 'M', ' '], 'BOULDER 1,3'],
  ['seeped', ['d', 's', ' '], 'DIAMOND 1,2'],
  ['delivered', ['d', ' ', 'F'], 'DUMMY 1,3', ['DummyProperties.diamondcollector=true']],
  ['sealed', ['a '], 'AMOEBA 1,1', ['AmoebaGrowthProb=1 1', 'AmoebaThreshold=1']],
  ['overgrown', ['a    '], 'AMOEBA 1,1', ['AmoebaGrowthProb=1 1', 'AmoebaThreshold=0.1']],
  ['grew', ['x '], 'HEXPANDINGWALL 2,1'],
];

test.each(OCCURRENCES)('%s is told with its cell and its element', (kind, rows, event, more) => {
  expect(told(levelOf(rows, more), idle(40), kind).join()).toContain(event);
});

test.each(OCCURRENCES)('a ban keeps %s from happening, and listening changes nothing', (kind, rows, _, more) => {
  const level = levelOf(rows, more);
  const under = (bans) => {
    const state = level.begin();
    state.referee = new RequestReferee(bans, [{ kinds: [kind] }]);
    for (const input of idle(40)) step(state, input);
    return { met: state.notes > 0, rows: rowsOf({ ...level.start.grid, cells: state.cells }), got: state.diamonds };
  };
  const end = level.play(idle(40));
  const plain = { rows: rowsOf({ ...level.start.grid, cells: end.cells }), got: end.diamonds };
  expect(under([])).toEqual({ met: true, ...plain });
  const { met, ...banned } = under([{ kinds: [kind] }]);
  expect(met).toBe(false);
  expect(banned).not.toEqual(plain);
});

test('what the player does is told in order', () => {
  const level = levelOf(['P.d1Ar K'], ['PushingBoulderProb=1']);
  const moves = [...level.after([]).trail.moves, ...new Array(5).fill(RIGHT)];
  const acts = level.events(moves).filter(({ kind }) => kind !== 'entered');
  expect(acts.map(({ kind, cell }) => `${kind} ${cell - 10}`)).toEqual([
    'dug 2',
    'collected 3',
    'took 4',
    'unlocked 5',
    'pushed 6',
  ]);
  expect(acts.map(({ frame }) => frame - acts[0].frame)).toEqual([0, 1, 2, 3, 4]);
});

test('the solver keeps out of a forbidden box, until the ban is lifted', () => {
  const level = levelOf(['P.d.X', '.WWW.', '..d..', '1WWWW']);
  const boxes = [{ x: 2, y: 1, width: 3, height: 1 }];
  const cellsUnder = (ban) => {
    const { moves } = solve({ level, goal: { kind: 'win', tidy: true }, forbidden: [ban], budget: 20_000 }).solution;
    expect(hasWon(level.play(moves))).toBe(true);
    return told(level, moves, 'collected');
  };
  expect(cellsUnder({ kinds: ['entered', 'collected'], boxes })).toEqual(['DIAMOND 3,3']);
  const forbidden = [{ kinds: ['collected'], until: { kinds: ['took'] } }];
  const { moves } = solve({ level, goal: { kind: 'win', tidy: true }, forbidden, budget: 20_000 }).solution;
  const kinds = level.events(moves).map(({ kind }) => kind);
  expect(kinds.filter((kind) => kind === 'took' || kind === 'collected').slice(0, 2)).toEqual(['took', 'collected']);
});
