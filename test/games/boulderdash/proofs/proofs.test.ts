import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Level } from '../../../../src/games/boulderdash/level.js';
import { proveImpossible } from '../../../../src/games/boulderdash/proofs/proofs.js';
import { solve } from '../../../../src/games/boulderdash/solver/solve.js';
import { smallStart, walledIn } from '../small-caves.js';

const LEGEND = {
  1: 'KEY1',
  2: 'KEY2',
  Z: 'DOOR2',
  A: 'DOOR1',
  T: 'TELEPORTER',
  '+': 'CLOCK',
  '*': 'BOMB',
  n: 'NUT',
  '=': 'REPLICATOR',
  '!': 'OUTBOXopen',
};
const start = (rows, attributes) => smallStart(walledIn(rows), ['DiamondsRequired=1', ...attributes], LEGEND);

// biome-ignore format: a cave a row
test.each([
  ['no-inbox', 'the cave has no inbox', ['.dX'], []],
  ['no-outbox', 'the cave has no outbox', ['Pd.'], []],
  ['sealed-exit', 'the exit is sealed off by what nothing in the cave can open or destroy', ['PdwX'], []],
  ['sealed-exit', 'the exit is sealed off by what nothing in the cave can open or destroy', ['PdAX'], []],
  ['sealed-exit', 'the exit is sealed off by what nothing in the cave can open or destroy', ['PdA1X'], []],
  ['too-few-diamonds', '2 diamonds are required, but the cave can yield at most 1 to the player', ['PdXWd'], ['DiamondsRequired=2']],
  ['sealed-exit', 'the exit is sealed off by what nothing in the cave can open or destroy', ['P...Q wX', 'dr....WW'], []],
  ['too-few-diamonds', '1 diamond is required, but the cave can yield at most 0 to the player', ['P..', '.M.', '...', 'r.X'], []],
  ['too-little-time', 'the 8 moves that a win needs take at least 1.4 seconds, and the clock starts at 1', ['Pd......X'], ['CaveTime=1']],
  ['death-at-birth', 'the player dies at birth, whatever he does', ['WQW', 'WPW', 'WdX'], []],
])('%s: %s', (name, reason, rows, attributes) => {
  expect(proveImpossible(start(rows, attributes))).toEqual({ name, reason });
});

// biome-ignore format: a cave a row
test.each([
  ['a fly can blast brick', ['Pd...rWW', '......WW', '....Q wX'], []],
  ['a key opens a door', ['P1dAX'], []],
  ['a key leads to another', ['P2Z1AdX'], []],
  ['a teleporter crosses steel', ['PdTWT X'], []],
  ['a diagonal step crosses steel', ['PdW', 'WWX'], ['DiagonalMovement=true']],
  ['a magic wall makes diamonds', ['Pr.', '...', '.M.', '..X'], []],
  ['slime lets diamonds through', ['WdW', 'WsW', 'P.X'], []],
  ['an effect makes diamonds', ['P.X'], ['SnapEffect=DIAMOND']],
  ['an effect makes an outbox', ['P.d'], ['SnapEffect=OUTBOX']],
  ['a ghost may leave an outbox', ['Pd..g'], []],
  ['a second inbox is safe', ['WQWW', 'WPWP', 'WdXd'], []],
  ['a player is on the map from the start', ['@dX'], []],
  ['a clock adds time', ['+Pd......X'], ['CaveTime=1']],
  ['an open outbox needs no diamonds', ['P.!'], []],
])('no proof applies when %s', (_, rows, attributes) => {
  expect(proveImpossible(start(rows, attributes))).toBeUndefined();
});

test('death at birth is proved in the last rows of the largest cave', () => {
  const rows = [...Array(507).fill(''), 'WQW', 'WPW', 'WdX'].map((row) => row.padEnd(510, 'W'));
  expect(proveImpossible(start(rows, []))?.name).toBe('death-at-birth');
});

test('no level that the solver wins is proved impossible', () => {
  const cell = fc.constantFrom(...'.....   wwWWWrrddQcMsaxP1A', ...'T+*n=!');
  const tameCell = fc.constantFrom(...'....  wwWWWrdd', ...'....  wWWrdQcMsa1A');
  const cave = fc.record({
    cells: fc.oneof(fc.array(cell, { minLength: 20, maxLength: 20 }), {
      weight: 4,
      arbitrary: fc.array(tameCell, { minLength: 20, maxLength: 20 }),
    }),
    inbox: fc.nat(19),
    outbox: fc.nat(19),
    quota: fc.integer({ min: -1, max: 5 }),
    time: fc.constantFrom(1, 2, 30),
    more: fc.subarray(['DiagonalMovement=true', 'SnapEffect=DIAMOND', 'CaveScheduling=plck', 'Gravitation=left'], {
      maxLength: 1,
    }),
  });
  const proofs = new Set();
  fc.assert(
    fc.property(cave, ({ cells, inbox, outbox, quota, time, more }) => {
      const text = cells.with(inbox, 'P').with(outbox, 'X').join('');
      const level = start(text.match(/.{5}/g), [`CaveTime=${time}`, ...more]);
      level.settings.diamondsRequired = [quota];
      const proof = proveImpossible(level);
      if (!proof) return;
      proofs.add(proof.name);
      expect(solve({ level: Level.of(level), goal: { kind: 'win' }, budget: 1500 }).solution).toBeUndefined();
    }),
    { seed: 1984, numRuns: 800 },
  );
  expect([...proofs].sort()).toEqual([
    'death-at-birth',
    'no-inbox',
    'sealed-exit',
    'too-few-diamonds',
    'too-little-time',
  ]);
});
