// What a structure says of itself to be a stage of a mission.
import type { Size } from '../../grid/geometry.js';
import type { Step } from '../conditions.js';
import type { Instance } from '../instance.js';
import { type Definition, type Node, roll, type Value } from '../value.js';

/** Clockwise. They are those of the mechanism as it is written, before a mission mirrors it. */
export const SIDES = ['TOP', 'RIGHT', 'BOTTOM', 'LEFT'] as const;
export type Side = (typeof SIDES)[number];

/** Its values see the structure's own variables. */
export interface Mechanism extends Node {
  readonly takes: readonly Value[];
  readonly gives: readonly Value[];
  /** What no other stage of the mission may own too. */
  readonly owns: readonly Value[];
  /** What lies loose in it, and could stand in for what another stage is meant to be given. */
  readonly holds: readonly Value[];
  /** What must not lie loose within its reach, though it does not take that. */
  readonly shuns: readonly Value[];
  /** Variables for what it may hold, but can do without. */
  readonly strews: readonly Definition[];
  /** What ways may end on and lead over, besides plain ground. */
  readonly on?: Value;
  /** Without one, it is a plain room. Its `structures` are looked for inside the instance. */
  readonly event?: Step;
  /** Where what it takes comes in. With none, the player carries it. */
  readonly from: readonly Side[];
  /** Where what it gives may go out. */
  readonly to: readonly Side[];
  readonly enter: readonly Side[];
  /** The sides that are reached only by doing it. With any, it is a passage. */
  readonly leave: readonly Side[];
  /** What shuts the way in. */
  readonly lock?: Value;
  readonly weight?: Value;
}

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
