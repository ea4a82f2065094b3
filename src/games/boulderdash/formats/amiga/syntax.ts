// The tree that grammar/amiga.peggy makes of a game file.
import { InputError, type SourceRange } from '../../../../diagnostics/diagnostics.js';
import type { Reading, Word } from '../../../../text/reading.js';
import { SyntaxError as ParserError, parse } from './amiga.parser.js';

/** `Keyword(argument, …)`. As a word it is its keyword. */
export interface Form extends Word {
  readonly kind: 'form';
  readonly args: readonly Argument[];
  /** The offset after its closing bracket. */
  readonly end: number;
}

interface Strings extends Word {
  readonly kind: 'strings';
  /** Each without its quotes. */
  readonly lines: readonly Word[];
}

export type Argument = Form | Strings | (Word & { readonly kind: 'number' });

interface FileSyntax {
  readonly game: Form;
  /** In order, each without its `#`. */
  readonly comments: readonly Word[];
}

export function parseGame({ source, countWord }: Reading): FileSyntax {
  try {
    return parse(source.text, { grammarSource: source, countWord }) as FileSyntax;
  } catch (error) {
    if (!(error instanceof ParserError)) throw error;
    const { message, location } = error as unknown as { message: string; location: SourceRange };
    throw new InputError([{ severity: 'error', message, range: location }]);
  }
}
