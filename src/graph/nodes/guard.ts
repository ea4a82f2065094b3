// What keeps a structure out of a place that it is not made for.

import type { Size } from '../../grid/geometry.js';
import type { Random } from '../../random/random.js';
import type { Node } from '../node.js';
import type { Guards } from '../structure.js';
import { roll, type Scope, type Value } from '../value.js';

/** The first of these conditions that comes to 0. */
export function failedCondition(conditions: readonly Value[], scope: Scope, random: Random): Value | undefined {
  if (conditions.length === 0) return undefined;
  const stream = random.split('#when');
  return conditions.find((condition) => roll(condition, scope, stream.fraction()) === 0);
}

/** The guard that an instance does not pass, now that it has its size. */
export function failedGuard(guards: Guards, { width, height }: Size, scope: Scope, random: Random): Node | undefined {
  const { when, minSize, maxSize } = guards;
  const side = (value: Value, name: string): number => roll(value, scope, random.split(name).fraction());
  if (minSize && (width < side(minSize.width, '#min-x') || height < side(minSize.height, '#min-y'))) return minSize;
  if (maxSize && (width > side(maxSize.width, '#max-x') || height > side(maxSize.height, '#max-y'))) return maxSize;
  return failedCondition(when, scope, random);
}
