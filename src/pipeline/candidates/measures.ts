import type { Condition } from '../../graph/conditions.js';
import { Rejection } from '../../graph/rejection.js';

/** Rejects a cave whose measures miss a condition. The other kinds of condition are the game's to meet. */
export function checkMeasures(measures: Readonly<Record<string, number>>, conditions: readonly Condition[]): void {
  const missed = missedCondition(measures, conditions);
  if (missed) throw missed;
}

export function missedCondition(
  measures: Readonly<Record<string, number>>,
  conditions: readonly Condition[],
): Rejection | undefined {
  for (const condition of conditions) {
    if (condition.kind !== 'measure') continue;
    const { measure, low, high, range } = condition;
    const value = measures[measure];
    if (value >= low && value <= high) continue;
    const [side, change] = value < low ? ['low', 'more'] : ['high', 'less'];
    const advice = `widen the range of ${measure}, or design for ${change}`;
    return new Rejection(`${measure}-too-${side}`, advice, range, { value, gap: Math.max(low - value, value - high) });
  }
  return undefined;
}
