import { cellDistance } from '../../../grid/grid.js';
import type { Random } from '../../../random/random.js';
import { El } from '../element-ids.js';
import { has, isOpen, look } from '../engine/cells.js';
import { anticlockwise, clockwise, opposite, STRAIGHT } from '../engine/directions.js';
import type { EventKind } from '../engine/event-kinds.js';
import type { State } from '../engine/state.js';
import { Flag } from '../flags.js';
import { Direction, Input } from '../input.js';
import { isFly, Kind } from '../kinds.js';
import { hasWon, isSafe, Pilot, type Script } from '../pilot/pilot.js';
import { DistanceField, type Finds } from './field.js';
import type { Limits } from './limits.js';
import { Setbacks } from './setbacks.js';
import { Sleepers } from './sleepers.js';
import { Spread } from './spread.js';
import { Distances } from './walking/distances.js';
import { type Manner, Tolls } from './walking/tolls.js';
import { Walker } from './walking/walker.js';

export interface Walk extends Partial<Manner> {
  /** Snap at the cell from the last one before it. */
  readonly snaps?: boolean;
}

/** Frames that a walk may waste on dodging, at least. */
const DODGE_ALLOWANCE = 14;
/** The higher, the more often a walk is allowed many times that. */
const ALLOWANCE_TAIL = 0.8;
const FORCING_ALLOWANCES = 4;
/** A failed walk that has played so many frames has got somewhere. */
const HEADWAY = 4;
const DETOURS = 2;
/** How far beyond the player the distances to his target are measured, so that he knows where a sidestep leads. */
const MARGIN = 4;
/** The `care` of a walk that is given none is picked from these. */
const CARES = [0, 0, 1, 1, 3];

/** What plans work with: the game in progress, a survey of it, and the basic things that a player does. */
export class Bot {
  readonly pilot: Pilot;
  readonly kinds: Uint8Array;
  /** For a trial that leaves the game as it is. */
  readonly bookmark: State;
  readonly spread: Spread;
  readonly distances: Distances;
  readonly tolls: Tolls;
  readonly sleepers: Sleepers;
  /** Results that `mills.ts` keeps. */
  readonly millTrials = new Map<number, number>();
  /** How likely a plan is to choose the nearest target, not a random one. */
  directness = 0.6;
  /** The most frames that a walk may waste. Few walks are allowed that many. */
  stubbornness = DODGE_ALLOWANCE;
  readonly setbacks: Setbacks;
  /** Scratch space for `haul.ts`. */
  readonly haulCosts: Float64Array;
  /** How many cells the plans have looked at. The planner charges the budget for that too. */
  thought = 0;
  /** By element, as in `isClear`. */
  private readonly clear: Uint8Array;
  private readonly survey: DistanceField;
  private readonly walker: Walker;
  private readonly checkpoints: State[] = [];
  private attempts = 0;
  /** The frame at which `survey` was last brought up to date. */
  private surveyedAt = -1;

  constructor(
    root: State,
    readonly limits: Limits,
    readonly random: Random,
  ) {
    const area = root.cells.length;
    const teleporters = root.cells.includes(El.TELEPORTER) ? Array.from(root.cells.keys()) : [];
    this.kinds = limits.kinds;
    this.sleepers = new Sleepers(root, this.kinds);
    this.pilot = new Pilot(root, this.kinds);
    this.survey = new DistanceField(area, limits, this.sleepers);
    this.clear = this.kinds.map((kind: Kind, element) =>
      Number(isOpen(element) || has(element, Flag.Player) || kind === Kind.Passing || isFly(kind)),
    );
    this.setbacks = new Setbacks(area);
    this.haulCosts = new Float64Array(2 * area);
    this.bookmark = root.clone();
    this.spread = new Spread(area);
    this.distances = new Distances(
      area,
      teleporters.filter((cell) => root.cells[cell] === El.TELEPORTER),
    );
    this.tolls = new Tolls(root, this.kinds, this.sleepers);
    this.walker = new Walker(this.pilot, this.kinds, this.distances, this.tolls);
  }

  get state(): State {
    return this.pilot.state;
  }

  /** The routes to all cells, obstacles and all. */
  get field(): DistanceField {
    if (this.surveyedAt !== this.state.frame) {
      this.survey.survey(this.state);
      this.surveyedAt = this.state.frame;
    }
    return this.survey;
  }

  /** Diamonds still to collect. */
  get owed(): number {
    const { gateOpen, diamondsNeeded, diamonds } = this.state;
    return gateOpen ? 0 : Math.max(1, diamondsNeeded - diamonds);
  }

  get down(): Direction {
    return this.state.gravity;
  }

  get up(): Direction {
    return opposite(this.state.gravity);
  }

  load(state: State, moves?: Input[]): void {
    this.pilot.load(state, moves);
    this.surveyedAt = -1;
  }

  /** Takes frames from the budget for a trial that leaves the game as it is. False if there are too few left. */
  charge(frames: number): boolean {
    const { pilot } = this;
    if (pilot.spent + frames > pilot.limit) return false;
    pilot.spent += frames;
    return true;
  }

  /** Tries something, and takes it back each time that it fails. */
  attempt(tries: number, act: () => boolean): boolean {
    const { pilot, checkpoints } = this;
    checkpoints[this.attempts] ??= this.state.clone();
    const before = checkpoints[this.attempts++].copyFrom(this.state);
    const played = pilot.moves.length;
    let isDone = false;
    for (let tried = 0; tried < tries && !isDone && pilot.canPlay; tried++) {
      const { spent } = pilot;
      isDone = (act() && isSafe(this.state)) || hasWon(this.state);
      if (isDone || pilot.spent === spent) continue;
      pilot.moves.length = played;
      pilot.state.copyFrom(before);
      if (this.surveyedAt > before.frame) this.surveyedAt = -1;
    }
    this.attempts--;
    return isDone;
  }

  /** Does something with walks that keep off these cells. */
  sparing<Result>(cells: readonly number[], act: () => Result): Result {
    const { reserved } = this.tolls;
    for (const cell of cells) reserved[cell]++;
    const result = act();
    for (const cell of cells) reserved[cell]--;
    return result;
  }

  isReserved(cell: number): boolean {
    return this.tolls.reserved[cell] > 0;
  }

  /** Whether the request lets this happen now to what is in the cell. */
  allows(kind: EventKind, cell: number, element = this.state.cells[cell]): boolean {
    return this.limits.allows(this.state, kind, cell, element);
  }

  /** The barrier before a cell, with what failures to get there have taught. */
  barrierAt(cell: number): number {
    return this.setbacks.barrierAt(cell, this.field.barrier[cell]);
  }

  /** The cells of the surveyed route to a cell, from that cell back. */
  routeTo(target: number): number[] {
    const { from } = this.field;
    const route: number[] = [];
    for (let cell = target; cell !== this.state.player; cell = from[cell]) route.push(cell);
    return route;
  }

  finds(kind: Kind): Finds {
    return this.field.finds[kind];
  }

  kindAt(cell: number): Kind {
    return this.kinds[this.state.cells[cell]];
  }

  /** Whether a player could stand there, if he could get there. */
  isWalkable(cell: number): boolean {
    return this.kindAt(cell) < Kind.Exit;
  }

  isFree(cell: number): boolean {
    return this.field.isFree(this.state, cell);
  }

  isDirt(cell: number): boolean {
    return has(this.state.cells[cell], Flag.Dirt);
  }

  /** Whether the cell is empty, or will be when the player, a fly or something falling has moved on. */
  isClear(cell: number): boolean {
    return this.clear[this.state.cells[cell]] === 1;
  }

  next(cell: number, direction: Direction): number {
    return this.state.around[cell * 8 + direction];
  }

  distance(a: number, b: number): number {
    return cellDistance(this.state.width, a, b);
  }

  /** The direction from a cell to its neighbour. */
  directionTo(cell: number, next: number): Direction {
    return STRAIGHT.find((direction) => this.next(cell, direction) === next) ?? Direction.None;
  }

  anyDirection(): Direction {
    return this.random.below(4) * 2;
  }

  /** Left or right, as gravity has it. */
  anySide(): Direction {
    return this.random.chance(0.5) ? clockwise(this.down) : anticlockwise(this.down);
  }

  /** One of the first `count` finds, the nearer the likelier. Higher `focus` favours the near ones more. */
  pickNear(finds: Finds, count: number, focus: number): number {
    return finds.cells[Math.floor(this.random.fraction() ** focus * count)];
  }

  /** Measures `distances` to the targets for a walk in this manner. False if the player has no way there. */
  measure(targets: readonly number[], manner: Manner, margin?: number): boolean {
    this.tolls.permitted.fill(1);
    this.limits.clearBanned(this.state, this.tolls.permitted);
    this.tolls.manner = manner;
    return this.distances.measure(this.state, targets, this.tolls, margin);
  }

  /** True if the player got there. */
  goTo(target: number, walk: Walk = {}): boolean {
    const snaps = walk.snaps === true || this.sleepers.guardOf(this.state, target) >= 0;
    const { forces = false, care = this.random.pick(CARES) } = walk;
    const allowance = Math.min(
      this.stubbornness,
      ((forces ? FORCING_ALLOWANCES : 1) * DODGE_ALLOWANCE) / this.random.fraction() ** ALLOWANCE_TAIL,
    );
    for (let detours = 0; detours <= DETOURS && this.pilot.canPlay; detours++) {
      const { player, frame } = this.state;
      const { spent } = this.pilot;
      if (target === player) return true;
      if (!this.measure([target], { ...walk, care }, MARGIN)) return false;
      if (this.walker.walk({ target, snaps, forces, allowance, firstDirection: this.anyDirection() })) return true;
      // A walk that spent its allowance and hardly moved would likely fail in the same way again.
      if (this.state.frame - frame < HEADWAY && this.pilot.spent - spent > allowance && this.random.chance(0.6)) break;
    }
    return false;
  }

  /** The best walk to any of these cells on the map as it stands, if there is one. */
  scriptTo(targets: readonly number[], manner: Manner = { care: 0 }): Script | undefined {
    if (!this.measure(targets, manner, 0)) return undefined;
    const { entering, leaving } = this.distances;
    const script: Script = { inputs: [], cells: [] };
    const first = this.anyDirection();
    for (let at = this.state.player; leaving[at] > 0; ) {
      const from = at;
      const turn = STRAIGHT.find((turned) => entering[this.next(from, (first + turned) & 7)] === leaving[from]);
      if (turn === undefined) return undefined;
      at = this.next(at, (first + turn) & 7);
      script.inputs.push((first + turn) & 7);
      script.cells.push(at);
    }
    return script;
  }

  /** Walks or pushes straight on. True if the player went the whole way. */
  go(direction: Direction, steps: number): boolean {
    const script: Script = { inputs: [], cells: [] };
    for (let i = 0, cell = this.state.player; i < steps; i++) {
      cell = this.next(cell, direction);
      if (this.kindAt(cell) === Kind.Boulder && !this.allows('pushed', cell)) break;
      script.inputs.push(direction as number);
      script.cells.push(cell);
    }
    return this.pilot.follow(script, DODGE_ALLOWANCE) === steps;
  }

  snap(direction: Direction): boolean {
    const isPush = this.kinds[look(this.state, this.state.player, direction)] === Kind.Boulder;
    if (isPush && !this.allows('pushed', this.next(this.state.player, direction))) return false;
    return this.stay([direction | Input.Fire]);
  }

  /** Stands still, but steps out of harm's way. */
  wait(frames: number): boolean {
    return this.stay(new Array(frames).fill(Input.Idle));
  }

  private stay(inputs: Input[]): boolean {
    const cells = new Array(inputs.length).fill(this.state.player);
    return this.pilot.follow({ inputs, cells }, DODGE_ALLOWANCE) === inputs.length;
  }
}
