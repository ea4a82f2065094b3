import { InputError, type Source, type SourceRange } from '../grid/diagnostics.js';
import { LIMITS, overLimit } from '../grid/limits.js';
import { CONTEXTS } from './schema.js';
import { parse } from './structure.parser.js';
import { type Argument, blocksIn, type Entry } from './syntax.js';

/**
 * Any text gives a tree, unless its braces nest past the limit.
 * @param isText Whether an attribute of `@cave` is free text.
 */
export function parseFile(source: Source, isText: (attribute: string) => boolean): readonly Entry[] {
  const read = (followsLayout: boolean): readonly Entry[] =>
    parse(source.text, {
      grammarSource: source,
      isText,
      followsLayout,
      structureBlocks: Object.keys(CONTEXTS.structure.blocks ?? {}),
      nesting: LIMITS.nesting.most,
      tooDeep(range: SourceRange): never {
        throw new InputError([overLimit('nesting', range)]);
      },
    });
  const entries = read(false);
  // By its braces alone, a block that is left open swallows the rest of the file. The layout shows where it should end.
  return blocksIn({ entries }).every((block) => block.isClosed) ? entries : read(true);
}

/** Undefined if the text is not one argument. */
export function parseArgument(source: Source): Argument | undefined {
  return parse(source.text, { grammarSource: source, valueOnly: true }) ?? undefined;
}
