// What the player's views and the frame around them know of each other.
import type { Engine } from '../../games/engine.js';
import type { Game } from '../../games/game.js';
import type { Playing } from '../../games/playing.js';
import type { Action } from './input.js';
import type { CaveAndLevel, Course } from './match.js';
import type { Preferences } from './preferences.js';
import type { Scores } from './scores.js';
import type { Sound } from './sound.js';
import type { Wins } from './wins.js';

export interface View {
  readonly element: HTMLElement;
  /** The cave in view, and what is going on there. */
  readonly playing?: Playing;
  readonly status: 'menu' | 'paused' | 'over' | Playing['status'];
  focus(): void;
  /** Called before each picture. */
  tick(elapsedMs: number): void;
  /** Whether the view had a use for it. A key that is held down comes again, as a `repeat`. */
  press(source: string, action: Action, repeat: boolean): boolean;
  /** Offered each letter before its key counts as a press. Whether the view had a use for it. */
  type?(letter: string, repeat: boolean): boolean;
  release?(source: string): void;
  /** The person is no longer looking. */
  pause?(): void;
  /** The person goes to the menu, closes the player or leaves the page. */
  quit?(): void;
}

export interface Shell {
  readonly game: Game;
  readonly course: Course;
  readonly engine: Engine;
  readonly preferences: Preferences;
  readonly scores: Scores;
  readonly sound: Sound;
  readonly wins: Wins;
  readonly close: (() => void) | undefined;
  /** Counted from 1. */
  caveAt(cave: number): unknown;
  showMenu(place: CaveAndLevel): void;
  showGame(place: CaveAndLevel, players: number): void;
  showReplay(place: CaveAndLevel): void;
}
