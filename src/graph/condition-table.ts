// The lines of `@require` besides measures. Checking, lowering, the studio and the manual's list all follow this table.
import type { EventsCondition, Step, Wording } from './conditions.js';
import type { Value } from './value.js';

/** What a line asks for, before its parameters are known. */
export type Asking = { readonly kind: 'needs'; readonly element: Value } | Pick<EventsCondition, 'kind' | 'steps'>;

/** The forms that a line's value can have, each with what it is read as. */
export interface Operands {
  readonly element: Value;
  readonly structures: readonly string[];
  readonly events: readonly Step[];
}

export interface ConditionRow<Form extends keyof Operands> extends Pick<Wording, 'reason' | 'remedy'> {
  readonly takes: Form;
  readonly help: string;
  asks(operand: Operands[Form]): Asking;
}

export type ConditionKind = { [Form in keyof Operands]: ConditionRow<Form> }[keyof Operands];

/** The one kind of event that every game has: the player comes into a cell. */
export const ENTERED = 'entered';
/** Joins an event's kind to the element and the structure that narrow it: `blasted:WALL:vault`. */
export const NARROWING_SIGN = ':';

export const CONDITION_KINDS: ReadonlyMap<string, ConditionKind> = new Map(
  Object.entries<ConditionKind>({
    needs: {
      takes: 'element',
      help: 'The solution uses the element, and no win is found that does not.',
      reason: 'not-needed',
      remedy: 'close the other ways, and leave less to be had without it',
      asks: (element) => ({ kind: 'needs', element }),
    },
    visits: {
      takes: 'structures',
      help: 'The solution enters the box of an instance of one of the structures, and no win is found that does not.',
      reason: 'not-visited',
      remedy: 'put more of what a win takes well inside, where the solver can get it',
      asks: (structures) => ({
        kind: 'events',
        steps: [{ text: `entering ${structures.join(' or ')}`, kind: ENTERED, structures }],
      }),
    },
    order: {
      takes: 'events',
      help: 'The events first happen in this order, and no win is found that leaves one out or changes the order.',
      reason: 'out-of-order',
      remedy: 'let each event open the only way to the next, and the last to the win',
      asks: (steps) => ({ kind: 'events', steps }),
    },
  }),
);

/** How each form of value is shown in help. */
export const OPERAND_SHAPES: Readonly<Record<keyof Operands, string>> = {
  element: 'ELEMENT',
  structures: 'STRUCTURE, …',
  events: 'EVENT, …',
};
