// What happens in a game, and the plan that a solution shows.
import { pointOf } from '../../grid/grid.js';
import { amount, type Deed, nounOf, several, tellPlan } from '../events.js';
import { settle, slide, startPlay } from './engine/engine.js';
import type { Piece, State, Witness } from './engine/state.js';
import type { Level } from './level.js';
import { stacksOf } from './making/cells.js';
import { familyName } from './making/kinship.js';
import { canMove, isHero, isPushable } from './making/roles.js';
import { type Direction, isDirection, type Tile } from './tile.js';

export interface LevelEvent {
  readonly kind: string;
  /** Counts moves. */
  readonly frame: number;
  readonly cell: number;
  /** Absent for bare snow. */
  readonly tile?: Tile;
}

/** Notes the events of a game. */
export class Chronicler implements Witness {
  /** Counts moves. */
  private frame = 0;
  private readonly fixtures: readonly (readonly Tile[])[];
  /** What has moved in this move. */
  readonly sliding = new Set<Piece>();
  private readonly events: LevelEvent[] = [];
  private lastArrival = 0;

  constructor(level: Level) {
    this.fixtures = stacksOf(level).map((stack) => stack.filter((tile) => !canMove(tile)));
  }

  startMove(): void {
    this.sliding.clear();
    this.frame++;
  }

  /** What has happened since the last call. */
  take(): LevelEvent[] {
    return this.events.splice(0);
  }

  moved(piece: Piece, from: number): void {
    this.stride(piece, from, piece.cell);
  }

  removed(piece: Piece, cell: number, how: string): void {
    // The last stride, into an exit or a hole, is told as a removal.
    if (cell !== piece.cell) this.stride(piece, piece.cell, cell);
    if (how !== 'collected' || !isHero(piece.kind.tile)) this.note(how, cell, piece.kind.tile);
  }

  stopped(): void {}

  switched(): void {
    const cell = this.lastArrival;
    const tile = this.fixtures[cell].find(({ switches }) => switches.length > 0);
    this.note('switched', cell, tile);
  }

  enter(cell: number): void {
    if (this.fixtures[cell].length === 0) this.note('entered', cell);
    for (const tile of this.fixtures[cell]) this.note('entered', cell, tile);
  }

  private stride(piece: Piece, from: number, to: number): void {
    const { tile } = piece.kind;
    if (isHero(tile)) this.enter(to);
    else if (isPushable(tile) && !this.sliding.has(piece)) this.note('pushed', from, tile);
    this.sliding.add(piece);
    this.lastArrival = to;
  }

  private note(kind: string, cell: number, tile?: Tile): void {
    this.events.push({ kind, frame: this.frame, cell, tile });
  }
}

/** A game that reports what each move brings about. */
export class WatchedGame {
  readonly state: State;
  /** What happened before the first move. */
  readonly opening: readonly LevelEvent[];
  private readonly chronicler: Chronicler;

  constructor(level: Level) {
    this.state = startPlay(level);
    this.state.witness = this.chronicler = new Chronicler(level);
    for (const { kind, cell } of this.state.mobile) if (isHero(kind.tile)) this.chronicler.enter(cell);
    settle(this.state);
    this.opening = this.chronicler.take();
  }

  move(direction: Direction): LevelEvent[] {
    this.chronicler.startMove();
    slide(this.state, direction);
    return this.chronicler.take();
  }
}

export function eventsOf(level: Level, solution: string): LevelEvent[] {
  const game = new WatchedGame(level);
  const play = (move: string): LevelEvent[] =>
    game.state.status === 'playing' && isDirection(move) ? game.move(move) : [];
  return [...game.opening, ...[...solution].flatMap(play)];
}

/** The solution must win. */
export function planOf(level: Level, solution: string): string {
  const all = eventsOf(level, solution);
  const exit = all.findLast(({ kind }) => kind === 'entered');
  return tellPlan(
    all.flatMap((event): Deed[] => {
      const words = event === exit ? (_: number, where: string): string => `leave${where}` : wordsOf(event);
      const cell = pointOf(level, event.cell);
      return words ? [{ topic: words(1, ''), cell, words, isToldLast: event.kind === 'collected' }] : [];
    }),
  );
}

/** Undefined for what is not worth telling. */
function wordsOf({ kind, tile }: LevelEvent): Deed['words'] | undefined {
  if (!tile) return undefined;
  const noun = nounOf(familyName(tile));
  if (kind === 'collected') return (count) => `collect ${amount(count, noun)}`;
  if (kind === 'pushed') return (count, where) => `push a ${noun}${where || ` ${count} times`}`;
  if (kind === 'switched') return (_, where) => `trip the ${nounOf(tile.name)}${where}`;
  if (kind === 'killed') return (count, where) => `destroy ${several(count, noun)}${where}`;
  return kind === 'fell' ? (count, where) => `drop ${several(count, noun)} into a hole${where}` : undefined;
}
