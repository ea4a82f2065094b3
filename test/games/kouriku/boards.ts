// Boards of made-up tiles, which show that the engine goes by properties alone.
import { NOWHERE } from '../../../src/games/kouriku/engine/board.js';
import type { State } from '../../../src/games/kouriku/engine/state.js';
import type { Level } from '../../../src/games/kouriku/level.js';
import {
  PLAIN_PLAY_TILE,
  PLAIN_WALL_TILE,
  type PlayTile,
  type Tile,
  type WallTile,
} from '../../../src/games/kouriku/tile.js';

type Kinds = Record<string, Partial<PlayTile> | Partial<WallTile>>;

const BODY = { inTheWay: true } as const;
const SLIDER = { ...BODY, moveable: true } as const;
export const BLOCK = { ...BODY, moveable: true, dirType: 'block' } as const;
export const HERO = {
  ...SLIDER,
  liveable: true,
  givesDirections: true,
  important: true,
  alignment: 'hero',
  collect: 'collector',
} as const;

export const KINDS: Kinds = {
  '@': HERO,
  '*': { collect: 'collectable' },
  X: { collect: 'collectwait' },
  B: BLOCK,
  F: { ...SLIDER, dirType: 'flame', liveable: true, alignment: 'enemy' },
  p: { ...SLIDER, liveable: true },
  R: BODY,
  '!': { murderer: true },
  M: { murderer: true, suicidal: true },
  '^': { forceDirections: true, pointAt: 'N' },
  '>': { forceDirections: true, pointAt: 'E' },
  v: { forceDirections: true, pointAt: 'S' },
  '<': { forceDirections: true, pointAt: 'W' },
  s: { switches: ['red'] },
  '#': { stopType: 'wall' },
  '~': { stopType: 'sticky' },
  O: { stopType: 'hole' },
  G: { stopType: 'wall', colour: 'red' },
};

/** Rows are joined by a slash. A dot is snow, and a stack stands in brackets, topmost first. */
export function levelOf(map: string, more: Kinds = {}, inactive: string[] = []): Level {
  const kinds = Object.entries({ ...KINDS, ...more });
  const tiles = kinds.map(
    ([name, kind]) => ({ ...('stopType' in kind ? PLAIN_WALL_TILE : PLAIN_PLAY_TILE), ...kind, name }) as Tile,
  );
  const rows = map.split('/').map((row) => row.match(/\[.*?\]|./g) ?? []);
  const cells = rows
    .flat()
    .map((cell) => [...cell.replace(/[.[\]]/g, '')].map((code) => kinds.findIndex(([name]) => name === code)));
  return { name: '', author: '', remark: '', width: rows[0].length, height: rows.length, tiles, cells, inactive };
}

export function mapOf({ top, board }: State): string {
  const cells = top.map((head, cell) => {
    let codes = '';
    for (let piece = head; piece && piece.cell !== NOWHERE; piece = piece.below) codes += piece.kind.tile.name;
    codes += board.walls[cell].map(({ tile }) => tile.name).join('');
    return codes.length > 1 ? `[${codes}]` : codes || '.';
  });
  const row = (y: number) => cells.slice(y * board.width, (y + 1) * board.width).join('');
  return Array.from({ length: board.height }, (_, y) => row(y)).join('/');
}
