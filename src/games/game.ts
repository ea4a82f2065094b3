import type { Setting, SettingFault, Vocabulary } from '../graph/vocabulary.js';
import type { Grid } from '../grid/grid.js';
import type { Scene } from '../pixels/picture.js';
import type { Engine } from './engine.js';
import type { CaveSet, Format } from './format.js';
import type { Label, Maker } from './maker.js';
import type { Tools } from './tools.js';

/**
 * All that shared code knows of a game. `Cave` and `Header` are the game's own types; they are plain data, so that
 * they can be sent between threads. Levels count from 1. `defineGridGame` makes one from elements and a check.
 */
export interface Game<Cave = unknown, Header = unknown> {
  /** As in `@game boulderdash`. */
  readonly name: string;
  /** What its players call a cave, in lower case. An "s" makes the plural. */
  readonly noun: string;
  /** How many levels of difficulty a generated cave has. */
  readonly levels: number;
  readonly vocabulary: Vocabulary;
  /** The first is the default. */
  readonly formats: readonly Format<Cave, Header>[];
  readonly caves: Caves<Cave>;
  readonly sets: Sets<Cave, Header>;
  readonly maker: Maker<Cave>;
  /** Without one, caves are made, drawn and saved, but not played. */
  readonly engine?: Engine<Cave, Header>;
  readonly tools?: Tools<Cave, Header>;
}

export interface PlayableGame<Cave = unknown, Header = unknown> extends Game<Cave, Header> {
  readonly engine: Engine<Cave, Header>;
}

/** Names and shows a cave, without playing it. */
export interface Caves<Cave = unknown> {
  describe(cave: Cave): CaveFacts;
  relabel(cave: Cave, label: Label): Cave;
  /** What the level asks of a player, such as its quota and its time, by name. */
  terms(cave: Cave, level: number): Record<string, string>;
  /** The level's map as rows of map codes. */
  mapRows(cave: Cave, level: number): string[];
  scene(cave: Cave, level: number): Scene;
  /** Present if a cave brings elements of its own, so that the game's vocabulary cannot name the cells of its scene. */
  elementMap?(cave: Cave, level: number): ElementMap;
}

/** Makes and reads the header of a set of caves. */
export interface Sets<Cave = unknown, Header = unknown> {
  /** The header of a new set, with as much of this as it has a place for. */
  newHeader(name: string, author?: string): Header;
  /** The header with one more line, such as `Lives=5`. Absent if it holds no more than `newHeader` gives it. */
  headerWith?(header: Header, line: Setting): { header: Header; fault?: SettingFault };
  /** Present if a whole set can name its author. */
  authorOf?(header: Header): string;
  /** The set with that name moved to each cave that has none of its own. */
  creditEachCave?(set: CaveSet<Cave, Header>): CaveSet<Cave, Header>;
}

export interface ElementMap {
  readonly grid: Grid;
  readonly vocabulary: Vocabulary;
}

export interface CaveFacts extends Label {
  readonly author: string;
  readonly levels: number;
}
