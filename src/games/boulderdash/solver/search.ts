import type { Random } from '../../../random/random.js';
import type { Appraisal } from '../../../search/archive.js';
import { BestLines } from '../../../search/best-lines.js';
import { explore } from '../../../search/explore.js';
import { type Explorer, movesOf, type Start, type Trail } from '../../../search/explorer.js';
import type { State } from '../engine/state.js';
import type { Input } from '../input.js';
import type { Level } from '../level.js';
import { hasWon } from '../pilot/pilot.js';
import type { RequestReferee } from '../referee.js';
import { Appraiser } from './appraise.js';
import { Bot } from './bot.js';
import { Limits } from './limits.js';
import { Planner } from './plans/planner.js';
import { rounds } from './rounds.js';

/** Cells that the stored states of a round may hold between them, which bounds its memory. */
const STORED_CELLS = 16_000_000;
/** A smaller cave counts as having this many cells, since its states are mostly overhead. */
const USUAL_AREA = 880;
/** A round's frames are shared among so many walks, to limit how long each may dodge. */
const WALKS_PER_ROUND = 40;
const FEWEST_DODGING_FRAMES = 60;

/** Looks for a win in one level, with macro moves, within a budget of simulated frames. */
export class Search implements Explorer<State> {
  /** The game before its first frame. */
  readonly root: State;
  readonly bot: Bot;
  readonly appraiser: Appraiser;
  private limit = 0;
  private dropsLost = false;
  private readonly spare: State[] = [];
  private readonly planner: Planner;

  constructor(level: Level, referee: RequestReferee, random: Random) {
    this.root = level.begin();
    if (referee.bans.length + referee.subgoals.length > 0) this.root.referee = referee;
    this.bot = new Bot(this.root, new Limits(this.root, level.kinds, referee), random);
    this.planner = new Planner(this.bot);
    this.appraiser = new Appraiser(this.bot, this.root);
  }

  /** Frames simulated so far. */
  get spent(): number {
    return this.bot.pilot.spent;
  }

  /** Plays these moves from the first frame, so that a search can go on from there. */
  open(moves: ArrayLike<Input>): Start<State> | undefined {
    this.load(this.root);
    return this.bot.pilot.open(this.root, moves);
  }

  /** The moves of a win from the first frame on, if one is found before `spent` reaches `limit`. */
  win(starts: readonly Start<State>[], limit: number, onKept?: (trail: Trail) => void): Input[] | undefined {
    const { bot, appraiser } = this;
    const { pilot } = bot;
    this.stopAt(limit);
    // States that seem lost are dropped. If even the start seems lost, as under a quota that is too high to meet, that
    // guess tells nothing and all are kept.
    const isHopeful = starts.every((start) => this.seemsWinnable(start.state));
    const lines = new BestLines();
    const noteKept = (trail: Trail): void => {
      if (!isHopeful || !appraiser.seemsLost) lines.offer(appraiser.stage, appraiser.merit, trail);
      onKept?.(trail);
    };
    const common = { dice: bot.random, spare: this.spare, onKept: noteKept };
    const capacity = Math.ceil(STORED_CELLS / Math.max(this.root.cells.length, USUAL_AREA));
    for (const { style, frames, resumes } of rounds()) {
      const from = (resumes && this.resume(lines.pick(bot.random) ?? starts[0].trail, starts[0].trail)) || starts;
      const spentBefore = pilot.spent;
      pilot.limit = Math.min(this.limit, pilot.spent + frames);
      appraiser.weights = style;
      this.dropsLost = isHopeful && style.caution > 0;
      if (resumes) this.planner.lean();
      bot.setbacks.learn();
      bot.directness = style.directness;
      bot.stubbornness = Math.max(FEWEST_DODGING_FRAMES, frames / WALKS_PER_ROUND);
      const trail = explore(this, from, { ...common, ...style.policy, capacity });
      pilot.limit = this.limit;
      if (hasWon(pilot.state)) return movesOf(trail);
      if ((pilot.spent === spentBefore && !this.dropsLost) || pilot.spent >= this.limit) break;
    }
    return undefined;
  }

  private seemsWinnable(state: State): boolean {
    this.load(state);
    return this.appraiser.appraise() !== undefined && !this.appraiser.seemsLost;
  }

  /** A start somewhere on a line of play, after the part that it shares with `first`. */
  private resume(line: Trail, first: Trail): Start<State>[] | undefined {
    const moves = movesOf(line);
    const shared = Math.min(movesOf(first).length, moves.length);
    const length = moves.length - Math.floor((moves.length - shared) * this.bot.random.fraction() ** 2);
    const start = this.open(moves.slice(0, length));
    return start && [start];
  }

  /** Moves the end of the search in progress. */
  stopAt(limit: number): void {
    this.limit = this.bot.pilot.limit = limit;
  }

  save(into?: State): State {
    return into ? into.copyFrom(this.bot.state) : this.bot.state.clone();
  }

  load(state: State): void {
    this.bot.load(state);
    this.planner.abandon();
  }

  advance(): void {
    this.planner.advance();
  }

  get isBusy(): boolean {
    return this.planner.isBusy;
  }

  appraise(): Appraisal | undefined {
    const appraisal = this.appraiser.appraise();
    return this.dropsLost && this.appraiser.seemsLost ? undefined : appraisal;
  }

  takeMoves(): Input[] {
    const { pilot } = this.bot;
    const { moves } = pilot;
    pilot.moves = [];
    return moves;
  }

  isOver(): boolean {
    return !this.bot.pilot.canPlay;
  }
}
