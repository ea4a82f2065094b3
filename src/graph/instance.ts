import type { Axis, Box, Point, Size } from '../grid/geometry.js';
import type { Random } from '../grid/random.js';
import type { Ground } from '../grid/vocabulary.js';
import { type Budget, enforce } from './budget.js';
import { type Cell, EMPTY } from './canvas.js';
import type { Fill } from './drawing.js';
import { AXES, Frame } from './frame.js';
import type { Graph } from './graph.js';
import type { Structure } from './nodes/structure.js';
import { type Definition, type Extent, isRandom, type Node, roll, type Scope, type Value } from './value.js';

/** What all instances share while one level of one candidate is drawn. */
export interface Run {
  readonly graph: Graph;
  readonly ground: Ground;
  /** Holds the level and the parameters. */
  readonly scope: Scope;
  readonly budget: Budget;
  /** Whether a cell remembers the paint that was covered. */
  readonly keepsCovered: boolean;
}

/** Each of an instance's own rolls has a fixed place in its stream, so that it is the same whichever others are made. */
const ROLLS = ['width', 'height', 'x', 'y'] as const;

/** Rolling a variable takes about as long as painting this many cells. */
const CELLS_PER_VARIABLE = 50;

/** A stream is named after all that lie above it, and seeding it takes longer for each character beyond these. */
const SHORT_SEED = 100;
const CELLS_PER_CHARACTER = 2;

const MIRROR_FLAGS = { x: 'MAYBE_MIRROR', y: 'MAYBE_FLIP' } as const;

/** One placed copy of a structure. */
export class Instance implements Size {
  /** The parent's variables, and those of the relation or path that placed it. */
  readonly outerScope: Scope;
  readonly scope: Scope;
  /** The axes that its canvas is reversed on, once it is drawn. */
  readonly mirroredAxes: readonly Axis[];
  readonly width: number;
  readonly height: number;
  /** The corner of its box, on its parent's canvas. */
  corner: Point = { x: 0, y: 0 };
  /** Those that its relations and the `at` of its paths placed, in that order. */
  readonly children: Instance[] = [];
  /** The random fills among its objects, relative to its box. */
  readonly fills: Fill[] = [];
  /** The instances that its paths have joined. */
  joined: Set<Instance> | undefined;
  private fractions: number[] | undefined;
  private childCounts: Map<string, number> | undefined;

  /**
   * Rolls the variables and the size.
   * @param placedBy The relation or path that asked for it; for the root, the structure itself.
   * @param within The size that its percentages are of.
   */
  constructor(
    readonly run: Run,
    readonly structure: Structure,
    readonly parent: Instance | undefined,
    readonly placedBy: Node,
    readonly random: Random,
    within: Size,
  ) {
    run.budget.spend('instances', 1, placedBy);
    run.budget.spend('cells', CELLS_PER_CHARACTER * Math.max(0, random.seed.length - SHORT_SEED), placedBy);
    const { overrides, flags } = structure;
    this.outerScope = this.define(parent?.scope ?? run.scope, overrides?.lets ?? []);
    this.scope = this.define(this.outerScope, structure.lets);
    this.mirroredAxes = AXES.filter((axis) => flags.has(MIRROR_FLAGS[axis]) && random.split(`#${axis}`).chance(0.5));
    const [sizeX, sizeY] = [overrides?.sizeX ?? structure.sizeX, overrides?.sizeY ?? structure.sizeY];
    const side = (name: keyof Size, value: Value, isOverride: boolean): number =>
      this.roll(name, value, { cells: within[name], isPosition: false }, isOverride ? this.outerScope : this.scope);
    this.width = sizeX ? side('width', sizeX, sizeX === overrides?.sizeX) : within.width;
    if (sizeY) this.height = side('height', sizeY, sizeY === overrides?.sizeY);
    else this.height = sizeX ? this.width : within.height;
    const limit = parent ? 'canvasSide' : 'caveSide';
    enforce(limit, this.width, sizeX ?? structure);
    enforce(limit, this.height, sizeY ?? sizeX ?? structure);
  }

  get isVoid(): boolean {
    return this.width < 1 || this.height < 1;
  }

  get root(): Instance {
    return this.parent?.root ?? this;
  }

  /** The cell of its own box that its position refers to. */
  get anchor(): Point {
    return this.structure.flags.has('ORIGIN') ? centreOf(this) : { x: 0, y: 0 };
  }

  /** Its box in the cave's coordinates. */
  get caveBox(): Box {
    return (this.parent?.frame ?? Frame.CAVE).boxToCave(this.box);
  }

  get frame(): Frame {
    return (this.parent?.frame ?? Frame.CAVE).enter(this.box, this.mirroredAxes);
  }

  private get box(): Box {
    return { x: this.corner.x, y: this.corner.y, width: this.width, height: this.height };
  }

  roll(name: (typeof ROLLS)[number], value: Value, extent: Extent, scope = this.scope): number {
    if (!isRandom(value)) return roll(value, scope, 0, extent);
    this.fractions ??= ROLLS.map(() => this.random.fraction());
    return roll(value, scope, this.fractions[ROLLS.indexOf(name)], extent);
  }

  moveAnchorTo({ x, y }: Point): void {
    const { anchor } = this;
    this.corner = { x: x - anchor.x, y: y - anchor.y };
  }

  /** The stream for its next child of this name. */
  nextChildStream(name: string): Random {
    this.childCounts ??= new Map();
    const count = this.childCounts.get(name) ?? 0;
    this.childCounts.set(name, count + 1);
    return this.random.split(`${name}/${count}`);
  }

  /** A stream for random ground, which `@vary levels` makes different on each level. */
  groundStream(key: string): Random {
    const level = this.run.graph.variesGround ? this.scope.level : 1;
    return this.random.split(`${key}@${level}`);
  }

  /** The cell that one of its nodes paints. */
  ink(element: number, node: Node, id1 = this.run.graph.legend.idOf(element), id2 = 0): Cell {
    if (element === EMPTY || element === this.run.graph.vocabulary.none) return undefined;
    return { element, id1, id2, node, instance: this };
  }

  /** Itself and all below it, parents first. */
  family(found: Instance[] = []): Instance[] {
    found.push(this);
    for (const child of this.children) child.family(found);
    return found;
  }

  private define(outer: Scope, definitions: readonly Definition[]): Scope {
    return definitions.reduce((scope, definition) => {
      this.run.budget.spend('cells', CELLS_PER_VARIABLE, definition);
      const fraction = isRandom(definition.value) ? this.random.split(`$${definition.name}`).fraction() : 0;
      return scope.define(definition, fraction);
    }, outer);
  }
}

export function centreOf({ width, height }: Size): Point {
  return { x: Math.floor((width - 1) / 2), y: Math.floor((height - 1) / 2) };
}

/** The extent for positions along one axis of a box. */
export function along(size: Size, axis: keyof Point): Extent {
  return { cells: axis === 'x' ? size.width : size.height, isPosition: true };
}
