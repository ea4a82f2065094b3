import { LIMITS } from '../diagnostics/limits.js';
import { type Box, clamp, type Size } from '../grid/geometry.js';
import { GLYPH_HEIGHT } from '../pixels/font.js';
import type { Picture, Scene } from '../pixels/picture.js';
import { copyOnto, fillBox, makeCanvas, shrink } from './canvas.js';
import { framed, renderGrid } from './scene.js';
import { CARD, GAP, LABEL, MARGIN, PAPER, TITLE } from './style.js';
import { drawText, textWidth } from './text.js';

interface Entry {
  readonly scene: Scene;
  readonly label: string;
}

/** An entry's place on the sheet: its picture, with its label below. */
interface Card extends Box, Entry {
  /** The side of a cell, in pixels. */
  readonly cellSize: number;
}

const MAX_COLUMNS = 4;
/** Up to this factor, widening every column for a wider level wastes less than letting it span two. */
const COLUMN_STRETCH = 1.4;
/** In pixels, as are the rest. */
const MAX_SHEET_WIDTH = 2000;
const MIN_COLUMN_WIDTH = 320;
/** A taller level is drawn smaller, so that it leaves no great hole beside it. */
const MAX_PICTURE_HEIGHT = 1024;
const PADDING = 6;
const LABEL_HEIGHT = GLYPH_HEIGHT * LABEL.scale + PADDING;

/** Levels side by side, in reading order, each above its label. */
export function contactSheet(entries: readonly Entry[], { title }: { readonly title?: string } = {}): Picture {
  const top = MARGIN + (title ? GLYPH_HEIGHT * TITLE.scale + GAP : 0);
  const { cards, width, height } = fitted(
    entries.map(({ scene, label }) => ({ scene: framed(scene), label })),
    top,
  );
  const sheet = makeCanvas({ width, height });
  fillBox(sheet, { x: 0, y: 0, width, height }, PAPER);
  if (title) drawText(sheet, title, { x: MARGIN, y: MARGIN }, width - 2 * MARGIN, TITLE);
  for (const card of cards) drawCard(sheet, card);
  return sheet;
}

/** Many large levels are drawn smaller, until the sheet is within the limit or a cell is a pixel. */
function fitted(entries: readonly Entry[], top: number, tallest = MAX_PICTURE_HEIGHT): Size & { cards: Card[] } {
  const cards = layOut(entries, top, tallest);
  const width = cards.reduce((right, card) => Math.max(right, card.x + card.width), MIN_COLUMN_WIDTH) + MARGIN;
  const height = cards.reduce((bottom, card) => Math.max(bottom, card.y + card.height), top) + MARGIN;
  const isTooLarge = width * height > LIMITS.imagePixels.most;
  return isTooLarge && tallest > 1 ? fitted(entries, top, tallest / 2) : { cards, width, height };
}

/** The level of middling width sets the width of a column. Wider levels span several. */
function layOut(entries: readonly Entry[], top: number, maxHeight: number): Card[] {
  const room = MAX_SHEET_WIDTH - 2 * MARGIN + GAP;
  const trim = 2 * PADDING + GAP;
  const widths = entries
    .map(({ scene }) => scene.grid.width * cellSizeFor(scene, room - trim, maxHeight))
    .sort((a, b) => a - b);
  const usual = Math.max(widths[widths.length >> 1] ?? 0, MIN_COLUMN_WIDTH);
  const pitch = Math.max(usual, widths.findLast((width) => width <= usual * COLUMN_STRETCH) ?? 0) + trim;
  const columns = clamp(Math.floor(room / pitch), 1, MAX_COLUMNS);

  const cards: Card[] = [];
  let row: Omit<Card, 'height'>[] = [];
  let [column, y] = [0, top];
  const endRow = (): void => {
    const tallest = Math.max(...row.map(({ scene, cellSize }) => scene.grid.height * cellSize));
    const height = tallest + 2 * PADDING + LABEL_HEIGHT;
    cards.push(...row.map((card) => ({ ...card, height })));
    [row, column, y] = [[], 0, y + height + GAP];
  };
  for (const entry of entries) {
    const cellSize = cellSizeFor(entry.scene, columns * pitch - trim, maxHeight);
    const span = Math.ceil((entry.scene.grid.width * cellSize + trim) / pitch);
    if (column > 0 && column + span > columns) endRow();
    row.push({ ...entry, cellSize, x: MARGIN + column * pitch, y, width: span * pitch - GAP });
    column += span;
  }
  endRow();
  return cards;
}

/** Half size, unless the level is small enough for full size or too large for half. */
function cellSizeFor({ grid, tiles }: Scene, maxWidth: number, maxHeight: number): number {
  if (Math.max(grid.width, grid.height) * tiles.size <= MIN_COLUMN_WIDTH) return tiles.size;
  const fitting = Math.min(tiles.size / 2, maxWidth / grid.width, maxHeight / grid.height);
  return Math.max(1, Math.floor(fitting));
}

function drawCard(sheet: Picture, card: Card): void {
  const { scene, cellSize, x, y, width, height } = card;
  // Shrinking the sprites gives the same pixels as shrinking the whole picture, for far less work.
  const sprite = (element: number): Picture => shrink(scene.tiles.sprite(element), cellSize);
  const picture = renderGrid(scene.grid, { size: cellSize, sprite });
  fillBox(sheet, card, CARD);
  copyOnto(sheet, picture, {
    x: x + ((width - picture.width) >> 1),
    y: y + ((height - LABEL_HEIGHT - picture.height) >> 1),
  });
  const room = width - 2 * PADDING;
  const style = textWidth(card.label, LABEL) > room ? { ...LABEL, scale: 1 } : LABEL;
  drawText(sheet, card.label, { x: x + PADDING, y: y + height - LABEL_HEIGHT + LABEL.scale }, room, style);
}
