// The conditions that a relation can put on where an instance goes.
import type { SourceRange } from '../../diagnostics/diagnostics.js';
import type { Box } from '../../grid/geometry.js';
import { enclosesBox } from '../area.js';
import type { Sheet } from '../canvas.js';
import type { Instance } from '../instance.js';
import type { Node } from '../node.js';
import type { Reference } from '../structure.js';
import { EMPTY, matcher, roll, type Value } from '../value.js';
import { findInstances } from './reference.js';

/** An instance that is about to be placed on its parent's canvas. */
export interface PlacingSite {
  readonly child: Instance;
  readonly parent: Instance;
  /** What its position counts from: the parent's box, or a tile of it. */
  readonly area: Box;
  readonly canvas: Sheet;
}

/** Whether the instance's anchor may go to this cell. */
type PositionTest = (x: number, y: number) => boolean;

export interface Constraint extends Node {
  /** Ends the sentence "there is no position for it …". */
  readonly wish: string;
  /** What an author can do when it is never met. */
  readonly remedy: string;
  testAt(site: PlacingSite): PositionTest;
}

export function inside(range: SourceRange): Constraint {
  return {
    range,
    wish: 'inside its parent',
    remedy: 'make it smaller, or widen its x and y',
    testAt({ child, parent, area }) {
      const { anchor, box } = child;
      const [left, top] = [area.x + anchor.x, area.y + anchor.y];
      const right = left + area.width - box.width;
      const bottom = top + area.height - box.height;
      const isInBox: PositionTest = (x, y) => x >= left && y >= top && x <= right && y <= bottom;
      const { mask } = parent;
      if (!mask) return isInBox;
      return (x, y) => {
        if (!isInBox(x, y)) return false;
        parent.shared.budget.spend('cells', box.width * box.height, child.placedBy);
        return enclosesBox({ box: area, region: mask }, { ...box, x: x - anchor.x, y: y - anchor.y });
      };
    },
  };
}

export function apart(range: SourceRange): Constraint {
  return {
    range,
    wish: 'apart from the others',
    remedy: 'lower the count, make them smaller, or widen x and y',
    testAt({ child, parent }) {
      const { budget } = parent.shared;
      budget.spend('cells', parent.children.length, child.placedBy);
      const others = parent.children.filter((sibling) => sibling.structure.flags.has('APART')).map(({ box }) => box);
      const { anchor } = child;
      const { width, height } = child.box;
      return (x, y) => {
        budget.spend('cells', others.length >> 2, child.placedBy);
        const left = x - anchor.x;
        const top = y - anchor.y;
        return others.every(
          (other) =>
            left > other.x + other.width ||
            top > other.y + other.height ||
            other.x > left + width ||
            other.y > top + height,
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
    testAt({ child, canvas }) {
      const isWanted = matcher(elements, child.outerScope);
      return (x, y) => isWanted(canvas.at(x, y)?.element ?? EMPTY);
    },
  };
}

/** The distance is that between the nearest cells of two boxes. */
export function away(reference: Reference, distance: Value): Constraint {
  return {
    range: reference.range,
    wish: 'far enough away',
    remedy: 'lower the distance or the count, or widen x and y',
    testAt({ child, parent }) {
      const { frame, shared } = parent;
      const { anchor } = child;
      const { width, height } = child.box;
      const least = roll(distance, child.outerScope, child.placing.split('#away').fraction());
      const boxes = findInstances(reference, parent).map(({ caveBox }) => frame.boxFromCave(caveBox));
      return (x, y) => {
        shared.budget.spend('cells', boxes.length >> 2, reference);
        return boxes.every(
          (box) => gap(x - anchor.x, width, box.x, box.width) + gap(y - anchor.y, height, box.y, box.height) >= least,
        );
      };
    },
  };
}

/** The steps between the nearest cells of two runs along one axis. */
function gap(start: number, length: number, otherStart: number, otherLength: number): number {
  return Math.max(0, start - (otherStart + otherLength - 1), otherStart - (start + length - 1));
}
