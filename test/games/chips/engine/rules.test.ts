import { expect, test } from 'vitest';
import { illegality } from '../../../../src/games/chips/engine/start.js';
import { makeMoves, verifySolution } from '../../../../src/games/chips/replay.js';
import { Direction, stacked, Tile } from '../../../../src/games/chips/tiles.js';
import { type Board, levelOf, solutionOf } from './boards.js';

const PATIENCE = 200;
const STUCK = 'the moves ran out';
const HIT = 'Chip was hit by a monster or a block';

/** A step east on every fourth tick. */
const east = (steps: number, from = 0) => Array.from({ length: steps }, (_, step) => `${from + 4 * step}E`).join(' ');
const wire = (x: number, y: number, toX: number, toY: number) => [{ from: { x, y }, to: { x: toX, y: toY } }];
const row = (text: string, more: Partial<Board> = {}): Board => ({ rows: [text], ...more });

// A number is the time of a win, in ticks.
const RULES: [string, Board, string, number | string][] = [
  ['a step takes four ticks', row('@  E'), east(3), 12],
  ['an input waits until Chip is at rest', row('@ E'), '0E 1E', 8],
  ['a socket opens once the chips are in', row('@$HE', { chips: 1 }), east(3), 12],
  ['a socket stays shut while one is owed', row('@$HE', { chips: 2 }), east(3), STUCK],
  ['a door uses up its key', row('@rRRE'), east(4), STUCK],
  ['a green key is kept', row('@gGGE'), east(4), 16],
  ['water drowns', row('@,E'), east(2), 'Chip drowned'],
  ['fire burns', row('@&E'), east(2), 'Chip burned'],
  ['boots protect', row('@wf,&E'), east(5), 20],
  ['a thief takes them', row('@wS,E'), east(4), 'Chip drowned'],
  ['a bomb kills', row('@6E'), east(2), 'Chip stepped on a bomb'],
  ['ice carries at double speed', row('@===E'), '0E', 10],
  ['skates make ice plain floor', row('@i==E'), east(4), 16],
  ['ice bounces Chip off a wall', row('E@=#'), '0E 8W', 12],
  ['a corner turns a slide', { rows: ['@7', '#E'] }, '0E', 6],
  ['a force floor cannot be walked against', row('@<E'), east(9), STUCK],
  ['Chip may step off one after a forced move', { rows: ['@>>>', '##E#'] }, '0E 4S', 8],
  ['but not before', { rows: ['@>>>', '#E##'] }, '0E 2S', STUCK],
  ['a random force floor points east first', row('@xE'), '0E', 6],
  ['a thin wall closes its edge', row('@!E'), east(2), STUCK],
  ['a popup wall shuts behind Chip', row('E@p '), '0E 4E 8W 12W 16W', STUCK],
  ['a splash keeps Chip out for a while', row('@[,E'), east(3), STUCK],
  ['a block makes a bridge', row('@[,E'), `0E ${east(2, 15)}`, 23],
  ['a block does not push a block', row('@[[ E'), east(9), STUCK],
  ['a diagonal slaps a block aside', { rows: ['@[,', ' E#'] }, '0SE 4N 20E 24S', 28],
  ['a green button swaps toggle walls', row('@1XE'), east(3), 12],
  ['a trap holds Chip', row('@UE'), east(5), STUCK],
  [
    'unless something rests on its button',
    { rows: ['@UE', '###', 'k'], legend: { k: stacked(Tile.Block, Tile.BrownButton) }, traps: wire(0, 2, 1, 0) },
    '0E',
    6,
  ],
  [
    'a clone presses a button',
    {
      rows: ['@2 XE', '#####', 'k1,'],
      legend: { k: stacked(Tile.Ball + Direction.East, Tile.CloneMachine) },
      cloners: wire(1, 0, 0, 2),
    },
    east(4),
    16,
  ],
  ['a blue button turns tanks about', { rows: ['@4 XE', '#####', 'K', '1'] }, east(4), 16],
  ['a teleport leads to the one before it', { rows: ['*E', '##', '@*'] }, '0E', 8],
  ['teeth hunt Chip', row('@   T'), '0W', HIT],
  ['gravel keeps monsters out', row('E@:T'), '100W', 104],
  ['Chip cannot trade places with a monster', row('@kE', { legend: { k: Tile.Ball + Direction.East } }), '0E', HIT],
  ['the clock runs out', row('@E', { seconds: 1 }), '17E', 'the time ran out'],
  ['a win may take the last tick', row('@E', { seconds: 1 }), '16E', 20],
];

test.each(RULES)('%s', (_, board, moves, expected) => {
  const { won, frame, cause } = verifySolution(levelOf(board), solutionOf(moves, PATIENCE));
  expect(won ? frame : cause).toBe(expected);
});

test('a solution whose stored time is too short loses', () => {
  expect(verifySolution(levelOf(row('@E')), solutionOf('0E', 3)).cause).toBe(STUCK);
});

test('moves are written as ticks and directions', () => {
  expect(makeMoves(solutionOf('0E 4NW 9SE', PATIENCE))).toBe('0E 4NW 9SE');
});

test.each([
  [row(' E'), 'Chip is not on the map'],
  [row('@@E'), 'Chip is on the map 2 times'],
  [row('@k', { legend: { k: stacked(Tile.Dirt, Tile.Exit) } }), 'it has a buried tile at 1,0'],
  [row('@k', { legend: { k: stacked(Tile.Block, Tile.Bug) } }), 'it has a buried tile at 1,0'],
  [row('@k', { legend: { k: 0x70 } }), undefined],
  [row('@k', { legend: { k: stacked(Tile.Block, Tile.Exit) } }), undefined],
])('legality %#', (board, expected) => {
  expect(illegality(levelOf(board))).toBe(expected);
});
