import type { SourceRange } from '../../grid/diagnostics.js';
import type { Box } from '../../grid/geometry.js';
import type { Sheet } from '../canvas.js';
import { Instance } from '../instance.js';
import { isRandom, type Node, roll, rollShare, type Value } from '../value.js';
import type { Constraint } from './constraints.js';
import { choosePosition } from './position.js';
import { stampRule } from './replace.js';
import { type Block, drawInstance, type Structure } from './structure.js';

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

/** Its values see the parent's variables. */
interface RelationSettings {
  /** Names the stream that the count, the tiles and the choices are rolled from. */
  readonly key: string;
  readonly count?: Value;
  readonly tile?: { readonly columns: Value; readonly rows: Value };
  /** Only `@choose` has more than one. */
  readonly alternatives: readonly Alternative[];
}

/** One entry of a `relations` block: places instances of other structures. */
export class Relation implements Block {
  readonly kind = 'relation';
  /** Comes to the index of an alternative. */
  private readonly choice: Value;

  constructor(
    readonly range: SourceRange,
    readonly settings: RelationSettings,
  ) {
    const members = settings.alternatives.map(({ weight }, number) => ({
      value: { kind: 'constant' as const, number, range },
      weight,
    }));
    this.choice = members.length > 1 ? { kind: 'choice', members, range } : members[0].value;
  }

  draw(parent: Instance, canvas: Sheet): void {
    const { count, key, alternatives } = this.settings;
    const [counts, choices] = [parent.random.split(key), parent.random.split(`${key}/choice`)];
    for (const area of this.areasIn(parent)) {
      const total = count ? roll(count, parent.scope, isRandom(count) ? counts.fraction() : 0) : 1;
      for (let left = total; left > 0; left--) {
        parent.run.budget.spend('cells', alternatives.length, this);
        const index = roll(this.choice, parent.scope, isRandom(this.choice) ? choices.fraction() : 0);
        place(alternatives[index], parent, area, canvas);
      }
    }
  }

  /** The parent's box, or its tiles in reading order. */
  private areasIn({ width, height, random, scope, run }: Instance): Box[] {
    const { tile, key } = this.settings;
    if (!tile) return [{ x: 0, y: 0, width, height }];
    const stream = random.split(`${key}/tile`);
    const [columns, rows] = [tile.columns, tile.rows].map((value) =>
      Math.max(0, roll(value, scope, stream.fraction())),
    );
    run.budget.spend('cells', CELLS_PER_TILE * columns * rows, this);
    const left = (column: number): number => Math.floor((column * width) / columns);
    const top = (row: number): number => Math.floor((row * height) / rows);
    return Array.from({ length: columns * rows }, (_, index) => {
      const [column, row] = [index % columns, Math.floor(index / columns)];
      return { x: left(column), y: top(row), width: left(column + 1) - left(column), height: top(row + 1) - top(row) };
    }).filter((area) => area.width > 0 && area.height > 0);
  }
}

/** A tile takes about as much memory as this many cells. */
const CELLS_PER_TILE = 50;

function place(alternative: Alternative, parent: Instance, area: Box, canvas: Sheet): void {
  const { structure, chance } = alternative;
  const child = new Instance(parent.run, structure, parent, alternative, parent.nextChildStream(structure.name), area);
  if (child.isVoid || (chance && !isLucky(child, chance))) return;
  child.moveAnchorTo(choosePosition(alternative, { child, parent, area, canvas }));
  adopt(parent, child, canvas);
}

/** Draws an instance that has its position, and lets references find it. */
export function adopt(parent: Instance, child: Instance, canvas: Sheet): void {
  parent.children.push(child);
  canvas.stamp(drawInstance(child), child.corner, stampRule(child), child.placedBy);
}

function isLucky(child: Instance, chance: Value): boolean {
  const random = child.random.split('#chance');
  return random.chance(rollShare(chance, child.outerScope, random.fraction()));
}
