import type { Step } from '../conditions.js';
import type { Node } from '../node.js';
import type { Definition, Value } from '../value.js';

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
