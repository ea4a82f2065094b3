// Small caves to learn from, each built round one thing that is to be found.
import { walledIn } from '../small-caves.js';

export const FIELD = [
  'P..r....d....r..d.',
  '.d....r.....d.....',
  '......r.........r.',
  '.r.......d..r.....',
  '...d......r......d',
  '.d......r.........',
  '....r.d.....d..r..',
  '.r.........r.....X',
];

export const TWINS = [
  '..........P...........',
  '......................',
  '..wwwww........wwwww..',
  '..w.d.w........w.d.w..',
  '..w...w........w...w..',
  '..ww.ww........ww.ww..',
  '......................',
  '.....d..........d.....',
  'wwww....d....d....wwww',
  '..........X...........',
];

const SHELF = ['..r...r...r...r...r...r...', '..d...d...d...d...d...d...', '.www.www.www.www.www.www..'];
const GAP = '.'.repeat(SHELF[0].length);
export const SHELVES = [`P${GAP.slice(1)}`, ...SHELF, GAP, ...SHELF, GAP, ...SHELF, `${GAP.slice(1)}X`];

export const MILL = [
  'P.......................',
  '........................',
  '......rrrrr.............',
  '......rrrrr.............',
  '........................',
  '.....wMMMMMw............',
  '.....w     w............',
  '.....w     w............',
  '........................',
  '........................',
  '........................',
  '.......................X',
];

/** Nothing in it is strewn, and there is no room to stretch. */
export const LABYRINTH = [
  'P.w...w.d.w...d.',
  'w.w.w.w.w.w.www.',
  'd.w.w...w...w...',
  '.ww.wwwww.www.ww',
  '....wd..w.w.....',
  'www.www.w.w.www.',
  'd.......w...wd.X',
];

export function caveOf(rows: readonly string[], ...attributes: string[]): string {
  const size = `Size=${rows[0].length + 2} ${rows.length + 2}`;
  return ['[cave]', size, 'DiamondsRequired=10', ...attributes, '[map]', ...walledIn(rows), '[/map]', '[/cave]'].join(
    '\n',
  );
}

export function fileOf(...caves: string[]): string {
  return ['[BDCFF]', 'Version=0.5', '[game]', 'Author=Ada Quarry', ...caves, '[/game]', '[/BDCFF]', ''].join('\n');
}
