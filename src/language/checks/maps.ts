import type { SourceRange } from '../../diagnostics/diagnostics.js';
import type { Report } from '../../diagnostics/report.js';
import { characterOf, isCharacterKey, LEAVE_ALONE, symbolReader } from '../lower/maps.js';
import type { Program } from '../program.js';
import { keyOf, type Name, rowsIn } from '../syntax.js';

/** Reports maps that are empty or ragged, characters that stand for nothing, and keys that are no character. */
export function checkMaps(program: Program, report: Report): void {
  for (const { entry } of program.survey.all('legend')) {
    const { key } = entry;
    if (!isCharacterKey(key)) continue;
    const character = characterOf(key);
    if ([...character].length !== 1) report.error(key.range, `expected one character, found ${key.text}`);
    else if (character === LEAVE_ALONE || character === '|') {
      report.error(key.range, `${key.text} has a meaning of its own in a map`, 'choose another character');
    }
  }
  for (const { entry, structure, module } of program.survey.all('block', 'structure', 'finish')) {
    if (keyOf(entry) !== 'map' || !structure) continue;
    const rows = rowsIn(entry);
    if (entry.entries.length === 0) report.error(entry.range, 'this map has no rows', 'write each like |w..w|');
    const symbolOf = symbolReader(program, structure, module);
    const known = new Set([LEAVE_ALONE]);
    const width = [...(rows.at(0)?.text ?? '')].length;
    for (const row of rows) {
      const characters = [...row.text];
      if (characters.length !== width) {
        const cells = `${characters.length} ${characters.length === 1 ? 'cell' : 'cells'}`;
        const message = `this row has ${cells}, but the first has ${width}`;
        report.error(row.range, message, `fill the shorter with ${LEAVE_ALONE}, which paints nothing`);
      }
      if (!program.main.isIncomplete) checkCharacters(row, symbolOf, known, report);
    }
  }
}

/** Of a row or a pattern. Each character is reported once, and then counts as known. */
export function checkCharacters(
  row: Name,
  symbolOf: (character: string) => unknown,
  known: Set<string>,
  report: Report,
): void {
  for (const character of row.text) {
    if (!known.has(character) && !symbolOf(character)) {
      const hint = `add legend { "${character}" WALL }, or another element`;
      report.error(rangeOf(character, row), `the character "${character}" stands for no element`, hint);
    }
    known.add(character);
  }
}

function rangeOf(character: string, { text, range }: Name): SourceRange {
  const { line } = range.start;
  const column = range.start.column + 1 + text.indexOf(character);
  return { source: range.source, start: { line, column }, end: { line, column: column + character.length } };
}
