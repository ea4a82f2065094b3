// What a player, a replay viewer or an animation needs of a game.
import type { Box, Point } from '../grid/geometry.js';
import type { Grid } from '../grid/grid.js';
import type { TileSet } from '../pixels/picture.js';
import type { Turns, World } from './puzzles.js';

/** What a person asks for in one frame. */
export interface Control {
  readonly dx: -1 | 0 | 1;
  readonly dy: -1 | 0 | 1;
  readonly fire: boolean;
}

/** One entry of the status bar. */
export interface Figure {
  readonly label: string;
  readonly value: string;
  /** Marks a goal that is met, or something that is running out. */
  readonly tone?: 'met' | 'urgent';
  /** Elements to show in place of the value, which then serves as their description. */
  readonly icons?: readonly number[];
}

/** A thing that is drawn over the map, and may stand between cells: its place need not be whole. */
export interface Mover extends Point {
  readonly element: number;
}

/** Where things are at one moment. */
export interface Motion {
  /** Each is drawn over those before it. None of them is in the grid. */
  readonly movers: readonly Mover[];
  readonly focus: Point;
}

/** Something to be heard. A game takes those that suit it. */
export type Cue =
  'start' | 'step' | 'dig' | 'push' | 'thud' | 'chime' | 'collect' | 'pickup' | 'open' | 'blast' | 'hurry';

/** A way to break the rules, for a person who has switched cheating on. */
export interface Cheat {
  /** A letter in lower case, or `left click` or `right click` on a cell. */
  readonly trigger: string;
  readonly label: string;
  /** What the player has to do about it, where the level itself cannot. */
  readonly request?: 'skip' | 'fast forward';
}

/** What a status bar needs, as numbers. */
export interface Standing {
  /** Diamonds, chips or crystals. */
  readonly collected: number;
  /** Undefined until the game has worked it out. */
  readonly needed: number | undefined;
  /** In seconds. Undefined in a level that is not timed. */
  readonly timeLeft: number | undefined;
}

/** Something that has happened in a cell. */
export interface PlayEvent extends Point {
  /** As `@require` names it, such as `collected`. */
  readonly kind: string;
  /** The name of what it happened to. */
  readonly element: string;
}

/** What it takes to show a level in play. */
export interface Display {
  /** The map as it stands, to be drawn with the tiles of the level's scene. */
  readonly grid: Grid;
  /** Unlike those of the scene, these give away nothing that the level hides from a player. */
  readonly tiles: TileSet;
  /** The part of the map that a player gets to see. */
  readonly visible: Box;
  /** The cell to keep in view. */
  readonly focus: Point;
  /** Frames played so far. */
  readonly frame: number;
  /** How long the last frame stays on screen, at the level's own speed. */
  readonly frameMs: number;
  /** For a game in which things glide. `progress` runs from 0 to 1 while the last frame is on screen. */
  motion?(progress: number): Motion;
  /** What the level has to say at the moment, such as a hint. */
  readonly message?: string;
  figures(): Figure[];
  /** What could be heard in the last frame. */
  cues(): Cue[];
}

/** What it takes to play a level, by hand or by program. */
export interface Simulation {
  /** Plays one frame. A move is in the game's own code: see `moveOf`. */
  step(move: number): void;
  moveOf(control: Control): number;
  /** Whether two directions at once make a move of their own. */
  readonly diagonals: boolean;
  /** The next frame would ignore a move, as when the player is between cells. Presses wait until that is over. */
  readonly busy?: boolean;
  readonly status: 'playing' | 'won' | 'lost';
  /** Once it is lost, why, such as "The time ran out". */
  readonly loss: string | undefined;
  /** What the cell with this index holds now, as a structure file would write it. */
  elementAt(cell: number): string;
  standing(): Standing;
  /** What happened in the last frame, in order. */
  events(): PlayEvent[];
  /** A fingerprint of the map, the same on every machine. */
  digest(): number;
}

export interface Points {
  /** Made so far, without the bonus. */
  readonly score: number;
  /** For the time left, once it is won. Until then 0. */
  readonly bonus: number;
}

export interface Cheating {
  /** The same in every level of a game. */
  readonly cheats: readonly Cheat[];
  /** Uses one of `cheats` between two frames. False if it was refused, which does not count as cheating. */
  use(trigger: string, cell?: Point): boolean;
}

/** One level, being played. */
export interface Playing<Cave = unknown> extends Display, Simulation {
  /** Present in a game that is played move by move. Its first figure is then the count of moves. */
  readonly turns?: Turns;
  /** Present in a game that counts them. */
  readonly points?: Points;
  readonly cheating?: Cheating;
  clone(): Playing<Cave>;
  /** Once it is won without a cheat, the cave with this game added as a replay by that player. */
  recorded(player: string): Cave | undefined;
}

/** With the bonus, once the level is won. */
export function scoreOf({ points }: Playing): number {
  return points ? points.score + points.bonus : 0;
}

/** A stored replay that wins: the level at its start, and the moves to play on it. */
export interface Recording<Cave = unknown> {
  readonly start: Playing<Cave>;
  readonly moves: ArrayLike<number>;
  /** The play seed, in a game that has one. */
  readonly seed?: number;
}

const STEPS = [0, -1, 1] as const;
/** The plainest first, since several may make the same move. */
const CONTROLS: readonly Control[] = [false, true].flatMap((fire) =>
  STEPS.flatMap((dy) => STEPS.map((dx) => Object.freeze({ dx, dy, fire }))),
);

/** One for each frame. Undefined if it has a move that no `Control` makes, such as Boulder Dash's suicide key. */
export function controlsOf({ start, moves }: Recording): Control[] | undefined {
  const controlOf = new Map(CONTROLS.toReversed().map((control) => [start.moveOf(control), control]));
  const controls = Array.from(moves, (move) => controlOf.get(move));
  return controls.every((control) => control !== undefined) ? controls : undefined;
}

/** How the caves of a set make up one game. */
export interface Campaign {
  readonly name: string;
  /** At the start. `Infinity` in a game that does not count them. */
  readonly lives: number;
  readonly maxLives: number;
  /** The points that earn a life, or 0 if none do. */
  readonly bonusLife: number;
  /** Present if the set has fewer levels of difficulty than its caves could be played on. */
  readonly levels?: number;
  /** One for each cave. */
  readonly stages: readonly Stage[];
  /** Present if the caves are puzzles on a map, each played with `turns`. Lives and points then count for nothing. */
  readonly world?: World;
}

/** How a game is handled, whatever the set. */
export interface Conventions {
  /** Whether `Control.fire` does anything. */
  readonly snaps: boolean;
  /** Whether a replay holds its player's name. */
  readonly signsReplays: boolean;
  /** Whether a level stands still until the first press. */
  readonly waitsForPress: boolean;
}

export interface Stage {
  /** A game may start here. */
  readonly selectable: boolean;
  /** It is played once, won or lost, and costs no life. */
  readonly intermission: boolean;
  readonly lifeOnArrival: boolean;
  readonly lifeOnWin: boolean;
}

/** The campaign of a game that counts no lives, and lets the player choose any of its caves. */
export function openCampaign(name: string, caves: number): Campaign {
  const stage: Stage = { selectable: true, intermission: false, lifeOnArrival: false, lifeOnWin: false };
  return { name, lives: Infinity, maxLives: Infinity, bonusLife: 0, stages: new Array<Stage>(caves).fill(stage) };
}
