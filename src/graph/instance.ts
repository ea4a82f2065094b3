import type { Axis, Box, Point, Size } from '../grid/geometry.js';
import { isInside, pointOf } from '../grid/grid.js';
import type { Random } from '../random/random.js';
import type { Region } from './area.js';
import { type Budget, enforce } from './budget.js';
import type { Fill } from './drawing.js';
import { type Orientation, orientedPoint, swapped } from './facings.js';
import { type Facts, NO_FACTS } from './facts.js';
import { AXES, Frame } from './frame.js';
import type { Graph } from './graph.js';
import type { Role } from './missions/role.js';
import type { Node } from './node.js';
import { failedCondition, failedGuard } from './nodes/guard.js';
import type { Part } from './parts/part.js';
import type { Structure } from './structure.js';
import { type Definition, type Extent, isRandom, roll, type Scope, type Value } from './value.js';
import type { Ground } from './vocabulary.js';

/** What all instances share while one level of one candidate is drawn. */
export interface SharedState {
  readonly graph: Graph;
  readonly ground: Ground;
  /** Holds the level and the parameters. */
  readonly scope: Scope;
  readonly budget: Budget;
  /** Whether a cell remembers the paint that was covered. */
  readonly keepsCovered: boolean;
}

/** The room that an instance is given, which its percentages are of, and what it is told of its place. */
export interface Slot extends Size, Partial<Pick<Facts, 'index' | 'count' | 'neighbours' | 'upright'>> {
  /** The cells of the parent that the room consists of, if it is no rectangle. An instance that fills it takes this shape. */
  readonly region?: Region | undefined;
  /** Axes to reverse besides those that its flags do. */
  readonly reversed?: readonly Axis[];
}

/** Each of an instance's own rolls has a fixed place in its stream, so that it is the same whichever others are made. */
const ROLLS = ['width', 'height', 'x', 'y'] as const;

/** Rolling a variable takes about as long as painting this many cells. */
const CELLS_PER_VARIABLE = 50;

/**
 * A random stream's seed holds the names of all instances above it. Each character beyond this many is charged to the
 * budget.
 */
const SHORT_SEED = 100;
const CELLS_PER_CHARACTER = 2;

const MIRROR_FLAGS = { x: 'MAYBE_MIRROR', y: 'MAYBE_FLIP' } as const;

const TOO_DEEP = 'lower the depth';

/** One placed copy of a structure. Its width and height are those before it is turned. */
export class Instance implements Size, Orientation {
  /** The parent's variables, and those of the relation or path that placed it. */
  readonly outerScope: Scope;
  readonly scope: Scope;
  /** The stream of all that it draws. */
  readonly random: Random;
  /** What is done to its canvas, once it is drawn. */
  readonly mirrors: readonly Axis[];
  readonly transposes: boolean;
  readonly width: number = 0;
  readonly height: number = 0;
  /** The guard that keeps it out of its slot. */
  readonly misfit: Node | undefined;
  /** The corner of its box, on its parent's canvas. */
  corner: Point = { x: 0, y: 0 };
  /** Those that its relations and the `at` of its paths placed, in that order. */
  readonly children: Instance[] = [];
  /** The random fills among its objects, relative to its box. */
  readonly fills: Fill[] = [];
  /** The instances that its paths have joined. */
  joined: Set<Instance> | undefined;
  /** Those of its latest `split`. */
  parts: readonly Part[] | undefined;
  /** Set if a mission placed it. */
  stage: Role | undefined;
  /** How many instances lie above it. */
  private readonly nesting: number;
  private ownCells: Region | undefined;
  private fractions: Map<Random, number[]> | undefined;
  private childCounts: Map<string, number> | undefined;

  /**
   * Rolls the variables and the size, and tries the guards.
   * @param placedBy The relation or path that asked for it; for the root, the structure itself.
   * @param placing The stream for where it goes, and unless it is `ALIKE` for all else.
   */
  constructor(
    readonly shared: SharedState,
    readonly structure: Structure,
    readonly parent: Instance | undefined,
    readonly placedBy: Node,
    readonly placing: Random,
    private readonly slot: Slot,
  ) {
    shared.budget.spend('instances', 1, placedBy);
    shared.budget.spend('cells', CELLS_PER_CHARACTER * Math.max(0, placing.seed.length - SHORT_SEED), placedBy);
    const { overrides, flags, name } = structure;
    const random = parent && flags.has('ALIKE') ? parent.random.split(`${name}/alike`) : placing;
    this.random = random;
    this.nesting = parent ? parent.nesting + 1 : 0;
    this.transposes = flags.has('TURN') !== (flags.has('MAYBE_TURN') && random.split('#turn').chance(0.5));
    this.mirrors = AXES.filter((axis) => this.reverses(axis));

    const room = roomFacts(parent, slot);
    this.outerScope = this.define((parent?.scope ?? shared.scope).seeing(room), overrides?.lets ?? [], room, room);
    const within = this.transposes ? { ...room, ...swapped(room) } : room;
    // Variables are rolled when they are first used, and by then the size has been filled in.
    const own = { ...within, depth: structure.depth ? this.namesakesAbove() : room.depth };
    this.scope = this.define(this.outerScope, structure.lets, own, { ...own }).seeing(own);
    this.misfit = failedCondition(overrides?.when ?? [], this.outerScope, placing) ?? this.tooDeep();
    if (this.misfit) return;

    const [sizeX, sizeY] = [overrides?.sizeX ?? structure.sizeX, overrides?.sizeY ?? structure.sizeY];
    const side = (axis: keyof Size, value: Value, isOverride: boolean): number => {
      const scope = isOverride ? this.outerScope.seeing(within) : this.scope;
      return this.roll(axis, value, { cells: within[axis], isPosition: false }, scope);
    };
    this.width = sizeX ? side('width', sizeX, sizeX === overrides?.sizeX) : within.width;
    if (sizeY) this.height = side('height', sizeY, sizeY === overrides?.sizeY);
    else this.height = sizeX ? this.width : within.height;
    [own.width, own.height] = [this.width, this.height];
    const limit = parent ? 'canvasSide' : 'caveSide';
    enforce(limit, this.width, sizeX ?? structure);
    enforce(limit, this.height, sizeY ?? sizeX ?? structure);
    this.misfit = failedGuard(structure.guards, this, this.scope, random);
    if (!this.isVoid) enforce('nesting', this.nesting, { range: placedBy.range, overrunHint: TOO_DEEP });
  }

  get isVoid(): boolean {
    return this.width < 1 || this.height < 1 || this.misfit !== undefined;
  }

  get root(): Instance {
    return this.parent?.root ?? this;
  }

  /** The cell that its position refers to, counted from its corner on the parent's canvas. */
  get anchor(): Point {
    return this.structure.flags.has('ORIGIN') ? centreOf(this.box) : { x: 0, y: 0 };
  }

  /** Its box in the cave's coordinates. */
  get caveBox(): Box {
    return (this.parent?.frame ?? Frame.CAVE).boxToCave(this.box);
  }

  get frame(): Frame {
    return (this.parent?.frame ?? Frame.CAVE).enter(this.corner, this, this);
  }

  /** On its parent's canvas. */
  get box(): Box {
    const { corner, width, height, transposes } = this;
    return { x: corner.x, y: corner.y, width: transposes ? height : width, height: transposes ? width : height };
  }

  /** The cells of its box that it may paint, if it fills a room that is no rectangle. It must have its position. */
  get mask(): Region | undefined {
    const { region } = this.slot;
    if (!region || this.ownCells) return this.ownCells;
    const { box, width, height } = this;
    if (box.width !== this.slot.width || box.height !== this.slot.height) return undefined;
    this.shared.budget.spend('cells', 2 * width * height, this.placedBy);
    const cells = new Uint8Array(width * height);
    for (let cell = 0; cell < cells.length; cell++) {
      const { x, y } = orientedPoint(pointOf(this, cell), this, this);
      cells[cell] = Number(region(box.x + x, box.y + y));
    }
    this.ownCells = (x, y) => isInside(this, x, y) && cells[y * width + x] === 1;
    return this.ownCells;
  }

  roll(name: (typeof ROLLS)[number], value: Value, extent: Extent, scope = this.scope): number {
    if (!isRandom(value)) return roll(value, scope, 0, extent);
    const stream = name === 'x' || name === 'y' ? this.placing : this.random;
    this.fractions ??= new Map();
    const fractions = this.fractions.get(stream) ?? ROLLS.map(() => stream.fraction());
    this.fractions.set(stream, fractions);
    return roll(value, scope, fractions[ROLLS.indexOf(name)], extent);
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
    const level = this.shared.graph.variesGround ? this.scope.level : 1;
    return this.random.split(`${key}@${level}`);
  }

  /** Copies the children, fills and parts of a drawn instance that made the same rolls, so that this one need not be drawn. */
  takeAfter(model: Instance): void {
    this.parts = model.parts;
    this.childCounts = model.childCounts && new Map(model.childCounts);
    for (const fill of model.fills) this.fills.push(fill);
    for (const child of model.children) {
      this.shared.budget.spend('instances', 1, child.placedBy);
      const twin: Instance = Object.assign(Object.create(Instance.prototype), child, {
        parent: this,
        children: [],
        fills: [],
      });
      twin.takeAfter(child);
      this.children.push(twin);
    }
  }

  /** Itself and all below it, parents first. */
  family(found: Instance[] = []): Instance[] {
    found.push(this);
    for (const child of this.children) child.family(found);
    return found;
  }

  /** A quarter turn clockwise is a flip, and then a swap of the axes. */
  private reverses(axis: Axis): boolean {
    const { structure, random, slot, transposes } = this;
    const byChance = structure.flags.has(MIRROR_FLAGS[axis]) && random.split(`#${axis}`).chance(0.5);
    const bySlot = slot.reversed?.includes(transposes === (axis === 'x') ? 'y' : 'x') ?? false;
    return (byChance !== bySlot) !== (transposes && axis === 'y');
  }

  /** Each relation has its own copy of a structure, so they are known by their place in the source. */
  private namesakesAbove(): number {
    let count = 0;
    for (let above = this.parent; above; above = above.parent) {
      if (above.structure.range === this.structure.range) count++;
    }
    return count;
  }

  private tooDeep(): Node | undefined {
    const { depth } = this.structure;
    if (!depth) return undefined;
    const most = roll(depth, this.scope, isRandom(depth) ? this.random.split('#depth').fraction() : 0);
    return this.scope.facts.depth < most ? undefined : depth;
  }

  private define(outer: Scope, definitions: readonly Definition[], facts: Facts, beforeSize: Facts): Scope {
    return definitions.reduce((scope, definition) => {
      this.shared.budget.spend('cells', CELLS_PER_VARIABLE, definition);
      const fraction = isRandom(definition.value) ? this.random.split(`$${definition.name}`).fraction() : 0;
      return scope.seeing(definition.isForSize ? beforeSize : facts).define(definition, fraction);
    }, outer);
  }
}

/** The built-in variables that a relation's values see: the slot's size and place, and otherwise those of the parent. */
export function roomFacts(parent: Instance | undefined, slot: Slot): Facts {
  const { depth, neighbours, upright } = parent?.scope.facts ?? NO_FACTS;
  const { width, height, index = 0, count = 1 } = slot;
  return {
    width,
    height,
    index,
    count,
    depth,
    neighbours: slot.neighbours ?? neighbours,
    upright: slot.upright ?? upright,
  };
}

export function centreOf({ width, height }: Size): Point {
  return { x: Math.floor((width - 1) / 2), y: Math.floor((height - 1) / 2) };
}

/** The extent for positions along one axis of a box. */
export function along(size: Size, axis: keyof Point): Extent {
  return { cells: axis === 'x' ? size.width : size.height, isPosition: true };
}
