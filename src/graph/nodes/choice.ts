// Picks among the alternatives of a `@choose`, a `split`, a `repeat` or a `connect`.
import type { Random } from '../../random/random.js';
import { Instance, roomFacts, type Slot } from '../instance.js';
import type { Node } from '../node.js';
import type { Structure } from '../structure.js';
import { roll, type Value } from '../value.js';
import type { Constraint } from './constraints.js';

/** A structure that a relation may place, and how. Its values see the parent's variables and the relation's. */
export interface Alternative extends Node {
  /** With the relation's flags added to its own, and with its overrides. */
  readonly structure: Structure;
  /** Sees the parent's variables only. */
  readonly weight?: Value;
  readonly chance?: Value;
  readonly x?: Value;
  readonly y?: Value;
  readonly constraints: readonly Constraint[];
}

export interface Chosen {
  readonly alternative: Alternative;
  /** It has its size, but no position yet. */
  readonly child: Instance;
}

/** What a choice is made for. */
export interface Offer {
  readonly parent: Instance;
  readonly slot: Slot;
  /** The stream for the picks. A choice takes exactly one fraction from it, however many alternatives do not fit. */
  readonly choices: Random;
  /** The stream for an instance of this alternative. By default, the parent's next for that name. */
  readonly streamOf?: (alternative: Alternative) => Random;
  /** Whether the instance must lie within the slot. */
  readonly isTight?: boolean;
}

/** One of those that fit, by weight. One whose weight is 0 is taken only if no other fits. */
export function pickFitting(alternatives: readonly Alternative[], offer: Offer): Chosen | undefined {
  const { parent, slot, choices, streamOf, isTight } = offer;
  let [left, stream] = [alternatives, choices];
  while (left.length > 0) {
    parent.shared.budget.spend('cells', left.length, left[0]);
    const alternative = left.length === 1 ? left[0] : left[indexByWeight(left, offer, stream.fraction())];
    const { structure } = alternative;
    const random = streamOf?.(alternative) ?? parent.nextChildStream(structure.name);
    const child = new Instance(parent.shared, structure, parent, alternative, random, slot);
    const sticksOut = isTight && (child.box.width > slot.width || child.box.height > slot.height);
    if (!child.misfit && !sticksOut) return { alternative, child };
    if (stream === choices) stream = choices.split(`again/${slot.index}`);
    left = left.filter((other) => other !== alternative);
  }
  return undefined;
}

/** Whether an alternative is more than a last resort. */
export function hasWeight({ weight }: Alternative, { parent, slot }: Offer): boolean {
  return !weight || roll(weight, parent.scope.seeing(roomFacts(parent, slot)), 0) > 0;
}

function indexByWeight(alternatives: readonly Alternative[], { parent, slot }: Offer, fraction: number): number {
  const { range } = alternatives[0];
  const members = alternatives.map(({ weight }, number) => ({
    value: { kind: 'constant' as const, number, range },
    weight,
  }));
  const choice: Value = { kind: 'choice', members, range };
  return roll(choice, parent.scope.seeing(roomFacts(parent, slot)), fraction);
}
