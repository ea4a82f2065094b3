import type { Playing, Recording } from '../../games/playing.js';
import { clamp } from '../../grid/geometry.js';

/** Copies of the game are kept this many frames apart, or further in a very long replay. */
const LEAST_SPACING = 32;
const MAX_CHECKPOINTS = 64;

/** A replay that can be wound to any frame. */
export class Timeline {
  /** The last frame. */
  readonly length: number;
  playing: Playing;
  private readonly moves: ArrayLike<number>;
  private readonly spacing: number;
  private readonly checkpoints: Playing[] = [];

  constructor({ start, moves }: Recording) {
    this.moves = moves;
    this.spacing = Math.max(LEAST_SPACING, Math.ceil(moves.length / MAX_CHECKPOINTS));
    const scout = start.clone();
    for (let frame = 0; ; frame++) {
      if (frame % this.spacing === 0) this.checkpoints.push(scout.clone());
      if (frame === moves.length || scout.status !== 'playing') break;
      scout.step(moves[frame]);
    }
    this.length = scout.frame;
    this.playing = start.clone();
  }

  get ended(): boolean {
    return this.playing.frame === this.length;
  }

  seek(wanted: number): void {
    const target = clamp(wanted, 0, this.length);
    const ahead = target - this.playing.frame;
    if (ahead < 0 || ahead > this.spacing) this.playing = this.checkpoints[Math.floor(target / this.spacing)].clone();
    for (let { frame } = this.playing; frame < target; frame++) this.playing.step(this.moves[frame]);
  }
}
