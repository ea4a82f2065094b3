// What a walk should leave alone if it can.
import { El } from '../../element-ids.js';
import { has, isOpen, look, neighbour } from '../../engine/cells.js';
import { clockwise, isVertical, opposite, STRAIGHT } from '../../engine/directions.js';
import type { State } from '../../engine/state.js';
import { Flag } from '../../flags.js';
import { isFly, Kind } from '../../kinds.js';
import { hasKeyFor } from '../field.js';
import { isLodged, type Sleepers } from '../sleepers.js';
import { PRICE_LIMIT, type Prices } from './distances.js';

/** In steps, for a walk of ordinary care. */
const TOLL = {
  /** Holds a boulder up. */
  prop: 3,
  /** Keeps flies in. */
  denRim: 3,
  /** The same in a cave with a dummy, where a loose fly kills from afar. */
  denRimNearDummy: 30,
  /** Will be taken by an expanding wall, which closes the way back. */
  oneWay: 5,
  /** Lies on a magic wall, where a load can be gathered. */
  lid: 5,
  /** Keeps flies off a dummy. */
  dummyFence: 12,
  boulder: 4,
  lodged: 50,
  shunned: 40,
  /** For each walk that has come to a stop there. */
  trouble: 4,
  mostTrouble: 40,
} as const;

/** How a walk treats the cave. */
export interface Manner {
  /** Multiplies the tolls. With 0 the walk is the shortest. */
  readonly care: number;
  /** Added for digging. A walk along old tunnels makes no loops, in which a fly that is being led would get lost. */
  readonly digging?: number;
  /** Added for a cell that is open already. A fly can be trusted to follow a new tunnel, but not to cross a hall. */
  readonly crossing?: number;
  /** Whether the route may lead through boulders. */
  readonly forces?: boolean;
}

export class Tolls implements Prices {
  /** Per cell, 0 while the player must keep out of it. */
  readonly permitted: Uint8Array;
  /** Per cell, how many plans need it as it is. */
  readonly reserved: Uint8Array;
  /** Per cell, what walks have learnt of it that the map does not show. */
  private readonly trouble: Uint8Array;
  /** Per cell, 1 if a later step of the plan in hand needs it as it is. A walk goes a long way round such a cell. */
  readonly shunned: Uint8Array;
  private care = 0;
  private digging = 0;
  private crossing = 0;
  private forces = false;
  /** For digging each cell, going by the cave as it starts. */
  private readonly fixed: Uint8Array;

  constructor(
    root: State,
    private readonly kinds: Uint8Array,
    private readonly sleepers: Sleepers,
  ) {
    this.permitted = new Uint8Array(root.cells.length);
    this.reserved = new Uint8Array(root.cells.length);
    this.trouble = new Uint8Array(root.cells.length);
    this.shunned = new Uint8Array(root.cells.length);
    this.fixed = fixedTolls(root, kinds);
  }

  set manner({ care, digging = 0, crossing = 0, forces = false }: Manner) {
    this.care = care;
    this.digging = digging;
    this.crossing = crossing;
    this.forces = forces;
  }

  noteTrouble(cell: number): void {
    this.trouble[cell] = Math.min(TOLL.mostTrouble, this.trouble[cell] + TOLL.trouble);
  }

  notePassage(cell: number): void {
    this.trouble[cell] >>= 1;
  }

  priceOf(state: State, cell: number): number {
    const { cells } = state;
    const element = cells[cell];
    const kind: Kind = this.kinds[element];
    if (this.permitted[cell] === 0) return 0;
    const trouble = this.trouble[cell];
    if (element === El.SPACE) return 1 + this.crossing + trouble;
    if (this.reserved[cell] > 0 || this.sleepers.guardOf(state, cell) >= 0) return 0;
    if (kind >= Kind.Exit) {
      if (kind === Kind.Boulder) return this.forces ? TOLL.boulder : 0;
      return kind === Kind.Door && hasKeyFor(state, element) ? 1 + TOLL.oneWay : 0;
    }
    if (kind !== Kind.Ground && isLodged(state, cell, kind)) return TOLL.lodged;
    if (this.shunned[cell] === 1) return TOLL.shunned;
    if (this.care === 0) return 1 + this.digging + trouble;
    const isProp =
      this.care > 1 ? cavesIn(state, cell) : this.kinds[look(state, cell, opposite(state.gravity))] === Kind.Boulder;
    return Math.min(
      PRICE_LIMIT - 1,
      1 + this.digging + trouble + this.care * (this.fixed[cell] + (isProp ? TOLL.prop : 0)),
    );
  }
}

/** Whether something would fall or roll into the cell if it were dug. */
export function cavesIn(state: State, cell: number): boolean {
  const { cells, gravity, rules } = state;
  const above = neighbour(state, cell, opposite(gravity));
  if (rules.fallers[cells[above]]) return true;
  for (let side = clockwise(gravity), turns = 0; turns < 2; side = opposite(side), turns++) {
    const beside = neighbour(state, cell, side);
    if (
      rules.fallers[cells[beside]] &&
      has(look(state, beside, gravity), Flag.Round) &&
      isOpen(look(state, cell, gravity))
    )
      return true;
    if (isOpen(cells[above]) && has(cells[beside], Flag.Round) && rules.fallers[look(state, above, side)]) return true;
  }
  return false;
}

function fixedTolls(root: State, kinds: Uint8Array): Uint8Array {
  const { cells } = root;
  const tolls = new Uint8Array(cells.length);
  const charge = (cell: number, toll: number): void => {
    if (!isOpen(cells[cell]) && !isFly(kinds[cells[cell]])) tolls[cell] = Math.max(tolls[cell], toll);
  };
  const haunted = new Set<number>();
  cells.forEach((element, cell) => {
    if (isFly(kinds[element])) haunted.add(cell);
    if (element === El.MAGICWALL) charge(neighbour(root, cell, opposite(root.gravity)), TOLL.lid);
    for (const direction of element === El.DUMMY || isExpanding(element) ? STRAIGHT : []) {
      if (element === El.DUMMY) charge(neighbour(root, cell, direction), TOLL.dummyFence);
      else if (growsAlong(element, isVertical(direction))) charge(neighbour(root, cell, direction), TOLL.oneWay);
    }
  });
  const rimToll = cells.includes(El.DUMMY) ? TOLL.denRimNearDummy : TOLL.denRim;
  for (const cell of haunted) {
    for (const direction of STRAIGHT) {
      const next = neighbour(root, cell, direction);
      if (isOpen(cells[next])) haunted.add(next);
      else if (!has(cells[next], Flag.Player)) charge(next, rimToll);
    }
  }
  return tolls;
}

export function isExpanding(element: El): boolean {
  return element >= El.HEXPANDINGWALL && element <= El.EXPANDINGSTEELWALL;
}

function growsAlong(wall: El, vertically: boolean): boolean {
  if (wall === El.HEXPANDINGWALL || wall === El.HEXPANDINGSTEELWALL) return !vertically;
  return vertically || (wall !== El.VEXPANDINGWALL && wall !== El.VEXPANDINGSTEELWALL);
}
