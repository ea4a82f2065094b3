import { El } from '../element-ids.js';
import { isOpen, look } from '../engine/cells.js';
import { anticlockwise, clockwise, opposite, STRAIGHT } from '../engine/directions.js';
import { teleportExit } from '../engine/player.js';
import type { State } from '../engine/state.js';
import { KIND_COUNT, Kind } from '../kinds.js';
import type { Limits } from './limits.js';
import { isLodged, type Sleepers } from './sleepers.js';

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

/** Cells of one kind, least barrier first, then nearest first. */
export class Finds {
  readonly cells: Int32Array;
  count = 0;
  /** How many of them have no barrier before them. */
  free = 0;

  constructor(area: number) {
    this.cells = new Int32Array(area);
  }

  all(): number[] {
    return Array.from(this.cells.subarray(0, this.count));
  }

  reachable(): number[] {
    return Array.from(this.cells.subarray(0, this.free));
  }
}

/**
 * The routes from the player to every cell, on the map as it stands. A flood by rising barrier: a cell's cost does not
 * depend on the side from which it is entered, so its first visit is its best, and each cell is handled once.
 */
export class DistanceField {
  /** The barrier of the route to a cell, the cell's own not included. */
  readonly barrier: Uint8Array;
  readonly steps: Uint16Array;
  /** The cell before this one on its route. */
  readonly from: Int32Array;
  /** By `Kind`. That of `Ground` holds every cell with no barrier, whatever is in it. */
  readonly finds: readonly Finds[];
  /** 1 for a cell that has yet to be queued. The flood adds it to its count in place of a branch, which is twice as fast. */
  private readonly unseen: Uint8Array;
  /** Pairs of a cell and the cell before it. */
  private readonly queue: Int32Array;
  private queued = 0;
  /** Obstacles that wait for the flood to rise to them: a linked list per barrier. */
  private readonly firstWaiting = new Int32Array(Barrier.Unreached);
  private readonly nextWaiting: Int32Array;

  constructor(
    area: number,
    private readonly limits: Limits,
    private readonly sleepers: Sleepers,
  ) {
    this.barrier = new Uint8Array(area);
    this.steps = new Uint16Array(area);
    this.from = new Int32Array(area);
    this.unseen = new Uint8Array(area);
    this.queue = new Int32Array(2 * area + 2);
    this.nextWaiting = new Int32Array(area);
    this.finds = Array.from({ length: KIND_COUNT }, () => new Finds(area));
  }

  survey(state: State): void {
    const { firstWaiting, nextWaiting, finds, unseen } = this;
    const { player } = state;
    unseen.fill(1);
    this.limits.clearBanned(state, unseen);
    this.barrier.fill(Barrier.Unreached);
    firstWaiting.fill(-1);
    for (const found of finds) found.count = 0;
    this.barrier[player] = Barrier.None;
    this.steps[player] = unseen[player] = this.queued = 0;
    this.from[player] = player;
    finds[Kind.Ground].cells[finds[Kind.Ground].count++] = player;
    this.spreadFrom(state, player);
    this.flood(state, Barrier.None);
    while (finds[Kind.Teleporter].count > 0 && this.teleport(state)) this.flood(state, Barrier.None);
    for (const found of finds) found.free = found.count;
    for (let level = 1; level <= Barrier.Most && !this.hasFoundEnough(state, level); level++) {
      if (firstWaiting[level] < 0) continue;
      for (let cell = firstWaiting[level]; cell >= 0; cell = nextWaiting[cell]) this.spreadFrom(state, cell);
      this.flood(state, level);
    }
  }

  /** With an exit and diamonds to spare in sight, what lies behind walls is of no interest. */
  private hasFoundEnough(state: State, level: number): boolean {
    if ((level !== 1 && level !== Barrier.Wall) || this.limits.hasSubgoalLeft(state)) return false;
    const owed = state.gateOpen ? 0 : state.diamondsNeeded - state.diamonds;
    return this.finds[Kind.Exit].count > 0 && this.finds[Kind.Diamond].count >= owed;
  }

  /** Whether the player can walk onto the cell. */
  isFree(state: State, cell: number): boolean {
    return this.barrier[cell] === Barrier.None && this.limits.kinds[state.cells[cell]] < Kind.Exit;
  }

  /** The first obstacle on the way to a cell that lies behind a barrier. */
  firstObstacle(cell: number): number {
    let obstacle = cell;
    while (this.barrier[obstacle] !== Barrier.None) obstacle = this.from[obstacle];
    return obstacle;
  }

  private spreadFrom({ around, rules }: State, cell: number): void {
    for (let direction = 0; direction < 8; direction += rules.diagonalMovement ? 1 : 2)
      this.enqueue(around[cell * 8 + direction], cell);
  }

  private enqueue(cell: number, before: number): void {
    this.queue[this.queued] = cell;
    this.queue[this.queued + 1] = before;
    this.queued += this.unseen[cell] << 1;
    this.unseen[cell] = 0;
  }

  /** Spreads from the cells in the queue through all that adds no barrier. */
  private flood(state: State, level: number): void {
    const { barrier, steps, from, queue, unseen } = this;
    const { kinds } = this.limits;
    const { beside } = this.sleepers;
    const { around, cells } = state;
    const turn = state.rules.diagonalMovement ? 1 : 2;
    const ground = this.finds[Kind.Ground];
    let end = this.queued;
    for (let head = 0; head < end; head += 2) {
      const cell = queue[head];
      const kind: Kind = kinds[cells[cell]];
      if (kind === Kind.Steel) continue;
      barrier[cell] = level;
      from[cell] = queue[head + 1];
      steps[cell] = steps[queue[head + 1]] + 1;
      if ((kind | beside[cell]) !== Kind.Ground && !this.meet(state, cell, kind, level)) continue;
      if (level === Barrier.None) ground.cells[ground.count++] = cell;
      for (let side = cell * 8, last = side + 8; side < last; side += turn) {
        const next = around[side];
        queue[end] = next;
        queue[end + 1] = cell;
        end += unseen[next] << 1;
        unseen[next] = 0;
      }
    }
    this.queued = 0;
  }

  /** Queues the cells that the teleporters in reach lead to. False if none is new. */
  private teleport(state: State): boolean {
    for (const teleporter of this.finds[Kind.Teleporter].all()) {
      for (const direction of STRAIGHT) {
        const entry = state.around[teleporter * 8 + opposite(direction)];
        const exit = this.isFree(state, entry) ? teleportExit(state, entry, direction) : -1;
        if (exit >= 0) this.enqueue(exit, entry);
      }
    }
    return this.queued > 0;
  }

  /** Notes anything but plain ground. True if the flood goes on through it at this level. */
  private meet(state: State, cell: number, kind: Kind, level: number): boolean {
    const found = this.finds[kind];
    if (kind !== Kind.Ground) found.cells[found.count++] = cell;
    const guard = kind < Kind.Fly ? this.sleepers.guardOf(state, cell) : -1;
    if (guard >= 0) this.noteSleeper(state, guard, cell);
    else if (
      kind < Kind.Exit ? !isLodged(state, cell, kind) : kind === Kind.Door && hasKeyFor(state, state.cells[cell])
    )
      return true;
    const beyond = level + this.barrierOf(state, cell, kind);
    if (beyond <= Barrier.Most) {
      this.nextWaiting[cell] = this.firstWaiting[beyond];
      this.firstWaiting[beyond] = cell;
    }
    return false;
  }

  /** Records a fly that is shut in as being as near as the cell beside it, from which the player can let it out. */
  private noteSleeper(state: State, fly: number, guarded: number): void {
    if (this.unseen[fly] === 0) return;
    this.unseen[fly] = 0;
    this.barrier[fly] = this.barrier[guarded];
    this.from[fly] = guarded;
    this.steps[fly] = this.steps[guarded] + 1;
    this.meet(state, fly, this.limits.kinds[state.cells[fly]], this.barrier[fly]);
  }

  private barrierOf(state: State, cell: number, kind: Kind): Barrier {
    if (kind === Kind.Boulder) return this.boulderBarrier(state, cell);
    if (kind < Kind.Exit) return Barrier.LooseBoulder;
    if (kind === Kind.Door) return Barrier.Door;
    if (state.cells[cell] === El.CLOCK) return Barrier.LooseBoulder;
    return kind === Kind.Amoeba ? Barrier.Amoeba : Barrier.Wall;
  }

  private boulderBarrier(state: State, boulder: number): Barrier {
    const { kinds } = this.limits;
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

export function hasKeyFor(state: State, door: El): boolean {
  if (door === El.DOOR1) return state.keys1 > 0;
  return (door === El.DOOR2 ? state.keys2 : state.keys3) > 0;
}
