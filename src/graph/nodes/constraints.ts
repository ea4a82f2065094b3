// The conditions that a relation can put on where an instance goes.
import type { SourceRange } from '../../grid/diagnostics.js';
import { type Canvas, EMPTY } from '../canvas.js';
import type { Instance } from '../instance.js';
import { includes, type Node, outcomes, type Value } from '../value.js';

/** An instance that is about to be placed on its parent's canvas. */
export interface Site {
  readonly child: Instance;
  readonly parent: Instance;
  readonly canvas: Canvas;
}

/** Whether the instance's anchor may go to this cell. */
export type PositionTest = (x: number, y: number) => boolean;

export interface Constraint extends Node {
  /** Ends the sentence "there is no position for it …". */
  readonly wish: string;
  /** What an author can do when it is never met. */
  readonly remedy: string;
  testAt(site: Site): PositionTest;
}

export function inside(range: SourceRange): Constraint {
  return {
    range,
    wish: 'inside its parent',
    remedy: 'make it smaller, or widen its x and y',
    testAt({ child, parent }) {
      const { x: left, y: top } = child.anchor;
      const right = left + parent.width - child.width;
      const bottom = top + parent.height - child.height;
      return (x, y) => x >= left && y >= top && x <= right && y <= bottom;
    },
  };
}

export function apart(range: SourceRange): Constraint {
  return {
    range,
    wish: 'apart from the others',
    remedy: 'lower the count, make them smaller, or widen x and y',
    testAt({ child, parent }) {
      const { budget } = parent.run;
      budget.spend('cells', parent.children.length, child.placedBy);
      const others = parent.children.filter((sibling) => sibling.structure.flags.has('APART'));
      const { anchor, width, height } = child;
      return (x, y) => {
        budget.spend('cells', others.length >> 2, child.placedBy);
        const left = x - anchor.x;
        const top = y - anchor.y;
        return others.every(
          (other) =>
            left > other.corner.x + other.width ||
            top > other.corner.y + other.height ||
            other.corner.x > left + width ||
            other.corner.y > top + height,
        );
      };
    },
  };
}

export function on(range: SourceRange, elements: Value): Constraint {
  return {
    range,
    wish: 'on the elements asked for',
    remedy: 'paint more of them before it, add to the list, or lower the count',
    testAt({ parent, canvas }) {
      const choices = outcomes(elements, parent.scope);
      return (x, y) => includes(choices, canvas.at(x, y)?.element ?? EMPTY);
    },
  };
}
