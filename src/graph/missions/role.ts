import type { Point } from '../../grid/geometry.js';
import type { Node } from '../node.js';

/** Where a stage stands among the others of its mission, which are known by their numbers. */
export interface StageOrder {
  readonly isOptional: boolean;
  /** The earlier stages that give what it takes. */
  readonly suppliers: readonly number[];
  /** The passage that it lies behind. */
  readonly behind: number | undefined;
}

/** What an instance is to the mission that placed it. */
export interface Role {
  readonly mission: Node;
  readonly planned: StageOrder;
  /** On the parent's canvas. */
  readonly lock: Point | undefined;
}
