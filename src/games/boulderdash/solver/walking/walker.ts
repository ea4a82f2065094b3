// Gets the player to a cell in the real game. It goes straight there until something is in the way, and then searches
// frame by frame, nearest first, for the waits and sidesteps that get him through.
import { mix } from '../../../../search/explorer.js';
import { Heap } from '../../../../search/heap.js';
import { El } from '../../element-ids.js';
import { isOpen, look, neighbour } from '../../engine/cells.js';
import { isVertical, opposite } from '../../engine/directions.js';
import { teleportExit } from '../../engine/player.js';
import type { State } from '../../engine/state.js';
import { type Direction, Input } from '../../input.js';
import { isFly, Kind } from '../../kinds.js';
import { hasWon, isSafe, type Pilot, PUSH_TRIES } from '../../pilot/pilot.js';
import { type Distances, FAR_AWAY } from './distances.js';
import type { Tolls } from './tolls.js';

export interface Trip {
  readonly target: number;
  /** He ends by snapping at the target, not in it. */
  readonly snaps: boolean;
  /** He may push and snap on the way. */
  readonly forces: boolean;
  /** Frames that may be spent on lines that are not taken. */
  readonly allowance: number;
  /** Tried first among equally good steps. */
  readonly firstDirection: Direction;
}

/** A state on the way. */
interface Stop {
  readonly state: State;
  before: Stop | undefined;
  input: Input;
  frames: number;
  /** The cost of the way from here, and what the way here has cost beyond the best. */
  rest: number;
  regret: number;
}

interface Option {
  readonly from: Stop;
  readonly input: Input;
  readonly rest: number;
  readonly regret: number;
}

/** Cells that the states of a walk may hold between them. */
const STORED_CELLS = 3_000_000;
const FEWEST_STOPS = 24;
/** When the straight way fails, other ways are tried from this many of the stops before. */
const LOOKBACK = 12;
/** A walk that fails ends this many stops before the nearest that it came, which may be a step from death. */
const RETREAT = 3;
const SURVIVAL_FRAMES = 2;
const KEY_REACH = 2;
const FLY_REACH = 3;
const CALM_ALLOWANCE = 8;
/** What each step nearer adds to the allowance. */
const FRAMES_PER_STEP = 3;

export class Walker {
  private readonly stops: Stop[] = [];
  private readonly capacity: number;
  private used = 0;

  constructor(
    private readonly pilot: Pilot,
    private readonly kinds: Uint8Array,
    private readonly distances: Distances,
    private readonly tolls: Tolls,
  ) {
    this.capacity = Math.max(FEWEST_STOPS, STORED_CELLS / pilot.state.cells.length);
  }

  /** `distances` are those to the target. True if the player got there; he is alive either way. */
  walk(trip: Trip): boolean {
    const { pilot } = this;
    this.used = 0;
    let stop: Stop | undefined = this.copyOf(pilot.state);
    stop.rest = this.distances.leaving[pilot.state.player];
    let nearest = stop;
    let options: Heap<Option> | undefined;
    let seen: Set<number> | undefined;
    for (let end = Infinity; pilot.canPlay && pilot.spent < end && this.used < this.capacity; ) {
      if (stop && options) this.offer(stop, trip, options);
      const option: Option | undefined = options ? options.pop() : stop && this.bestStep(stop, trip);
      if (options && !option) break;
      stop = option && this.take(option, trip, seen);
      if (stop && this.hasArrived(stop, trip)) {
        if (this.survives(stop.state, SURVIVAL_FRAMES)) return this.commit(stop, true);
        stop = undefined;
      }
      if (stop && stop.rest < nearest.rest) {
        end += FRAMES_PER_STEP;
        nearest = stop;
      }
      if (stop || options) continue;
      [options, seen, end] = [new Heap(), new Set(), pilot.spent + this.allowanceAt(nearest.state, trip)];
      for (let back = 0, from: Stop | undefined = nearest; from && back < LOOKBACK; back++, from = from.before) {
        seen.add(this.keyOf(from.state, trip));
        this.offer(from, trip, options, true);
      }
    }
    const blocked = this.bestStep(nearest, trip);
    this.tolls.noteTrouble(nearest.state.player);
    if (blocked)
      this.tolls.noteTrouble(neighbour(nearest.state, nearest.state.player, blocked.input & Input.DirectionMask));
    for (let back = 0; back < RETREAT && nearest.before; back++) nearest = nearest.before;
    return this.commit(nearest, false);
  }

  /** The frames that a walk may waste here: few, unless a fly is near or the walk pushes through boulders. */
  private allowanceAt({ player, cells, width }: State, { allowance, forces }: Trip): number {
    for (let row = player - FLY_REACH * width; row <= player + FLY_REACH * width; row += width) {
      const last = Math.min(row + FLY_REACH, cells.length - 1);
      for (let cell = Math.max(0, row - FLY_REACH); cell <= last; cell++)
        if (isFly(this.kinds[cells[cell]])) return allowance;
    }
    return forces ? allowance : Math.min(allowance, CALM_ALLOWANCE);
  }

  private hasArrived({ state, input, rest }: Stop, { target, snaps }: Trip): boolean {
    return hasWon(state) || (snaps ? rest === 0 && (input & Input.Fire) !== 0 : state.player === target);
  }

  private bestStep(from: Stop, trip: Trip): Option | undefined {
    for (let turned = 0; turned < 8; turned += from.state.rules.diagonalMovement ? 1 : 2) {
      const option = this.stepOf(from, (trip.firstDirection + turned) & 7, trip);
      if (option && option.regret === from.regret) return option;
    }
    return undefined;
  }

  private offer(from: Stop, trip: Trip, options: Heap<Option>, wasTried = false): void {
    const add = (option: Option): void => options.push(option, option.regret + option.rest);
    const tried = wasTried ? this.bestStep(from, trip)?.input : undefined;
    const { state, rest, regret } = from;
    add({ from, input: Input.Idle, rest, regret: regret + 1 });
    for (let direction = 0; direction < 8; direction += state.rules.diagonalMovement ? 1 : 2) {
      const option = this.stepOf(from, direction, trip);
      if (!option) continue;
      if (option.input !== tried) add(option);
      if (trip.forces && !isOpen(look(state, state.player, direction)))
        add({ from, input: direction | Input.Fire, rest, regret: regret + 1 });
    }
  }

  private stepOf(from: Stop, direction: Direction, trip: Trip): Option | undefined {
    const { state } = from;
    const { entering, leaving } = this.distances;
    let to = state.around[state.player * 8 + direction];
    if (state.cells[to] === El.TELEPORTER) to = teleportExit(state, state.player, direction);
    if (to < 0) return undefined;
    const kind: Kind = this.kinds[state.cells[to]];
    const price = to === trip.target ? 1 : this.tolls.priceOf(state, to);
    if (price === 0 || (kind === Kind.Boulder && !canPush(state, to, direction))) return undefined;
    const isKnown = entering[to] !== FAR_AWAY;
    const rest = isKnown ? leaving[to] : from.rest + 1;
    const regret = from.regret + Math.max(0, (isKnown ? entering[to] : rest + price) - from.rest);
    return {
      from,
      input: to === trip.target && trip.snaps ? direction | Input.Fire : (direction as number),
      rest,
      regret,
    };
  }

  /** Undefined if the player dies of it, or it leads to nothing new. */
  private take({ from, input, rest, regret }: Option, trip: Trip, seen?: Set<number>): Stop | undefined {
    const stop = this.copyOf(from.state);
    const { state } = stop;
    const { player, pushes } = state;
    const direction: Direction = input & Input.DirectionMask;
    const isPush = (): boolean =>
      input !== Input.Idle && state.pushes === pushes && this.kinds[look(state, player, direction)] === Kind.Boulder;
    const wasFalling = input !== Input.Idle && this.isFalling(state, look(state, player, direction));
    let isAlive: boolean;
    do isAlive = this.pilot.simulate(state, input);
    while (++stop.frames < PUSH_TRIES && isAlive && trip.forces && isPush());
    const isStuck = input & Input.Fire ? wasFalling : input !== Input.Idle && state.player === player && !hasWon(state);
    const key = seen ? this.keyOf(state, trip) : 0;
    if (!isAlive || isStuck || seen?.has(key)) {
      this.used--;
      return undefined;
    }
    seen?.add(key);
    stop.before = from;
    stop.input = input;
    stop.rest = rest;
    stop.regret = regret;
    return stop;
  }

  private isFalling(state: State, element: El): boolean {
    return state.rules.fallers[element]?.falling === element;
  }

  /** Tells the states of a walk apart: by place and time, or if it pushes boulders, by place and the cells around. */
  private keyOf({ player, frame, cells, width }: State, { forces }: Trip): number {
    if (!forces) return mix(player, frame << 17);
    let key = player;
    for (let row = player - KEY_REACH * width; row <= player + KEY_REACH * width; row += width) {
      const last = Math.min(row + KEY_REACH, cells.length - 1);
      for (let cell = Math.max(0, row - KEY_REACH); cell <= last; cell++) key = mix(key, cells[cell]);
    }
    return key;
  }

  private survives(state: State, frames: number): boolean {
    if (frames === 0 || hasWon(state) || !this.isThreatened(state)) return true;
    const trial = this.copyOf(state).state;
    let isAlive = false;
    for (let input = Input.Idle; input >= 0 && !isAlive; input -= 2) {
      if (input !== Input.Idle && this.kinds[look(state, state.player, input as number)] >= Kind.Fly) continue;
      isAlive = this.pilot.simulate(trial.copyFrom(state), input) && this.survives(trial, frames - 1);
    }
    this.used--;
    return isAlive;
  }

  private isThreatened(state: State): boolean {
    const { around, cells, player } = state;
    const up = opposite(state.gravity);
    const above = around[player * 8 + up];
    if (this.isFalling(state, cells[above])) return true;
    if (isOpen(cells[above]) && state.rules.fallers[look(state, above, up)]) return true;
    for (let direction = 0; direction < 8; direction++) {
      const next = around[player * 8 + direction];
      if (isFly(this.kinds[cells[next]])) return true;
      if ((direction & 1) === 0 && isOpen(cells[next]) && isFly(this.kinds[look(state, next, direction)])) return true;
    }
    return false;
  }

  private copyOf(state: State): Stop {
    this.stops[this.used] ??= {
      state: state.clone(),
      before: undefined,
      input: Input.Idle,
      frames: 0,
      rest: 0,
      regret: 0,
    };
    const stop = this.stops[this.used++];
    stop.state.copyFrom(state);
    stop.before = undefined;
    stop.frames = stop.regret = 0;
    return stop;
  }

  private commit(end: Stop, hasArrived: boolean): boolean {
    const inputs: Input[] = [];
    for (let stop = end; stop.before; stop = stop.before) {
      if (hasArrived) this.tolls.notePassage(stop.state.player);
      for (let frame = 0; frame < stop.frames; frame++) inputs.push(stop.input);
    }
    if (!isSafe(end.state)) return false;
    this.pilot.state.copyFrom(end.state);
    for (let i = inputs.length - 1; i >= 0; i--) this.pilot.moves.push(inputs[i]);
    return hasArrived;
  }
}

function canPush(state: State, boulder: number, direction: Direction): boolean {
  return (
    (direction & 1) === 0 &&
    isVertical(direction) !== isVertical(state.gravity) &&
    isOpen(look(state, boulder, direction))
  );
}
