import { cellDistance } from '../../../grid/grid.js';
import type { Random } from '../../../grid/random.js';
import { El } from '../element-ids.js';
import { has, look, neighbour } from '../engine/cells.js';
import { anticlockwise, clockwise, opposite } from '../engine/directions.js';
import { MagicWall, type State } from '../engine/state.js';
import { Flag } from '../flags.js';
import { type Direction, Input } from '../input.js';
import { Kind } from '../kinds.js';
import { Pilot, type Script } from '../pilot/pilot.js';
import type { RequestReferee } from '../referee.js';
import { Barrier, Field, type Finds, Spared } from './field.js';
import { Spread } from './spread.js';

/** A way of using one mechanic of the game. It knows nothing of any cave. */
export interface Tactic {
  /** How often to try it in the run's state, against the other tactics. 0 if it does not apply. */
  weight(run: Run): number;
  play(run: Run): void;
}

/** Frames that one walk may waste on dodging. */
const DODGE_ALLOWANCE = 40;
const DETOURS = 2;
const CARE = 0.35;
/** A careful walk may be about this many times as long as the straight line. */
const LONGEST_DETOUR = 1.7;

/** What tactics work with: the game in progress, a survey of it, and the basic things that a player does. */
export class Run {
  readonly pilot: Pilot;
  /** For a tactic's own trials. */
  readonly bookmark: State;
  readonly spread: Spread;
  /** Results that `mills.ts` keeps. */
  readonly millTrials = new Map<number, number>();
  /** How likely a tactic is to choose the nearest target, not a random one. */
  directness = 0.6;
  private readonly fullField: Field;
  private readonly walkField: Field;
  private readonly hasMagicWall: boolean;
  private surveyedAt = -1;

  constructor(
    start: State,
    readonly kinds: Uint8Array,
    readonly referee: RequestReferee,
    readonly random: Random,
  ) {
    this.pilot = new Pilot(start, this.kinds);
    this.fullField = new Field(start.cells.length, this.kinds);
    this.walkField = new Field(start.cells.length, this.kinds);
    this.hasMagicWall = start.cells.includes(El.MAGICWALL);
    this.bookmark = start.clone();
    this.spread = new Spread(start.cells.length);
  }

  get state(): State {
    return this.pilot.state;
  }

  /** The routes to all cells, obstacles and all. */
  get field(): Field {
    if (this.surveyedAt !== this.pilot.spent) {
      this.fullField.survey(this.state, this.anyDirection());
      this.surveyedAt = this.pilot.spent;
    }
    return this.fullField;
  }

  /** Diamonds still to collect. */
  get owed(): number {
    const { gateOpen, diamondsNeeded, diamonds } = this.state;
    return gateOpen ? 0 : Math.max(1, diamondsNeeded - diamonds);
  }

  get mayPush(): boolean {
    return !this.referee.forbidsEverywhere(this.state, 'pushed', El.BOULDER);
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
    if (this.surveyedAt === pilot.spent) this.surveyedAt += frames;
    pilot.spent += frames;
    return true;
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

  /** Walks to a cell, or snaps at it from the last cell before. True if the player got there. */
  goTo(cell: number, snap = false, care = CARE): boolean {
    for (let detours = 0; detours <= DETOURS && this.pilot.canPlay; detours++) {
      if (cell === this.state.player) return true;
      const script = this.scriptTo(cell, this.random.chance(care));
      if (!script) return false;
      if (snap) {
        script.inputs[script.inputs.length - 1] |= Input.Fire;
        script.cells[script.cells.length - 1] = script.cells.at(-2) ?? this.state.player;
      }
      const done = this.pilot.follow(script, DODGE_ALLOWANCE);
      if (done === script.inputs.length) return true;
      if (done === 0) break;
    }
    return false;
  }

  /** As `goTo`, but it leaves boulders where they are if it can. */
  sneakTo(cell: number, snap = false): boolean {
    return this.goTo(cell, snap, 1);
  }

  /** A walk to a cell, the shortest unless it is to be careful. Undefined if there is a barrier before the cell. */
  scriptTo(cell: number, careful = false): Script | undefined {
    const field = this.fieldForWalk(cell, careful);
    if (!field) return undefined;
    const { from, via } = field;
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

  /** Now and then it spares the dirt under boulders, so that they stay where they are. */
  private fieldForWalk(cell: number, careful: boolean): Field | undefined {
    const { walkField, state } = this;
    const lids = this.hasMagicWall && state.magicWall === MagicWall.Dormant ? Spared.Lids : Spared.Nothing;
    const spared = careful ? Spared.Props : lids;
    if (spared !== Spared.Nothing && walkField.findWalk(state, cell, this.anyDirection(), spared)) {
      if (walkField.steps[cell] <= LONGEST_DETOUR * cellDistance(state.width, state.player, cell) + LONGEST_DETOUR * 4)
        return walkField;
    }
    if (this.surveyedAt === this.pilot.spent)
      return this.fullField.barrier[cell] === Barrier.None ? this.fullField : undefined;
    return walkField.findWalk(state, cell, this.anyDirection(), Spared.Nothing) ? walkField : undefined;
  }

  private stay(inputs: Input[]): boolean {
    const cells = new Array(inputs.length).fill(this.state.player);
    return this.pilot.follow({ inputs, cells }, DODGE_ALLOWANCE) === inputs.length;
  }
}
