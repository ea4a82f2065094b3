import type { Control, Playing, Recording } from '../games/playing.js';
import type { Point } from '../grid/geometry.js';
import type { Picture } from '../grid/picture.js';
import { renderPlaying } from '../render/playing.js';
import { optionsOf, wholeNumber } from './arguments.js';
import type { Input, Play, Replay } from './types.js';

const STEPS = [0, -1, 1] as const;
/** The plainest first, since several may make the same move. */
const CONTROLS: readonly Control[] = [false, true].flatMap((fire) =>
  STEPS.flatMap((dy) => STEPS.map((dx) => Object.freeze({ dx, dy, fire }))),
);

export class PlayHandle implements Play {
  readonly width: number;
  readonly height: number;
  readonly #playing: Playing;

  constructor(playing: Playing) {
    this.#playing = playing;
    this.width = playing.grid.width;
    this.height = playing.grid.height;
  }

  get status(): Play['status'] {
    return this.#playing.status;
  }

  get cause(): string | undefined {
    return this.#playing.loss;
  }

  get frame(): number {
    return this.#playing.frame;
  }

  get frameMs(): number {
    return this.#playing.frameMs;
  }

  get busy(): boolean {
    return this.#playing.busy ?? false;
  }

  get score(): number {
    return this.#playing.score + this.#playing.bonus;
  }

  get player(): Point {
    const { x, y } = this.#playing.focus;
    return { x, y };
  }

  elementAt(x: number, y: number): string {
    const cell = wholeNumber('y', y, 0, this.height - 1) * this.width + wholeNumber('x', x, 0, this.width - 1);
    return this.#playing.elementAt(cell);
  }

  step(input?: Input): void {
    const { dx = 0, dy = 0, fire = false } = optionsOf(input);
    wholeNumber('dx', dx, -1, 1);
    wholeNumber('dy', dy, -1, 1);
    this.#playing.step(this.#playing.moveOf({ dx, dy, fire }));
  }

  clone(): Play {
    return new PlayHandle(this.#playing.clone());
  }

  render(): Picture {
    const playing = this.#playing;
    return renderPlaying(playing, playing.visible, playing.tiles);
  }
}

/** Undefined if it has a move that no `Input` makes, such as Boulder Dash's suicide key. */
export function replayOf({ start, moves, seed }: Recording): Replay | undefined {
  const controlOf = new Map(CONTROLS.toReversed().map((control) => [start.moveOf(control), control]));
  const inputs = Array.from(moves, (move) => controlOf.get(move));
  return inputs.every((input) => input !== undefined) ? { play: new PlayHandle(start), inputs, seed } : undefined;
}
