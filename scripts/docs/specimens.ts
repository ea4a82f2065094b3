// Draws each piece of the library by itself.

import type { Game } from '../../dist/games/game.js';
import { draw } from '../../dist/graph/draw.js';
import type { Graph } from '../../dist/graph/graph.js';
import { Rejection } from '../../dist/graph/rejection.js';
import type { Box, Size } from '../../dist/grid/geometry.js';
import { type Grid, makeGrid } from '../../dist/grid/grid.js';
import { outlineOf } from '../../dist/language/outline.js';
import { bundledLibraries } from '../../dist/node/package.js';
import { bundledSource } from '../../dist/node/reading/bundle.js';
import type { Picture, Scene, TileSet } from '../../dist/pixels/picture.js';
import { contactSheet } from '../../dist/render/contact-sheet.js';
import { generatorFrom } from './bundle.js';
import { bundledGame } from './by-game.js';

/** How much a parent shrinks to show whether a piece follows it. It may be too large to grow. */
const SHRINK = 4;
/** Fixed colours for the sheets of its game. */
const SCHEME = 'colors/retro';
/** Enough to meet both ends of a short range. */
const SEEDS = Array.from({ length: 24 }, (_, index) => String(index));
/** Enough to tell that a size is not a range. */
const FEW_SEEDS = 7;

interface Piece {
  readonly game: Game;
  readonly file: string;
  readonly name: string;
}

interface Specimen {
  readonly grid: Grid;
  readonly box: Box;
}

/** By the text of its stage, on which a piece is drawn several times. */
const graphs = new Map<string, Graph | undefined>();

function usualSize(game: Game): Size {
  return game.vocabulary.settings.ground([]).size;
}

/** What the parent paints first, and the settings of the piece's relation. */
interface Stage {
  readonly backdrop: string;
  readonly placing: string;
}

/** Each piece is shown on the first of these on which it can be drawn. */
function stagesOf({ vocabulary: { names, defaultIds } }: Game): Stage[] {
  const [open, wall] = defaultIds.map((id) => names[id]);
  const room = (width: string, height: string): Stage => ({
    backdrop: `objects { FillRect=0 0 ${width} + 1 ${height} + 1 ${wall} EMPTY\n Point=0 2 ${open} }`,
    placing: `x 1  y 1  size_x ${width}  size_y ${height}`,
  });
  return [
    { backdrop: '', placing: '' },
    // For a piece that looks for a floor to stand on.
    { backdrop: `objects { FillRect=0 0 100% 100% ${wall} ${open} }`, placing: '' },
    // For those that are made for a part of a split: rooms with one door.
    room('$width / 4 - 1', '$height / 4 + 1'),
    room('$width / 3', '$height / 2'),
    { backdrop: '', placing: 'size_x $width / 2  size_y 100%' },
  ];
}

/** The files that have pieces, and so a sheet. */
export function librariesWithPieces(): string[] {
  return bundledLibraries().filter((file) => outlineOf(bundledSource('structures', file)).structures.length > 0);
}

/** The piece alone in a cave, once for each seed. */
function specimens({ game, file, name: piece }: Piece, parent: Size, seeds: string[]): Specimen[] {
  const hasBorder = !game.vocabulary.settings.check({ name: 'InitialBorder', value: 'NONE' });
  const reasons: string[] = [];
  for (const { backdrop, placing } of stagesOf(game)) {
    const text = `@game ${game.name}
@import "std/${file}"
${hasBorder ? '@cave { InitialBorder=NONE }' : ''}
start { size_x ${parent.width}  size_y ${parent.height}  ${backdrop}  relations { ${piece} { ${placing} } } }`;
    const graph = graphs.get(text) ?? generatorFrom({ name: 'stage', text }).graph;
    graphs.set(text, graph);
    try {
      return seeds.map((seed) => {
        const drawing = graph && draw(graph, seed, 1);
        const placement = drawing?.placements.find(({ structure }) => structure === piece);
        if (!drawing || !placement) throw new Rejection('not-drawn', 'it does not fit');
        return { grid: drawing.grid, box: placement.box };
      });
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      reasons.push(error.advice);
    }
  }
  throw new Error(`${piece} of std/${file} cannot be drawn by itself: ${[...new Set(reasons)].join('; ')}`);
}

/** Such as `7~9 x 5`, with `fills` for a side that follows the parent's. */
export function sizeText(piece: Piece): string {
  const size = usualSize(piece.game);
  const [smaller] = specimens(piece, { width: size.width - SHRINK, height: size.height - SHRINK }, SEEDS.slice(0, 1));
  const [usual] = specimens(piece, size, SEEDS.slice(0, 1));
  const follows = (side: keyof Size): boolean => smaller.box[side] !== usual.box[side];
  if (follows('width') && follows('height')) return 'fills';
  const boxesOf = (seeds: string[]): Box[] => specimens(piece, size, seeds).map(({ box }) => box);
  const few = boxesOf(SEEDS.slice(0, FEW_SEEDS));
  const isFixed = few.every(({ width, height }) => width === usual.box.width && height === usual.box.height);
  const boxes = isFixed ? few : boxesOf(SEEDS);
  const sideText = (side: keyof Size): string => {
    const lengths = boxes.map((box) => box[side]);
    return follows(side) ? 'fills' : [...new Set([Math.min(...lengths), Math.max(...lengths)])].join('~');
  };
  return `${sideText('width')} x ${sideText('height')}`;
}

/** From docs/. */
export function sheetPath(file: string): string {
  return `images/library/${file.replaceAll('/', '-')}.png`;
}

/** The pictures of the game's elements. */
function tilesOf(game: Game): TileSet {
  const { vocabulary } = game;
  const sceneOf = (text: string): Scene => {
    const { draft } = generatorFrom({ name: 'stage', text: `@game ${game.name}\n${text}` });
    return game.caves.scene(draft(SEEDS[0]).cave, 1);
  };
  if (!game.caves.elementMap) {
    const colours = bundledGame('structures', SCHEME) === game ? `@import "std/${SCHEME}"` : '';
    return sceneOf(`${colours}\nstart { element ${vocabulary.names[vocabulary.settings.ground([]).fill]} }`).tiles;
  }
  // Such a game's scene has pictures only of what its cave holds, so this cave is a row of all elements.
  const points = vocabulary.names.map((name, element) => `Point=${element} 0 ${name}`);
  const { grid, tiles } = sceneOf(`start { size_x ${points.length}  size_y 1  objects {\n${points.join('\n')}\n} }`);
  return { size: tiles.size, sprite: (element) => tiles.sprite(grid.cells[element]) };
}

export function librarySheet(file: string): Picture {
  const game = bundledGame('structures', file);
  const tiles = tilesOf(game);
  const entries = outlineOf(bundledSource('structures', file)).structures.map(({ name }) => {
    const [{ grid, box }] = specimens({ game, file, name }, usualSize(game), SEEDS.slice(0, 1));
    return { scene: { grid: cut(grid, box), tiles, route: [] }, label: name };
  });
  return contactSheet(entries, { title: `std/${file}` });
}

function cut(grid: Grid, { x, y, width, height }: Box): Grid {
  const part = makeGrid({ width, height }, 0);
  for (let row = 0; row < height; row++) {
    const start = (y + row) * grid.width + x;
    part.cells.set(grid.cells.subarray(start, start + width), row * width);
  }
  return part;
}
