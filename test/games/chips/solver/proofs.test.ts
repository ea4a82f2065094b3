import fc from 'fast-check';
import { expect, test } from 'vitest';
import { step } from '../../../../src/games/chips/engine/engine.js';
import { PLAIN_LUCK, startPlay } from '../../../../src/games/chips/engine/start.js';
import { Status } from '../../../../src/games/chips/engine/state.js';
import { Input, type Level } from '../../../../src/games/chips/level.js';
import { disprove } from '../../../../src/games/chips/solver/proofs.js';
import { solveLevel } from '../../../../src/games/chips/solver/solve.js';
import { Random } from '../../../../src/random/random.js';
import { levelOf } from '../engine/boards.js';

const STOPPED = 'Chip cannot reach an exit: he is stopped by';

test.each([
  ['@ $', 'there is no exit'],
  ['  E', 'the Lynx rules do not allow this level: Chip is not on the map'],
  ['@#E', 'Chip cannot reach an exit'],
  ['@|E', 'Chip cannot reach an exit'],
  ['@<E', 'Chip cannot reach an exit'],
  ['@$H$E', 'Chip can reach only 1 of the 2 chips that the socket takes'],
  ['b@RrE', `${STOPPED} a door whose key is out of reach`],
  ['f@,wE', `${STOPPED} water that he cannot cross`],
  ['@[&E', `${STOPPED} fire that he has no boots for`],
  ['@6E', `${STOPPED} a bomb that nothing can set off`],
  ['@X1E', `${STOPPED} a toggle wall that nothing can open`],
  ['3@UE', `${STOPPED} a trap that nothing can open`],
  ['@== \n#E##', 'Chip cannot reach an exit'],
])('%j is impossible', (map, reason) => {
  const level = levelOf({ rows: map.split('\n'), chips: 2 });
  expect(solveLevel(level, { budget: 1000 })).toEqual({ verdict: 'impossible', reason, simulated: 0 });
});

test.each(['@[,E', 'w@,E', '1@XE', 'rB@bRE', '@*#*E', 's@<E', 'i@== \n##E##', '@6E\n#V#'])(
  '%j is not disproved',
  (map) => {
    expect(disprove(levelOf({ rows: map.split('\n') }))).toBeUndefined();
  },
);

const INPUTS = [Input.None, Input.North, Input.West, Input.South, Input.East, Input.North | Input.East];

function isWonByChance(level: Level) {
  const random = new Random('play');
  const start = startPlay(level, PLAIN_LUCK);
  const state = start.clone();
  for (let tick = 0; tick < 1000 && state.status !== Status.Won; tick++) {
    if (state.status !== Status.Playing || state.tick > 300) state.copyFrom(start);
    step(state, random.pick(INPUTS));
  }
  return state.status === Status.Won;
}

test('random play wins no level that is disproved', () => {
  const code = fc.constantFrom(...'   ##$H,&6[=F7JL^<v>x|_Rrwfis1XO3U**SpVo');
  let disproved = 0;
  fc.assert(
    fc.property(fc.array(code, { minLength: 14, maxLength: 14 }), (codes) => {
      const cells = [...codes.slice(0, 5), '@', ...codes.slice(5), 'E'];
      const pointOf = (index: number) => ({ x: Math.max(index, 0) % 4, y: Math.max(index, 0) >> 2 });
      const traps = [{ from: pointOf(cells.indexOf('3')), to: pointOf(cells.indexOf('U')) }];
      const level = levelOf({ rows: cells.join('').match(/.{4}/g) ?? [], chips: 1, traps });
      if (!disprove(level)) return;
      disproved++;
      expect(isWonByChance(level)).toBe(false);
    }),
    { seed: 1, numRuns: 400 },
  );
  expect(disproved).toBeGreaterThan(50);
});
