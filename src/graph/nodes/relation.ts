import type { SourceRange } from '../../grid/diagnostics.js';
import type { Canvas } from '../canvas.js';
import { Instance } from '../instance.js';
import { isRandom, roll, type Value } from '../value.js';
import type { Constraint } from './constraints.js';
import { choosePosition } from './position.js';
import { stampRule } from './replace.js';
import { type Block, drawInstance, type Structure } from './structure.js';

/** A relation's settings. Its values see the parent's variables. */
export interface RelationSettings {
  /** With the relation's flags added to its own. */
  readonly structure: Structure;
  /** Names the stream that the count is rolled from. */
  readonly key: string;
  readonly count?: Value;
  readonly x?: Value;
  readonly y?: Value;
  readonly constraints: readonly Constraint[];
}

/** One entry of a `relations` block: places instances of another structure. */
export class Relation implements Block {
  readonly kind = 'relation';

  constructor(
    readonly range: SourceRange,
    readonly settings: RelationSettings,
  ) {}

  draw(parent: Instance, canvas: Canvas): void {
    const { structure } = this.settings;
    for (let left = this.rollCount(parent); left > 0; left--) {
      const child = new Instance(parent.run, structure, parent, this, parent.nextChildStream(structure.name), parent);
      if (child.isVoid) continue;
      child.moveAnchorTo(choosePosition(this, { child, parent, canvas }));
      canvas.stamp(drawInstance(child), child.corner, stampRule(child), this);
      parent.children.push(child);
    }
  }

  private rollCount(parent: Instance): number {
    const { count, key } = this.settings;
    if (!count) return 1;
    return roll(count, parent.scope, isRandom(count) ? parent.random.split(key).fraction() : 0);
  }
}
