import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dat } from '../../../../src/games/chips/formats/dat.js';
import { tws } from '../../../../src/games/chips/formats/tws.js';
import { Input } from '../../../../src/games/chips/level.js';
import { verifySolution } from '../../../../src/games/chips/replay.js';
import { solveLevel } from '../../../../src/games/chips/solver/solve.js';
import { Direction, stacked, Tile } from '../../../../src/games/chips/tiles.js';
import { folderWith } from '../../../node/folder.js';
import { testWith, verifyInTileWorld } from '../../../outside.js';
import { type Board, levelOf } from '../engine/boards.js';

const budget = 200_000;
const wire = (x: number, y: number, toX: number, toY: number) => [{ from: { x, y }, to: { x: toX, y: toY } }];

const MECHANICS: Record<string, Board> = {
  'chips and a socket': { rows: ['$ @ $HE'], chips: 2 },
  'a key that must not go to the nearest door': { rows: ['$R@r  R rr R RE'] },
  'a green key that opens many doors': { rows: ['g@GGGE'] },
  'every kind of boots': { rows: ['wfis@,&<<= ', '#########E#'] },
  'boots that must be left until after the thief': { rows: ['$Sw#####', '# @ ,,HE'], chips: 1 },
  'force boots against the stream': { rows: ['s@<<<E'] },
  'a bridge of two blocks': { rows: ['     ###', ' [ [ ,,E', '@    ###'] },
  'a block pushed round corners': { rows: ['    ###', ' [#  ##', '     ##', '@ #  ##', '###,###', '###E###'] },
  'a block on a bomb': { rows: ['@[ 6E'] },
  'a block that slides over ice': { rows: ['@[==7', '####=', '####,', '####E'] },
  'a block on a trap button': { rows: ['@[ 3#', '  ###', ' UE##'], traps: wire(3, 0, 1, 2) },
  'blocks from a clone machine': {
    rows: ['##c####', '@   ,,E', '2   ###'],
    legend: { c: stacked(Tile.CloneBlock + Direction.South, Tile.CloneMachine) },
    cloners: wire(0, 2, 2, 0),
  },
  'ice corners': { rows: ['@==7', '=#FJ', ',#=#', '##E#'] },
  'stepping off a force floor': { rows: ['@>>>>,', '###E##'] },
  'random force floors': { rows: ['@xx ', '#xxE'] },
  teleports: { rows: ['@*#', '###', '* E'] },
  'a teleport whose first way out must be blocked': { rows: ['*E###', '#####', '#* ##', '##[##', '#@ * '] },
  'toggle walls': { rows: ['1 @X 1 OE'] },
  'toggle walls that a ball works': { rows: ['@XOXOE', '######', '1 b ##'], legend: { b: Tile.Ball + Direction.East } },
  'a tank in the way': { rows: ['4@ K E', '### ##'] },
  'popup walls in the right order': { rows: ['@p$p ', ' ###H', '$###E'], chips: 2 },
  'a corridor that balls cross': { rows: ['#o# # #', '@     E', '# #o# #', '# # #o#'] },
  'a ring that a bug patrols': { rows: ['@:    ', '## ##A', '##$   ', '####H#', '####E#'], chips: 1 },
  'teeth that must be lured into water': { rows: ['@   ####', ' ,    TE', '    ####'] },
  'a glider that must be let out on to a bomb': {
    rows: ['###v', '3@ 6', '###E'],
    legend: { v: stacked(Tile.Glider + Direction.South, Tile.Trap) },
    traps: wire(0, 1, 3, 0),
  },
};

function solved(board: Board) {
  const level = levelOf(board);
  const result = solveLevel(level, { budget });
  if (result.verdict !== 'won') throw new Error(`${result.verdict}: ${result.reason}`);
  return { ...level, solution: result.solution };
}

test.each(Object.entries(MECHANICS))('wins with %s, and presses one key at a time', (_, board) => {
  const level = solved(board);
  expect(verifySolution(level, level.solution)).toMatchObject({ won: true, frame: level.solution.ticks });
  for (const { input } of level.solution.moves)
    expect([Input.North, Input.West, Input.South, Input.East]).toContain(input);
});

testWith('tworld', 'Tile World accepts those wins', () => {
  const set = { header: { ruleset: 'lynx' as const }, caves: Object.values(MECHANICS).map(solved) };
  const folder = folderWith({ 'set.dat': dat.write(set).bytes, 'set.tws': tws.write(set).bytes });
  expect(verifyInTileWorld(join(folder, 'set.dat'))).toMatchObject({ valid: set.caves.length, timeDifferences: [] });
});

test.each<[string, Board, number]>([
  ['leaves what it does not need', { rows: ['wr$@  E'] }, 3],
  ['takes only the chips that are owed', { rows: ['$   @ $HE'], chips: 1 }, 4],
  ['collects the far side first if the exit is on the near side', { rows: ['$  @$ $ $HE'], chips: 4 }, 13],
])('%s', (_, board, steps) => {
  expect(solved(board).solution.ticks).toBe(4 * steps);
});

test('gives the same answer every time', () => {
  const level = levelOf(MECHANICS['a ring that a bug patrols']);
  expect(solveLevel(level, { budget })).toEqual(solveLevel(level, { budget }));
});

test.each<[string, Board]>([
  ['a block that cannot be moved', { rows: ['[@,E'] }],
  ['too little time', { rows: ['@       E'], seconds: 1 }],
  ['an endless slide', { rows: ['[@>v', ',#^<', 'E###'] }],
  ['no move at all', { rows: ['@[[E'] }],
])('gives up early on %s, and claims no proof', (_, board) => {
  const { verdict, simulated } = solveLevel(levelOf(board), { budget });
  expect(verdict).toBe('unknown');
  expect(simulated).toBeLessThan(budget / 2);
});

test('stops when the budget is spent', () => {
  const level = levelOf({ rows: ['@:TE'] });
  expect(solveLevel(level, { budget: 5000 })).toMatchObject({ verdict: 'unknown', simulated: 5000 });
});
