import { expect, test } from 'vitest';
import { Rejection } from '../../../src/graph/rejection.js';
import { checkMeasures } from '../../../src/pipeline/candidates/measures.js';
import { Tally } from '../../../src/pipeline/candidates/tally.js';

test('the advice on a range names the nearest value on each side of it', () => {
  const tally = new Tally();
  for (const moves of [3, 8, 5, 30, 21, 15]) {
    try {
      checkMeasures({ moves }, [{ kind: 'measure', measure: 'moves', low: 10, high: 20 }]);
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      tally.reject({ ...error, seed: '' });
    }
  }
  tally.reject({ seed: '', reason: 'no-path', advice: 'open a way' });
  expect(tally.causes().map(({ advice }) => advice)).toEqual([
    'the nearest value reached was 8; widen the range of moves, or design for more',
    'the nearest value reached was 21; widen the range of moves, or design for less',
    'open a way',
  ]);
});
