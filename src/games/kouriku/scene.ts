// An element is the snow, one tile in one look, or (in a scene alone) a whole stack.
import type { Point } from '../../grid/geometry.js';
import { pointOf } from '../../grid/grid.js';
import type { Picture, Scene, Slide, TileSet } from '../../grid/picture.js';
import { layer } from '../../grid/pixel-art.js';
import { EMPTY, SIDE } from '../../grid/sprite-kit.js';
import type { Kind } from './engine/board.js';
import { settle, slide, startPlay } from './engine/engine.js';
import { positionOf } from './engine/position.js';
import type { Piece, State } from './engine/state.js';
import type { Level } from './level.js';
import { routeOf } from './replay.js';
import { type Look, pictureOf, SNOW_PICTURE } from './sprites.js';
import { isDirection, type Tile } from './tile.js';

export const SNOW = 0;
const LOOKS: readonly Look[] = [{}, { isOpen: true }, { isInactive: true }];
const [PLAIN, OPEN, INACTIVE] = LOOKS.keys();
const STEPS = { N: { x: 0, y: -1 }, E: { x: 1, y: 0 }, S: { x: 0, y: 1 }, W: { x: -1, y: 0 } } as const;

/** The same for a level's scene and for each game on it. */
export function elementOf(state: State, kind: Kind<Tile>): number {
  const look = state.stage === 2 ? OPEN : PLAIN;
  return 1 + kind.index * LOOKS.length + (state.isActive(kind) ? look : INACTIVE);
}

/** What lies in a cell, from the bottom up. WallTiles lie under all PlayTiles. */
export function stackAt(state: State, cell: number, wanted = (_: Piece): boolean => true): number[] {
  const elements: number[] = [];
  for (let piece = state.top[cell]; piece; piece = piece.below) {
    if (wanted(piece)) elements.push(elementOf(state, piece.kind));
  }
  for (const wall of state.board.walls[cell]) elements.push(elementOf(state, wall));
  return elements.reverse();
}

/** `stacks` are numbered on from the single tiles. */
export function tileSetOf({ tiles }: Level, stacks: readonly (readonly number[])[] = []): Required<TileSet> {
  const [sprites, cutouts]: Picture[][] = [[], [EMPTY]];
  function draw(element: number): Picture {
    const index = Math.floor((element - 1) / LOOKS.length);
    if (index < tiles.length) return pictureOf(tiles[index], LOOKS[(element - 1) % LOOKS.length]);
    return layer(EMPTY, ...stacks[element - firstStack(tiles)].map(cutout));
  }
  const cutout = (element: number): Picture => (cutouts[element] ??= draw(element));
  return { size: SIDE, cutout, sprite: (element) => (sprites[element] ??= layer(SNOW_PICTURE, cutout(element))) };
}

export function scene(level: Level): Scene {
  const { width, height, tiles, solution } = level;
  const state = startPlay(level);
  const stacks: number[][] = [];
  const numbers = new Map<string, number>();
  const cells = Uint16Array.from(level.cells, (_, cell) => {
    const stack = stackAt(state, cell);
    if (stack.length < 2) return stack[0] ?? SNOW;
    const number = numbers.get(stack.join()) ?? firstStack(tiles) + stacks.push(stack) - 1;
    numbers.set(stack.join(), number);
    return number;
  });
  const route = solution === undefined ? [] : routeOf(level, solution);
  const slides = solution && route.length > 0 ? slidesOf(level, solution, route[0]) : undefined;
  return { grid: { width, height, cells }, tiles: tileSetOf(level, stacks), route, slides };
}

function firstStack(tiles: readonly Tile[]): number {
  return 1 + tiles.length * LOOKS.length;
}

/** The route of the collector that stands at `start`, cut where each move that counts ends. */
function slidesOf(level: Level, solution: string, start: Point): Slide[] {
  const state = startPlay(level);
  const home = start.y * level.width + start.x;
  const hero = state.mobile.find(({ cell, kind }) => cell === home && kind.tile.collect === 'collector');
  const slides: Slide[] = [];
  let cells = [home];
  state.witness = {
    moved: (piece) => piece === hero && cells.push(piece.cell),
    removed: (piece, cell) => piece === hero && piece.cell !== cell && cells.push(cell),
    stopped() {},
    switched() {},
  };
  settle(state);
  for (const direction of [...solution].filter(isDirection)) {
    if (state.status !== 'playing') break;
    const before = positionOf(state);
    slide(state, direction);
    if (positionOf(state) === before) continue;
    slides.push({ pressed: STEPS[direction], cells: cells.map((cell) => pointOf(level, cell)) });
    cells = cells.slice(-1);
  }
  return slides;
}
