import { printable } from '../../../../diagnostics/diagnostics.js';
import type { Lose } from '../../../format.js';
import type { Header } from '../../level.js';
import { FieldId, RUN } from '../dat-layout.js';
import { type LevelEntry, levelsOf, type NumberedLevel } from '../entry.js';
import { encodePassword, encodeString } from '../strings.js';
import { defaultChips, type List, LONGEST_LIST } from './lists.js';
import { LONGEST_STRING, STAND_IN_PASSWORD, writeString } from './strings.js';
import { mapParagraphs } from './write-map.js';

const PASSWORD = /^[A-Z]{4}$/;
const KEYWORD_WIDTH = 8;
const MOST_REPEATS = 32;

interface FieldLine {
  readonly id: number;
  readonly data: Iterable<number> & { readonly length: number };
  readonly comment?: string;
}

export function* assembleText(header: Header, entries: Iterable<LevelEntry>, lose: Lose): Generator<Uint8Array> {
  const encoder = new TextEncoder();
  yield encoder.encode(`${[...commentLines(header.comments), `ruleset ${header.ruleset}`].join('\n')}\n`);
  let previous: number | undefined;
  for (const level of levelsOf(header, entries, lose)) {
    const paragraphs = levelParagraphs(level, (previous ?? 0) + 1, (what) => lose(`level ${level.number}: ${what}`));
    const text = paragraphs.flatMap((lines) => (lines.length > 0 ? `\n${lines.join('\n')}\n` : [])).join('');
    yield encoder.encode(`\n%%%\n${text}`);
    previous = level.number;
  }
  yield encoder.encode(`${previous === undefined ? 'maxlevel 0\n' : ''}\n%%%\n`);
}

function levelParagraphs(level: NumberedLevel, defaultNumber: number, lose: Lose): string[][] {
  const line = (keyword: string, argument: string | number): string => `${keyword.padEnd(KEYWORD_WIDTH)} ${argument}`;
  const lines = (keyword: 'title' | 'hint'): string[] =>
    writeString(fitted(level[keyword], keyword, lose)).map((part) => line(keyword, part));
  const kept = <Item>(items: readonly Item[], list: List): readonly Item[] => {
    const most = LONGEST_LIST[list];
    if (items.length > most)
      lose(`only the first ${most} of the ${items.length} items in the list of ${list} are kept`);
    return items.slice(0, most);
  };
  if (level.top.includes(RUN) || level.bottom.includes(RUN))
    lose('c4 cannot read the tile 0xFF, though Cavewright can');

  const head = [
    ...commentLines(level.remark ? [` ${printable(level.remark)}`] : []),
    ...commentLines(level.comments),
    ...lines('title'),
    line('password', PASSWORD.test(level.password) ? level.password : STAND_IN_PASSWORD),
  ];
  if (level.number !== defaultNumber) head.push(line('level', level.number));
  // c4's manual and c4 itself disagree on the default, so the count is left out only where both give it.
  if (level.chips > 0 || defaultChips(level) > 0) head.push(line('chips', level.chips));
  if (level.seconds > 0) head.push(line('time', level.seconds));
  if (level.hint) head.push(...lines('hint'));
  const traps = kept(level.traps, 'traps');
  const cloners = kept(level.cloners, 'cloners');
  const creatures = kept(level.creatures, 'creatures');
  return [head, fieldLines(fieldsOf(level, lose), lose), ...mapParagraphs({ ...level, traps, cloners, creatures })];
}

/** One from a .dac file must not turn into a level's mark. */
function commentLines(comments: readonly string[] = []): string[] {
  return comments.map((text) => (text === '%%' ? `% ${text}` : `%${text}`));
}

function fitted(text: string, what: string, lose: Lose): string {
  const whole = text.normalize();
  if (whole.length > LONGEST_STRING) lose(`the ${what} is cut to ${LONGEST_STRING} characters`);
  const kept = whole.slice(0, LONGEST_STRING);
  const sound = kept.replace(/\0|\p{Surrogate}/gu, '?');
  if (sound !== kept) lose(`the ${what} has ? in place of a character that no text can hold`);
  return sound;
}

function fieldsOf({ author, password, fields }: NumberedLevel, lose: Lose): FieldLine[] {
  const own: FieldLine[] = [];
  if (!PASSWORD.test(password)) {
    const data = encodePassword(fitted(password, 'password', lose));
    own.push({ id: FieldId.Password, data, comment: `the true password: "${password}"` });
  }
  if (author) {
    const name = fitted(author, "author's name", lose);
    const bytes = encodeString(name, (character) => lose(`the author's name has ? in place of ${character}`));
    own.push({ id: FieldId.Author, data: [...bytes, 0], comment: `author: ${name}` });
  }
  return [...own, ...fields];
}

/** c4 refuses an id that is written the same way twice, so each repeat gets one more leading zero. */
function fieldLines(fields: readonly FieldLine[], lose: Lose): string[] {
  const counts = new Map<number, number>();
  return fields.flatMap(({ id, data, comment }) => {
    const repeats = counts.get(id) ?? 0;
    if (data.length === 0 || repeats === MOST_REPEATS) {
      lose(data.length === 0 ? `field ${id} is not kept, as it is empty` : `field ${id} is kept only ${repeats} times`);
      return [];
    }
    counts.set(id, repeats + 1);
    const statement = `field ${'0'.repeat(repeats)}${id} ${[...data].join(' ')}`;
    return comment ? [`% ${printable(comment)}`, statement] : [statement];
  });
}
