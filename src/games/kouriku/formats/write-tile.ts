import type { Tile } from '../tile.js';
import { KEYWORDS, PROPERTIES, SPRITES } from './properties.js';
import { paletteOf } from './read-sprites.js';
import { startOf } from './read-tile.js';
import { STANDARD_TILES } from './standard.js';
import { NONE, PALETTE } from './values.js';

const STANDARD = new Map(STANDARD_TILES.map((tile) => [tile.name, tile]));

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

export function block(head: string, lines: readonly string[]): string[] {
  return [`${head} {`, ...indented(lines), '}'];
}

/** The lines that define a tile, with only what differs from its start. None for a standard tile. */
export function writeTile(tile: Tile): string[] {
  const standard = STANDARD.get(tile.name);
  if (tile === standard) return [];
  const start = startOf(tile.name, tile.sort, standard);
  const usual = propertyLines(start);
  const lines = propertyLines(tile).filter((line, at) => line !== usual[at]);
  const sprites = spriteLines(tile);
  if (sprites.join('\n') !== spriteLines(start).join('\n')) lines.push(...sprites);
  return start === standard && lines.length === 0 ? [] : block(`${KEYWORDS[tile.sort]} ${tile.name}`, lines);
}

function propertyLines(tile: Tile): string[] {
  const fields: Record<string, unknown> = { ...tile };
  return PROPERTIES[tile.sort].map(({ name, field, value, absent = NONE }) => {
    const given = fields[field];
    return `${name}: ${given === undefined ? absent : value.write(given)}`;
  });
}

function spriteLines(tile: Tile): string[] {
  const palette = PALETTE.write(paletteOf(tile));
  const pictures = SPRITES.flatMap(({ name, field }) => (tile[field] ? block(name, tile[field].art) : []));
  return [...(palette ? [`Palette: ${palette}`] : []), ...(tile.sprite ? [] : [`Sprite: ${NONE}`]), ...pictures];
}
