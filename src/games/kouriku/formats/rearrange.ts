// Reorders, renames, drops and adds the levels of a file, and leaves every other line as it was typed.

import { withLineFeeds } from '../../../text/decode.js';
import { Reading } from '../../../text/reading.js';
import { type LineSpan, Lines, type Placing } from '../../splicing.js';
import type { Level } from '../level.js';
import { isLevel } from './scope.js';
import { type Block, parseTree, type Statement, type Token } from './syntax.js';
import { TEXT } from './values.js';
import { levelLines, packLevel } from './write.js';

/** Undefined unless each level is a block on lines of its own. */
export function rearranged(_: Uint8Array, text: string, order: readonly Placing<Level>[]): string | undefined {
  const { entries } = parseTree(new Reading({ name: '', text: withLineFeeds(text) }));
  const lines = new Lines(text, /\r\n?|\n/g);
  const starts = entries.map((entry) => firstTokenOf(entry).range.start);
  if (starts.some(({ line, column }) => lines.at(line).search(/\S/) !== column - 1)) return undefined;
  const levels = entries.flatMap((block, index): { block: Block; span: LineSpan } | [] => {
    if (block.kind !== 'block' || !isLevel(block)) return [];
    let end = starts[index + 1]?.line ?? lines.count + 1;
    while (/^\s*(\/\/.*)?$/.test(lines.at(end - 1))) end--;
    return { block, span: { first: lines.commentsAbove(starts[index].line, '//'), end } };
  });
  if (levels.length === 0) return undefined;
  const blocks = order.map((it) => {
    if ('cave' in it) return lines.joined(levelLines(packLevel(it.cave), new Map()));
    const { block, span } = levels[it.number - 1];
    if (it.name !== undefined) rename(block, lines, TEXT.write(it.name));
    return lines.textOf(span);
  });
  return lines.spliced(
    levels.map(({ span }) => span),
    blocks,
  );
}

function firstTokenOf(entry: Statement): Token {
  if (entry.kind === 'junk') return entry;
  return entry.kind === 'property' ? entry.key : entry.keyword;
}

function rename({ entries }: Block, lines: Lines, name: string): void {
  const own = entries.filter((entry) => entry.kind === 'property').find(({ key }) => /^name$/i.test(key.text));
  const { line, column } = firstTokenOf(own ?? entries[0]).range.start;
  const text = lines.at(line);
  const before = `${text.slice(0, column - 1)}Name: ${name}`;
  if (!own) lines.replace(line, before, ' '.repeat(column - 1) + text.slice(column - 1));
  else lines.replace(line, before + text.slice((own.values.at(-1)?.range.end.column ?? Infinity) - 1));
}
