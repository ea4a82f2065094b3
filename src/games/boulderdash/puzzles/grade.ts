// How much thought a chamber takes, read off the list of its states.
import { cellDistance } from '../../../grid/grid.js';
import { Effect, type States } from './states.js';

export interface Grade {
  /** The fewest moves of any win that bring the player no nearer to a diamond or, in the end, to the way out. */
  readonly detours: number;
  /** How many separate runs of them that win has. */
  readonly stretches: number;
  /** How many steps from the first of those runs the furthest one starts. */
  readonly reach: number;
  /** The fewest pushes of any win. */
  readonly pushes: number;
  /** A player who moves at random, but likes diamonds, wins once in 2 to this power. */
  readonly halvings: number;
}

const UNWINNABLE = 1 << 28;
/** Among wins with as few detours, the shortest counts. */
const DETOUR_COST = 1 << 10;
/** How many times likelier the random player is to take a diamond than to make any other move. */
const GREED = 3;
/** Passes over the states for the random player's chance of a win. One would do if no move could be taken back. */
const CHANCE_SWEEPS = 4;
/** What lies behind a boulder is this much further than anything that can be dug to. */
const BEHIND_BOULDERS = 64;

export class Grader {
  private readonly pushes: Int32Array;
  private readonly costs: Int32Array;
  private readonly bestMoves: Int32Array;
  private readonly distances: Int32Array;
  private readonly chances: Float64Array;
  private readonly reached: Int32Array;

  constructor(private readonly states: States) {
    const { capacity, room } = states;
    [this.pushes, this.costs, this.bestMoves, this.distances] = [0, 1, 2, 3].map(() => new Int32Array(capacity));
    this.chances = new Float64Array(capacity);
    this.reached = new Int32Array(room.height + 1);
  }

  /** Of the chamber that was listed last, which can be won. */
  grade(): Grade {
    const { isWon, leadsTo, targets, room } = this.states;
    this.countPushes();
    this.countDetours();
    let [detours, stretches, reach, first, wasDetour] = [0, 0, 0, 0, false];
    for (let state = 0; !isWon[state]; state = leadsTo[this.bestMoves[state]]) {
      const isDetour = this.isDetour(state, this.bestMoves[state]);
      detours += Number(isDetour);
      if (isDetour && !wasDetour) {
        const cell = targets[this.bestMoves[state]];
        if (stretches++ === 0) first = cell;
        reach = Math.max(reach, cellDistance(room.width, first, cell));
      }
      wasDetour = isDetour;
    }
    return { detours, stretches, reach, pushes: this.pushes[0], halvings: this.halvings() };
  }

  /** The moves of the win that `grade` has found. */
  solution(): number[] {
    const { isWon, leadsTo } = this.states;
    const moves: number[] = [];
    for (let state = 0; !isWon[state]; state = leadsTo[this.bestMoves[state]]) moves.push(this.bestMoves[state]);
    return moves;
  }

  /** Whether the chamber that was listed last has a goal to which the player cannot simply dig. */
  isBarred(): boolean {
    const { goals, board } = this.states;
    this.ringsTo(0, undefined, false);
    for (let y = 0; y < board.height; y++) if (goals[y] & ~this.reached[y]) return true;
    return false;
  }

  // Most moves lead to a later state, so sweeps from the last state to the first soon change nothing.

  private countPushes(): void {
    const { count, isWon, firstMove, leadsTo, effects } = this.states;
    const { pushes } = this;
    for (let state = 0; state < count; state++) pushes[state] = isWon[state] ? 0 : UNWINNABLE;
    for (let hasChanged = true; hasChanged; ) {
      hasChanged = false;
      for (let state = count - 1; state >= 0; state--) {
        for (let move = firstMove[state]; move < firstMove[state + 1]; move++) {
          const total = pushes[leadsTo[move]] + (effects[move] & Effect.Pushes ? 1 : 0);
          if (total >= pushes[state]) continue;
          pushes[state] = total;
          hasChanged = true;
        }
      }
    }
  }

  private countDetours(): void {
    const { count, isWon, firstMove, leadsTo } = this.states;
    const { pushes, costs } = this;
    for (let state = 0; state < count; state++) {
      costs[state] = isWon[state] ? 0 : UNWINNABLE;
      this.distances[state] = isWon[state] || pushes[state] === UNWINNABLE ? 0 : this.distanceIn(state);
    }
    for (let hasChanged = true; hasChanged; ) {
      hasChanged = false;
      for (let state = count - 1; state >= 0; state--) {
        if (pushes[state] === UNWINNABLE) continue;
        for (let move = firstMove[state]; move < firstMove[state + 1]; move++) {
          const total = costs[leadsTo[move]] + (this.isDetour(state, move) ? DETOUR_COST : 1);
          if (total >= costs[state]) continue;
          costs[state] = total;
          this.bestMoves[state] = move;
          hasChanged = true;
        }
      }
    }
  }

  private isDetour(state: number, move: number): boolean {
    const { effects, leadsTo } = this.states;
    return !(effects[move] & Effect.Collects) && this.distances[leadsTo[move]] >= this.distances[state];
  }

  private halvings(): number {
    const { count, isWon, firstMove, leadsTo, effects } = this.states;
    const { chances } = this;
    for (let state = 0; state < count; state++) chances[state] = isWon[state];
    for (let sweep = 0; sweep < CHANCE_SWEEPS || chances[0] === 0; sweep++) {
      for (let state = count - 1; state >= 0; state--) {
        if (isWon[state] || this.pushes[state] === UNWINNABLE) continue;
        let [sum, weights] = [0, 0];
        for (let move = firstMove[state]; move < firstMove[state + 1]; move++) {
          const weight = effects[move] & Effect.Collects ? GREED : 1;
          sum += weight * chances[leadsTo[move]];
          weights += weight;
        }
        chances[state] = sum / weights;
      }
    }
    return -Math.log2(chances[0]);
  }

  /** From where the player can walk to the nearest diamond, or with none left to the nearest goal that he lacks. */
  private distanceIn(state: number): number {
    const { rows, board } = this.states;
    let diamonds = 0;
    for (let y = 0; y < board.height; y++) diamonds |= rows[state * board.rows.length + board.diamonds + y];
    const sought = diamonds === 0 ? 'goals' : 'diamonds';
    return this.ringsTo(state, sought, false) || BEHIND_BOULDERS + this.ringsTo(state, sought, true);
  }

  /** Grows the player's region a ring at a time. How many it takes to meet what is sought, or 0 if it never does. */
  private ringsTo(state: number, sought: 'diamonds' | 'goals' | undefined, passesBoulders: boolean): number {
    const { rows, board, goals } = this.states;
    const { reached } = this;
    const first = state * board.rows.length;
    for (let y = 0; y < board.height; y++) reached[y] = rows[first + board.region + y];
    for (let rings = 1, grown = 1; grown !== 0; rings++) {
      grown = 0;
      for (let y = 0, above = 0; y < board.height; y++) {
        const here = reached[y];
        const barriers = board.walls[y] | (passesBoulders ? 0 : rows[first + board.boulders + y]);
        const fresh = ((here << 1) | (here >>> 1) | above | reached[y + 1]) & ~(here | barriers);
        if (sought && fresh & (sought === 'goals' ? goals[y] : rows[first + board.diamonds + y])) return rings;
        reached[y] |= fresh;
        grown |= fresh;
        above = here;
      }
    }
    return 0;
  }
}
