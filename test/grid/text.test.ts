import { expect, test } from 'vitest';
import { decodeText } from '../../src/grid/text.js';

const TEXT = 'Name=Höhle “1” €\nsecond line\n';
const littleEndian = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16LE', littleEndian(TEXT)],
  ['UTF-16LE with a mark', littleEndian(`\uFEFF${TEXT}`)],
  ['UTF-16BE', littleEndian(TEXT).swap16()],
  ['UTF-16BE with a mark', littleEndian(`\uFEFF${TEXT}`).swap16()],
  ['Windows-1252', Buffer.from('Name=H\xf6hle \x931\x94 \x80\nsecond line\n', 'latin1')],
  ['CRLF', Buffer.from(TEXT.replaceAll('\n', '\r\n'))],
  ['CR', Buffer.from(TEXT.replaceAll('\n', '\r'))],
])('%s reads as the clean text', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test('a last byte beyond ASCII is a cut-off character only in a text that is UTF-8', () => {
  expect(decodeText(Buffer.from('öö').subarray(0, 3))).toBe('ö');
  expect(decodeText(Buffer.from('caf\xe9', 'latin1'))).toBe('café');
});
