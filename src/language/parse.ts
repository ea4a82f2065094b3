import { InputError, type Source, type SourceRange } from '../diagnostics/diagnostics.js';
import { LIMITS, overLimit } from '../diagnostics/limits.js';
import { SEAL } from '../graph/facts.js';
import { checkLength } from './length.js';
import { CONTEXTS } from './schema.js';
import { parse } from './structure.parser.js';
import { type Argument, blocksIn, type Entry } from './syntax.js';

const NESTING = {
  nesting: LIMITS.nesting.most,
  tooDeep(range: SourceRange): never {
    throw new InputError([overLimit('nesting', range)]);
  },
};

/**
 * Any text gives a tree, unless its length or the nesting of its braces or values is past the limit.
 * @param isText Whether an attribute of `@cave` is free text.
 * @param sealed The built-in variables that no other file can hide from this one.
 */
export function parseFile(
  source: Source,
  isText: (attribute: string) => boolean,
  sealed: readonly string[] = [],
): readonly Entry[] {
  checkLength(source);
  const read = (followsLayout: boolean): readonly Entry[] =>
    parse(source.text, {
      grammarSource: source,
      isText,
      followsLayout,
      structureBlocks: Object.keys(CONTEXTS.structure.blocks ?? {}),
      sealed,
      seal: SEAL,
      ...NESTING,
    });
  const entries = read(false);
  // By its braces alone, a block that is left open swallows the rest of the file. The layout shows where it should end.
  return blocksIn({ entries }).every((block) => block.isClosed) ? entries : read(true);
}

/** Undefined if the text is not one argument. */
export function parseArgument(source: Source): Argument | undefined {
  return parse(source.text, { grammarSource: source, valueOnly: true, ...NESTING }) ?? undefined;
}
