// How many different layouts some caves have, and which ones repeat most.
import type { ElementMap } from '../../games/game.js';
import { type FixtureFigures, Fixtures } from './fixtures.js';
import { LayoutMemory, layoutOf } from './likeness.js';

const SEEDS_PER_GROUP = 3;
const LARGEST_GROUPS = 6;

/** The caves that share a layout. */
export interface Group {
  count: number;
  /** Of the first few. */
  readonly seeds: string[];
}

export interface LayoutFigures extends FixtureFigures {
  /** How many caves repeat the layout of no earlier one. */
  readonly different: number;
  /** The largest of two caves or more, in order. */
  readonly groups: readonly Readonly<Group>[];
}

export class Layouts {
  private readonly memory = new LayoutMemory<Group>();
  private readonly fixtures = new Fixtures();
  private readonly repeated: Group[] = [];
  private different = 0;

  add(map: ElementMap, seed: string): void {
    const layout = layoutOf(map);
    const group = this.memory.nearest(layout) ?? { count: 0, seeds: [] };
    this.memory.add(layout, group, group.count > 0);
    if (++group.count <= SEEDS_PER_GROUP) group.seeds.push(seed);
    if (group.count === 1) this.different++;
    if (group.count === 2) this.repeated.push(group);
    this.fixtures.add(map);
  }

  /** Undefined with fewer than two caves. */
  figures(): LayoutFigures | undefined {
    const ofFixtures = this.fixtures.figures();
    const groups = this.repeated.toSorted((a, b) => b.count - a.count).slice(0, LARGEST_GROUPS);
    return ofFixtures && { different: this.different, groups, ...ofFixtures };
  }
}
