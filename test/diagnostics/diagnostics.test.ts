import { expect, test } from 'vitest';
import { didYouMean, formatDiagnostic, InputError } from '../../src/diagnostics/diagnostics.js';

function rangeIn(text: string, line: number, column: number, endColumn: number, endLine = line) {
  return { source: { name: 'a.cave', text }, start: { line, column }, end: { line: endLine, column: endColumn } };
}

const linesAt = (...place: Parameters<typeof rangeIn>) =>
  formatDiagnostic({ severity: 'error', message: 'wrong', range: rangeIn(...place) }).split('\n');

test('a diagnostic shows its place, its line, a hint and its notes', () => {
  const text = 'den { }\n  den { }';
  const notes = [{ message: 'first here', range: rangeIn(text, 1, 1, 4) }];
  const range = rangeIn(text, 2, 3, 6);
  expect(
    formatDiagnostic({ severity: 'warning', message: 'twice', range, hint: 'rename it', notes }).split('\n'),
  ).toEqual([
    'a.cave:2:3: warning: twice',
    '    den { }',
    '    ^^^',
    '  hint: rename it',
    'a.cave:1:1: note: first here',
    '  den { }',
    '  ^^^',
  ]);
});

test('the carets stop at the end of the line, and there is always one', () => {
  expect(linesAt('ab cd\nef', 1, 4, 2, 2)[2]).toBe('     ^^');
  expect(linesAt('ab', 1, 3, 3)[2]).toBe('    ^');
});

test('a long line is cut to the part that matters', () => {
  const [, excerpt, carets] = linesAt(`${'.'.repeat(500)}X${'.'.repeat(500)}`, 1, 501, 502);
  expect(excerpt.length).toBeLessThan(120);
  expect(excerpt[carets.indexOf('^')]).toBe('X');
});

test('tabs keep the caret in place, and control characters do not reach the terminal', () => {
  expect(linesAt('\tx\u001b[2J', 1, 2, 3).slice(1)).toEqual(['   x\uFFFD[2J', '   ^']);
});

test("an input error's message holds all its diagnostics", () => {
  expect(new InputError('one').message).toBe('error: one');
  const error = new InputError([
    { severity: 'error', message: 'one' },
    { severity: 'warning', message: 'two' },
  ]);
  expect(error.message).toBe('error: one\nwarning: two');
});

test.each([
  ['bolder', 'did you mean BOULDER?'],
  ['boarder', 'did you mean BORDER?'],
  ['dne', 'did you mean den?'],
  ['edn', 'did you mean den?'],
  ['ned', undefined],
  ['granite', undefined],
])('the hint for %s is %s', (word, hint) => {
  expect(didYouMean(word, ['BOULDER', 'BORDER', 'DIRT', 'den'])).toBe(hint);
});
