// What the local server and its pages say to each other. It stands here since neither may import the other.
import type { Source } from '../../diagnostics/diagnostics.js';
import type { Shaping } from '../generators/recipe.js';
import type { Likeness, Win } from './win.js';

/** The version of a file that does not exist. */
export const ABSENT = '"absent"';

/** Preferences of the player that hold for one visit, over those that the browser keeps. */
export interface PlayPreferences {
  readonly speed?: 'yawn' | 'slow' | 'normal' | 'fast' | 'very fast' | 'blitz';
  readonly players?: 1 | 2;
  readonly view?: 'smooth' | 'jump' | 'whole';
  readonly sound?: boolean;
  readonly cheats?: boolean;
  readonly autosaveScores?: boolean;
}

export interface PlaySession {
  /** The file's name, without its folder. */
  readonly name: string;
  readonly format: string;
  /** Embedded, with its replays. */
  readonly set: string;
  readonly canSave: boolean;
  readonly preferences?: PlayPreferences;
}

export interface SaveRequest {
  readonly win: Win;
  readonly played: Likeness;
}

/** The cave is embedded, as the file now holds it. */
export type SaveAnswer = { readonly cave: string; readonly message: string } | { readonly refusal: string };

export interface StudioSession {
  /** Cavewright's version. */
  readonly version: string;
  /** The file's name without its folder, if there is a file to save to. */
  readonly name?: string;
  /** Tells that file from others of its name. */
  readonly fileId?: string;
  /** The format of that file, if it holds caves and not structures. */
  readonly format?: string;
  /** The bundled generator to start from. */
  readonly start?: string;
  readonly shaping: Shaping;
  readonly generators: readonly Example[];
  /** What `@import` calls the bundled files. */
  readonly libraries: readonly string[];
}

/** For each page of the manual, what its tables say of each word. */
export type Glossary = readonly Readonly<Record<string, string>>[];

export interface Example extends Source {
  readonly description: string;
}

export interface ImportRequest {
  /** The name of the importing source. */
  readonly from: string;
  readonly request: string;
}

/** Has neither a source nor a refusal if there is no such file. */
export interface ImportAnswer extends ImportRequest {
  readonly source?: Source;
  readonly refusal?: string;
}
