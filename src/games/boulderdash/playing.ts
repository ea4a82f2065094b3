import type { Point } from '../../grid/geometry.js';
import { type Grid, pointOf } from '../../grid/grid.js';
import type { Control, Playing, Recording } from '../playing.js';
import { buildCave } from './build.js';
import type { Cave } from './cave.js';
import { digest } from './digest.js';
import { startPlay, step } from './engine/engine.js';
import { type State, Status } from './engine/state.js';
import { Direction, Input } from './input.js';
import { recordReplay, verifyReplay } from './replay.js';

/** By `dy + 1`, then `dx + 1`. */
const DIRECTIONS = [
  [Direction.UpLeft, Direction.Up, Direction.UpRight],
  [Direction.Left, Direction.None, Direction.Right],
  [Direction.DownLeft, Direction.Down, Direction.DownRight],
];

class CaveInPlay implements Playing<Cave> {
  readonly grid: Grid;

  constructor(
    private readonly cave: Cave,
    private readonly state: State,
    private readonly moves: Input[] = [],
  ) {
    this.grid = { ...state.rules.start.grid, cells: state.cells };
  }

  get focus(): Point {
    return pointOf(this.grid, this.state.player);
  }

  get frame(): number {
    return this.state.frame;
  }

  get frameMs(): number {
    return this.state.frameMs;
  }

  get status(): Playing['status'] {
    const { status } = this.state;
    if (status === Status.Exited) return 'won';
    return status === Status.Dead || status === Status.Timeout ? 'lost' : 'playing';
  }

  step(move: Input): void {
    if (this.status !== 'playing') return;
    this.moves.push(move);
    step(this.state, move);
  }

  moveOf({ dx, dy, fire }: Control): Input {
    return DIRECTIONS[dy + 1][dx + 1] | (fire ? Input.Fire : 0);
  }

  clone(): CaveInPlay {
    return new CaveInPlay(this.cave, this.state.clone(), [...this.moves]);
  }

  digest(): number {
    return digest(this.state.cells);
  }

  recorded(player: string): Cave | undefined {
    const replay = recordReplay(this.state.rules.start, this.moves, player);
    return replay && { ...this.cave, replays: [...this.cave.replays, replay] };
  }
}

export function play(cave: Cave, level: number, seed: number): Playing<Cave> {
  return new CaveInPlay(cave, startPlay(buildCave(cave, level, seed)));
}

export function recording(cave: Cave, level: number): Recording<Cave> | undefined {
  const replay = cave.replays.find((it) => it.level === level && verifyReplay(cave, it).won);
  return replay && { start: play(cave, level, replay.seed), moves: replay.moves };
}
