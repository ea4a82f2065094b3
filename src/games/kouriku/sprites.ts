// The pictures of tiles. They come from the tiles' own data; only the snow and the stand-ins are drawn here.
import { GLYPHS } from '../../pixels/font.js';
import type { Picture } from '../../pixels/picture.js';
import {
  type Color,
  colorAt,
  layer,
  mirrored,
  mix,
  outlined,
  type Palette,
  paint,
  plot,
  turn,
} from '../../pixels/pixel-art.js';
import { EMPTY, HUES, OUTLINE, SIDE, TILE, WHITE } from '../../pixels/sprite-kit.js';
import { characterOf } from './map-codes.js';
import { DIRECTIONS, type Sprite, type Tile } from './tile.js';

export interface Look {
  /** Its colour is inactive. */
  readonly isInactive?: boolean;
  /** The second stage of collecting has begun, so exits are open. */
  readonly isOpen?: boolean;
}

const SNOW_WHITE: Color = 0xeef5fc;
const SNOW_SEAM: Color = 0xdde9f6;

const BADGE = { width: SIDE - 4, height: SIDE - 4 };
const BADGE_CORNER = 3;
const POINTER = mirrored(['...#', '..##', '.###', '####', '...#', '...#', '...#', '...#']);
const { red, orange, gold, green, teal, blue, violet, pink, wood, iron } = HUES;
const NAMED_HUES = new Map(
  Object.entries({ red, orange, yellow: gold, green, teal, blue, purple: violet, pink, brown: wood, grey: iron }),
);

/** The ground of every cell. Its faint seams help the eye along a row. */
export const SNOW_PICTURE: Picture = plot(TILE, (x, y) => {
  if (x === SIDE - 1 || y === SIDE - 1) return SNOW_SEAM;
  return (x * 7 + y * y * 3) % 53 === 20 ? mix(SNOW_WHITE, SNOW_SEAM, 0.6) : SNOW_WHITE;
});

/** As large as a cell, and clear where the snow or a lower tile shows. Each call paints it anew. */
export function pictureOf(tile: Tile, { isInactive = false, isOpen = false }: Look = {}): Picture {
  if (isInactive && tile.inactiveSprite) return enlarged(tile.inactiveSprite);
  const sprite = (isOpen ? tile.openSprite : undefined) ?? tile.sprite;
  const picture = sprite ? enlarged(sprite) : standIn(tile);
  return isInactive ? ghostOf(picture) : picture;
}

/** By the largest whole factor that fits. */
function enlarged({ art, palette }: Sprite): Picture {
  const small = paint(art, palette);
  const factor = Math.floor(SIDE / Math.max(small.width, small.height));
  const size = { width: small.width * factor, height: small.height * factor };
  return layer(
    EMPTY,
    plot(size, (x, y) => colorAt(small, Math.floor(x / factor), Math.floor(y / factor))),
  );
}

function ghostOf(picture: Picture): Picture {
  return plot(picture, (x, y) => {
    const color = colorAt(picture, x, y);
    return color === undefined || (x + y) % 2 === 1 ? undefined : mix(color, SNOW_WHITE, 0.45);
  });
}

/** A badge with the tile's letter or the way that it points: square for a wall, round if in the way, else flat. */
function standIn(tile: Tile): Picture {
  const palette = hueOf(tile);
  const isFlat = tile.sort === 'wall' ? tile.stopType !== 'wall' : !tile.inTheWay;
  const corner = tile.sort === 'wall' ? 0 : BADGE_CORNER;
  const last = BADGE.width - 1;
  const badge = plot(BADGE, (x, y) => {
    if (Math.min(x, last - x) + Math.min(y, last - y) < corner) return undefined;
    return palette[isFlat ? 5 : 2];
  });
  const mark = markOf(tile, isFlat ? palette[1] : WHITE);
  return layer(EMPTY, outlined(badge, isFlat ? palette[3] : OUTLINE), mark);
}

function markOf(tile: Tile, ink: Color): Picture {
  const palette = { '#': ink };
  if (tile.sort === 'play' && tile.pointAt) return turn(paint(POINTER, palette), DIRECTIONS.indexOf(tile.pointAt));
  const glyph = GLYPHS.get(characterOf(tile)) ?? GLYPHS.get(tile.name.charAt(0)) ?? POINTER;
  return paint(
    glyph.filter((_, y) => glyph.slice(y).join('').includes('#')),
    palette,
  );
}

/** The tile's colour, if we know it. Otherwise one is picked by the name of that colour, or of the tile. */
function hueOf({ name, colour, switches }: Tile): Palette {
  const word = colour ?? switches[0] ?? name;
  const hues = [...NAMED_HUES.values()];
  return NAMED_HUES.get(word) ?? hues[[...word].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % hues.length];
}
