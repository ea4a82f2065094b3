import type { Box, Point } from '../grid/geometry.js';
import { ELLIPSIS, GLYPHS, PLACEHOLDER } from '../pixels/font.js';
import type { Picture } from '../pixels/picture.js';
import type { Art, Color } from '../pixels/pixel-art.js';
import { fillBox } from './canvas.js';

export interface TextStyle {
  readonly color: Color;
  /** The side of one dot of the font, in pixels. */
  readonly scale: number;
}

/** Latin letters and punctuation that Unicode does not take apart into a base and an accent. */
const STAND_INS: Readonly<Record<string, string>> = {
  ...{ ß: 'ss', Æ: 'AE', æ: 'ae', Œ: 'OE', œ: 'oe', Þ: 'Th', þ: 'th', Ø: 'O', ø: 'o', Ł: 'L', ł: 'l' },
  ...{ Đ: 'D', đ: 'd', Ð: 'D', ð: 'd', Ħ: 'H', ħ: 'h', Ŧ: 'T', ŧ: 't', ı: 'i' },
  ...{ '‘': "'", '’': "'", '“': '"', '”': '"', '–': '-', '—': '-', '×': 'x', '·': '-' },
};

/** Writes one line from its top left corner. What does not fit in `maxWidth` pixels gives way to an ellipsis. */
export function drawText(canvas: Picture, text: string, corner: Point, maxWidth: number, style: TextStyle): void {
  for (const dot of dotsOf(text, corner, maxWidth, style)) fillBox(canvas, dot, style.color);
}

/** The squares that `drawText` fills. */
export function* dotsOf(text: string, corner: Point, maxWidth: number, { scale }: TextStyle): Generator<Box> {
  let left = corner.x;
  for (const glyph of fit(spell(text), maxWidth / scale)) {
    for (const [y, row] of glyph.entries()) {
      for (let x = 0; x < row.length; x++) {
        if (row[x] !== '.') yield { x: left + x * scale, y: corner.y + y * scale, width: scale, height: scale };
      }
    }
    left += advance(glyph) * scale;
  }
}

/** In pixels. */
export function textWidth(text: string, { scale }: TextStyle): number {
  return spell(text).reduce((width, glyph) => width + advance(glyph), 0) * scale;
}

function spell(text: string): Art[] {
  const bare = text.normalize('NFD').replace(/\p{M}/gu, '').normalize('NFC').replace(/\s/g, ' ');
  return [...bare].flatMap((character) => [...(STAND_INS[character] ?? character)].map(glyphOf));
}

function fit(glyphs: readonly Art[], room: number): readonly Art[] {
  if (glyphs.reduce((width, glyph) => width + advance(glyph), 0) <= room) return glyphs;
  const ellipsis = glyphOf(ELLIPSIS);
  let width = advance(ellipsis);
  const cut = glyphs.findIndex((glyph) => {
    width += advance(glyph);
    return width > room;
  });
  return [...glyphs.slice(0, cut), ellipsis];
}

function glyphOf(character: string): Art {
  return GLYPHS.get(character) ?? glyphOf(PLACEHOLDER);
}

function advance(glyph: Art): number {
  return glyph[0].length + 1;
}
