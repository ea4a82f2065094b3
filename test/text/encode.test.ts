import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeText } from '../../src/text/decode.js';
import { encodeLike } from '../../src/text/encode.js';

describe('encodeLike', () => {
  it.each<[string, string, BufferEncoding]>([
    ['é\nb\n', 'é\nnew\nb\n', 'utf8'],
    ['é\r\nb', 'é\r\nnew\r\nb', 'utf8'],
    ['é\rb\r', 'é\rnew\rb\r', 'utf8'],
    ['é\r\nb\nc\r\n', 'é\r\nnew\r\nb\nc\r\n', 'utf8'],
    ['\uFEFFé\nb', '\uFEFFé\nnew\nb', 'utf8'],
    ['\uFEFFé\r\nb', '\uFEFFé\r\nnew\r\nb', 'utf16le'],
    ['é\x80\nb', 'é\x80\nnew\nb', 'latin1'],
  ])('makes %j into %j in %s', (before, after, encoding) => {
    const original = Buffer.from(before, encoding);
    const edited = decodeText(original).replace('b', 'new\nb');
    expect(Buffer.from(encodeLike(original, edited))).toEqual(Buffer.from(after, encoding));
  });

  it('turns to UTF-8 for a character that the old encoding lacks', () => {
    expect(Buffer.from(encodeLike(Buffer.from('é\n', 'latin1'), 'é洞\n')).toString()).toBe('é洞\n');
  });

  it('gives back any text, and an unchanged file byte for byte', () => {
    const file = fc.string({ unit: fc.constantFrom('a', 'é', '\r', '\n') }).map((text) => Buffer.from(text));
    const property = fc.property(file, file, (original, other) => {
      expect(decodeText(encodeLike(original, decodeText(other)))).toBe(decodeText(other));
      expect(Buffer.from(encodeLike(original, decodeText(original)))).toEqual(original);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});
