import type { Start as SearchStart } from '../../../search/explorer.js';
import { El } from '../element-ids.js';
import { has, isOpen, look, neighbour } from '../engine/cells.js';
import { isVertical, opposite } from '../engine/directions.js';
import { step } from '../engine/engine.js';
import { pushChance } from '../engine/pushing.js';
import { type State, Status } from '../engine/state.js';
import { Flag } from '../flags.js';
import { Direction, Input } from '../input.js';
import { Kind } from '../kinds.js';
import { FOUL } from '../referee.js';

/** Inputs to give, each with the cell where it should leave the player. */
export interface Script {
  readonly inputs: Input[];
  readonly cells: number[];
}

/** A game in progress, with the moves that led to it from the first frame. */
export type Opening = SearchStart<State>;

/** How many frames can be taken back. A power of two. */
const HISTORY = 16;
/** A push at the usual one in four has failed this often once in 3,000 times. */
export const PUSH_TRIES = 28;
const STUCK_RETREAT = 3;

/** What to do in a frame, in order of preference. The four dodges come last. */
const enum Choice {
  Proceed,
  Wait,
  FirstDodge,
  Exhausted = 6,
}

/** Where a script stands after some frames. */
interface Progress {
  next: number;
  /** The directions that lead back to the script after dodges, as a stack of base-8 digits under a leading 1. */
  wayBack: number;
  choice: Choice;
  /** Frames in a row in which the next input has had no effect. */
  held: number;
}

const ON_SCRIPT = 1;
const LONGEST_DODGE = 8 ** 5;

export function hasWon(state: State): boolean {
  return state.status === Status.Exited && (state.notes & FOUL) === 0;
}

/** Whether a player lives, is being born, or has won. */
export function isSafe(state: State): boolean {
  if (state.status !== Status.Alive) return hasWon(state);
  return !state.dummyHurt && (state.notes & FOUL) === 0 && has(state.cells[state.player], Flag.Player);
}

function isUnborn(state: State): boolean {
  if (state.status === Status.Unborn) return true;
  const element = state.cells[state.player];
  const hatching = element >= El.GUYBIRTH1 && element <= El.GUYBIRTH3;
  return state.status === Status.Alive && (state.notes & FOUL) === 0 && (hatching || !isSafe(state));
}

/** Plays the game and counts the frames. It can follow a script, and dodges what the script did not foresee. */
export class Pilot {
  /** Frames simulated, those taken back included. */
  spent = 0;
  /** Once `spent` reaches this, no more frames are played. */
  limit = Infinity;
  /** The inputs that led to `state`. */
  moves: Input[] = [];
  state: State;
  private readonly history: State[];
  private readonly progress: Progress[];

  constructor(
    start: State,
    private readonly kinds: Uint8Array,
  ) {
    this.history = Array.from({ length: HISTORY }, () => start.clone());
    this.progress = this.history.map(() => ({ next: 0, wayBack: ON_SCRIPT, choice: Choice.Proceed, held: 0 }));
    this.state = this.history[0];
  }

  get canPlay(): boolean {
    return this.spent < this.limit && !hasWon(this.state);
  }

  load(state: State, moves: Input[] = []): void {
    this.state.copyFrom(state);
    this.moves = moves;
  }

  /** Plays these moves from the first frame, then waits for the player's birth. Undefined if he is dead by then. */
  open(root: State, moves: ArrayLike<Input>): Opening | undefined {
    this.load(root);
    for (let i = 0; i < moves.length; i++) this.press(moves[i]);
    while (this.canPlay && isUnborn(this.state)) this.press(Input.Idle);
    return isSafe(this.state) ? this.opening() : undefined;
  }

  /** A copy of the game as it stands. It takes the moves with it. */
  opening(): Opening {
    const { moves } = this;
    this.moves = [];
    return { state: this.state.clone(), trail: { before: undefined, moves } };
  }

  /** Plays one frame as given. False if the player does not live through it, or no more can be played. */
  press(input: Input): boolean {
    if (!this.canPlay) return false;
    this.spent++;
    this.moves.push(input);
    step(this.state, input);
    return isSafe(this.state);
  }

  /** As `press`, in a game that the caller keeps. */
  simulate(state: State, input: Input): boolean {
    if (this.spent >= this.limit) return false;
    this.spent++;
    step(state, input);
    return isSafe(state);
  }

  /**
   * Follows a script, and returns how many of its inputs were carried out. When one proves deadly it goes back a few
   * frames and tries waiting or stepping aside, until `allowance` frames are wasted. It always ends alive.
   */
  follow(script: Script, allowance: number): number {
    const { history, progress } = this;
    const base = history.indexOf(this.state);
    const slot = (depth: number): number => (base + depth) & (HISTORY - 1);
    let depth = 0;
    let floor = 0;
    let wasted = 0;
    Object.assign(progress[base], { next: 0, wayBack: ON_SCRIPT, choice: Choice.Proceed, held: 0 });
    const retreat = (frames: number): void => {
      for (let i = 0; i < frames && depth > floor; i++, depth--) this.moves.pop();
      this.state = history[slot(depth)];
    };

    while (this.canPlay) {
      const here = progress[slot(depth)];
      if (here.next === script.inputs.length && here.wayBack === ON_SCRIPT) break;
      if (wasted > allowance || (here.choice === Choice.Exhausted && depth === floor)) {
        retreat(STUCK_RETREAT);
        break;
      }
      if (here.choice === Choice.Exhausted) {
        retreat(1);
        continue;
      }
      const before = this.state;
      const choice = here.choice++;
      const input = this.inputFor(choice, here, script);
      if (input === undefined) continue;
      if (choice === Choice.Proceed && this.isBlocked(input, here, script)) break;
      const there = progress[slot(depth + 1)];
      floor = Math.max(floor, depth + 2 - HISTORY);
      this.state = history[slot(++depth)].copyFrom(before);
      const lived = this.press(input);
      if (choice !== Choice.Proceed || !lived) wasted++;
      if (!lived || !this.record(choice, input, before, here, there, script)) retreat(1);
    }
    return progress[slot(depth)].next;
  }

  /** Undefined if the choice is pointless here. */
  private inputFor(choice: Choice, here: Progress, script: Script): Input | undefined {
    const planned: Input = here.wayBack === ON_SCRIPT ? script.inputs[here.next] : here.wayBack & 7;
    if (choice === Choice.Proceed) return planned;
    const input: Input = choice === Choice.Wait ? Input.Idle : ((choice + (this.state.frame >> 2)) & 3) * 2;
    if (input === planned) return undefined;
    if (choice === Choice.Wait) return input;
    const canDodge =
      here.wayBack < LONGEST_DODGE && this.kinds[look(this.state, this.state.player, input & 7)] < Kind.Fly;
    return canDodge ? input : undefined;
  }

  /** Whether the way has closed, so that to keep trying is useless. */
  private isBlocked(input: Input, here: Progress, script: Script): boolean {
    const { state } = this;
    if (here.held === 0) return false;
    if (here.wayBack === ON_SCRIPT && script.cells[here.next] === state.player) return here.held > PUSH_TRIES;
    const direction: Direction = input & Input.DirectionMask;
    if (this.mayPush(state, direction)) return here.held > PUSH_TRIES;
    return this.kinds[look(state, state.player, direction)] > Kind.Exit || here.held > STUCK_RETREAT * 2;
  }

  private mayPush(state: State, direction: Direction): boolean {
    if (direction === Direction.None || isVertical(direction) === isVertical(state.gravity)) return false;
    const target = neighbour(state, state.player, direction);
    const element = state.cells[target];
    return (
      has(element, Flag.Pushable) &&
      element !== El.SOKOBANBOX &&
      isOpen(look(state, target, direction)) &&
      pushChance(state, element) > 0
    );
  }

  /** Works out where the script stands after a frame. False if the frame led nowhere. */
  private record(
    choice: Choice,
    input: Input,
    before: State,
    here: Progress,
    there: Progress,
    script: Script,
  ): boolean {
    const { player } = this.state;
    const moved = player !== before.player;
    there.next = here.next;
    there.wayBack = here.wayBack;
    there.choice = Choice.Proceed;
    there.held = 0;
    if (choice >= Choice.FirstDodge) {
      there.wayBack = here.wayBack * 8 + opposite(input & 7);
      return moved;
    }
    if (choice === Choice.Wait) return true;
    if (here.wayBack !== ON_SCRIPT) {
      if (moved) there.wayBack >>= 3;
      else there.held = here.held + 1;
      return true;
    }
    const pushFailed = this.state.pushes === before.pushes && this.mayPush(before, input & Input.DirectionMask);
    if (player === script.cells[here.next] && !pushFailed) there.next++;
    else if (moved) return hasWon(this.state);
    else there.held = here.held + 1;
    return true;
  }
}
