import { expect, test } from 'vitest';
import { prepareTrial } from '../../../src/pipeline/candidates/trial.js';
import type { Generator } from '../../../src/pipeline/generators/generator.js';
import type { Recipe } from '../../../src/pipeline/generators/recipe.js';
import { Random } from '../../../src/random/random.js';
import { toyGame } from '../toy-game.js';

const text = 'start { size_x 12  size_y 8  element DIRT:8, BOULDER, DIAMOND }';
const source = { name: 'small.cave', text };
const recipe: Recipe = { kind: 'structure', name: 'small.cave', version: '1', source, imports: [], shaping: {} };

test('an outcome is plain data that depends on the job and the number alone', () => {
  const job = { recipe, seed: 'any text', format: 'bdcff' };
  const forwards = [1, 2, 3, 4].map(prepareTrial(job));
  const backwards = [4, 3, 2, 1].map(prepareTrial(structuredClone(job)));
  expect(structuredClone(backwards.reverse())).toEqual(forwards);
  expect(forwards.map(({ kind }) => kind)).toContain('proven');
});

test.each([
  ['json', { kind: 'proven' }],
  ['lossy', { kind: 'rejected', reason: 'lost-when-read-back' }],
])('the replay is played on the cave as read back from %s', (format, outcome) => {
  const generator: Generator = {
    game: toyGame,
    warnings: [],
    draft: (seed) => ({
      cave: { name: '', remark: '', row: '...' },
      design: { random: new Random(seed), drawings: [], conditions: [] },
    }),
  };
  expect(prepareTrial({ recipe, seed: '1', format }, generator)(1)).toMatchObject(outcome);
});
