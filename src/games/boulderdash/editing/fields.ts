// The attributes that the studio has a form for. Those of an element are shown if the cave has it.
import { InputError } from '../../../diagnostics/diagnostics.js';
import { capitalised } from '../../../diagnostics/words.js';
import type { FormField } from '../../workbench.js';
import { type Cave, LEVELS } from '../cave.js';
import { type Colors, colorName, colorRgb } from '../colors.js';
import { El } from '../element-ids.js';
import { atLevel, CERTAIN, type Settings, SLOTS } from '../settings.js';
import { levelsOf } from './paint.js';

interface Row {
  readonly key: keyof typeof SLOTS;
  readonly label: string;
  readonly least?: number;
  readonly most?: number;
  /** What one of the form's units is kept as. */
  readonly unit?: number;
  readonly element?: El;
  readonly when?: (settings: Settings, cave: Cave) => boolean;
}

const MOST = 999;
const countsMs = ({ scheduling }: Settings): boolean => scheduling === 'ms';

// biome-ignore format: one row a line
const ROWS: readonly Row[] = [
  { key: 'diamondsRequired', label: 'Diamonds needed', least: -MOST },
  { key: 'caveTime', label: 'Time (s)', least: 1 },
  { key: 'frameTime', label: 'Frame time (ms)', least: 50, most: 500, when: countsMs },
  { key: 'caveDelay', label: 'Cave delay', most: 32, when: (it) => !countsMs(it) },
  { key: 'timeValue', label: 'Points per second' },
  { key: 'hatchingFrames', label: 'Hatching (frames)', least: 1, when: countsMs },
  { key: 'hatchingSeconds', label: 'Hatching (s)', least: 1, when: (it) => !countsMs(it) },
  { key: 'randSeed', label: 'Seed of the ground', least: -1, most: 65535, when: (_, { map }) => !map },
  { key: 'amoebaTime', label: 'Slow amoeba (s)', element: El.AMOEBA },
  { key: 'amoebaLimit', label: 'Amoeba limit (cells)', element: El.AMOEBA },
  { key: 'magicWallTime', label: 'Magic wall (s)', element: El.MAGICWALL },
  { key: 'slimeMask', label: 'Slime (bits)', most: 255, element: El.SLIME, when: (it) => it.slimePredictable },
  { key: 'slimeChance', label: 'Slime (%)', most: 100, unit: CERTAIN / 100, element: El.SLIME, when: (it) => !it.slimePredictable },
  { key: 'bonusTime', label: 'Clock (s)', element: El.CLOCK },
  { key: 'diamondValue', label: 'Diamond value' },
  { key: 'extraDiamondValue', label: 'Extra diamond value' },
  { key: 'selectable', label: 'Selectable' },
  { key: 'intermission', label: 'Intermission' },
  { key: 'diagonalMovement', label: 'Diagonal moves' },
];
const TEXTS = ['name', 'author', 'description'] as const;
const COLOR_PARTS = ['border', 'background', 'dirt', 'steel', 'brick', 'amoeba', 'slime'];

export function fields(cave: Cave): FormField[] {
  const levels = levelsOf(cave);
  const applies = ({ element, when }: Row): boolean =>
    (when?.(cave.settings, cave) ?? true) &&
    (element === undefined || levels.some(({ grid }) => grid.cells.includes(element)));
  return [
    ...TEXTS.map((name): FormField => ({ name, label: capitalised(name), kind: 'text', values: [cave[name]] })),
    ...ROWS.filter(applies).map((row) => fieldOf(row, cave.settings)),
    { name: 'colors', label: 'Colours', kind: 'colour', values: cave.colors.map(hexOf), parts: COLOR_PARTS },
  ];
}

function fieldOf({ key, label, unit = 1 }: Row, settings: Settings): FormField {
  const value = settings[key];
  const { attribute, meaning } = SLOTS[key];
  const isPerLevel = typeof value === 'object';
  const values = isPerLevel ? LEVELS.map((level) => atLevel(value, level) / unit) : [value];
  const kind = typeof value === 'boolean' ? 'switch' : 'number';
  return { name: key, label, help: `${attribute}: ${meaning}`, kind, isPerLevel, values: values.map(String) };
}

function hexOf(color: string): string {
  const digits = colorRgb(color).map((channel) => channel.toString(16).padStart(2, '0'));
  return `#${digits.join('')}`;
}

/** A value that is as `fields` gave it stays, whatever it is. */
export function adjust(cave: Cave, name: string, values: readonly string[]): Cave {
  if (name === 'colors') {
    const colors = cave.colors.map((old, at) => (hexOf(old) === values[at] ? old : (colorName(values[at]) ?? old)));
    return { ...cave, colors: colors as unknown as Colors };
  }
  const row = ROWS.find(({ key }) => key === name);
  if (!row) return { ...cave, [name]: values[0].replace(/\p{Cc}+/gu, ' ').trim() };
  const { settings } = cave;
  const { key, label, least = 0, unit = 1 } = row;
  const { most = SLOTS[key].type === 'ratio' ? settings.width * settings.height : MOST } = row;
  const [old, shown] = [settings[key], fieldOf(row, settings).values];
  const numberAt = (at: number): number => {
    const value = /^[+-]?\d+$/.test(values[at].trim()) ? Number(values[at]) : Number.NaN;
    if (values[at] === shown[at] || (value >= least && value <= most)) return Math.round(Number(values[at]) * unit);
    throw new InputError(`${label} takes a whole number from ${least} to ${most}`);
  };
  const withValue = (value: unknown): Cave => ({ ...cave, settings: { ...settings, [key]: value } });
  if (typeof old === 'boolean') return withValue(values[0] === 'true');
  if (typeof old !== 'object') return withValue(numberAt(0));
  return withValue([...LEVELS.map((level) => numberAt(level - 1)), ...old.slice(LEVELS.length)]);
}
