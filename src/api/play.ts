import { controlsOf, type PlayEvent, type Playing, type Recording, scoreOf } from '../games/playing.js';
import type { Point } from '../grid/geometry.js';
import type { Picture } from '../pixels/picture.js';
import { renderPlaying } from '../render/playing.js';
import { optionsOf, wholeNumber } from './arguments.js';
import type { Input, Play, Replay } from './types.js';

export class PlayHandle implements Play {
  readonly width: number;
  readonly height: number;
  readonly #playing: Playing;
  #events: readonly PlayEvent[];

  constructor(playing: Playing, events: readonly PlayEvent[] = []) {
    this.#events = events;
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
    return scoreOf(this.#playing);
  }

  get collected(): number {
    return this.#playing.standing().collected;
  }

  get needed(): number | undefined {
    return this.#playing.standing().needed;
  }

  get timeLeft(): number | undefined {
    return this.#playing.standing().timeLeft;
  }

  get events(): readonly PlayEvent[] {
    return this.#events;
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
    const wasOver = this.status !== 'playing';
    this.#playing.step(this.#playing.moveOf({ dx, dy, fire }));
    this.#events = wasOver ? [] : this.#playing.events();
  }

  clone(): Play {
    return new PlayHandle(this.#playing.clone(), this.#events);
  }

  render(): Picture {
    const playing = this.#playing;
    return renderPlaying(playing, playing.visible, playing.tiles);
  }
}

export function replayOf(recording: Recording): Replay | undefined {
  const inputs = controlsOf(recording);
  return inputs && { play: new PlayHandle(recording.start), inputs, seed: recording.seed };
}
