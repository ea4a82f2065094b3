// The pictures of a tile: its own rows, or its parent's, recoloured and turned.

import type { Report } from '../../../diagnostics/report.js';
import { type Art, type Color, luma, mix, type Palette } from '../../../pixels/pixel-art.js';
import { SIDE, WHITE } from '../../../pixels/sprite-kit.js';
import type { Sprite } from '../tile.js';
import { SPRITES, type Sprites } from './properties.js';
import { rectangleOf, type Section } from './section.js';
import type { Rows } from './syntax.js';
import { partOf } from './syntax.js';
import { choice, isNone, PALETTE, RGB } from './values.js';

const ANGLES = ['0', '90', '180', '270'];
const TURN = choice(ANGLES);
const CLEAR = '.';

export function paletteOf(sprites: Sprites): Palette {
  return Object.assign({}, ...SPRITES.map(({ field }) => sprites[field]?.palette));
}

export function readSprites(section: Section, parent: Sprites): Sprites {
  const { report } = section;
  const tint = section.read('Tint', RGB);
  const palette: Record<string, Color> = tint === undefined ? paletteOf(parent) : tinted(paletteOf(parent), tint);
  const errors = report.errorCount;
  for (const property of section.properties('Palette')) Object.assign(palette, PALETTE.read(property, report));
  const isPaletteSound = report.errorCount === errors;
  const quarters = ANGLES.indexOf(section.read('Turn', TURN) ?? '0');
  // The parent's other pictures would not match a new main one.
  const inherited = section.first('Sprite') ? {} : parent;
  const sprites: { -readonly [Field in keyof Sprites]: Sprite } = {};
  for (const { name, field } of SPRITES) {
    const [rows, [property]] = [section.rows(name), section.properties(name)];
    if (property && !isNone(property)) {
      report.error(property.key.range, `${name} takes rows of pixels`, `write ${name} { … }, or ${name}: none`);
    }
    const art = rows ? readArt(rows, isPaletteSound ? palette : undefined, report) : inherited[field]?.art;
    if (!art || property) continue;
    const inks = Object.entries(palette).filter(([ink]) => art.some((row) => row.includes(ink)));
    sprites[field] = { art: turned(art, quarters), palette: Object.fromEntries(inks) };
  }
  return sprites;
}

function readArt(block: Rows, palette: Palette | undefined, report: Report): Art | undefined {
  if (!rectangleOf(block, SIDE, 'pixel', report) || !palette) return undefined;
  const seen = new Set([CLEAR, ...Object.keys(palette)]);
  for (const row of block.rows) {
    for (const { 0: ink, index } of row.text.matchAll(/./gsu)) {
      if (seen.has(ink)) continue;
      seen.add(ink);
      const hint = /\w/.test(ink) ? `add a line such as Palette: ${ink} #e8443a` : 'a clear pixel is a dot';
      report.error(partOf(row, index, ink.length), `the palette has no colour for "${ink}"`, hint);
    }
  }
  return block.rows.map(({ text }) => text);
}

/** Clockwise. */
function turned(art: Art, quarters: number): Art {
  if (quarters === 0) return art;
  const columns = Array.from(art[0], (_, x) => art.map((row) => row[x]).reverse());
  return turned(
    columns.map((column) => column.join('')),
    quarters - 1,
  );
}

/** Shades of one colour, each as light as the one that it replaces. */
function tinted(palette: Palette, tint: Color): Palette {
  const shadeOf = (light: number): Color =>
    light < luma(tint) ? mix(0, tint, light / luma(tint)) : mix(tint, WHITE, (light - luma(tint)) / (256 - luma(tint)));
  return Object.fromEntries(Object.entries(palette).map(([ink, color]) => [ink, shadeOf(luma(color))]));
}
