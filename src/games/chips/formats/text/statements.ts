// What is said of a statement that is misspelt, malformed or out of place.
import { didYouMean } from '../../../../diagnostics/diagnostics.js';
import { quoted, shortened } from '../../../../diagnostics/report.js';
import type { Reading } from '../../../../text/reading.js';
import type { Statement } from './syntax.js';

const TITLE = 'some text, as in: title First Steps';
const PASSWORD = 'four capital letters, as in: password ABCD';

/** What follows each keyword. */
const ARGUMENTS = new Map([
  ['ruleset', 'lynx or ms'],
  ['maxlevel', 'a whole number'],
  ['tiles', 'nothing on its own line'],
  ['title', TITLE],
  ['name', TITLE],
  ['password', PASSWORD],
  ['passwd', PASSWORD],
  ['hint', 'some text, as in: hint Mind the ice.'],
  ['chips', 'a whole number'],
  ['time', 'a whole number of seconds'],
  ['level', 'a whole number'],
  ['map', 'nothing, or the x and y of its first cell, as in: map 4 10'],
  ['border', 'the symbol of one cell, as in: border #'],
  ['creatures', 'positions, as in: creatures 3 4 ; 10 4'],
  ['traps', 'wires, as in: traps 3 4 -> 8 4 ; 5 5 -> 9 9'],
  ['cloners', 'wires, as in: cloners 3 4 -> 8 4 ; 5 5 -> 9 9'],
  ['field', 'an id and one or more bytes in decimal, as in: field 9 65 0'],
]);

const HINTS = new Map([
  ['end', 'no "map" or "tiles" statement is open here'],
  ['and', 'no "map" statement is open here'],
  ['author', 'the author is field 9: the bytes of the name in decimal, and then 0'],
]);

/** Reports what the grammar could not make sense of. Says whether the statement can be read all the same. */
export function checkStatement(reading: Reading, statement: Statement): boolean {
  const { kind, keyword, junk } = statement;
  const wanted = ARGUMENTS.get(keyword.text);
  if (!wanted) {
    const hint = HINTS.get(keyword.text) ?? didYouMean(shortened(keyword.text), ARGUMENTS.keys());
    reading.error(keyword, `${quoted(keyword.text)} is not a statement`, hint);
  } else if (junk || kind === 'mistake') reading.error(junk ?? keyword, `"${keyword.text}" takes ${wanted}`);
  if ('closed' in statement && !statement.closed) {
    reading.error(keyword, `this "${keyword.text}" statement has no "end"`);
    return kind === 'tiles';
  }
  return kind !== 'mistake';
}
