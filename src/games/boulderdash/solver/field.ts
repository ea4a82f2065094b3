import { El } from '../element-ids.js';
import { isOpen, look } from '../engine/cells.js';
import { anticlockwise, clockwise, opposite } from '../engine/directions.js';
import { teleportExit } from '../engine/player.js';
import { MagicWall, type State } from '../engine/state.js';
import type { Direction } from '../input.js';
import { KIND_COUNT, Kind } from '../kinds.js';

/** How much an obstacle stands in the way. A route's barrier is the sum over its obstacles. */
export const enum Barrier {
  None = 0,
  /** A boulder that can be pushed or made to drop as things stand. */
  LooseBoulder = 2,
  Boulder = 5,
  Amoeba = 8,
  Door = 12,
  /** A boulder on a solid floor, with no room to be pushed. */
  WedgedBoulder = 18,
  Wall = 30,
  /** Routes with more than this are not followed. */
  Most = 126,
  Unreached = 127,
}

/** The dirt that routes may end on but do not lead through. */
export const enum Spared {
  Nothing,
  /** The dirt on a magic wall that has yet to be started. */
  Lids,
  /** That, and the dirt under boulders. */
  Props,
}

const NO_TARGET = -1;

/** Cells of one kind, least barrier first, then nearest first. */
export class Finds {
  readonly cells: Int32Array;
  count = 0;
  /** How many of them have no barrier before them. */
  free = 0;

  constructor(area: number) {
    this.cells = new Int32Array(area);
  }
}

/**
 * The routes from the player to every cell, on the map as it stands. A flood by rising barrier: a cell's cost does not
 * depend on the side from which it is entered, so its first visit is its best, and each cell is handled once.
 */
export class Field {
  /** The barrier of the route to a cell, the cell's own not included. */
  readonly barrier: Uint8Array;
  readonly steps: Uint16Array;
  /** The cell before this one on its route, and the direction that leads on from there. */
  readonly from: Int32Array;
  readonly via: Uint8Array;
  /** By `Kind`. That of `Ground` holds only the cells with no barrier. */
  readonly finds: readonly Finds[];
  /** Each cell's `Kind`. */
  private readonly terrain: Uint8Array;
  private readonly queue: Int32Array;
  /** Obstacles that wait for the flood to rise to them: a linked list per barrier. */
  private readonly firstWaiting = new Int32Array(Barrier.Unreached);
  private readonly nextWaiting: Int32Array;

  constructor(
    area: number,
    readonly kinds: Uint8Array,
  ) {
    this.barrier = new Uint8Array(area);
    this.steps = new Uint16Array(area);
    this.from = new Int32Array(area);
    this.via = new Uint8Array(area);
    this.terrain = new Uint8Array(area);
    this.queue = new Int32Array(area);
    this.nextWaiting = new Int32Array(area);
    this.finds = Array.from({ length: KIND_COUNT }, () => new Finds(area));
  }

  /** `firstDirection` is tried first from each cell, so it picks among routes of equal length. */
  survey(state: State, firstDirection: Direction): void {
    const { queue, firstWaiting, nextWaiting, finds } = this;
    this.begin(state, Spared.Nothing);
    const ground = finds[Kind.Ground];
    ground.count = this.flood(state, 1, Barrier.None, firstDirection, NO_TARGET);
    ground.cells.set(queue.subarray(0, ground.count));
    for (const found of finds) found.free = found.count;
    for (let level = 1; level <= Barrier.Most && !this.hasFoundEnough(state, level); level++) {
      let queued = 0;
      for (let cell = firstWaiting[level]; cell >= 0; cell = nextWaiting[cell]) queue[queued++] = cell;
      if (queued > 0) this.flood(state, queued, level, firstDirection, NO_TARGET);
    }
  }

  /** Floods only until it has the route to one cell, and says whether there is one with no barrier. */
  findWalk(state: State, target: number, firstDirection: Direction, spared: Spared): boolean {
    this.begin(state, spared);
    this.flood(state, 1, Barrier.None, firstDirection, target);
    return this.barrier[target] === Barrier.None;
  }

  /** With an exit and diamonds to spare in sight, what lies behind walls is of no interest. */
  private hasFoundEnough(state: State, level: number): boolean {
    if (level !== 1 && level !== Barrier.Wall) return false;
    const owed = state.gateOpen ? 0 : state.diamondsNeeded - state.diamonds;
    return this.finds[Kind.Exit].count > 0 && this.finds[Kind.Diamond].count >= owed;
  }

  private begin(state: State, spared: Spared): void {
    this.readTerrain(state, spared);
    this.barrier.fill(Barrier.Unreached);
    this.firstWaiting.fill(-1);
    for (const found of this.finds) found.count = 0;
    this.barrier[state.player] = Barrier.None;
    this.steps[state.player] = 0;
    this.queue[0] = state.player;
  }

  /** Whether the player can walk onto the cell. */
  isFree(state: State, cell: number): boolean {
    return this.barrier[cell] === Barrier.None && this.kinds[state.cells[cell]] < Kind.Exit;
  }

  /** The first wall on the way to a cell, or -1. */
  firstWall(state: State, cell: number): number {
    let wall = -1;
    for (let at = cell; at !== state.player; at = this.from[at])
      if (at !== cell && this.terrain[at] >= Kind.Sieve) wall = at;
    return wall;
  }

  /** The first obstacle on the way to a cell that lies behind a barrier. */
  firstObstacle(cell: number): number {
    let obstacle = cell;
    while (this.barrier[obstacle] !== Barrier.None) obstacle = this.from[obstacle];
    return obstacle;
  }

  private readTerrain(state: State, spared: Spared): void {
    const { terrain, kinds } = this;
    const { cells, around } = state;
    for (let cell = 0; cell < cells.length; cell++) terrain[cell] = kinds[cells[cell]];
    if (spared === Spared.Nothing) return;
    const sparesLids = state.magicWall === MagicWall.Dormant;
    for (let cell = 0; cell < cells.length; cell++) {
      let prop = -1;
      if (cells[cell] === El.MAGICWALL && sparesLids) prop = around[cell * 8 + opposite(state.gravity)];
      else if (terrain[cell] === Kind.Boulder && spared === Spared.Props) prop = around[cell * 8 + state.gravity];
      if (prop >= 0 && cells[prop] === El.DIRT) terrain[prop] = Kind.Prop;
    }
  }

  /** Spreads from the cells in the queue through all that adds no barrier. Returns how many cells that made. */
  private flood(state: State, queued: number, level: number, firstDirection: Direction, target: number): number {
    const { barrier, steps, from, via, queue, terrain } = this;
    const { around } = state;
    const turn = state.rules.diagonalMovement ? 1 : 2;
    let end = queued;
    for (let head = 0; head < end && (target === NO_TARGET || barrier[target] === Barrier.Unreached); head++) {
      const cell = queue[head];
      const stepsOn = steps[cell] + 1;
      for (let turned = 0; turned < 8; turned += turn) {
        const direction = (firstDirection + turned) & 7;
        let next = around[cell * 8 + direction];
        if (barrier[next] !== Barrier.Unreached) continue;
        if (terrain[next] === Kind.Teleporter) {
          next = teleportExit(state, cell, direction);
          if (next < 0 || barrier[next] !== Barrier.Unreached) continue;
        }
        barrier[next] = level;
        steps[next] = stepsOn;
        from[next] = cell;
        via[next] = direction;
        const kind: Kind = terrain[next];
        if (kind === Kind.Ground || this.meet(state, next, kind, level)) queue[end++] = next;
      }
    }
    return end;
  }

  /** Notes anything but plain ground. True if the flood goes on through it at this level. */
  private meet(state: State, cell: number, kind: Kind, level: number): boolean {
    if (kind === Kind.Steel) return false;
    const found = this.finds[kind];
    found.cells[found.count++] = cell;
    if (kind === Kind.Prop) return false;
    if (kind < Kind.Exit || (kind === Kind.Door && hasKeyFor(state, state.cells[cell]))) return true;
    const beyond = level + this.barrierOf(state, cell, kind);
    if (beyond <= Barrier.Most) {
      this.nextWaiting[cell] = this.firstWaiting[beyond];
      this.firstWaiting[beyond] = cell;
    }
    return false;
  }

  private barrierOf(state: State, cell: number, kind: Kind): Barrier {
    if (kind === Kind.Boulder) return this.boulderBarrier(state, cell);
    if (kind === Kind.Door) return Barrier.Door;
    if (state.cells[cell] === El.CLOCK) return Barrier.LooseBoulder;
    return kind === Kind.Amoeba ? Barrier.Amoeba : Barrier.Wall;
  }

  private boulderBarrier(state: State, boulder: number): Barrier {
    const { kinds } = this;
    const { gravity } = state;
    const floor: Kind = kinds[look(state, boulder, gravity)];
    if (floor < Kind.Exit) return Barrier.LooseBoulder;
    const left = look(state, boulder, clockwise(gravity));
    const right = look(state, boulder, anticlockwise(gravity));
    if (kinds[left] < Kind.Exit && kinds[right] < Kind.Exit)
      return isOpen(left) || isOpen(right) ? Barrier.LooseBoulder : Barrier.Boulder;
    return floor >= Kind.Sieve ? Barrier.WedgedBoulder : Barrier.Boulder;
  }
}

function hasKeyFor(state: State, door: El): boolean {
  if (door === El.DOOR1) return state.keys1 > 0;
  return (door === El.DOOR2 ? state.keys2 : state.keys3) > 0;
}
