import { InputError, type SourceRange } from '../../diagnostics/diagnostics.js';
import { clamp, contains, manhattan, type Point, type Size } from '../../grid/geometry.js';
import type { Random } from '../../random/random.js';
import { type Area, holds } from '../area.js';
import type { Sheet } from '../canvas.js';
import { paintedCell } from '../canvas.js';
import type { Instance } from '../instance.js';
import type { Node } from '../node.js';
import type { Inventor } from '../puzzles/inventor.js';
import type { Plot } from '../puzzles/plot.js';
import { Roller } from '../roller.js';
import type { Value } from '../value.js';
import { areaOf } from './shape.js';
import type { DrawableBlock } from './structure.js';

/** The step out of a box on each side. */
const OUTWARDS = { left: { x: -1, y: 0 }, right: { x: 1, y: 0 }, top: { x: 0, y: -1 }, bottom: { x: 0, y: 1 } };
const SIDES = ['left', 'right', 'top', 'bottom'] as const;
type Side = (typeof SIDES)[number];

export const WAYS_IN = ['any', ...SIDES] as const;
export const WAYS_OUT = ['back', ...WAYS_IN] as const;

/** Its values see the variables of the structure that it stands in. */
export interface PuzzleSettings {
  /** Names its random stream. */
  readonly key: string;
  readonly inventor: Inventor;
  readonly hardness?: Value;
  readonly hardnessVariesByLevel: boolean;
  readonly wall?: Value;
  readonly enter: (typeof WAYS_IN)[number];
  readonly leave: (typeof WAYS_OUT)[number];
}

const USUAL_HARDNESS = 3;
/** Where it can, an exit lies at least so many steps from the entrance. */
const FAR_APART = 6;
/** Laying a chamber out takes about as long as painting its box this many times. */
const COST = 12;

/**
 * Lays out a chamber's wall, doors and bare floor. The floor is filled only once the cave is finished, by
 * `inventChambers`: a puzzle depends on which way is down, and on doors that other blocks have yet to open.
 */
export class Puzzle implements DrawableBlock {
  readonly kind = 'puzzle';

  constructor(
    readonly range: SourceRange,
    readonly settings: PuzzleSettings,
  ) {}

  draw(instance: Instance, canvas: Sheet): void {
    const { key, inventor, hardness, wall: wallValue } = this.settings;
    const { shared, scope, parent } = instance;
    const { elements, budgets } = inventor;
    const random = instance.random.split(key);
    const rolled = new Roller(scope, random);
    const area = areaOf(instance, undefined, key);
    const isInBorder = !parent && shared.ground.border !== undefined;
    const wall = rolled.whole('wall', wallValue, isInBorder ? shared.graph.vocabulary.none : elements.wall);
    const hasWall = paintedCell(instance, wall, this) !== undefined;
    this.checkSize(area.box, hasWall ? 2 : 0);
    shared.budget.spend('cells', COST * area.box.width * area.box.height, this);

    const cells = cellsOf(area);
    const isFloor = ({ x, y }: Point): boolean =>
      hasWall ? AROUND.every((step) => holds(area, x + step.x, y + step.y)) : holds(area, x, y);
    const plot = {
      puzzle: this,
      seed: random.seed,
      hardness: clamp(rolled.whole('hardness', hardness, USUAL_HARDNESS), 1, budgets.length),
      cells: cells.filter(isFloor).length,
    };
    const paint = ({ x, y }: Point, element: number, remark: string, role?: Plot['role']): void => {
      const ink = paintedCell(instance, element, this);
      canvas.set(x, y, ink && { ...ink, remark, plot: role && { ...plot, role } });
    };
    for (const cell of cells) {
      if (isFloor(cell)) paint(cell, elements.ground, 'kept for the puzzle', 'floor');
      else paint(cell, wall, 'the wall of the puzzle');
    }
    if (!hasWall && parent) return;

    const doors = SIDES.flatMap((side) => doorsOn(side, cells, area, isFloor));
    this.pickDoors(doors, instance, random.split('doors')).forEach((door, index) => {
      const role = index === 0 ? 'entrance' : 'exit';
      // Without a wall, a door needs its posts.
      for (const post of postsOf(door).filter(isFloor)) paint(post, elements.wall, 'a doorpost of the puzzle');
      paint(door, parent ? elements.ground : elements[role], `the ${role} of the puzzle`, role);
    });
  }

  /** @param walls How many cells of each side go to the wall. */
  checkSize({ width, height }: Size, walls = 0): void {
    const { least, most } = this.settings.inventor;
    const [long, short] = [Math.max(width, height) - walls, Math.min(width, height) - walls];
    const isSmall = long < least.width || short < least.height;
    if (!isSmall && long <= most.width && short <= most.height) return;
    const [limit, guard] = isSmall ? [least, 'min_size'] : [most, 'max_size'];
    const [x, y] = [limit.width + walls, limit.height + walls];
    throw faultAt(
      this,
      `a box of ${width}x${height} is too ${isSmall ? 'small' : 'large'} for a puzzle`,
      `${walls > 0 ? 'with its wall ' : ''}it takes at ${isSmall ? 'least' : 'most'} ${x}x${y} or ${y}x${x}: ` +
        `change the size, or guard the structure with ${guard} ${x} ${y}`,
    );
  }

  /** The entrance, and the exit unless that is the same. The whole cave always has both. */
  private pickDoors(doors: readonly Door[], instance: Instance, random: Random): Door[] {
    const { enter, leave } = this.settings;
    const pick = (sides: readonly Side[], other?: Door): Door => {
      const isApart = (door: Door): boolean => !other || manhattan(door, other) > 2;
      const fitting = doors.filter((door) => sides.includes(door.side) && isApart(door));
      const useful = fitting.filter((door) => !facesBorder(door, instance));
      const far = useful.filter((door) => !other || manhattan(door, other) >= FAR_APART);
      const best = [far, useful, fitting].find((some) => some.length > 0);
      if (best) return random.pick(best);
      const hint = 'give it a larger or plainer shape, or choose another side';
      throw faultAt(this, `this puzzle has no room for a door on the ${sides.join(' or ')}`, hint);
    };
    const allBut = (side: string): Side[] => SIDES.filter((other) => other !== side);
    const entrance = pick(enter === 'any' ? allBut(leave) : [enter]);
    if (leave === 'back') return instance.parent ? [entrance] : [entrance, pick([entrance.side], entrance)];
    return [entrance, pick(leave === 'any' ? allBut(entrance.side) : [leave], entrance)];
  }
}

interface Door extends Point {
  readonly side: Side;
}

const AROUND = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })));

function cellsOf(area: Area): Point[] {
  const { x, y, width, height } = area.box;
  const all = Array.from({ length: width * height }, (_, at) => ({
    x: x + (at % width),
    y: y + Math.floor(at / width),
  }));
  return all.filter((cell) => holds(area, cell.x, cell.y));
}

/** The cells that have the floor on one hand and the outside on the other. */
function doorsOn(side: Side, cells: readonly Point[], area: Area, isFloor: (cell: Point) => boolean): Door[] {
  const step = OUTWARDS[side];
  return cells
    .filter(({ x, y }) => !holds(area, x + step.x, y + step.y) && isFloor({ x: x - step.x, y: y - step.y }))
    .map((cell) => ({ ...cell, side }));
}

function postsOf({ x, y, side }: Door): Point[] {
  const step = OUTWARDS[side];
  return [-1, 1].map((sign) => ({ x: x + sign * step.y, y: y + sign * step.x }));
}

function facesBorder({ x, y, side }: Door, { frame, root }: Instance): boolean {
  const outside = frame.toCave({ x: x + OUTWARDS[side].x, y: y + OUTWARDS[side].y });
  return !contains({ x: 1, y: 1, width: root.box.width - 2, height: root.box.height - 2 }, outside.x, outside.y);
}

function faultAt({ range }: Node, message: string, hint: string): InputError {
  return new InputError([{ severity: 'error', message, range, hint }]);
}
