import { describe, expect, it } from 'vitest';
import { makeCanvas } from '../../src/render/canvas.js';
import { drawText } from '../../src/render/text.js';

function written(text: string, maxWidth = 200): string {
  const canvas = makeCanvas({ width: 200, height: 9 });
  drawText(canvas, text, { x: 0, y: 0 }, maxWidth, { color: 0xffffff, scale: 1 });
  return Buffer.from(canvas.pixels).toString('base64');
}

describe('drawText', () => {
  it('has a glyph of its own for all of printable ASCII', () => {
    const characters = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
    expect(new Set([...characters, '□'].map((character) => written(character))).size).toBe(96);
  });

  it.each([
    ['Crème brûlée', 'Creme brulee'],
    ['Cafe\u0301', 'Cafe'],
    ['Straße, Łódź, Ærø', 'Strasse, Lodz, AEro'],
    ['a\tb\nc', 'a b c'],
    ['洞한💎\u0007', '□□□□'],
  ])('writes %j as %j', (text, shown) => {
    expect(written(text)).toBe(written(shown));
  });

  it('cuts only what does not fit, with an ellipsis', () => {
    expect(written('aaaa', 20)).toBe(written('aaaa'));
    expect(written('aaaaa', 20)).toBe(written('aa…'));
  });
});
