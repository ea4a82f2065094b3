// A cave and the header of a set, as plain data that can be sent between threads.

import { LIMITS } from '../../diagnostics/limits.js';
import type { ObjectCommand } from '../../graph/objects/index.js';
import type { Setting } from '../../graph/vocabulary.js';
import type { Size } from '../../grid/geometry.js';
import type { Grid } from '../../grid/grid.js';
import { type Colors, DEFAULT_COLORS } from './colors.js';
import type { AmigaCave } from './formats/amiga/model.js';
import { defaultSettings, type Settings } from './settings.js';

/** The levels that GDash plays. */
export const LEVELS: readonly number[] = [1, 2, 3, 4, 5];

/** The most cells along either side of a cave. */
export const MAX_CAVE_SIDE = LIMITS.caveSide.most;

/** What both a cave and a set say about themselves. A text that is not given is empty. */
export interface Notes {
  name: string;
  description: string;
  author: string;
  date: string;
  www: string;
  difficulty: string;
  charset: string;
  fontset: string;
  story: string;
  remark: string;
  highScores: HighScore[];
  /** Attributes that mean nothing here, kept as they were written. */
  unknown: Setting[];
  /** Comment lines, without their `;`. */
  comments: string[];
}

interface HighScore {
  readonly score: number;
  readonly name: string;
}

export interface Cave extends Notes {
  settings: Settings;
  colors: Colors;
  /** The sound attributes that are switched off, such as `Diamond.sound`. */
  muted: string[];
  /** Of the size that the settings give. Without a map, the ground is drawn from the settings. */
  map?: Grid;
  /** In place of `map` and `objects`, a map for each level. No file can hold these: see `making/store.ts`. */
  levelMaps?: readonly Grid[];
  /** Painted in order over the map or the ground. */
  objects: CaveObject[];
  replays: Replay[];
  /** For each row of the map as it was typed, what lies beyond the cave's size. It is written back, and not played. */
  cutOff?: string[];
  /** Its file gave no visible part, and GDash then chooses another than we do. It is written so that both stay. */
  isViewUnsaid?: boolean;
  /** The first thing in its file that was left out or has no effect, though it may have been meant to change play. */
  doubt?: string;
  /** All that an Amiga file said of the cave, which is more than the rest holds. Drop it if the cave is changed. */
  amiga?: AmigaCave;
}

export interface CaveObject {
  readonly command: ObjectCommand;
  /** In rising order. Without it the object is on every level. */
  readonly levels?: readonly number[];
}

export interface Replay {
  level: number;
  /** The play seed. */
  seed: number;
  /** One `Input` per frame. */
  moves: Uint8Array;
  player: string;
  date: string;
  comment: string;
  recordedWith: string;
  score: number;
  /** In seconds. */
  duration: number;
  success: boolean;
  /** The `checksum` of the level as drawn for this seed, or 0 for none. */
  checksum: number;
  /** Other programs' attributes. */
  unknown?: Setting[];
}

export interface Header extends Notes {
  /** Images, in base64. */
  titleScreen: string;
  titleScreenScroll: string;
  lives: number;
  maxLives: number;
  /** The score that earns a life. */
  bonusLife: number;
  /** How many levels of difficulty the set is meant to have, if that is fewer than GDash plays. */
  levels?: number;
}

const DEFAULT_SETTINGS = defaultSettings();

function newNotes(name: string): Notes {
  return {
    name,
    description: '',
    author: '',
    date: '',
    www: '',
    difficulty: '',
    charset: '',
    fontset: '',
    story: '',
    remark: '',
    highScores: [],
    unknown: [],
    comments: [],
  };
}

export function newCave({ width, height }: Size = DEFAULT_SETTINGS): Cave {
  const settings = { ...DEFAULT_SETTINGS, width, height, visibleRight: width - 1, visibleBottom: height - 1 };
  return { ...newNotes(''), settings, colors: DEFAULT_COLORS, muted: [], objects: [], replays: [] };
}

export function newHeader(name: string, author = ''): Header {
  return { ...newNotes(name), author, titleScreen: '', titleScreenScroll: '', lives: 3, maxLives: 9, bonusLife: 500 };
}

export function newReplay(fields: Partial<Replay> = {}): Replay {
  const texts = { player: '', date: '', comment: '', recordedWith: '' };
  const result = { score: 0, duration: 0, success: false };
  return { level: 1, seed: 0, moves: new Uint8Array(), ...texts, ...result, checksum: 0, ...fields };
}

/** Only an Amiga cave has more levels than GDash plays. */
export function levelCount({ amiga }: Pick<Cave, 'amiga'>): number {
  return Math.max(LEVELS.length, amiga?.levels.length ?? 0);
}

export function isOnLevel({ levels }: CaveObject, level: number): boolean {
  return levels === undefined || levels.includes(level);
}
