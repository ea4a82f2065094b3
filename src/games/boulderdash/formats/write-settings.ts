// Writes the attributes that differ from GDash's defaults, and the few that must always be there.
import { type Cave, LEVELS } from '../cave.js';
import { atLevel, type Settings, SLOTS } from '../settings.js';
import { ATTRIBUTES, EFFECTS, type NamedSlot } from './attribute-table.js';
import type { Lose } from './lower.js';
import { shortestLevels } from './slots.js';
import { type SlotValue, WORD_TYPES } from './values.js';

/** What `inherited` has otherwise than GDash is written too. */
export function settingLines({ settings, isViewUnsaid }: Cave, lose: Lose, inherited?: Settings): string[] {
  const area = settings.width * settings.height;
  // Giving a permeability chooses its kind of slime, and giving a delay or a frame time changes the scheduling.
  const permeabilities = ['SlimePermeability', 'SlimePermeabilityC64'];
  const [unused, permeability] = settings.slimePredictable ? permeabilities : permeabilities.reverse();
  const always = ['Size', 'CaveScheduling', permeability];
  const isInherited = ({ key, initial }: NamedSlot): boolean =>
    inherited !== undefined && String(inherited[key]) !== String(initial);
  const lines: string[] = [];
  for (const { name, slots } of ATTRIBUTES) {
    const required = always.includes(name) || (name !== unused && slots.some(isInherited));
    if (!required && slots.every(({ key, initial }) => settings[key] === initial)) continue;
    const values = slots.map((slot) => writable(slot, settings[slot.key], area, lose));
    if (!required && slots.every((slot, index) => values[index] === slot.initial)) continue;
    if (name === unused) {
      lose(`${name} is not kept, as the slime goes by ${permeability}`);
      continue;
    }
    const words = slots.flatMap(({ type }, index) =>
      spread(values[index]).map((value) => WORD_TYPES[type].make(value, area)),
    );
    lines.push(`${name}=${(name === 'Size' && isViewUnsaid ? sizeWithoutView(settings) : words).join(' ')}`);
  }
  for (const { name, slots } of EFFECTS) {
    const [{ key, initial }] = slots;
    const required = isInherited(slots[0]);
    if (!required && settings[key] === initial) continue;
    const element = WORD_TYPES.effect.make(Number(settings[key]), area);
    if (required || element !== WORD_TYPES.effect.make(Number(initial), area)) lines.push(`Effect=${name} ${element}`);
  }
  return lines;
}

/** A size under which GDash shows what it does of a cave that names no visible part. */
function sizeWithoutView({ width, height }: Cave['settings']): number[] {
  const isLarge = width > SLOTS.width.initial || height > SLOTS.height.initial;
  return isLarge ? [width, height] : [width, height, 0, 0, width - 1, height - 1];
}

type Value = NamedSlot['initial'];

/** The nearest value that GDash can read. A list that means the default comes back as the default itself. */
function writable({ attribute, type, initial }: NamedSlot, value: Value, area: number, lose: Lose): Value {
  if (typeof value !== 'object' || typeof initial !== 'object') return value;
  if (shortestLevels(value).length > LEVELS.length) lose(`${attribute} is not kept for levels beyond 5`);
  const levels = shortestLevels(value.slice(0, LEVELS.length), initial);
  if (type !== 'ratio' || levels === initial || Math.max(...levels) <= area) return levels;
  lose(`${attribute} is lowered to the ${area} cells of the cave`);
  const capped = levels.map((cells) => Math.min(cells, area));
  return shortestLevels(capped, initial);
}

/** One word serves for all levels; otherwise each gets its own. */
function spread(value: Value): readonly SlotValue[] {
  if (typeof value !== 'object') return [value];
  return value.length === 1 ? value : LEVELS.map((level) => atLevel(value, level));
}
