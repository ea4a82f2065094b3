import type { SourceRange } from '../../diagnostics/diagnostics.js';
import type { Box } from '../../grid/geometry.js';
import type { Region } from '../area.js';
import type { Canvas, Sheet } from '../canvas.js';
import type { Instance } from '../instance.js';
import { isRandom, roll, rollShare, type Value } from '../value.js';
import { type Alternative, type Chosen, pickFitting } from './choice.js';
import { choosePosition } from './position.js';
import { stampRule } from './replace.js';
import { type DrawableBlock, drawInstance } from './structure.js';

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
export class Relation implements DrawableBlock {
  readonly kind = 'relation';

  constructor(
    readonly range: SourceRange,
    readonly settings: RelationSettings,
  ) {}

  draw(parent: Instance, canvas: Sheet): void {
    const { count, key, alternatives } = this.settings;
    const [counts, choices] = [parent.random.split(key), parent.random.split(`${key}/choice`)];
    const areas = this.areasIn(parent);
    const totals = areas.map(() => (count ? roll(count, parent.scope, isRandom(count) ? counts.fraction() : 0) : 1));
    const all = totals.reduce((sum, total) => sum + Math.max(0, total), 0);
    let index = 0;
    areas.forEach((area, tile) => {
      const { width, height } = area;
      for (let left = totals[tile]; left > 0; left--) {
        const slot = { width, height, index: index++, count: all, region: parent.mask };
        const pick = pickFitting(alternatives, { parent, slot, choices });
        if (pick) place(pick, parent, area, canvas);
      }
    });
  }

  /** The parent's box, or its tiles in reading order. */
  private areasIn({ width, height, random, scope, shared }: Instance): Box[] {
    const { tile, key } = this.settings;
    if (!tile) return [{ x: 0, y: 0, width, height }];
    const stream = random.split(`${key}/tile`);
    const [columns, rows] = [tile.columns, tile.rows].map((value) =>
      Math.max(0, roll(value, scope, stream.fraction())),
    );
    shared.budget.spend('cells', CELLS_PER_TILE * columns * rows, this);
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

/** How a block that lays instances out has them drawn. */
interface Fitting {
  /** All that an instance paints elsewhere on the parent's canvas is cut off. */
  readonly bounds?: Region | undefined;
  readonly draw?: (child: Instance) => Canvas;
}

/** Gives a chosen instance its position in an area of the parent, and draws it, unless it is left out. */
export function place(
  { alternative, child }: Chosen,
  parent: Instance,
  area: Box,
  canvas: Sheet,
  fitting?: Fitting,
): void {
  const { chance } = alternative;
  if (child.isVoid || (chance && !isLucky(child, chance))) return;
  child.moveAnchorTo(choosePosition(alternative, { child, parent, area, canvas }));
  adopt(parent, child, canvas, fitting);
}

/** Draws an instance that has its position, and lets references find it. */
export function adopt(
  parent: Instance,
  child: Instance,
  canvas: Sheet,
  { bounds, draw = drawInstance }: Fitting = {},
): void {
  const { corner, placedBy } = child;
  parent.children.push(child);
  const drawn = draw(child);
  if (bounds) drawn.keepOnly((x, y) => bounds(corner.x + x, corner.y + y), placedBy);
  canvas.stamp(drawn, corner, stampRule(child), placedBy);
}

export function isLucky(child: Instance, chance: Value): boolean {
  const random = child.placing.split('#chance');
  return random.chance(rollShare(chance, child.outerScope, random.fraction()));
}
