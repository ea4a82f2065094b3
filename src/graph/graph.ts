import type { Diagnostic, SourceRange } from '../diagnostics/diagnostics.js';
import type { Size } from '../grid/geometry.js';
import type { Legend } from './legend.js';
import type { CaveSetting } from './nodes/cave-setting.js';
import type { Requirement } from './nodes/requirement.js';
import type { Structure } from './structure.js';
import type { Definition } from './value.js';
import type { Vocabulary } from './vocabulary.js';

export interface Param extends Definition {
  /** As written in the file. `value` differs from it when the user has set the parameter. */
  readonly defaultText: string;
}

/** A checked generator: all that drawing needs. Drawing never changes it. */
export interface Graph {
  /** As in `@game boulderdash`. */
  readonly game: string;
  readonly vocabulary: Vocabulary;
  readonly warnings: readonly Diagnostic[];
  readonly params: readonly Param[];
  readonly legend: Legend;
  readonly settings: readonly CaveSetting[];
  /** The lines of `@require`. */
  readonly conditions: readonly Requirement[];
  readonly root: Structure;
  /** Where the settings of each block are written, by the range of the block. Diagrams quote them. */
  readonly settingRanges: ReadonlyMap<SourceRange, readonly SourceRange[]>;
  /** What the root's percentages are of, if the user gave a size. */
  readonly size: Size | undefined;
  /** `@ideas`, in lower case. */
  readonly ideas: readonly string[];
  /** `@vary levels` */
  readonly variesGround: boolean;
  /** Whether the map can differ between levels. The settings may differ even if it cannot. */
  readonly variesByLevel: boolean;
}
