import { InputError, type SourceRange } from '../../diagnostics/diagnostics.js';
import type { Box } from '../../grid/geometry.js';
import type { Random } from '../../random/random.js';
import type { Sheet } from '../canvas.js';
import { Instance } from '../instance.js';
import { Building, type Materials } from '../missions/building.js';
import { goodsOf, mechanismOf, sizesOf } from '../missions/goods.js';
import { layOut } from '../missions/layout.js';
import { type Option, Planner, type Request, type StageFlag } from '../missions/plan.js';
import type { Node } from '../node.js';
import { Rejection } from '../rejection.js';
import { outcomes, roll, type Value } from '../value.js';
import type { Alternative } from './choice.js';
import { areaOf } from './shape.js';
import type { DrawableBlock } from './structure.js';

/** One `stage` block. Its values see the variables of the structure that the mission stands in. */
export interface StageSettings extends Node {
  readonly count?: Value;
  readonly flags: ReadonlySet<StageFlag>;
  readonly takes: readonly Value[];
  readonly gives: readonly Value[];
  readonly alternatives: readonly Alternative[];
  /** Whether it names no structures, so that all mechanisms are its alternatives. */
  readonly isOpen: boolean;
}

export interface MissionSettings extends Materials {
  /** Names its random stream. */
  readonly key: string;
  readonly margin?: Value;
  readonly stages: readonly StageSettings[];
}

export const MOST_STAGES = 12;
/** How many plans are tried, how many cuttings of the box for each, and how many layouts are drawn in all. */
const TRIES = { plans: 12, cuttings: 150, drawings: 6 };
/** Trying a mechanism or a room takes about as long as painting this many cells. */
const COST = { option: 10, room: 5 };
const NO_LAYOUT =
  'the stages could not be laid out so that each joins those that it needs: give them more room, or ask for fewer';

/** Picks stages that fit together, lays out rooms for them, and asks that each be done. */
export class Mission implements DrawableBlock {
  readonly kind = 'mission';

  constructor(
    readonly range: SourceRange,
    readonly settings: MissionSettings,
  ) {}

  draw(instance: Instance, canvas: Sheet): void {
    const { key, margin } = this.settings;
    const { box } = areaOf(instance, margin, key);
    const random = instance.random.split(key);
    const planner = this.plannerFor(instance, box, random);
    const tick = (): void => instance.shared.budget.spend('cells', COST.room, this);
    let [failure, drawings] = [new Rejection('no-layout', NO_LAYOUT, this.range), 0];
    for (let plan = 0; plan < TRIES.plans; plan++) {
      const stream = random.split(plan);
      const stages = planner.plan(stream) ?? [];
      if (stages.length === 0) return;
      for (let cutting = 0; cutting < TRIES.cuttings; cutting++) {
        const rooms = layOut(stages, box, stream, tick);
        if (!rooms) continue;
        const building = new Building(this, instance, this.settings, stages, rooms, random.split(`#${drawings}`));
        const failed = building.drawRooms();
        if (!failed) {
          building.paint(box, canvas);
          return;
        }
        failure = failed;
        if (++drawings === TRIES.drawings) throw failure;
      }
    }
    throw failure;
  }

  /** A planner that can find a plan. If a stage's rolled `count` cannot be met, others of its range are tried. */
  private plannerFor(instance: Instance, box: Box, random: Random): Planner {
    const { scope, shared } = instance;
    const tick = (): void => shared.budget.spend('cells', COST.option, this);
    const rolled = (values: readonly Value[]): number[] => values.map((value) => roll(value, scope, 0));
    const requests = this.settings.stages.map(
      ({ range, count, flags, takes, gives, alternatives }, index): Request => ({
        range,
        flags,
        count: count ? roll(count, scope, random.split(`count/${index}`).fraction()) : 1,
        takes: rolled(takes),
        gives: rolled(gives),
        options: alternatives.flatMap((alternative) => optionOf(alternative, instance, box, random.split(index))),
      }),
    );
    if (requests.reduce((sum, { count }) => sum + Math.max(0, count), 0) > MOST_STAGES) {
      throw new InputError([
        { severity: 'error', message: `a mission has at most ${MOST_STAGES} stages`, range: this.range },
      ]);
    }
    const others = this.settings.stages.flatMap(({ count }, index) => {
      const runs = count ? outcomes(count, scope) : [];
      const counts = [...Array(MOST_STAGES + 1).keys()].filter((each) =>
        runs.some(({ low, high }) => each >= low && each <= high),
      );
      return counts.map((other) => requests.with(index, { ...requests[index], count: other }));
    });
    for (const each of [requests, ...others]) {
      const planner = new Planner(each, box, tick);
      if (planner.plan(random.split('#trial'))) return planner;
    }
    const unbounded = new Planner(requests, { width: Infinity, height: Infinity }, tick);
    if (!unbounded.plan(random.split('#trial'))) {
      const message = 'no mechanism can be this stage';
      const hint = 'each needs what it takes from an earlier stage, and what it gives must be of use to a later one';
      throw new InputError([{ severity: 'error', message, hint, range: unbounded.stuckAt.range }]);
    }
    const message = `a box of ${box.width}x${box.height} is too small for this mission`;
    const hint = 'make it larger, or ask for fewer stages';
    // An inner structure may get more room in another candidate, so only at the root is this the author's mistake.
    if (instance.parent) throw new Rejection('no-fit', `the box is too small for this mission: ${hint}`, this.range);
    throw new InputError([{ severity: 'error', message, hint, range: this.range }]);
  }
}

function optionOf(alternative: Alternative, parent: Instance, { width, height }: Box, random: Random): Option[] {
  const { structure } = alternative;
  const sample = new Instance(parent.shared, structure, parent, alternative, random.split(structure.name), {
    width,
    height,
  });
  if (structure.overrides?.when?.some((condition) => condition === sample.misfit)) return [];
  const mechanism = mechanismOf(sample);
  const own = mechanism.weight ? roll(mechanism.weight, sample.scope, 0) : 1;
  const weight = Math.max(0, alternative.weight ? roll(alternative.weight, parent.scope, 0) : own);
  return [{ alternative, mechanism, weight, ...goodsOf(sample), ...sizesOf(sample, { width, height }) }];
}
