import { describe, expect, test } from 'vitest';
import { lossOf, playMoves, routeOf, verifySolution } from '../../../src/games/kouriku/replay.js';
import { BLOCK, HERO, KINDS, levelOf, mapOf } from './boards.js';

/** A rule, a board, moves, and then the board or the end of the game; last, more kinds and the inactive colours. */
type Row = [string, string, string, string, Parameters<typeof levelOf>[1]?, string[]?];

const RED = { colour: 'red' };
const like = (code: string, more: object) => ({ k: { ...KINDS[code], ...more } });
const FORCER = { moveable: true, inTheWay: true, forceDirections: true };

const RULES: Record<string, Row[]> = {
  'a key press': [
    ['a pid slides to the edge', '@..', 'E', '..@'],
    ['a flame goes the other way', '@../..F', 'E', '..@/F..'],
    ['a block stays', 'B..', 'E', 'B..'],
    ['so does what is not Moveable', 'k..', 'E', 'k..', like('p', { moveable: false })],
    ['Movement does not bind key presses', 'k..', 'E', '..k', like('p', { movement: [] })],
    ['the front tile moves first', 'pp@..', 'E', '..pp@'],
    ['of two that are level, the first in reading order does', 'p.k', 'E', '.pk', like('p', { dirType: 'flame' })],
    ['a tile may start in motion', 'k..', '', '..k', like('R', { moving: 'E' })],
    ['a slide that repeats loses', '@>.v/.^.<', 'E', 'the slide never ends'],
    ['a long slide is no loop', `@${'.'.repeat(60)}`, 'E', `${'.'.repeat(60)}@`],
  ],
  'the first conversation': [
    ['an inactive tile is skipped', '@k.', 'E', '.k@', like('!', RED), ['red']],
    ['so is all, if the runner is inactive', 'k!*.', 'E', '.!*k', like('@', RED), ['red']],
    ['an active colour changes nothing', '@k.', 'E', 'the @ was killed', like('!', RED)],
    ['a murderer kills the Liveable', 'p!.', 'E', '.!.'],
    ['and spares the rest', '@B!.#', 'E', 'the @ was killed'],
    ['what is not Liveable goes on', 'k!.', 'E', '.!k', like('p', { liveable: false })],
    ['a suicidal murderer goes too', 'pM.', 'E', '...'],
    ['but only if it kills', 'kM.', 'E', '.Mk', like('p', { liveable: false })],
    ['a murderer also kills what it runs into', 'k.p', 'E', '..k', like('R', { moveable: true, murderer: true })],
    ['heroes and enemies kill each other', 'k..F', 'E', '....', like('p', { alignment: 'hero' })],
    ['two of a side do not', 'FF.', 'W', '.FF'],
    ['nor does a neutral', 'p..F', 'E', '.pF.'],
    ['the death of an Important tile loses', '@..F', 'E', 'the @ was killed'],
    ['a collector collects', '@*.*/*...', 'E', '...@/*...'],
    ['a collectable that runs into one is collected', 'k.@/*..', 'E', '..@/*..', like('p', { collect: 'collectable' })],
    ['others do not collect', 'p*.', 'E', '.*p'],
    ['the runner takes the place of what is removed', '@k/*.', 'E', '.@/*.', like('*', { inTheWay: true })],
    ['it talks to every tile of a stack', '@[**>]./*..', 'E', '.>@/*..'],
    ['from the top down', 'p[M!].', 'E', '.!.'],
    ['so it may never reach the bottom', 'p[!M].', 'E', '.[!M].'],
  ],
  'the second conversation': [
    [
      'a runner forces its PointAt on what is in the way',
      'kq./...',
      'E',
      '..k/.q.',
      { k: { ...FORCER, pointAt: 'S' }, q: BLOCK },
    ],
    ['or, having none, its own motion', 'kB..', 'E', '..kB', { k: FORCER }],
    [
      'but not on what is out of the way',
      'kq./...',
      'E',
      '.qk/...',
      { k: { ...FORCER, pointAt: 'S' }, q: { dirType: 'block' } },
    ],
    ['nor on what can never move', 'kR.', 'E', 'kR.', { k: FORCER }],
    ['a tile forces its PointAt on the runner', '@v./...', 'E', '.v./.@.'],
    ['one that is in the way does so from outside', '@.k/...', 'E', '..k/.@.', like('v', { inTheWay: true })],
    ['a runner that is out of the way is not forced', 'kv./...', 'E', '.vk/...', like('p', { inTheWay: false })],
    ['an order that Movement forbids is ignored', 'kv./...', 'E', '.vk/...', like('p', { movement: ['N', 'E', 'W'] })],
    ['a block is given the motion, and the giver does not stop', '@B...', 'E', '...@B'],
    ['giving gives the motion, not PointAt', 'kB./...', 'E', '.kB/...', { k: { ...HERO, pointAt: 'S' } }],
    ['a tile that gives no directions stops', 'pB..', 'E', 'pB..'],
    ['only blocks are given directions', '@k..', 'E', '@k..', like('p', { dirType: 'flame' })],
    ['a block that will not move stops the giver', '@k..', 'E', '@k..', like('B', { movement: ['N'] })],
    ['so does one that cannot', '@B#.', 'E', '@B#.'],
    ['even if it is out of the way', '@k#', 'E', '@k#', like('B', { inTheWay: false })],
    ['a block that gives directions passes them on', '@kB..', 'E', '..@kB', like('B', { givesDirections: true })],
    ['a plain block does not', '@BB..', 'E', '@BB..'],
    ['a block that has stopped stays so', '@..B~..', 'E', '...@[B~]..'],
    ['until all is at rest', '@..B~..', 'EE', '....[@~].B'],
    ['an arrow turns a block, then the giver', '@Bv/.../...', 'E', '..v/..@/..B'],
    ['an arrow under a stuck block turns nobody', '@[Bv]#/.#./...', 'E', '@[Bv]#/.#./...'],
    [
      'two givers that meet head on both stop',
      '@k..kq',
      'E',
      '.@kkq.',
      { k: { ...BLOCK, givesDirections: true }, q: { ...HERO, dirType: 'flame' } },
    ],
  ],
  'the third conversation': [
    ['two that are in the way do not share a cell', 'p.R.', 'E', '.pR.'],
    ['an inactive tile is not in the way', 'p.k', 'E', '..[pk]', like('R', RED), ['red']],
    ['nor is an inactive runner', 'k.R', 'E', '..[Rk]', like('p', RED), ['red']],
    ['a runner that is in the way goes on top', 'p[*X]', 'E', '.[p*X]'],
    ['one that is not goes to the bottom', 'k[R*]', 'E', '.[R*k]', like('p', { inTheWay: false })],
  ],
  walls: [
    ['a wall stops a tile in front of it', '@.#.', 'E', '.@#.'],
    ['even one that is out of the way', 'k.#.', 'E', '.k#.', like('p', { inTheWay: false })],
    ['and shields what is in its cell', '@[!#]', 'E', '@[!#]'],
    ['a sticky floor stops it on top', '@.~.', 'E', '..[@~].'],
    ['a hole removes it', 'p.O.', 'E', '..O.'],
    ['which loses if it is Important', '@O', 'E', 'the @ fell into a hole'],
    ['an inactive wall does nothing', '@G.', 'E', '.G@', {}, ['red']],
    ['a switch toggles its colour on arrival', '@sG.', 'E', '.sG@'],
    ['and back again', '@ssG.', 'E', '.s[@s]G.'],
    ['a wall may be a switch', '@kG.', 'EE', '.kG@', like('~', { switches: ['red'] })],
    ['an inactive switch is dead', '@kG.', 'E', '.[@k]G.', like('s', { colour: 'blue' }), ['blue']],
  ],
  collecting: [
    ['the exit waits for the last crystal', '@X*', 'E', '.X@'],
    ['and then collects the collector', '@X*', 'EW', 'won'],
    ['without crystals it is open at once', '@X.', 'E', 'won'],
    ['every collector must be collected', '@X/@.', 'E', '.X/.@'],
    ['COLLECTMEWAIT joins them', '@*X/k..', 'E', '..X/..k', like('p', { collect: 'collectmewait' })],
    ['and can be the last', '@*X/k..', 'EN', 'won', like('p', { collect: 'collectmewait' })],
    ['it cannot be collected before', '@k./*..', 'E', '.k@/*..', { k: { collect: 'collectmewait' } }],
    ['a crystal that is destroyed counts as removed', '@..X/kO..', 'E', 'won', like('p', { collect: 'collectable' })],
    [
      'a collector that is destroyed later loses',
      'kOX',
      'E',
      'the k was destroyed before it could be collected',
      like('p', { collect: 'collector' }),
    ],
  ],
};

describe.each(Object.entries(RULES))('%s', (_, rows) => {
  test.each(rows)('%s', (...[, map, moves, expected, more, inactive]: Row) => {
    const { state } = playMoves(levelOf(map, more, inactive), moves);
    const ending = state.status === 'won' ? 'won' : lossOf(state);
    expect(state.status === 'playing' ? mapOf(state) : ending).toBe(expected);
  });
});

test('a solution is verified in moves, and has a route if it wins', () => {
  const level = levelOf('@./.X');
  expect(verifySolution(level, 'ES')).toEqual({ level: 1, won: true, frame: 2 });
  expect(verifySolution(level, 'E')).toEqual({ level: 1, won: false, frame: 1, cause: 'the moves ran out' });
  expect(routeOf(level, 'ES').map(({ x, y }) => `${x},${y}`)).toEqual(['0,0', '1,0', '1,1']);
  expect(routeOf(level, 'E')).toEqual([]);
});
