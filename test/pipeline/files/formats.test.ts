import { expect, test } from 'vitest';
import { formatNamed, formatOfInput, formatOfOutput } from '../../../src/pipeline/files/formats.js';
import { toyGame } from '../toy-game.js';

test.each([
  ['SET.JSON', '?', 'json'],
  ['set.json', '!', 'lossy'],
  ['set.txt', '!', 'lossy'],
  ['set.txt', '?', undefined],
  ['dir.json/set', '!', 'lossy'],
  ['set.bak', '[', 'json'],
  ['set.bak', '?', undefined],
])('%s, starting with %s, is read as %s', (name, content, format) => {
  expect(formatOfInput(name, Buffer.from(content), [toyGame])?.format.name).toBe(format);
});

test('a .txt file that must hold caves is read by its extension', () => {
  expect(formatOfInput('set.txt', Buffer.from('?'), [toyGame], { holdsCaves: true })?.format.name).toBe('json');
});

test('an output without an extension gets the fallback; an unknown extension is refused', () => {
  expect(formatOfOutput('-', toyGame, toyGame.formats[1]).name).toBe('lossy');
  expect(() => formatOfOutput('set.png', toyGame)).toThrow('no toy format has the extension .png');
});

test('a misspelt format gets a suggestion', () => {
  expect(() => formatNamed('jsn', [toyGame])).toThrow('did you mean json?');
});
