import type { SourceRange } from '../../diagnostics/diagnostics.js';
import type { Random } from '../../random/random.js';
import { holds } from '../area.js';
import { type Cell, paintedCell, type Sheet } from '../canvas.js';
import type { Orientation } from '../facings.js';
import type { Instance } from '../instance.js';
import type { Node } from '../node.js';
import { Matches, type RewriteBoard } from '../rewriting/matches.js';
import { allAtOnce, atRandom, latestFirst } from '../rewriting/orders.js';
import { type Pattern, patternsOf, type Rule, type RuleFlag } from '../rewriting/rule.js';
import { Roller } from '../roller.js';
import { EMPTY, outcomes, type PossibleRange, pick, type Value } from '../value.js';
import { failedCondition } from './guard.js';
import type { MapSymbol } from './map.js';
import { cached } from './paint.js';
import { areaOf } from './shape.js';
import type { DrawableBlock } from './structure.js';

/** One rule of a `rewrite`, or several that compete, with the settings that follow. */
export interface RewriteStep extends Node {
  /** Names its random stream. */
  readonly key: string;
  readonly rules: readonly Rule[];
  readonly flags: ReadonlySet<RuleFlag>;
  /** Those that the flags allow. */
  readonly orientations: readonly Orientation[];
  readonly count?: Value;
  readonly chance?: Value;
  readonly when: readonly Value[];
}

export interface RewriteSettings {
  /** Names the stream of the two settings below. */
  readonly key: string;
  readonly rounds?: Value;
  readonly margin?: Value;
  readonly steps: readonly RewriteStep[];
}

/** These take about as long as painting this many cells. */
const COST = { step: 200, patternCell: 20, match: 20, boardCell: 2 };

/** Applies rules to the box, one step after another. */
export class Rewrite implements DrawableBlock {
  readonly kind = 'rewrite';

  constructor(
    readonly range: SourceRange,
    readonly settings: RewriteSettings,
  ) {}

  draw(instance: Instance, canvas: Sheet): void {
    const { key, rounds, margin, steps } = this.settings;
    const { width, height, scope, random, shared } = instance;
    shared.budget.spend('cells', COST.boardCell * width * height, this);
    const area = areaOf(instance, margin, key);
    const board = {
      width,
      height,
      elements: new Uint16Array(width * height),
      isWritable: new Uint8Array(width * height),
    };
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 0; x < width; x++, cell++) {
        board.elements[cell] = canvas.at(x, y)?.element ?? EMPTY;
        board.isWritable[cell] = Number(holds(area, x, y));
      }
    }
    const runners = steps.map((step) => new StepRunner(step, instance, board, canvas));
    let left = new Roller(scope, random.split(key)).whole('rounds', rounds, 1);
    for (let isChanging = true; isChanging && left > 0; left--) {
      isChanging = runners.filter((runner) => runner.run()).length > 0;
    }
  }
}

/** A step in one instance. Its streams run on from round to round. */
class StepRunner {
  private readonly patterns: readonly Pattern[];
  private readonly rolled: Roller;
  /** `random` picks the matches, the same on all levels. `ground` picks from a set of elements, and may vary by level. */
  private readonly random: Random;
  private readonly ground: Random;
  private readonly spend = (cells: number): void => this.instance.shared.budget.spend('cells', cells, this.step);

  constructor(
    private readonly step: RewriteStep,
    private readonly instance: Instance,
    private readonly board: RewriteBoard,
    private readonly canvas: Sheet,
  ) {
    this.random = instance.random.split(step.key);
    this.ground = instance.groundStream(step.key);
    this.rolled = new Roller(instance.scope, this.random);
    this.spend(COST.step);
    const isOn = !failedCondition(step.when, instance.scope, this.random);
    this.patterns = isOn ? step.rules.flatMap((rule, index) => this.patternsOf(rule, index)) : [];
  }

  /** Tells whether any match was applied. */
  run(): boolean {
    const { step, board, instance, random, spend } = this;
    const { flags } = step;
    spend(COST.step);
    // A percentage is of the cells of the box.
    const extent = { cells: board.elements.length, isPosition: false };
    const count = this.rolled.whole('count', step.count, flags.has('ALL') ? 1 : Infinity, extent);
    if (count < 1 || this.patterns.length === 0) return false;
    const matches = new Matches(board, this.patterns, spend);
    const painted = new Map<number, Cell>();
    const inks = new Map(step.rules.map((rule) => [rule, cached((element) => paintedCell(instance, element, rule))]));
    const apply = (match: number): void => {
      const [{ writes, pattern }, corner] = [matches.layoutOf(match), matches.cornerOf(match)];
      spend(COST.match + 2 * writes.length);
      for (const { offset, to } of writes) {
        const element = this.elementOf(to);
        if (element === instance.shared.graph.vocabulary.none) continue;
        board.elements[corner + offset] = element;
        painted.set(corner + offset, inks.get(pattern.rule)?.(element));
      }
      for (const { offset } of writes) matches.lookAround(corner + offset);
    };
    const order = flags.has('ALL') ? allAtOnce : flags.has('LATEST') ? latestFirst : atRandom;
    const chance = this.rolled.share('chance', step.chance, 1);
    const hasApplied = order({ matches, random, count, chance, apply, spend });
    for (const [cell, ink] of painted) this.canvas.set(cell % board.width, Math.floor(cell / board.width), ink);
    return hasApplied;
  }

  private elementOf(choices: readonly PossibleRange[]): number {
    if (choices.length === 1) return choices[0].low;
    this.spend(choices.length >> 3);
    return pick(choices, this.ground.fraction());
  }

  private patternsOf(rule: Rule, index: number): Pattern[] {
    const { scope, shared } = this.instance;
    const weight = this.rolled.whole(`weight-${index}`, rule.weight, 1);
    if (weight <= 0) return [];
    const meanings = new Map<MapSymbol, readonly PossibleRange[]>();
    const meaningOf = (symbol: MapSymbol): readonly PossibleRange[] => {
      const meaning = meanings.get(symbol) ?? outcomes(symbol.element, symbol.isOwn ? scope : shared.scope);
      meanings.set(symbol, meaning);
      this.spend(this.step.orientations.length * (COST.patternCell + meaning.length));
      return meaning;
    };
    return patternsOf(rule, weight, this.step.orientations, meaningOf, shared.graph.vocabulary);
  }
}
