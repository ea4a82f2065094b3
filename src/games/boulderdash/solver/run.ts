import type { Random } from '../../../grid/random.js';
import { has, look, neighbour } from '../engine/cells.js';
import { anticlockwise, clockwise, opposite } from '../engine/directions.js';
import type { State } from '../engine/state.js';
import { Flag } from '../flags.js';
import { type Direction, Input } from '../input.js';
import { Barrier, Field, type Finds } from './field.js';
import { Pilot, type Script } from './pilot.js';
import { Spread } from './spread.js';
import { Kind, kindsOf } from './terrain.js';

/** A way of using one mechanic of the game. It knows nothing of any cave. */
export interface Tactic {
  /** How often to try it in the run's state, against the other tactics. 0 if it does not apply. */
  weight(run: Run): number;
  play(run: Run): void;
}

/** Frames that one walk may waste on dodging. */
const DODGE_ALLOWANCE = 40;
const DETOURS = 2;

/** What tactics work with: the game in progress, a survey of it, and the basic things that a player does. */
export class Run {
  readonly pilot: Pilot;
  readonly kinds: Uint8Array;
  /** Whether pushes may be planned. A solution without them depends on no luck. */
  mayPush = true;
  /** For a tactic's own trials. */
  readonly bookmark: State;
  readonly spread: Spread;
  private readonly lastField: Field;
  private surveyedAt = -1;
  private surveyedTo: Barrier = Barrier.None;

  constructor(
    start: State,
    readonly random: Random,
  ) {
    this.kinds = kindsOf(start.rules.settings);
    this.pilot = new Pilot(start, this.kinds);
    this.lastField = new Field(start.cells.length, this.kinds);
    this.bookmark = start.clone();
    this.spread = new Spread(start.cells.length);
  }

  get state(): State {
    return this.pilot.state;
  }

  /** The routes to all cells, obstacles and all. */
  get field(): Field {
    return this.surveyed(Barrier.Most);
  }

  /** The routes to the cells that can be walked to, which are cheaper to find. */
  get nearField(): Field {
    return this.surveyed(Barrier.None);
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

  isDirt(cell: number): boolean {
    return has(this.state.cells[cell], Flag.Dirt);
  }

  next(cell: number, direction: Direction): number {
    return neighbour(this.state, cell, direction);
  }

  /** Left or right, as gravity has it. */
  anySide(): Direction {
    return this.random.chance(0.5) ? clockwise(this.down) : anticlockwise(this.down);
  }

  /** One of the first `count` finds, the nearer the likelier. Higher `focus` favours the near ones more. */
  pickNear(finds: Finds, count: number, focus: number): number {
    return finds.cells[Math.floor(this.random.fraction() ** focus * count)];
  }

  /** Walks to a cell, or snaps at it from the last cell before. True if the player got there. */
  goTo(cell: number, snap = false): boolean {
    for (let detours = 0; detours <= DETOURS && this.pilot.canPlay; detours++) {
      if (cell === this.state.player) return true;
      const field = this.nearField;
      if (field.barrier[cell] !== Barrier.None) return false;
      const script = this.scriptTo(cell);
      if (snap) {
        script.inputs[script.inputs.length - 1] |= Input.Fire;
        script.cells[script.cells.length - 1] = field.from[cell];
      }
      const done = this.pilot.follow(script, DODGE_ALLOWANCE);
      if (done === script.inputs.length) return true;
      if (done === 0) break;
    }
    return false;
  }

  /** The shortest walk to a cell that has no barrier before it. */
  scriptTo(cell: number): Script {
    const { from, via } = this.nearField;
    const script: Script = { inputs: [], cells: [] };
    for (let at = cell; at !== this.state.player; at = from[at]) {
      script.inputs.push(via[at]);
      script.cells.push(at);
    }
    script.inputs.reverse();
    script.cells.reverse();
    return script;
  }

  /** Walks or pushes straight on. True if the player went the whole way. */
  go(direction: Direction, steps: number): boolean {
    const script: Script = { inputs: [], cells: [] };
    for (let i = 0, cell = this.state.player; i < steps; i++) {
      cell = this.next(cell, direction);
      if (!this.mayPush && this.kindAt(cell) === Kind.Boulder) break;
      script.inputs.push(direction as number);
      script.cells.push(cell);
    }
    return this.pilot.follow(script, DODGE_ALLOWANCE) === steps;
  }

  snap(direction: Direction): boolean {
    if (!this.mayPush && this.kinds[look(this.state, this.state.player, direction)] === Kind.Boulder) return false;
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

  private surveyed(highest: Barrier): Field {
    if (this.surveyedAt !== this.pilot.spent || this.surveyedTo < highest) {
      this.lastField.survey(this.state, this.random.below(4) * 2, highest);
      this.surveyedAt = this.pilot.spent;
      this.surveyedTo = highest;
    }
    return this.lastField;
  }
}
