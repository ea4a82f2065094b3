import type { Source } from '../diagnostics/diagnostics.js';
import type { Vocabulary } from '../graph/vocabulary.js';
import type { Size } from '../grid/geometry.js';

export interface CompileOptions {
  /** By the game's name. The first is the default of `@game`. */
  readonly vocabularies: ReadonlyMap<string, Vocabulary>;
  /** Finds the file that an `@import` or `@tiles` asks for. One file must always get the same name. */
  load(request: string, from: Source): Source | undefined;
  /** The name of the root. */
  readonly structure?: string;
  /** What the root's percentages are of. */
  readonly size?: Size;
  /** The text of a value for each parameter that the user sets. */
  readonly set?: Readonly<Record<string, string>>;
  /** Lines for `@cave`, which follow those of the file. */
  readonly attribute?: readonly string[];
  /** Whether these came from a program, and not from a command line. */
  readonly isFromApi?: boolean;
}

/** What a message calls an option. */
export function optionName(option: 'set' | 'structure' | 'size', { isFromApi }: CompileOptions): string {
  if (!isFromApi) return `--${option}`;
  return option === 'set' ? 'params' : `options.${option}`;
}
