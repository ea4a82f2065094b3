// An element is the snow, one tile in one look, or (in a scene alone) a whole stack.
import type { Point } from '../../grid/geometry.js';
import type { Picture, Scene, TileSet } from '../../pixels/picture.js';
import { layer } from '../../pixels/pixel-art.js';
import { EMPTY, SIDE } from '../../pixels/sprite-kit.js';
import type { Kind } from './engine/board.js';
import { startPlay } from './engine/engine.js';
import type { Piece, State } from './engine/state.js';
import type { Level } from './level.js';
import { routeOf } from './replay.js';
import { type Look, pictureOf, SNOW_PICTURE } from './sprites.js';
import type { Tile } from './tile.js';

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
  const { width, height, tiles } = level;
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
  const tileNamed = (name: string): number => {
    const kind = [...state.board.kinds, ...state.board.walls.flat()].find((it) => it?.tile.name === name);
    return kind ? elementOf(state, kind) : SNOW;
  };
  return { grid: { width, height, cells }, tiles: tileSetOf(level, stacks), tileNamed, ...journeyOf(level) };
}

function firstStack(tiles: readonly Tile[]): number {
  return 1 + tiles.length * LOOKS.length;
}

/** The route, and the same cut where each move that counts ends. */
function journeyOf(level: Level): Pick<Scene, 'route' | 'slides'> {
  if (level.solution === undefined) return { route: [] };
  const moves: { pressed: Point; end: number }[] = [];
  const route = routeOf(level, level.solution, (move, cells) => {
    moves.push({ pressed: STEPS[move], end: Math.max(1, cells) });
  });
  if (route.length === 0 || level.solution === '') return { route };
  const slides = moves.map(({ pressed, end }, index) => ({
    pressed,
    cells: route.slice((moves[index - 1]?.end ?? 1) - 1, end),
  }));
  return { route, slides };
}
