import { expect, test } from 'vitest';
import { buildCave } from '../../../src/games/boulderdash/build.js';
import { newReplay, type Replay } from '../../../src/games/boulderdash/cave.js';
import { checksum } from '../../../src/games/boulderdash/digest.js';
import { makeMoves, parseMoves } from '../../../src/games/boulderdash/moves.js';
import { playMoves, recordReplay, routeOf, verifyReplay } from '../../../src/games/boulderdash/replay.js';
import { smallCave, walledIn } from './small-caves.js';

// An inbox's player first moves in frame 6.
const SETTINGS = ['HatchingDelay=1', 'FrameTime=500', 'CaveTime=20', 'DiamondsRequired=1', 'DiamondValue=10 0'];
const caveOf = (map: string, ...more: string[]) =>
  smallCave(walledIn(map.split('|')), [...SETTINGS, ...more], { '!': 'IGNITEDBOMB1' });
const verify = (map: string, moves: string, fields: Partial<Replay> = {}) =>
  verifyReplay(caveOf(map), newReplay({ moves: parseMoves(moves), ...fields }));
const startOf = (map: string) => buildCave(caveOf(map), 1, 7);

test('a win is reported with its frame, and later moves are ignored', () => {
  expect(verify('PdX', '.5 r2 k .50')).toEqual({ level: 1, won: true, frame: 7 });
});

test.each([
  ['PdX', '.', 1, 'the moves ran out before a player was born'],
  ['PdX', '.6', 6, 'the moves ran out with 0 of 1 diamonds'],
  ['PdX', '.5 r', 6, 'the moves ran out before the exit'],
  ['PdX', '.99', 41, 'the time ran out'],
  ['PdX', '.6 k .20', 7, 'the player gave up at 1,1'],
  ['r|P|.', '.5 d .20', 8, 'the player was hit by BOULDERf at 1,3'],
  ['P.      Q', '.5 r .20', 7, 'the player was caught by FIREFLYl at 2,1'],
  ['@..FQ', '.20', 2, 'a dummy was harmed, which killed the player at 1,1'],
  ['P!', '.30', 7, 'the player was killed at 1,1'],
  ['R.|QP', '.30', 1, 'the inbox was destroyed'],
  ['.dX', '.30', 1, 'no player was born'],
])('in %s, the moves %s lose in frame %i: %s', (map, moves, frame, cause) => {
  expect(verify(map, moves)).toEqual({ level: 1, won: false, frame, cause });
});

test('a level that does not exist loses', () => {
  expect(verify('PdX', '.5 r2', { level: 6 })).toEqual({
    level: 6,
    won: false,
    frame: 0,
    cause: 'there is no level 6',
  });
});

test('a loss says so if the cave has changed', () => {
  const recorded = { checksum: checksum(startOf('PdX').grid.cells) };
  expect(verify('PdX', '.6', recorded).cause).toBe('the moves ran out with 0 of 1 diamonds');
  expect(verify('PwX', '.6', recorded).cause).toMatch(
    /diamonds \(the cave has changed since the replay was recorded\)$/,
  );
});

test('fire ends a replay once the game is lost', () => {
  expect(playMoves(startOf('@'), parseMoves('. k F30')).frame).toBe(17);
});

test('a recorded replay ends at the win, and its score has the time bonus', () => {
  const start = startOf('PdX');
  const replay = recordReplay(start, parseMoves('.5 r9'));
  expect(replay).toMatchObject({
    level: 1,
    seed: 7,
    success: true,
    score: 10 + 17,
    duration: 4,
    checksum: checksum(start.grid.cells),
  });
  expect(makeMoves(replay?.moves ?? [])).toBe('.5 r2');
});

test('moves that lose give no replay and no route', () => {
  expect(recordReplay(startOf('PdX'), parseMoves('.5 r'))).toBeUndefined();
  expect(routeOf(startOf('PdX'), parseMoves('.5 r'))).toEqual([]);
});

test('a route runs from the inbox to the exit', () => {
  const route = routeOf(startOf('Pd|WX'), parseMoves('.5 r .2 d'));
  expect(route.map(({ x, y }) => `${x},${y}`)).toEqual(['1,1', '2,1', '2,2']);
});
