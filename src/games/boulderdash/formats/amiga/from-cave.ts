// From any cave to the nearest that an Amiga file can hold, with all that is lost on the way.
import { clamp } from '../../../../grid/geometry.js';
import { type Grid, gridRows, isInside, makeGrid, pointOf } from '../../../../grid/grid.js';
import type { Lose, Obstacle } from '../../../format.js';
import { buildCave } from '../../build.js';
import { type Cave, LEVELS, levelCount } from '../../cave.js';
import { C64_COLORS, colorRgb } from '../../colors.js';
import { El } from '../../element-ids.js';
import { ELEMENT_NAMES, isDiamond, PLAIN } from '../../elements.js';
import { FIXED_SEED } from '../../flatten.js';
import { atLevel, CERTAIN, defaultSettings, type Settings } from '../../settings.js';
import { ATTRIBUTES, EFFECTS, findNamed, KEPT_BREAKS, KEPT_LEVELS, MAX_LEVELS } from '../attribute-table.js';
import { shortestLevels } from '../slots.js';
import { secondsToGrow, sizeAtBreak } from './amoeba.js';
import { hasLetter, letterOf, NEAREST } from './letters.js';
import { AMOEBA_LIMIT, type AmigaCave, type AmigaLevel, mostOf, type OptionName, sizeOf } from './model.js';
import { countOf } from './to-cave.js';

const USUAL = defaultSettings();

/** The attributes that become options or maps. */
const CONVERTED = new Set([
  ...['Size', 'Intermission', 'DiamondsRequired', 'DiamondValue', 'CaveTime', 'AmoebaTime'],
  ...['SlimePermeability', 'SlimePermeabilityC64', 'RandSeed', 'InitialBorder', 'InitialFill', 'RandomFill'],
]);

export function fromCave(cave: Cave, lose: Lose): AmigaCave {
  const { intermission } = cave.settings;
  const numbers = levelNumbers(cave);
  const starts = numbers.map((level) => buildCave(cave, level, FIXED_SEED));
  if (!(cave.map ?? cave.levelMaps) || cave.objects.some(({ command }) => command.kind !== 'Point'))
    lose('objects and random ground become maps');
  if (starts.some(({ outputsUsed }) => outputsUsed > 0))
    lose(`the maps depend on the play seed, and are what seed ${FIXED_SEED} draws`);
  const grids = resized(
    starts.map(({ grid }) => grid),
    cave.settings,
    lose,
  );
  loseElements(grids, cave.settings, lose);
  loseAttributes(cave.settings, lose);

  const colors = colorsOf(cave, lose);
  const drawn = grids.map((grid) => gridRows(grid, letterOf).join('\n'));
  const maps = [...new Set(drawn)];
  const levels = numbers.map((level, index) => ({
    ...optionsOf(cave, grids[index], level, lose),
    Colors: colors,
    Map: [maps.indexOf(drawn[index])],
  }));
  // A cave that came from an Amiga file gets back its own number of levels, unless it has gained some since.
  const [count = levels.length] = keptNumbers(cave, KEPT_LEVELS);
  while (levels.length > Math.max(1, count) && JSON.stringify(levels.at(-1)) === JSON.stringify(levels.at(-2)))
    levels.pop();
  return { intermission, maps: maps.map((rows) => rows.split('\n')), levels };
}

/** Why the cave would not be the same cave in an Amiga file. Facings, settings and steel padding do not count. */
export function obstacleOf(cave: Cave): Obstacle | undefined {
  const { width, height, intermission } = cave.settings;
  const most = sizeOf(intermission);
  if (width > most.width || height > most.height) {
    const kind = intermission ? 'an intermission' : 'a cave';
    return { cause: `holds ${kind} of ${most.width}x${most.height} cells at most, not ${width}x${height}` };
  }
  for (const level of LEVELS) {
    const { grid } = buildCave(cave, level, FIXED_SEED);
    const cell = grid.cells.findIndex((element) => !hasLetter(element));
    if (cell >= 0)
      return { cause: `has no ${ELEMENT_NAMES[grid.cells[cell]]}`, cell: { level, ...pointOf(grid, cell) } };
  }
  return undefined;
}

/** XDC files may give up to seven levels. */
function levelNumbers({ settings, objects, ...cave }: Cave): number[] {
  const lists = [settings.diamondsRequired, settings.caveTime, settings.amoebaTime, settings.slimeMask];
  const given = objects.reduce(
    (most, { levels }) => Math.max(most, levels?.at(-1) ?? 0),
    Math.max(...lists.map(({ length }) => length)),
  );
  return Array.from({ length: Math.max(levelCount(cave), Math.min(given, MAX_LEVELS)) }, (_, index) => index + 1);
}

function resized(grids: readonly Grid[], settings: Settings, lose: Lose): Grid[] {
  const size = sizeOf(settings.intermission);
  const { width, height, visibleLeft, visibleTop, visibleRight, visibleBottom } = settings;
  const [from, to] = [`${width}x${height}`, `${size.width}x${size.height}`];
  if (width > size.width || height > size.height) lose(`its size of ${from} is cropped to ${to}`);
  if (width < size.width || height < size.height) lose(`its size of ${from} is padded with steel to ${to}`);
  const [right, bottom] = [Math.min(width, size.width) - 1, Math.min(height, size.height) - 1];
  if (visibleLeft > 0 || visibleTop > 0 || visibleRight < right || visibleBottom < bottom)
    lose('the visible part that Size gives is not kept');
  return grids.map((grid) => {
    const fitted = makeGrid(size, El.STEELWALL);
    fitted.cells.forEach((_, cell) => {
      const { x, y } = pointOf(size, cell);
      if (isInside(grid, x, y)) fitted.cells[cell] = PLAIN[grid.cells[y * width + x]];
    });
    return fitted;
  });
}

/** Whether the level is what `DiaReq(0)` becomes. */
function needsNoDiamonds({ cells }: Grid, settings: Settings, level: number): boolean {
  return (
    atLevel(settings.diamondsRequired, level) === 0 && !cells.includes(El.OUTBOX) && !cells.includes(El.HIDDENOUTBOX)
  );
}

function loseElements(grids: readonly Grid[], settings: Settings, lose: Lose): void {
  const changed = new Set<El>();
  grids.forEach((grid, index) => {
    const isOpen = needsNoDiamonds(grid, settings, index + 1);
    for (const element of grid.cells)
      if (NEAREST[element] !== element && !(isOpen && element === El.OUTBOXopen)) changed.add(element);
  });
  if ([...changed].some(hasLetter)) lose('facings are not kept: fireflies start left, and butterflies down');
  const replaced = [...changed].filter((element) => !hasLetter(element)).sort((a, b) => a - b);
  const pairs = replaced.map((element) => `${ELEMENT_NAMES[element]} by ${ELEMENT_NAMES[NEAREST[element]]}`);
  if (pairs.length > 0) lose(`elements are replaced: ${pairs.join(', ')}`);
}

function loseAttributes(settings: Settings, lose: Lose): void {
  const held: Settings = { ...USUAL, instantLife: settings.intermission };
  const textOf = (value: Settings[keyof Settings]): string =>
    String(typeof value === 'object' ? shortestLevels(value) : value);
  const names = [...ATTRIBUTES, ...EFFECTS]
    .filter(
      ({ name, slots }) => !CONVERTED.has(name) && slots.some(({ key }) => textOf(settings[key]) !== textOf(held[key])),
    )
    .map(({ name }) => name);
  if (names.length > 0) lose(`attributes are not kept: ${names.join(', ')}`);
}

function optionsOf(cave: Cave, grid: Grid, level: number, lose: Lose): Omit<AmigaLevel, 'Colors' | 'Map'> {
  const { settings } = cave;
  const within = (name: OptionName, value: number): number[] => {
    const held = clamp(value, 0, mostOf(name));
    if (held !== value) lose(`${name}(${value}) is out of range, and becomes ${held}`);
    return [held];
  };
  return {
    AmoebaBreak: within('AmoebaBreak', amoebaBreakOf(cave, grid, level, lose)),
    DiaPoints: within('DiaPoints', settings.diamondValue),
    ExtraPoints: within('ExtraPoints', settings.extraDiamondValue),
    DiaReq: within('DiaReq', quotaOf(settings, grid, level, lose)),
    Time: within('Time', atLevel(settings.caveTime, level)),
    SlimePerm: [slimePermOf(settings, level, grid.cells.includes(El.SLIME) ? lose : (): void => {})],
  };
}

function quotaOf(settings: Settings, grid: Grid, level: number, lose: Lose): number {
  const quota = atLevel(settings.diamondsRequired, level);
  if (quota > 0 || needsNoDiamonds(grid, settings, level)) return quota;
  lose('a DiamondsRequired of 0 or less becomes a count of the diamonds on the map');
  return Math.max(1, quota + grid.cells.filter(isDiamond).length);
}

function amoebaBreakOf(cave: Cave, grid: Grid, level: number, lose: Lose): number {
  const { settings } = cave;
  const cells = countOf(grid, El.AMOEBA);
  const seconds = atLevel(settings.amoebaTime, level);
  const kept = keptNumbers(cave, KEPT_BREAKS);
  const exact = kept.length > 0 ? atLevel(kept, level) : AMOEBA_LIMIT;
  if (secondsToGrow(cells, exact, settings, level) === seconds) return exact;
  if (cells > 0) lose('AmoebaTime becomes an approximate AmoebaBreak, which is a size');
  return sizeAtBreak(cells, settings, level);
}

/** Each step halves the chance that slime lets a thing through. */
function slimePermOf({ slimePredictable, slimeChance, slimeMask }: Settings, level: number, lose: Lose): number {
  const most = mostOf('SlimePerm');
  if (!slimePredictable) {
    lose('SlimePermeability becomes the nearest SlimePerm, and the slime predictable');
    return clamp(Math.round(Math.log2(CERTAIN / Math.max(1, atLevel(slimeChance, level)))), 0, most);
  }
  const mask = atLevel(slimeMask, level) & (2 ** most - 1);
  const bits = mask.toString(2).replaceAll('0', '').length;
  if (mask !== 2 ** bits - 1) lose('SlimePermeabilityC64 keeps the number of its bits, but not which they are');
  return bits;
}

function colorsOf({ colors }: Cave, lose: Lose): number[] {
  const [border, background, dirt, steel, brick, amoeba, slime] = colors;
  const wanted = [dirt, steel, brick];
  const chosen = wanted.map((color) => C64_COLORS.indexOf(color));
  if (chosen.includes(-1)) lose('Colors become the nearest of the C64');
  // What differed must not melt into another colour, or into the black behind it.
  wanted.forEach((color, index) => {
    if (chosen[index] < 0) chosen[index] = nearestColor(color, [C64_COLORS.indexOf('Black'), ...chosen]);
  });
  const isPlain = (amoeba === brick && slime === dirt) || (amoeba === 'Green' && slime === 'Blue');
  if (border !== 'Black' || background !== 'Black' || !isPlain)
    lose('Colors of border, background, amoeba and slime are not kept');
  return chosen;
}

function nearestColor(color: string, taken: readonly number[]): number {
  const rgb = colorRgb(color);
  const distances = C64_COLORS.map((name, index) =>
    taken.includes(index) ? Infinity : Math.hypot(...colorRgb(name).map((channel, at) => channel - rgb[at])),
  );
  return distances.indexOf(Math.min(...distances));
}

function keptNumbers({ unknown }: Cave, name: string): number[] {
  const value = findNamed(unknown, name)?.value ?? '';
  return /^\d{1,3}( \d{1,3}){0,6}$/.test(value) ? value.split(' ').map(Number) : [];
}
