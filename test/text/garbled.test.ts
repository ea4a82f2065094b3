import { expect, test } from 'vitest';
import { encodeLike } from '../../src/text/encode.js';
import { garbledText } from '../../src/text/garbled.js';

const fileOf = (name: string) => Buffer.from(`[cave]\nName=${name}\n`, 'latin1');

test.each([
  'Café',
  'äöüß',
  'ação',
  'þýðing',
  '«\xa0été\xa0»',
  '\x93Olé\x85\x94',
  'ÄÄÄÄÄ',
  'Caf\xc3\xa9',
  '\xef\xbf\xbd',
])('%s is taken as it is', (name) => expect(garbledText('a', fileOf(name))).toBeUndefined());

test.each([
  ['Windows-1251', fileOf('\xcc\xe8\xf0'), 'does not seem to be in Windows-1252'],
  ['Shift JIS', fileOf('\x93\xb4\x8c\x41\x81\x40'), 'does not seem to be in Windows-1252'],
  ['both', fileOf('Caf\xc3\xa9 Zo\xeb'), 'mixes UTF-8'],
  ['UTF-8 with a mark, but for a byte', Buffer.concat([Buffer.from('\uFEFF'), fileOf('Zo\xeb')]), 'mixes UTF-8'],
])('a name in %s is pointed at, and not written in another encoding', (_, bytes, cause) => {
  expect(garbledText('a', bytes)).toMatchObject({
    message: expect.stringContaining(cause),
    range: { start: { line: 2 } },
  });
  expect(() => encodeLike(bytes, '洞\n')).toThrow('garbled');
});
