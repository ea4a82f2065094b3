// A frame is one step of the engine, so a move takes as many frames as its slide is long.

import { capitalised } from '../../diagnostics/words.js';
import { STACK_SIGN } from '../../graph/vocabulary.js';
import type { Box, Point } from '../../grid/geometry.js';
import { type Grid, makeGrid, pointOf } from '../../grid/grid.js';
import type { TileSet } from '../../pixels/picture.js';
import { fingerprint } from '../../random/fingerprint.js';
import type { CaveSet } from '../format.js';
import {
  type Campaign,
  type Control,
  type Cue,
  type Figure,
  type Motion,
  type Mover,
  openCampaign,
  type PlayEvent,
  type Playing,
  type Recording,
  type Standing,
} from '../playing.js';
import type { Turns } from '../puzzles.js';
import { NOWHERE } from './engine/board.js';
import { isAtRest, press, startPlay, step } from './engine/engine.js';
import { positionOf, restore } from './engine/position.js';
import type { Piece, State } from './engine/state.js';
import { type Header, type Level, WORLD_LEVELS } from './level.js';
import { StepWitness } from './motion.js';
import { lossOf } from './replay.js';
import { SNOW, stackAt, tileSetOf } from './scene.js';
import { Chronicler, type LevelEvent } from './story.js';
import { DIRECTIONS, type Direction, isDirection } from './tile.js';
import { crystalsIn, puzzleOf, storedMoves } from './world.js';

/** Any other move is one more than its place in `DIRECTIONS`. */
const NO_MOVE = 0;
const STEP_MS = 60;
/** A slide of more steps than this is probably a loop, and is hurried to its end. */
const PATIENCE = 64;
const HURRIED_STEP_MS = 10;
const REST_FRAMES = 3;

/** A move, with the board as it stood before. */
interface Turn {
  readonly direction: Direction;
  readonly position: string;
  readonly crystals: number;
}

class LevelInPlay implements Playing<Level>, Turns {
  readonly turns: Turns = this;
  readonly diagonals = false;
  readonly grid: Grid;
  readonly visible: Box;
  frame = 0;
  private readonly state: State;
  private readonly crystalsInAll: number;
  private history: Turn[] = [];
  private readonly chronicler: Chronicler;
  private witness: StepWitness;
  private happened: LevelEvent[] = [];
  /** The tiles that cannot move, but lie on the one that the grid shows. */
  private stacked: Mover[] = [];
  /** Where the hero was last seen. */
  focus: Point = { x: 0, y: 0 };

  constructor(
    private readonly level: Level,
    readonly tiles: TileSet,
  ) {
    this.state = startPlay(level);
    this.chronicler = new Chronicler(level);
    this.witness = new StepWitness(this.chronicler);
    this.crystalsInAll = crystalsIn(this.state);
    this.grid = makeGrid(level, SNOW);
    this.visible = { x: 0, y: 0, width: level.width, height: level.height };
    this.survey();
  }

  get frameMs(): number {
    return this.state.slideSteps > PATIENCE ? HURRIED_STEP_MS : STEP_MS;
  }

  get status(): Playing['status'] {
    const { status } = this.state;
    return status === 'playing' || status === 'won' ? status : 'lost';
  }

  get loss(): string | undefined {
    return this.status === 'lost' ? capitalised(lossOf(this.state)) : undefined;
  }

  get busy(): boolean {
    return !isAtRest(this.state);
  }

  get moves(): number {
    return Math.max(0, this.history.length - Number(this.busy));
  }

  get prizes(): number {
    return this.state.crystals;
  }

  get canUndo(): boolean {
    return this.history.length > 0;
  }

  motion(progress: number): Motion {
    const { state, witness, hero } = this;
    return {
      movers: [...this.stacked, ...witness.movers(state, state.mobile, progress)],
      focus: hero ? witness.mover(state, hero, progress) : this.focus,
    };
  }

  elementAt(cell: number): string {
    const names: string[] = [];
    for (let piece = this.state.top[cell]; piece; piece = piece.below) names.push(piece.kind.tile.name);
    return [...names, ...this.state.board.walls[cell].map(({ tile }) => tile.name)].join(STACK_SIGN) || 'SNOW';
  }

  figures(): Figure[] {
    const moves = { label: 'Moves', value: String(this.moves) };
    if (this.crystalsInAll === 0) return [moves];
    const tone = this.state.stage === 2 ? 'met' : undefined;
    return [moves, { label: 'Crystals', value: `${this.prizes}/${this.crystalsInAll}`, tone }];
  }

  standing(): Standing {
    return { collected: this.prizes, needed: this.crystalsInAll, timeLeft: undefined };
  }

  events(): PlayEvent[] {
    return this.happened.map(({ kind, cell, tile }) => ({
      kind,
      ...pointOf(this.grid, cell),
      element: tile?.name ?? 'SNOW',
    }));
  }

  cues(): Cue[] {
    return [...this.witness.cues];
  }

  /** A move is ignored while a slide runs. */
  step(move: number): void {
    const { state } = this;
    if (state.status !== 'playing') return;
    const direction = this.busy || move === NO_MOVE ? undefined : DIRECTIONS[move - 1];
    this.frame++;
    state.witness = this.witness = this.witness.next();
    this.happened = [];
    if (!direction && !this.busy) return;
    if (direction) {
      this.history.push({ direction, position: positionOf(state), crystals: state.crystals });
      this.chronicler.startMove();
      press(state, direction);
    }
    const { stage } = state;
    step(state);
    this.happened = this.chronicler.take();
    if (state.stage !== stage) this.witness.cues.add('open');
    const isOver = state.status === 'playing' && !this.busy;
    if (isOver && this.history.at(-1)?.position === positionOf(state)) this.history.pop();
    this.survey();
  }

  undo(): void {
    const turn = this.history.pop();
    if (!turn) return;
    restore(this.state, turn.position);
    this.state.crystals = turn.crystals;
    this.witness = new StepWitness(this.chronicler);
    this.frame++;
    this.survey();
  }

  moveOf({ dx, dy }: Control): number {
    if (dx !== 0) return codeOf(dx < 0 ? 'W' : 'E');
    return dy === 0 ? NO_MOVE : codeOf(dy < 0 ? 'N' : 'S');
  }

  clone(): LevelInPlay {
    const copy = new LevelInPlay(this.level, this.tiles);
    const { status, casualty, crystals, slideSteps, landmark } = this.state;
    restore(copy.state, positionOf(this.state));
    Object.assign(copy.state, { status, casualty, crystals, slideSteps, landmark });
    copy.history = [...this.history];
    for (const { cell, kind } of this.chronicler.sliding) {
      const twin = copy.state.mobile.find((piece) => piece.cell === cell && piece.kind.index === kind.index);
      if (twin) copy.chronicler.sliding.add(twin);
    }
    copy.frame = this.frame;
    copy.focus = this.focus;
    copy.survey();
    return copy;
  }

  digest(): number {
    return fingerprint(positionOf(this.state));
  }

  /** A level has room for one solution, so the shorter stays. */
  recorded(): Level | undefined {
    const { level, history } = this;
    if (this.status !== 'won') return undefined;
    if ((storedMoves(level) ?? Infinity) <= history.length) return level;
    return { ...level, solution: history.map(({ direction }) => direction).join('') };
  }

  private get hero(): Piece | undefined {
    return this.state.mobile.find(({ cell, kind }) => cell !== NOWHERE && kind.tile.collect === 'collector');
  }

  /** Brings up to date what is drawn of the tiles that cannot move. */
  private survey(): void {
    const { state, grid, hero } = this;
    if (hero) this.focus = pointOf(grid, hero.cell);
    this.stacked = [];
    for (const cell of grid.cells.keys()) {
      const [bottom = SNOW, ...above] = stackAt(state, cell, ({ kind }) => !kind.isMobile);
      grid.cells[cell] = bottom;
      for (const element of above) this.stacked.push({ element, ...pointOf(grid, cell) });
    }
  }
}

function codeOf(direction: Direction): number {
  return DIRECTIONS.indexOf(direction) + 1;
}

export function play(level: Level): Playing<Level> {
  return new LevelInPlay(level, tileSetOf(level));
}

/** Each move is followed by frames of rest, so that the eye can tell one from the next. */
export function recording(level: Level): Recording<Level> | undefined {
  if (storedMoves(level) === undefined) return undefined;
  const start = play(level);
  const scout = start.clone();
  const moves: number[] = [];
  function take(move: number): void {
    moves.push(move);
    scout.step(move);
  }
  while (scout.busy) take(NO_MOVE);
  for (const direction of [...(level.solution ?? '')].filter(isDirection)) {
    if (scout.status !== 'playing') break;
    take(codeOf(direction));
    while (scout.busy) take(NO_MOVE);
    for (let rest = 0; rest < REST_FRAMES && scout.status === 'playing'; rest++) take(NO_MOVE);
  }
  return { start, moves };
}

export function campaign({ header, caves }: CaveSet<Level, Header>): Campaign {
  return {
    ...openCampaign(header.name, caves.length),
    world: { levelsPerMap: WORLD_LEVELS, prize: 'crystal', puzzles: caves.map(puzzleOf) },
  };
}
