import { expect, test } from 'vitest';
import { checkPlainText, decodeText } from '../../src/text/decode.js';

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

test.each(['utf8', 'latin1'] as const)(
  'one accent is enough to tell %s, in a short file or late in a long one',
  (encoding) => {
    const letters = Array.from({ length: 96 }, (_, index) => String.fromCharCode(160 + index));
    const texts = [...letters.map((letter) => `Name=a${letter}\n`), `${'W..r.dW\n'.repeat(50_000)}Name=Zoë\n`];
    expect(texts.filter((text) => decodeText(Buffer.from(text, encoding)) !== text)).toEqual([]);
  },
);

test.each([
  ['a.gds', 'GDashBD1\x27\0\0\0\x01', "one of GDash's binary imports"],
  ['a.bd', `GDashBD1${'\x01\0'.repeat(99)}`, "one of GDash's binary imports"],
  ['a.BRC', '\x03\x03\x01\x00\x02', "one of GDash's binary imports"],
  ['a.bd', '\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x02\0\0\0', 'a picture'],
  ['a.bd', '\x1f\x8b\x08\0\x01', 'a compressed archive'],
  ['a.bd', '%PDF-1.4\n', 'a PDF document'],
  ['a.bd', '\x01\x08\x0b\x08\xe2\x07\x9e2061', 'a binary file'],
])('%s with %j is %s', (name, content, what) => {
  expect(() => checkPlainText(name, Buffer.from(content, 'latin1'))).toThrow(`${name} is ${what}`);
});

test('a text that starts as a picture does is still text', () => {
  expect(() => checkPlainText('a.cave', Buffer.from('BMaze { size_x 3 }\n'))).not.toThrow();
});

test('a text with junk after its end is still text', () => {
  const file = `${'line\n'.repeat(7)}${'\0\x01\x02'.repeat(40)}`;
  expect(() => checkPlainText('a.bd', Buffer.from(file))).not.toThrow();
});
