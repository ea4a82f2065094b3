import type { SourceRange } from '../../diagnostics/diagnostics.js';
import type { Box, Point } from '../../grid/geometry.js';
import type { Area } from '../area.js';
import type { Sheet } from '../canvas.js';
import type { Instance } from '../instance.js';
import { type NetworkPlan, spanningWays, sparingWays } from '../parts/network.js';
import { blankLabels, type Labels, OUTSIDE, WALL } from '../parts/part.js';
import { findWays, type Terrain, type Way } from '../parts/ways.js';
import { Rejection } from '../rejection.js';
import { Roller } from '../roller.js';
import type { Paint, Reference } from '../structure.js';
import { matcher, type Value } from '../value.js';
import { type Alternative, pickFitting } from './choice.js';
import { cached, inkSource } from './paint.js';
import { isWalkable } from './reachable.js';
import { findInstances } from './reference.js';
import { adopt, isLucky } from './relation.js';
import { areaOf, solidShape } from './shape.js';
import type { DrawableBlock } from './structure.js';

/** Its values see the variables of the structure that it stands in. */
export interface ConnectSettings {
  /** Names its random stream. */
  readonly key: string;
  /** The rooms. With none, they are the parts of the latest split. */
  readonly between: readonly Reference[];
  readonly plan: NetworkPlan;
  readonly loops?: Value;
  /** What the ways are painted with. */
  readonly paint?: Paint;
  readonly on?: Value;
  readonly through?: Value;
  readonly margin?: Value;
  /** The doors. */
  readonly alternatives: readonly Alternative[];
}

/** Finding the ways takes about as long as painting this many cells, for each cell and for each way. */
const COST = { cell: 18, way: 100 };
const NO_WAY =
  'a room has no open cell that a way could come to: keep ground beside its walls, or let connect dig with through';

/** Opens ways between rooms, so that each can be reached from every other. */
export class Connect implements DrawableBlock {
  readonly kind = 'connect';

  constructor(
    readonly range: SourceRange,
    readonly settings: ConnectSettings,
  ) {}

  draw(instance: Instance, canvas: Sheet): void {
    const { key, plan, loops } = this.settings;
    const { budget } = instance.shared;
    const random = instance.random.split(key);
    const terrain = this.terrainOf(instance, canvas);
    const { rooms, ways: all } = findWays(terrain, random.split('places'));
    budget.spend('cells', COST.way * all.length, this);
    const ways = sparingWays(all);
    const needed = spanningWays(rooms, ways, plan, random.split('plan'));
    if (!needed) throw new Rejection('no-way', NO_WAY, this.range);
    const share = new Roller(instance.scope, random).share('loops', loops, 0);
    const opened = new Set(needed);
    // Each pair has a roll of its own, so that a larger share on a later level only adds ways.
    for (const way of ways) if (share > 0 && random.split(way.rooms.join('-')).chance(share)) opened.add(way);
    this.open([...opened], terrain, instance, canvas);
  }

  private terrainOf(instance: Instance, canvas: Sheet): Terrain {
    const { key, between, margin, on, through } = this.settings;
    const { scope, shared, parts = [] } = instance;
    const area = areaOf(instance, margin, key);
    shared.budget.spend('cells', COST.cell * area.box.width * area.box.height, this);
    const labels = blankLabels(area);
    const found = new Set(between.flatMap((reference) => findInstances(reference, instance)));
    const rooms = between.length > 0 ? [...found].map((room) => areaSeenBy(instance, room)) : parts;
    rooms.forEach((room, number) => {
      shared.budget.spend('cells', room.box.width * room.box.height, this);
      label(labels, room, number);
    });

    const elements = labels.cells.map((_, cell) => {
      const { x, y } = placeOf(labels.box, cell);
      return canvas.at(x, y)?.element ?? shared.ground.fill;
    });
    const holding = (test: (element: number) => boolean): ((cell: number) => boolean) => {
      const passes = cached(test);
      return (cell) => passes(elements[cell]);
    };
    const isOpen = holding((element) => isWalkable(element, shared.graph.vocabulary));
    return {
      labels,
      longestGap: between.length > 0 ? Infinity : (parts.at(0)?.gap ?? 0),
      isOpen,
      isLanding: on ? holding(matcher(on, scope)) : isOpen,
      isSoft: through && holding(matcher(through, scope)),
    };
  }

  private open(ways: readonly Way[], terrain: Terrain, instance: Instance, canvas: Sheet): void {
    const { box, cells: labels } = terrain.labels;
    const { key, paint = this.plainGround(instance), alternatives } = this.settings;
    const { width, height, scope, shared } = instance;
    const nextInk = inkSource(instance, paint, scope, instance.groundStream(key));
    for (const { cells } of ways) {
      shared.budget.spend('cells', cells.length, this);
      for (const cell of cells.filter((step) => labels[step] === WALL || !terrain.isLanding(step))) {
        const [{ x, y }, ink] = [placeOf(box, cell), nextInk()];
        if (ink && !shared.graph.vocabulary.traits.isDoorway(canvas.at(x, y)?.element ?? shared.ground.fill))
          canvas.set(x, y, ink);
      }
    }
    const choices = instance.random.split(`${key}/choice`);
    ways.forEach(({ cells }, index) => {
      const inWall = [...cells.keys()].filter((step) => labels[cells[step]] === WALL);
      const step = inWall.at(inWall.length >> 1) ?? cells.length >> 1;
      const upright = Number(Math.abs(cells[step] - cells[step - 1]) < box.width);
      const slot = { width, height, index, count: ways.length, upright };
      const chosen = pickFitting(alternatives, { parent: instance, slot, choices });
      if (!chosen || chosen.child.isVoid) return;
      const { child, alternative } = chosen;
      if (alternative.chance && !isLucky(child, alternative.chance)) return;
      child.moveAnchorTo(placeOf(box, cells[step]));
      adopt(instance, child, canvas);
    });
  }

  /** The cave's fill, unless that bars the way. */
  private plainGround({ shared: { ground, graph } }: Instance): Paint {
    const { range } = this;
    const number = isWalkable(ground.fill, graph.vocabulary) ? ground.fill : graph.vocabulary.defaultIds[0];
    return { kind: 'element', element: { kind: 'constant', number, range }, range };
  }
}

function placeOf({ x, y, width }: Box, cell: number): Point {
  return { x: x + (cell % width), y: y + Math.floor(cell / width) };
}

function areaSeenBy({ frame }: Instance, room: Instance): Area {
  const [shape, own] = [solidShape(room), room.frame];
  const isInShape = (x: number, y: number): boolean => {
    const place = own.fromCave(frame.toCave({ x, y }));
    return shape?.(place.x, place.y) ?? true;
  };
  return { box: frame.boxFromCave(room.caveBox), region: shape && isInShape };
}

function label({ box: outer, cells }: Labels, { box, region }: Area, number: number): void {
  for (let y = Math.max(box.y, outer.y); y < Math.min(box.y + box.height, outer.y + outer.height); y++) {
    for (let x = Math.max(box.x, outer.x); x < Math.min(box.x + box.width, outer.x + outer.width); x++) {
      const cell = (y - outer.y) * outer.width + x - outer.x;
      if (cells[cell] !== OUTSIDE && (!region || region(x, y))) cells[cell] = number;
    }
  }
}
