import type { SourceRange } from '../../diagnostics/diagnostics.js';
import type { Box } from '../../grid/geometry.js';
import type { Random } from '../../random/random.js';
import { holds } from '../area.js';
import type { Sheet } from '../canvas.js';
import type { Instance } from '../instance.js';
import { type Cutting, cutGrid, cutHalves, cutRings } from '../parts/cuts.js';
import { blankLabels, type Labels, type Part, partsOf, WALL } from '../parts/part.js';
import { growingCost, growRegions, regionCount } from '../parts/regions.js';
import { Roller } from '../roller.js';
import type { Paint, SizeLimit } from '../structure.js';
import type { Value } from '../value.js';
import { type Alternative, type Chosen, hasWeight, type Offer, pickFitting } from './choice.js';
import { inkSource } from './paint.js';
import { place } from './relation.js';
import { areaOf } from './shape.js';
import type { DrawableBlock } from './structure.js';

/** The settings that say how to cut, and into how many. Only the first two go together. */
export const CUTS = ['columns', 'rows', 'halves', 'rings', 'regions'] as const;
export const DEALS = ['random', 'shuffle', 'order'] as const;

/** Its values see the variables of the structure that is split. */
export interface SplitSettings extends Partial<Readonly<Record<(typeof CUTS)[number], Value>>> {
  /** Names its random stream. */
  readonly key: string;
  readonly wall?: Paint;
  readonly gap?: Value;
  readonly margin?: Value;
  readonly uneven?: Value;
  readonly minSize?: SizeLimit;
  readonly deal: (typeof DEALS)[number];
  readonly alternatives: readonly Alternative[];
}

/** How uneven halves and regions are by default. */
const USUALLY_UNEVEN = 0.6;
/** Cutting takes about as long as painting this many cells, for each cell and for each part. */
const COST = { cell: 9, part: 60 };

/** Divides the box into parts, and places a structure in each. */
export class Split implements DrawableBlock {
  readonly kind = 'split';

  constructor(
    readonly range: SourceRange,
    readonly settings: SplitSettings,
  ) {}

  draw(instance: Instance, canvas: Sheet): void {
    const { key, alternatives } = this.settings;
    const parts = this.divide(instance, canvas);
    instance.parts = parts;
    const choices = instance.random.split(`${key}/choice`);
    const dealt = new Set<Alternative>();
    parts.forEach((part, index) => {
      const { box, region, neighbours } = part;
      const { width, height } = box;
      const slot = { width, height, index, count: parts.length, neighbours: neighbours.size, region };
      const offer = { parent: instance, slot, choices: choices.split(index), isTight: true };
      const chosen = alternatives.length > 0 ? this.deal(offer, dealt) : undefined;
      if (chosen) place(chosen, instance, box, canvas, { bounds: (x, y) => holds(part, x, y) });
    });
  }

  /** Makes the parts and paints the walls between them, but places nothing. */
  divide(instance: Instance, canvas: Sheet): Part[] {
    const { key, wall, margin, minSize, gap, uneven, halves, regions } = this.settings;
    const { budget } = instance.shared;
    const area = areaOf(instance, margin, key);
    budget.spend('cells', COST.cell * area.box.width * area.box.height, this);
    const labels = blankLabels(area);
    if (labels.cells.length === 0) return [];
    const random = instance.random.split(key);
    const rolled = new Roller(instance.scope, random);
    const least = {
      width: Math.max(1, rolled.whole('least-x', minSize?.width, 1)),
      height: Math.max(1, rolled.whole('least-y', minSize?.height, 1)),
    };
    const cutting = {
      gap: Math.max(0, rolled.whole('gap', gap, wall ? 1 : 0)),
      uneven: rolled.share('uneven', uneven, halves || regions ? USUALLY_UNEVEN : 0),
      least,
      random,
    };
    this.cut(instance, labels, cutting);
    // An area that is too small to be cut is still one part.
    const isLargeEnough = ({ width, height }: Box): boolean =>
      width >= Math.min(least.width, area.box.width) && height >= Math.min(least.height, area.box.height);
    const parts = partsOf(labels, cutting.gap, isLargeEnough);
    if (wall) paintWalls(labels, wall, instance, instance.groundStream(key), canvas);
    return parts;
  }

  private cut({ scope, shared }: Instance, labels: Labels, cutting: Cutting): void {
    const { settings } = this;
    const rolled = new Roller(scope, cutting.random);
    const count = (name: (typeof CUTS)[number]): number => Math.max(1, rolled.whole(name, settings[name], 1));
    const [columns, rows, halves, rings, regions] = CUTS.map(count);
    const parts = Math.min(columns * rows * halves * rings * regions, labels.cells.length);
    shared.budget.spend('cells', COST.part * parts, this);
    if (settings.halves) cutHalves(labels, halves, cutting);
    else if (settings.rings) cutRings(labels, rings, cutting);
    else if (settings.regions) {
      const fitting = regionCount(labels, regions, cutting);
      shared.budget.spend('cells', growingCost(labels, fitting, cutting), this);
      growRegions(labels, fitting, cutting);
    } else cutGrid(labels, columns, rows, cutting);
  }

  /** @param dealt The alternatives that a shuffled deal has used since it last ran out of them. */
  private deal(offer: Offer, dealt: Set<Alternative>): Chosen | undefined {
    const { deal, alternatives } = this.settings;
    if (deal === 'random') return pickFitting(alternatives, offer);
    if (deal === 'order') {
      for (let skipped = 0; skipped < alternatives.length; skipped++) {
        const next = alternatives[((offer.slot.index ?? 0) + skipped) % alternatives.length];
        const chosen = pickFitting([next], offer);
        if (chosen) return chosen;
      }
      return undefined;
    }
    const isDue = (alternative: Alternative): boolean => !dealt.has(alternative) && hasWeight(alternative, offer);
    if (!alternatives.some(isDue)) dealt.clear();
    const others = alternatives.filter((alternative) => !isDue(alternative));
    const chosen = pickFitting(alternatives.filter(isDue), offer) ?? pickFitting(others, offer);
    if (chosen) dealt.add(chosen.alternative);
    return chosen;
  }
}

function paintWalls({ box, cells }: Labels, wall: Paint, instance: Instance, random: Random, canvas: Sheet): void {
  const nextInk = inkSource(instance, wall, instance.scope, random);
  cells.forEach((label, cell) => {
    const ink = label === WALL && nextInk();
    if (ink) canvas.set(box.x + (cell % box.width), box.y + Math.floor(cell / box.width), ink);
  });
}
