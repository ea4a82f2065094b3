import type { Random } from '../../../grid/random.js';
import type { Appraisal, Temper } from '../../../search/archive.js';
import { type Explorer, explore, movesOf, type Start, type Trail } from '../../../search/explore.js';
import { El } from '../element-ids.js';
import { type State, Status } from '../engine/state.js';
import { Input } from '../input.js';
import { Appraiser } from './appraise.js';
import { hasWon, isSafe } from './pilot.js';
import { Run } from './run.js';
import { TACTICS } from './tactics/index.js';

/** A round's character. Each round starts afresh, so that one wrong turn does not cost the whole budget. */
interface Round extends Temper {
  readonly haste: number;
}

const ROUNDS: readonly Round[] = [
  { temperature: 100, greed: 0.6, haste: 0.3 },
  { temperature: 200, greed: 0.3, haste: 0.6 },
  { temperature: 400, greed: 0.5, haste: 0.15 },
  { temperature: 60, greed: 0.2, haste: 0.4 },
];
const FIRST_ROUND_FRAMES = 30_000;
const ROUND_GROWTH = 1.6;
const LONGEST_ROUND_FRAMES = 1_000_000;
/** Cells that the stored states of a round may hold between them, which bounds its memory. */
const ARCHIVE_CELLS = 25_000_000;

/** Looks for a win in one level, with macro moves, within a budget of simulated frames. */
export class Search implements Explorer<State> {
  readonly run: Run;
  readonly appraiser: Appraiser;
  private limit = 0;
  private readonly spare: State[] = [];
  private readonly weights = new Float64Array(TACTICS.length);

  constructor(
    private readonly root: State,
    random: Random,
  ) {
    this.run = new Run(root, random);
    this.appraiser = new Appraiser(this.run, root.timeMs);
  }

  /** Frames simulated so far. */
  get spent(): number {
    return this.run.pilot.spent;
  }

  /** Plays these moves from the first frame, then waits for the player's birth. Undefined if he is dead by then. */
  startAfter(moves: ArrayLike<Input>, limit: number): Start<State> | undefined {
    const { pilot } = this.run;
    pilot.limit = limit;
    this.load(this.root);
    for (let i = 0; i < moves.length; i++) pilot.press(moves[i]);
    while (pilot.canPlay && isUnborn(pilot.state)) pilot.press(Input.Idle);
    pilot.limit = Infinity;
    return isSafe(pilot.state)
      ? { state: this.save(), trail: { before: undefined, moves: this.takeMoves() } }
      : undefined;
  }

  /** The moves of a win from the first frame on, if one is found before `spent` reaches `limit`. */
  win(starts: readonly Start<State>[], limit: number, onKept?: (trail: Trail) => void): Input[] | undefined {
    const { pilot, random } = this.run;
    const capacity = Math.ceil(ARCHIVE_CELLS / Math.max(this.root.cells.length, 800));
    let frames = FIRST_ROUND_FRAMES;
    this.limit = limit;
    for (let number = 0; pilot.spent < this.limit; number++) {
      const round = ROUNDS[number % ROUNDS.length];
      const spentBefore = pilot.spent;
      pilot.limit = Math.min(this.limit, pilot.spent + frames);
      this.appraiser.haste = round.haste;
      const trail = explore(this, starts, { ...round, dice: random, capacity, spare: this.spare, onKept });
      pilot.limit = Infinity;
      if (hasWon(pilot.state)) return movesOf(trail);
      if (pilot.spent === spentBefore) break;
      frames = Math.min(Math.round(frames * ROUND_GROWTH), LONGEST_ROUND_FRAMES);
    }
    return undefined;
  }

  /** Moves the end of the search in progress. */
  stopAt(limit: number): void {
    this.limit = this.run.pilot.limit = limit;
  }

  save(into?: State): State {
    return into ? into.copyFrom(this.run.state) : this.run.state.clone();
  }

  load(state: State): void {
    this.run.load(state);
  }

  advance(): void {
    const { run, weights } = this;
    const { pilot } = run;
    let total = 0;
    for (let i = 0; i < TACTICS.length; i++) weights[i] = total += TACTICS[i].weight(run);
    // A tactic may find that it has nothing to do. Waiting always has, so this ends.
    for (const spentBefore = pilot.spent; pilot.spent === spentBefore && pilot.canPlay; ) {
      const drawn = run.random.fraction() * total;
      TACTICS[weights.findIndex((weight) => drawn < weight)].play(run);
    }
  }

  appraise(): Appraisal | undefined {
    return this.appraiser.appraise();
  }

  takeMoves(): Input[] {
    const { pilot } = this.run;
    const { moves } = pilot;
    pilot.moves = [];
    return moves;
  }

  isOver(): boolean {
    return !this.run.pilot.canPlay;
  }
}

function isUnborn(state: State): boolean {
  if (state.status === Status.Unborn) return true;
  const element = state.cells[state.player];
  const hatching = element >= El.GUYBIRTH1 && element <= El.GUYBIRTH3;
  return state.status === Status.Alive && (hatching || !isSafe(state));
}
