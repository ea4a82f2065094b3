// Picks a mechanism for each stage, so that all that is taken has been given, and no stage is idle.
import type { Size } from '../../grid/geometry.js';
import type { Random } from '../../random/random.js';
import type { Node } from '../node.js';
import type { Alternative } from '../nodes/choice.js';
import type { Goods } from './goods.js';
import type { Mechanism } from './mechanism.js';
import type { StageOrder } from './role.js';

export const STAGE_FLAGS = ['ANY_ORDER', 'OPTIONAL', 'WAY_BACK'] as const;
export type StageFlag = (typeof STAGE_FLAGS)[number];

/** A structure that a stage may be. */
export interface Option extends Goods {
  readonly alternative: Alternative;
  readonly mechanism: Mechanism;
  readonly weight: number;
  readonly least: Size;
  readonly most: Size;
}

/** One `stage` block, with its values rolled. */
export interface Request extends Node {
  readonly count: number;
  readonly flags: ReadonlySet<StageFlag>;
  readonly options: readonly Option[];
  /** What the first of its stages must take, and the last give. In any order, each of them must. */
  readonly takes: readonly number[];
  readonly gives: readonly number[];
}

export interface Stage extends StageOrder {
  readonly option: Option;
  readonly request: Request;
}

/** What a stage has given, and none has taken yet. */
interface Supply {
  readonly good: number;
  readonly giver: number;
}

export function isPassage({ mechanism }: Option): boolean {
  return mechanism.leave.length > 0;
}

/** A box with its share of the walls. */
function areaWithWalls({ width, height }: Size): number {
  return (width + 1) * (height + 1);
}

export class Planner {
  /** The first request that no plan has got past. */
  stuckAt: Request;
  private readonly slots: { request: Request; isFirst: boolean; isLast: boolean }[];
  /** What a required stage could take. Anything else that is given is a reward. */
  private readonly wanted: ReadonlySet<number>;
  private deepest = 0;

  /** @param tick Called for each option that is tried. */
  constructor(
    requests: readonly Request[],
    private readonly box: Size,
    private readonly tick: () => void,
  ) {
    this.slots = requests.flatMap((request) =>
      Array.from({ length: request.count }, (_, index) => {
        const isFree = request.flags.size > 0;
        return { request, isFirst: isFree || index === 0, isLast: isFree || index === request.count - 1 };
      }),
    );
    const required = requests.filter((request) => !isOptional(request));
    this.wanted = new Set(required.flatMap(({ options }) => options.flatMap(({ takes }) => takes)));
    this.stuckAt = requests[0];
  }

  /** Undefined only if there is no plan at all. */
  plan(random: Random): Stage[] | undefined {
    return this.extend([], [], areaWithWalls(this.box), random);
  }

  private extend(stages: Stage[], stock: readonly Supply[], area: number, random: Random): Stage[] | undefined {
    const slot = this.slots.at(stages.length);
    if (!slot) return stock.length === 0 ? stages : undefined;
    const { request } = slot;
    if (stages.length >= this.deepest) [this.deepest, this.stuckAt] = [stages.length, request];
    const passages = [...stages.keys()].filter((index) => isPassage(stages[index].option) && !stages[index].isOptional);
    const sides = request.flags.has('OPTIONAL') ? [undefined, ...passages] : [passages.at(-1)];
    const first = request.flags.has('OPTIONAL') ? random.below(sides.length) : 0;
    for (const behind of [...sides.slice(first), ...sides.slice(0, first)]) {
      const plan = this.extendBehind(behind, stages, stock, area, random);
      if (plan) return plan;
    }
    return undefined;
  }

  private extendBehind(
    behind: number | undefined,
    stages: Stage[],
    stock: readonly Supply[],
    area: number,
    random: Random,
  ): Stage[] | undefined {
    const slot = this.slots[stages.length];
    const { request } = slot;
    for (const option of byWeight(request.options, random)) {
      this.tick();
      const rest = area - areaWithWalls(option.least);
      if (rest < 0 || !this.suits(option, slot, stages) || standsIn(option, behind, stages)) continue;
      const left = [...stock];
      const suppliers = option.takes.map((good) => {
        // Goods that the player does not carry, such as boulders, must come from the same side of every passage.
        const isAtHand = ({ giver }: Supply): boolean =>
          option.mechanism.from.length === 0 || stages[giver].behind === behind;
        const index = left.findLastIndex((supply) => supply.good === good && isAtHand(supply));
        return index < 0 ? -1 : left.splice(index, 1)[0].giver;
      });
      if (suppliers.includes(-1)) continue;
      for (const good of option.gives) if (this.wanted.has(good)) left.push({ good, giver: stages.length });
      const stage = { option, request, isOptional: isOptional(request), suppliers: [...new Set(suppliers)], behind };
      const plan = this.extend([...stages, stage], left, rest, random);
      if (plan) return plan;
    }
    return undefined;
  }

  private suits(option: Option, { request, isFirst, isLast }: Planner['slots'][number], stages: Stage[]): boolean {
    const { least, takes, gives, owns } = option;
    const { flags } = request;
    const supplies = gives.some((good) => this.wanted.has(good));
    // An optional stage with enough options to spare also avoids the mechanisms of other `stage` blocks.
    const isChoosy = isOptional(request) && request.options.length > stages.length + request.count;
    const isSame = ({ option: other }: Stage): boolean =>
      isChoosy ? other.alternative.structure.name === option.alternative.structure.name : other === option;
    const isRepeat = request.options.length >= request.count && stages.some(isSame);
    return (
      least.width <= this.box.width &&
      least.height <= this.box.height &&
      !isRepeat &&
      !stages.some((stage) => stage.option.owns.some((good) => owns.includes(good))) &&
      (!isFirst || request.takes.every((good) => takes.includes(good))) &&
      (!isLast || request.gives.every((good) => gives.includes(good))) &&
      (isLast || supplies || isPassage(option)) &&
      (flags.size === 0 || isPassage(option) === flags.has('WAY_BACK')) &&
      !(isOptional(request) && (supplies || takes.length > 0))
    );
  }
}

/** Whether adding this option would let a stage be done with what lies loose in another, and not with what it is given. */
function standsIn(option: Option, behind: number | undefined, stages: readonly Stage[]): boolean {
  const feeds = (holder: Option, taker: Option): boolean => holder.holds.some((good) => minds(taker, good));
  const depth = behind ?? -1;
  return stages.some(
    (other) => feeds(other.option, option) || (depth <= (other.behind ?? -1) && feeds(option, other.option)),
  );
}

/** Whether this good, lying loose in the stage's room, could be brought to a stage that takes or shuns it. */
export function couldServe(good: number, { behind }: Stage, stages: readonly Stage[]): boolean {
  return stages.some((other) => minds(other.option, good) && (behind ?? -1) <= (other.behind ?? -1));
}

function minds({ takes, shuns }: Option, good: number): boolean {
  return takes.includes(good) || shuns.includes(good);
}

function isOptional({ flags }: Request): boolean {
  return flags.has('OPTIONAL') || flags.has('WAY_BACK');
}

/** In a random order in which the heavier tend to come first, and those without weight last. */
function byWeight(options: readonly Option[], random: Random): Option[] {
  const left = [...options];
  const ordered: Option[] = [];
  while (left.length > 0) {
    let rest = random.fraction() * left.reduce((sum, { weight }) => sum + weight, 0);
    const index = left.findIndex(({ weight }) => {
      rest -= weight;
      return rest < 0;
    });
    ordered.push(...left.splice(Math.max(0, index), 1));
  }
  return ordered;
}
