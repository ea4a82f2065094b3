// Draws Kouriku Snow's standard tiles, each with its character and its name.
import { STANDARD_TILES } from '../../dist/games/kouriku/formats/standard.js';
import { pictureOf, SNOW_PICTURE } from '../../dist/games/kouriku/sprites.js';
import type { Picture } from '../../dist/pixels/picture.js';
import { colorAt, layer, plot } from '../../dist/pixels/pixel-art.js';
import { OUTLINE, SIDE, WHITE } from '../../dist/pixels/sprite-kit.js';
import { copyOnto } from '../../dist/render/canvas.js';
import { drawText } from '../../dist/render/text.js';

const COLUMNS = 5;
const ZOOM = 4;
const MARGIN = 12;
const PANEL = { width: 184, height: 104 };

export function tileSheet(): Picture {
  const rows = Math.ceil(STANDARD_TILES.length / COLUMNS);
  const sheet = plot({ width: COLUMNS * PANEL.width + MARGIN, height: rows * PANEL.height + MARGIN }, () => WHITE);
  const side = SIDE * ZOOM;
  STANDARD_TILES.forEach((tile, index) => {
    const left = MARGIN + (index % COLUMNS) * PANEL.width;
    const top = MARGIN + Math.floor(index / COLUMNS) * PANEL.height;
    const other = { isInactive: tile.inactiveSprite !== undefined, isOpen: tile.openSprite !== undefined };
    (other.isInactive || other.isOpen ? [{}, other] : [{}]).forEach((look, place) => {
      const cell = layer(SNOW_PICTURE, pictureOf(tile, look));
      const large = plot({ width: side, height: side }, (x, y) =>
        colorAt(cell, Math.floor(x / ZOOM), Math.floor(y / ZOOM)),
      );
      copyOnto(sheet, large, { x: left + place * (side + ZOOM), y: top });
    });
    const label = `${tile.character}  ${tile.name}`;
    drawText(sheet, label, { x: left, y: top + side + ZOOM }, PANEL.width, { scale: 2, color: OUTLINE });
  });
  return sheet;
}
