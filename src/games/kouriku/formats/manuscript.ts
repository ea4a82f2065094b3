// What an author's file has beyond its levels, and how that lasts when the file is written again.
import { STACK_SIGN } from '../../../graph/vocabulary.js';
import { edited } from '../../editing.js';
import type { Lose } from '../../format.js';
import { store } from '../editing/places.js';
import type { Header, Level } from '../level.js';
import { codedMap } from '../map-codes.js';
import { type Contents, readFile } from './read.js';
import { STANDARD_TILES } from './standard.js';
import type { Statement } from './syntax.js';
import { assembleWorld, type PackedLevel, packLevel } from './write.js';

/** All that a file would lose if it were made anew from its levels. */
export function extrasOf({ tree, tiles, levels }: Contents): string[] {
  const statements = tree.entries.flatMap((it): Statement[] => (it.kind === 'block' ? [it, ...it.entries] : [it]));
  const used = new Set(levels.flatMap((level) => level.tiles.map(({ name }) => name)));
  const definitions = statements.flatMap((it) => (it.kind === 'block' && it.words[0] ? [it] : []));
  const names = [...tiles.map(({ name }) => name), ...definitions.map(({ words }) => words[0].text.toUpperCase())];
  const unused = [...new Set(names)].filter((name) => !used.has(name));
  return [
    ...(tree.comments.length > 0 ? ['the places of comments'] : []),
    ...(hasOwnLegend(statements, levels) ? ['the characters of the legends'] : []),
    ...(definitions.some(({ words }) => words.length > 1) ? ['which tile is like which'] : []),
    ...(unused.length > 0 ? [`unused tiles (${unused.join(', ')})`] : []),
  ];
}

function hasOwnLegend(statements: readonly Statement[], levels: readonly Level[]): boolean {
  const meaningOf = (character: string, names: string[]): string => character + names.join(STACK_SIGN).toUpperCase();
  const own = new Set<string>();
  for (const line of statements.flatMap((it) => (it.kind === 'legend' ? it.lines : []))) {
    if (line.kind === 'meaning')
      own.add(
        meaningOf(
          line.character.text,
          line.stack.map(({ text }) => text),
        ),
      );
  }
  for (const level of levels) {
    if (own.size === 0) break;
    for (const [character, stack] of codedMap(level).legend)
      own.delete(
        meaningOf(
          character,
          stack.map(({ name }) => name),
        ),
      );
  }
  return own.size > 0;
}

/** The author's own text, if its levels have gained nothing but solutions. Otherwise a new file, and the loss is named. */
export function* assembleOverManuscript(
  header: Header,
  entries: Iterable<PackedLevel>,
  lose: Lose,
): Iterable<Uint8Array> {
  const { manuscript } = header;
  if (manuscript !== undefined) {
    const contents = readFile({ name: header.name, text: manuscript }, STANDARD_TILES);
    const solutions = newSolutions(contents.levels, entries);
    if (solutions && (contents.world ?? header.name) === header.name) {
      yield new TextEncoder().encode(edited(manuscript, store(manuscript, solutions)));
      return;
    }
    lose(`not kept of ${header.name}, as its levels have changed: ${extrasOf(contents).join(', ')}`);
  }
  yield* assembleWorld(header, entries, commentsOf);
}

function commentsOf({ name, manuscript }: Header): readonly string[] {
  return manuscript === undefined ? [] : readFile({ name, text: manuscript }, STANDARD_TILES).tree.comments;
}

/** By the level's index. Undefined if the entries differ from the levels in any other way. */
function newSolutions(levels: readonly Level[], entries: Iterable<PackedLevel>): Map<number, string> | undefined {
  const textOf = ({ name, facts, definitions, legend, body }: PackedLevel): string =>
    JSON.stringify([name, facts, definitions, legend, body]);
  const solutions = new Map<number, string>();
  let count = 0;
  for (const entry of entries) {
    const level = levels.at(count++);
    const solution = entry.solution ?? level?.solution;
    if (!level || textOf(packLevel({ ...level, solution })) !== textOf(entry)) return undefined;
    if (solution !== undefined && solution !== level.solution) solutions.set(count - 1, solution);
  }
  return count === levels.length ? solutions : undefined;
}
