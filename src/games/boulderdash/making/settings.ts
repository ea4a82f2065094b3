// A generated cave's settings: the generator's lines of `@cave`, and defaults for what it leaves open.
import type { Drawing } from '../../../graph/drawing.js';
import type { Candidate } from '../../maker.js';
import { type Cave, newCave } from '../cave.js';
import { pickColors } from '../color-schemes.js';
import { applySettings } from '../formats/attributes.js';
import { atLevel, type Settings, SLOTS } from '../settings.js';
import { aimsAt, isUnset, withoutAims } from './aims.js';

const DIAMOND_VALUES: Partial<Settings> = { diamondValue: 10, extraDiamondValue: 15 };
/** In place of GDash's default speeds, which are the same on levels 4 and 5. */
const RISING_SPEEDS = [180, 160, 140, 130, 120];

const PER_LEVEL_KEYS = (Object.keys(SLOTS) as (keyof typeof SLOTS)[]).filter((key) =>
  Array.isArray(SLOTS[key].initial),
);

/** The candidate as a cave that has all but its map. */
export function caveWithSettings(candidate: Candidate): Cave {
  const { drawings, name, remark, random } = candidate;
  const cave = caveOfLines(drawings[0], name);
  const { settings } = cave;
  takePerLevelSettings(settings, drawings);
  cave.remark = [cave.remark, remark].filter(Boolean).join('\n');
  if (isUnset(candidate, 'Colors')) cave.colors = pickColors(random.split('colors'));
  if (isUnset(candidate, 'DiamondValue')) Object.assign(settings, DIAMOND_VALUES);
  // A quota that is yet to be fitted will be at least this. An unset time is already the longest.
  if (isUnset(candidate, 'DiamondsRequired')) settings.diamondsRequired = [1];
  if (needsRisingSpeed(candidate)) settings.frameTime = RISING_SPEEDS;
  return cave;
}

/** The lines go through the reader of cave files, so that they mean in `@cave` just what they mean there. */
function caveOfLines({ grid, settings: lines }: Drawing, name: string): Cave {
  const cave = { ...newCave(grid), name };
  applySettings(cave, withoutAims(lines));
  return cave;
}

function takePerLevelSettings(settings: Settings, drawings: readonly Drawing[]): void {
  const [first, ...later] = drawings;
  if (later.every((drawing) => drawing.settings.every(({ value }, line) => value === first.settings[line].value)))
    return;
  const levels = [settings, ...later.map((drawing) => caveOfLines(drawing, '').settings)];
  for (const key of PER_LEVEL_KEYS) {
    Object.assign(settings, {
      [key]: levels.map((level, index) => atLevel(level[key] as readonly number[], index + 1)),
    });
  }
}

/** Where neither the time nor the quota is made harder from level to level, only the speed can be. */
function needsRisingSpeed(candidate: Candidate): boolean {
  const hasChambers = (candidate.drawings[0].chambers?.length ?? 0) > 0;
  const mayKeepQuota = !isUnset(candidate, 'DiamondsRequired') || aimsAt(candidate, 'all') || hasChambers;
  return mayKeepQuota && !isUnset(candidate, 'CaveTime') && isUnset(candidate, 'FrameTime');
}
