// What an instance of a mechanism takes and gives, and the room that it needs.
import type { Size } from '../../grid/geometry.js';
import type { Instance } from '../instance.js';
import { roll, type Value } from '../value.js';
import { type Mechanism, SIDES } from './mechanism.js';

/** The elements that a mechanism names, once its variables are known. */
export interface Goods {
  readonly takes: readonly number[];
  readonly gives: readonly number[];
  readonly owns: readonly number[];
  readonly holds: readonly number[];
  readonly shuns: readonly number[];
  /** One for each variable of the mechanism's `strews`. */
  readonly strews: readonly number[];
  readonly isLocked: boolean;
}

/** A structure that says nothing is a plain room, open on all sides. */
export function mechanismOf({ structure: { mechanism, range } }: Instance): Mechanism {
  return (
    mechanism ?? {
      range,
      takes: [],
      gives: [],
      owns: [],
      holds: [],
      shuns: [],
      strews: [],
      from: [],
      to: SIDES,
      enter: SIDES,
      leave: [],
    }
  );
}

/** `NONE` stands for nothing, so that a variable can leave a setting out. */
export function goodsOf(instance: Instance): Goods {
  const { takes, gives, owns, holds, shuns, strews, lock } = mechanismOf(instance);
  const rolled = (values: readonly Value[]): number[] =>
    values
      .map((value) => roll(value, instance.scope, 0))
      .filter((good) => good !== instance.shared.graph.vocabulary.none);
  const isLocked = rolled(lock ? [lock] : []).length > 0;
  return {
    takes: rolled(takes),
    gives: rolled(gives),
    owns: rolled(owns),
    holds: rolled(holds),
    shuns: rolled(shuns),
    strews: strews.map(({ value }) => roll(value, instance.scope, 0)),
    isLocked,
  };
}

/** No room is narrower or lower than this, so that a way can be opened into it. */
const LEAST_SIDE = 3;

/** The rooms that a structure can be given. `sample` is an instance of it in the whole box of the mission. */
export function sizesOf(sample: Instance, whole: Size): { least: Size; most: Size } {
  const { minSize, maxSize } = sample.structure.guards;
  const limits = (side: keyof Size): [number, number] => {
    const fixed = sample.box[side] === whole[side] ? 0 : sample.box[side];
    const least = Math.max(LEAST_SIDE, fixed, minSize ? roll(minSize[side], sample.scope, 0) : 0);
    return [least, maxSize && !fixed ? roll(maxSize[side], sample.scope, 0) : Infinity];
  };
  const [widths, heights] = [limits('width'), limits('height')];
  return { least: { width: widths[0], height: heights[0] }, most: { width: widths[1], height: heights[1] } };
}
