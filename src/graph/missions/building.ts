// Draws the rooms of a laid-out mission, and then its walls, its ways, its entrance and its exit.
import { type Box, contains, type Point } from '../../grid/geometry.js';
import type { Random } from '../../random/random.js';
import type { Canvas, Sheet } from '../canvas.js';
import { Instance } from '../instance.js';
import type { Node } from '../node.js';
import { inkSource } from '../nodes/paint.js';
import { adopt } from '../nodes/relation.js';
import { drawInstance } from '../nodes/structure.js';
import { Rejection } from '../rejection.js';
import type { Paint, Structure } from '../structure.js';
import { type Definition, matcher, type Value } from '../value.js';
import { cellsOf, crossingsOf, Floor } from './floors.js';
import { goodsOf } from './goods.js';
import { asWritten, type Room } from './layout.js';
import { couldServe, isPassage, type Stage } from './plan.js';

/** What a mission is built of. Its values see the variables of the structure that it stands in. */
export interface Materials {
  readonly ground: Value;
  readonly wall: Value;
  readonly barrier: Value;
  readonly entrance?: Value;
  readonly exit?: Value;
}

interface DrawnRoom {
  readonly child: Instance;
  readonly canvas: Canvas;
  readonly floor: Floor;
  /** For each link, where it may be opened. */
  readonly crossings: readonly Point[][];
}

/** How often a stage is drawn before its layout is given up. */
const ROLLS = 5;
/** Finding a room's floor takes about as long as painting it this many times. */
const FLOOR_COST = 20;
/** How far a way may reach to each side of its middle. */
const WIDEST_HALF = 2;

export class Building {
  private readonly drawn: DrawnRoom[] = [];

  constructor(
    private readonly mission: Node,
    private readonly parent: Instance,
    private readonly materials: Materials,
    private readonly stages: readonly Stage[],
    private readonly rooms: readonly Room[],
    private readonly random: Random,
  ) {}

  /** Draws each stage, and again alone if it fails. Nothing is painted yet. Gives the failure that ended it, if any did. */
  drawRooms(): Rejection | undefined {
    for (const index of this.stages.keys()) {
      let result = this.drawRoom(index, 0);
      for (let roll = 1; roll < ROLLS && result instanceof Rejection; roll++) result = this.drawRoom(index, roll);
      if (result instanceof Rejection) return result;
      this.drawn.push(result);
    }
    return undefined;
  }

  paint(area: Box, canvas: Sheet): void {
    const { parent, materials, stages, rooms, drawn } = this;
    const [ground, wall, barrier] = (['ground', 'wall', 'barrier'] as const).map((name) =>
      this.brush(materials[name], name, canvas),
    );
    for (const cell of cellsOf(area)) {
      if (rooms.some(({ box }) => contains(box, cell.x, cell.y))) ground(cell);
      else (this.mustHold(cell) ? barrier : wall)(cell);
    }
    drawn.forEach(({ child, canvas: own }, index) => {
      const { box, links } = rooms[index];
      adopt(parent, child, canvas, { bounds: (x, y) => contains(box, x, y), draw: () => own });
      for (const link of links) if (link.isOpen) cellsOf(link.wall).forEach(ground);
      const lock = this.openWays(index, ground, canvas);
      child.stage = { mission: this.mission, planned: stages[index], lock };
    });
    this.placeEnds(canvas);
  }

  private drawRoom(index: number, roll: number): DrawnRoom | Rejection {
    const { parent, stages, rooms, drawn } = this;
    const { shared } = parent;
    const [{ option }, { box, isMirrored, links }] = [stages[index], rooms[index]];
    const { alternative } = option;
    const structure = this.withoutStrays(stages[index]);
    const reversed = isMirrored ? (['x'] as const) : [];
    const slot = { width: box.width, height: box.height, index, count: stages.length, reversed };
    const stream = this.random.split(`${structure.name}/${index}/${roll}`);
    const child = new Instance(shared, structure, parent, alternative, stream, slot);
    const { takes, gives } = goodsOf(child);
    const isAsPlanned = `${takes} ${gives}` === `${option.takes} ${option.gives}`;
    if (child.isVoid || !isAsPlanned || child.box.width > box.width || child.box.height > box.height) {
      const advice = `${structure.name} does not fit its room: say what it needs with min_size and max_size`;
      return new Rejection('no-fit', advice, (child.misfit ?? structure).range);
    }
    const corner = {
      x: box.x + ((box.width - child.box.width) >> 1),
      y: box.y + ((box.height - child.box.height) >> 1),
    };
    child.corner = corner;
    let canvas: Canvas;
    try {
      canvas = drawInstance(child);
    } catch (error) {
      if (error instanceof Rejection) return error;
      throw error;
    }
    shared.budget.spend('cells', FLOOR_COST * box.width * box.height, this.mission);
    const isGround = matcher(this.materials.ground, parent.scope);
    const isOpen = option.mechanism.on ? matcher(option.mechanism.on, child.scope) : isGround;
    const holding =
      (isWanted: (element: number) => boolean) =>
      ({ x, y }: Point): boolean => {
        const ink = canvas.at(x - corner.x, y - corner.y);
        // The floor of a puzzle looks like plain ground now, but will be filled.
        return !ink || ((isGround(ink.element) || isWanted(ink.element)) && !ink.plot);
      };
    const floor = new Floor(box, holding(isGround), holding(isOpen));
    const crossings = links.map((link) => crossingsOf(link, floor, drawn[link.other].floor));
    if (crossings.every((cells) => cells.length > 0)) return { child, canvas, floor, crossings };
    const advice = `no way can be opened into ${structure.name}: keep plain ground along the sides where rooms are entered`;
    return new Rejection('no-way', advice, structure.range);
  }

  /** The stage's structure, with `NONE` in each variable of its `strews` that could do another stage's work. */
  private withoutStrays(stage: Stage): Structure {
    const { alternative, mechanism, strews } = stage.option;
    const { structure } = alternative;
    const number = this.parent.shared.graph.vocabulary.none;
    const emptied = mechanism.strews
      .filter((_, index) => couldServe(strews[index], stage, this.stages))
      .map(({ name, range }): Definition => ({ name, range, value: { kind: 'constant', number, range } }));
    return { ...structure, lets: [...emptied, ...structure.lets] };
  }

  /** Whether a breach of this cell of the wall could be a shortcut. */
  private mustHold({ x, y }: Point): boolean {
    const beside = this.stages.filter((_, index) => {
      const { box } = this.rooms[index];
      return contains({ x: box.x - 1, y: box.y - 1, width: box.width + 2, height: box.height + 2 }, x, y);
    });
    return beside.some(({ option, behind }) => isPassage(option) || option.isLocked || behind !== beside[0].behind);
  }

  /** Gives the cell of the room's lock, if it has one. */
  private openWays(index: number, ground: (cell: Point) => void, canvas: Sheet): Point | undefined {
    const { child, crossings } = this.drawn[index];
    const { mechanism, isLocked } = this.stages[index].option;
    const lock = isLocked ? mechanism.lock : undefined;
    const random = this.random.split(`ways/${index}`);
    let locked: Point | undefined;
    this.rooms[index].links.forEach(({ isOpen, other }, link) => {
      if (isOpen) return;
      const middle = random.pick(crossings[link]);
      if (lock && link === 0) {
        locked = middle;
        canvas.set(
          middle.x,
          middle.y,
          inkSource(child, { kind: 'element', element: lock, range: lock.range }, child.scope, random)(),
        );
        return;
      }
      // A passage and the room that lies behind it are one space, so the whole wall between them is opened.
      const half = other === this.stages[index].behind ? Infinity : random.between(0, WIDEST_HALF);
      crossings[link].filter(({ x, y }) => Math.abs(x - middle.x) + Math.abs(y - middle.y) <= half).forEach(ground);
    });
    return locked;
  }

  /** A room that has drawn a doorway of its own gets none. */
  private placeEnds(canvas: Sheet): void {
    const { stages, rooms, drawn, materials } = this;
    const { vocabulary } = this.parent.shared.graph;
    const returns = stages.some(({ request }) => request.flags.has('WAY_BACK'));
    const last = returns
      ? 0
      : Math.max(
          0,
          stages.findLastIndex(({ isOptional }) => !isOptional),
        );
    let taken: Point | undefined;
    for (const [name, index] of [
      ['entrance', 0],
      ['exit', last],
    ] as const) {
      const element = materials[name];
      if (!element || drawn[index].canvas.inks().some((ink) => vocabulary.traits.isDoorway(ink.element))) continue;
      const { enter, leave } = stages[index].option.mechanism;
      const sides = name === 'exit' && !returns && leave.length > 0 ? leave : enter;
      const wayIn = drawn[index].crossings.at(0)?.[0];
      const facing = sides.map((side) => asWritten(side, rooms[index]));
      taken = drawn[index].floor.clearing(facing, this.random.split(name), index === 0 ? taken : wayIn);
      const { structure } = drawn[index].child;
      if (!taken)
        throw new Rejection('no-room', `leave plain ground in ${structure.name} for the ${name}`, structure.range);
      this.brush(element, name, canvas)(taken);
    }
  }

  private brush(element: Value, name: string, canvas: Sheet): (cell: Point) => void {
    const paint: Paint = { kind: 'element', element, range: element.range };
    const nextInk = inkSource(this.parent, paint, this.parent.scope, this.random.split(`#${name}`));
    return ({ x, y }) => {
      const ink = nextInk();
      if (ink) canvas.set(x, y, ink);
    };
  }
}
