// From an Amiga cave to one that the engine plays and BDCFF holds.

import type { Grid } from '../../../../grid/grid.js';
import { type Cave, type CaveObject, LEVELS, newCave } from '../../cave.js';
import { C64_COLORS, completeColors } from '../../colors.js';
import { El } from '../../element-ids.js';
import { mapOfLevels, pointsOver } from '../../flatten.js';
import { atLevel, SLOTS } from '../../settings.js';
import { KEPT_BREAKS, KEPT_LEVELS } from '../attribute-table.js';
import { shortestLevels } from '../slots.js';
import { secondsToGrow } from './amoeba.js';
import { ELEMENTS } from './letters.js';
import { AMOEBA_LIMIT, type AmigaCave, type AmigaLevel, type OptionName, sizeOf } from './model.js';

/** The options of which BDCFF has one for all levels. */
const PER_CAVE: readonly OptionName[] = ['DiaPoints', 'ExtraPoints', 'Colors'];

/** It has no name, and does not remember its origin. */
export function toCave(amiga: AmigaCave): Cave {
  const { intermission, levels } = amiga;
  const { width, height } = sizeOf(intermission);
  const grids = gridsOf(amiga);
  const cave = withPointsAndColors(newCave({ width, height }), levels[0]);
  const { settings } = cave;
  const numbers = Array.from({ length: Math.max(levels.length, LEVELS.length) }, (_, index) => index + 1);
  const set = (key: 'diamondsRequired' | 'caveTime' | 'slimeMask' | 'amoebaTime', of: Reader): void => {
    const values = numbers.map((number) => of(atLevel(levels, number), number));
    settings[key] = shortestLevels(values, SLOTS[key].initial);
  };
  settings.intermission = settings.instantLife = intermission;
  set('diamondsRequired', ({ DiaReq: [count] }) => count);
  set('caveTime', ({ Time: [seconds] }) => seconds);
  set('slimeMask', ({ SlimePerm: [bits] }) => 2 ** bits - 1);
  set('amoebaTime', ({ AmoebaBreak: [size] }, number) =>
    secondsToGrow(countOf(atLevel(grids, number), El.AMOEBA), size, settings, number),
  );

  const breaks = levels.slice(0, LEVELS.length).map(({ AmoebaBreak: [size] }) => size);
  if (breaks.some((size) => size !== AMOEBA_LIMIT)) cave.unknown.push({ name: KEPT_BREAKS, value: breaks.join(' ') });
  if (levels.length < LEVELS.length) cave.unknown.push({ name: KEPT_LEVELS, value: String(levels.length) });
  const { map, objects } = mapOfLevels(grids);
  return { ...cave, map, objects: [...objects, ...laterLevels(grids)] };
}

/** The cave with the points and colours that an Amiga file gives this level. Any other cave has one set of them. */
export function withAmigaLevel(cave: Cave, level: number): Cave {
  return cave.amiga ? withPointsAndColors(cave, atLevel(cave.amiga.levels, level)) : cave;
}

function withPointsAndColors(cave: Cave, { DiaPoints, ExtraPoints, Colors }: AmigaLevel): Cave {
  return {
    ...cave,
    settings: { ...cave.settings, diamondValue: DiaPoints[0], extraDiamondValue: ExtraPoints[0] },
    colors: completeColors(Colors.map((index) => C64_COLORS[index])),
  };
}

type Reader = (level: AmigaLevel, number: number) => number;

/** What `toCave` leaves out or bends, and what it keeps in a form that BDCFF lacks. */
export function lossesToCave({ maps, levels }: AmigaCave): string[] {
  const losses: string[] = [];
  const held = levels.slice(0, LEVELS.length);
  if (levels.length > held.length) losses.push(`only 5 of its ${levels.length} levels are kept`);
  const varied = PER_CAVE.filter((name) => held.some((level) => `${level[name]}` !== `${held[0][name]}`));
  if (varied.length > 0) losses.push(`all levels get the ${varied.join(', ')} of level 1`);
  const used = new Set(held.map(({ Map: [number] }) => number));
  const unused = [...maps.keys()].filter((number) => !used.has(number));
  if (unused.length > 0) losses.push(`maps that none of levels 1 to 5 uses are not kept: ${unused.join(', ')}`);
  const hasBreak = ({ Map: [number], AmoebaBreak: [size] }: AmigaLevel): boolean =>
    size < AMOEBA_LIMIT && maps[number].some((row) => row.includes('a'));
  if (held.some(hasBreak)) losses.push('AmoebaBreak, a size, becomes an approximate AmoebaTime');
  return losses;
}

export function countOf({ cells }: Grid, element: El): number {
  return cells.reduce((count, cell) => count + Number(cell === element), 0);
}

/** One for each level; levels that look the same share theirs. */
function gridsOf({ intermission, maps, levels }: AmigaCave): Grid[] {
  const known = new Map<string, Grid>();
  return levels.map(({ Map: [number], DiaReq: [quota] }) => {
    // In BDCFF a quota of 0 means all diamonds, so an exit that needs none is open from the start.
    const exit = quota === 0 ? El.OUTBOXopen : El.OUTBOX;
    const elementOf = (letter: string): El => (letter === 'X' ? exit : (ELEMENTS.get(letter) ?? El.STEELWALL));
    const key = `${number} ${exit}`;
    const grid = known.get(key) ?? {
      ...sizeOf(intermission),
      cells: Uint16Array.from(maps[number].join(''), elementOf),
    };
    known.set(key, grid);
    return grid;
  });
}

/** The objects that draw the levels beyond the fifth over the first. */
function laterLevels(grids: readonly Grid[]): CaveObject[] {
  return [...new Set(grids.slice(LEVELS.length))].flatMap((grid) => {
    const levels = grids.flatMap((other, index) => (other === grid && index >= LEVELS.length ? index + 1 : []));
    return pointsOver([grids[0].cells], [grid]).map(({ command }) => ({ command, levels }));
  });
}
