import { rom } from '../../../../../src/games/chips/formats/lynx/rom.js';
import { CELLS, type Level } from '../../../../../src/games/chips/level.js';
import { Tile } from '../../../../../src/games/chips/tiles.js';

type Cell = number | [top: number, bottom: number];

export const CHIP = Tile.Chip + 2;
export const at = (x: number, y = 0) => ({ x, y });
export const wire = (from: number, to: number) => ({ from: at(from), to: at(to) });

/** A level that starts with these cells, and that loses nothing as level 1 unless they or the changes do. */
export function levelOf(cells: Cell[], changes: Partial<Level> = {}): Level {
  const [top, bottom] = [new Uint8Array(CELLS), new Uint8Array(CELLS)];
  for (const [index, cell] of cells.entries()) [top[index], bottom[index]] = Array.isArray(cell) ? cell : [cell, 0];
  const texts = { title: 'T', password: 'BDHP', hint: '', author: '' };
  const lists = { traps: [], cloners: [], creatures: [], fields: [] };
  return { ruleset: 'lynx', number: 1, seconds: 0, chips: 0, top, bottom, ...texts, ...lists, ...changes };
}

export const setOf = (...caves: Level[]) => ({ header: { ruleset: 'lynx' as const }, caves });

/** Has both kinds of wire and of chip, an idle monster, and monsters that are listed out of reading order. */
export const BUSY = levelOf(
  [
    Tile.Bug + 1,
    [Tile.Block, Tile.IcChip],
    Tile.Trap,
    Tile.Teeth + 3,
    [CHIP, Tile.Gravel],
    [Tile.CloneBlock, Tile.CloneMachine],
    Tile.RedButton,
    Tile.BrownButton,
    Tile.IcChip,
    Tile.Glider,
    [Tile.Ball + 2, Tile.CloneMachine],
  ],
  {
    title: '100% (ROOM 7)',
    hint: "PUSH THE BLOCK, THEN RUN FOR IT: THE TEETH DON'T WAIT!",
    seconds: 300,
    chips: 1,
    traps: [wire(7, 2)],
    cloners: [wire(6, 10)],
    creatures: [at(9), at(0)],
  },
);

export const THIRD = levelOf([Tile.Exit, CHIP], { number: 3, password: 'ECBQ' });

/** The least that c4 takes for a ROM. */
export function blankRom() {
  return rom.write(setOf(THIRD)).bytes.slice(0, 0x2f4);
}
