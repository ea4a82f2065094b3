import { InputError } from '../../../../diagnostics/diagnostics.js';
import { openSource, Reading } from '../../../../text/reading.js';
import type { Reading as SetReading } from '../../../format.js';
import type { Header, Level, Ruleset } from '../../level.js';
import { isRemark } from '../../remark.js';
import { parse } from './c4.parser.js';
import { TileLegend } from './legend.js';
import { MOST_WORD, readLevel } from './read-level.js';
import { checkStatement } from './statements.js';
import type { FileSyntax, Statement, Word } from './syntax.js';

interface Preamble {
  ruleset: Ruleset;
  maxLevel?: { readonly count: number; readonly place: Word };
  readonly legend: TileLegend;
}

export function readText(bytes: Uint8Array, fileName: string): SetReading<Level, Header> {
  const text = `${openSource(fileName, bytes).text}\n`;
  const reading = new Reading({ name: fileName, text });
  const { header, sections, comments } = parse(text, { countWord: reading.countWord }) as FileSyntax;
  for (const { mark, statements } of sections) if (statements.length > 0) reading.spend('fileCaves', 1, mark);
  const { ruleset, maxLevel, legend } = readPreamble(reading, header);

  const waiting = comments.toReversed();
  const commentsBefore = (end?: Word): string[] => {
    const texts: string[] = [];
    while (waiting.length > 0 && waiting[waiting.length - 1].at < (end?.at ?? Infinity)) {
      texts.push(waiting.pop()?.text ?? '');
    }
    return texts;
  };
  const ofSet = commentsBefore(sections[0]?.mark);

  const levels: Level[] = [];
  let nextNumber = 1;
  for (const [index, section] of sections.entries()) {
    if (section.statements.length === 0) {
      const isFollowed = sections[index + 1]?.statements.length > 0;
      if (isFollowed) reading.warn(section.mark, 'this section is empty: c4 would ignore all the levels after it');
    } else {
      const level = readLevel(reading, section, { ruleset, legend, nextNumber });
      levels.push(withComments(level, commentsBefore(sections[index + 1]?.mark)));
      nextNumber = (level.number ?? nextNumber) + 1;
    }
  }
  if (maxLevel && levels.length > maxLevel.count) {
    reading.warn(maxLevel.place, `"maxlevel" keeps only ${maxLevel.count} of the ${levels.length} levels`);
  }
  const warnings = reading.finish();
  if (levels.length === 0 && maxLevel?.count !== 0) {
    const hint = 'a level starts with a line of %%%, and has at least a title';
    throw new InputError([{ severity: 'error', message: `${fileName} has no levels`, hint }]);
  }
  const loose = [...ofSet, ...commentsBefore()];
  const caves = levels.slice(0, maxLevel?.count);
  const set = { header: { ruleset, ...(loose.length > 0 && { comments: loose }) }, caves };
  return { set, warnings, ...(caves.length < levels.length && { unkept: 'the levels past its "maxlevel"' }) };
}

/** A generated level's remark is one of them. */
function withComments(level: Level, texts: readonly string[]): Level {
  const remark = texts.find((text) => isRemark(text.trim()));
  const comments = texts.filter((text) => text !== remark);
  return { ...level, ...(remark && { remark: remark.trim() }), ...(comments.length > 0 && { comments }) };
}

function readPreamble(reading: Reading, statements: readonly Statement[]): Preamble {
  const preamble: Preamble = { ruleset: 'lynx', legend: new TileLegend() };
  let lacksMark = false;
  for (const statement of statements) {
    if (!checkStatement(reading, statement)) continue;
    if (statement.kind === 'ruleset') preamble.ruleset = statement.ruleset;
    else if (statement.kind === 'tiles') preamble.legend.define(reading, statement);
    else if (statement.kind === 'maxlevel') {
      preamble.maxLevel = { count: reading.number(statement.amount, MOST_WORD, '"maxlevel"'), place: statement.amount };
    } else if (!lacksMark) {
      reading.error(statement.keyword, `"${statement.keyword.text}" is for a level`, 'put a line of %%% above it');
      lacksMark = true;
    }
  }
  return preamble;
}
