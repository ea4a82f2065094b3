import type { Cave } from '../../../../src/games/boulderdash/cave.js';
import { boulderdash } from '../../../../src/games/boulderdash/game.js';
import type { Design } from '../../../../src/games/maker.js';
import type { Condition } from '../../../../src/graph/conditions.js';
import { Rejection } from '../../../../src/graph/rejection.js';
import { prepareTrial } from '../../../../src/pipeline/candidates/trial.js';
import { Random } from '../../../../src/random/random.js';

/** That of a cave which has its own quota and time. */
export function designWith(...conditions: Condition[]): Design {
  return { random: new Random('test'), drawings: [], conditions };
}

export function within(measure: string, low: number, high = Infinity): Condition {
  return { kind: 'measure', measure, low, high };
}

/** Why a cave with its own quota and time is rejected, or `kept`. */
export function fateOf(cave: Cave, ...conditions: Condition[]) {
  const design = designWith(...conditions);
  try {
    boulderdash.maker.screen(cave, design);
    const proven = boulderdash.maker.prove(cave, design).cave;
    boulderdash.maker.judge(proven, design);
    boulderdash.maker.confirm(proven, design);
    return 'kept';
  } catch (error) {
    if (error instanceof Rejection) return error.reason;
    throw error;
  }
}

/** The first candidates of a generator. */
export function outcomesOf(text: string, count = 4) {
  const source = { name: 'test.cave', text };
  const recipe = { kind: 'structure', name: 'test.cave', version: '1', source, imports: [], shaping: {} } as const;
  const trial = prepareTrial({ recipe, seed: 'test', format: 'bdcff' });
  return Array.from({ length: count }, (_, index) => trial(index + 1));
}

/** Those of them that are kept. There must be some. */
export function keptOf(text: string, count?: number) {
  const outcomes = outcomesOf(text, count);
  const kept = outcomes.flatMap((it) =>
    it.kind === 'proven' ? { cave: it.cave as Cave, measures: it.measures, conditions: it.conditions } : [],
  );
  if (kept.length === 0) throw new Error(`none was kept: ${outcomes.map((it) => it.kind === 'rejected' && it.reason)}`);
  return kept;
}
