// Applies `Name=value` lines to a cave, with the order and the side effects that they have in GDash.
import { didYouMean, didYouMeanCompound } from '../../../diagnostics/diagnostics.js';
import type { Setting, SettingFault } from '../../../graph/vocabulary.js';
import { type Cave, newCave } from '../cave.js';
import { C64_COLORS, colorName, completeColors } from '../colors.js';
import { El } from '../element-ids.js';
import { findElement } from '../elements.js';
import type { Settings } from '../settings.js';
import {
  ATTRIBUTE_ALIASES,
  ATTRIBUTES,
  type Attribute,
  EFFECT_ALIASES,
  EFFECTS,
  findNamed,
  INERT,
  SOUNDS,
  sameName,
  TEXTS,
} from './attribute-table.js';
import { PRESETS } from './presets.js';
import { fillSlots, readWords, splitWords } from './slots.js';
import { type Complain, parseLongText } from './values.js';

type Apply = (cave: Cave, value: string, complain: Complain) => void;
type Report<Line> = (line: Line, fault: SettingFault) => void;

/** The first line of each of these is applied before all others, in this order, and then has its side effect. */
const LEADING: readonly { name: string; sideEffect?: (settings: Settings) => Partial<Settings> }[] = [
  { name: 'Name' },
  { name: 'Engine' },
  { name: 'Intermission' },
  { name: 'Size' },
  { name: 'SlimePermeability', sideEffect: () => ({ slimePredictable: false }) },
  { name: 'SlimePermeabilityC64', sideEffect: () => ({ slimePredictable: true }) },
  { name: 'CaveDelay', sideEffect: ({ scheduling }) => (scheduling === 'ms' ? { scheduling: 'plck' } : {}) },
  { name: 'FrameTime', sideEffect: () => ({ scheduling: 'ms' }) },
];

/** Lines that set other attributes. Among a set's defaults, they lose to those attributes. */
const SHORTHANDS: Readonly<Record<string, Apply>> = {
  Engine(cave, value, complain): void {
    const names = Object.keys(PRESETS);
    const name = names.find((each) => sameName(each, value));
    if (name) Object.assign(cave.settings, PRESETS[name]);
    else complain(`unknown engine ${value}`, didYouMean(value, names) ?? `the engines are ${names.join(', ')}`);
  },
  Effect: applyEffect,
  SnapExplosions(cave, value, complain): void {
    const [explodes] = readWords(['bool'], value, complain);
    if (explodes !== undefined) cave.settings.snapEffect = explodes ? El.EXPLOSION1 : El.SPACE;
  },
  BD1Scheduling({ settings }, value, complain): void {
    const [wanted] = readWords(['bool'], value, complain);
    if (wanted && settings.scheduling === 'plck') settings.scheduling = 'bd1';
  },
  AmoebaProperties(cave, value, complain): void {
    const [amoebaTooBig, amoebaEnclosed] = readWords(['effect', 'effect'], value, complain);
    if (amoebaTooBig === undefined || amoebaEnclosed === undefined) complain('AmoebaProperties takes two elements');
    else Object.assign(cave.settings, { amoebaTooBig, amoebaEnclosed });
  },
};

const HANDLERS: readonly (readonly [string, Apply])[] = [
  ...TEXTS.map(({ name, key, long }): [string, Apply] => [
    name,
    (cave, value, complain) => {
      cave[key] = long ? parseLongText(value, complain) : value;
    },
  ]),
  ...[...ATTRIBUTES, ...EFFECTS].map((attribute): [string, Apply] => [
    attribute.name,
    (cave, value, complain) => fillSlots(cave.settings, attribute, value, complain),
  ]),
  ...SOUNDS.map((name): [string, Apply] => [
    name,
    (cave, value, complain) => {
      const [audible] = readWords(['bool'], value, complain);
      if (audible !== undefined)
        cave.muted = SOUNDS.filter((each) => (each === name ? !audible : cave.muted.includes(each)));
    },
  ]),
  ...Object.entries(SHORTHANDS),
  ['Colors', applyColors],
];

export const SETTING_NAMES = HANDLERS.map(([name]) => name);
const BY_NAME = new Map(HANDLERS.map(([name, apply]) => [name.toLowerCase(), apply]));
for (const [alias, name] of Object.entries(ATTRIBUTE_ALIASES)) {
  BY_NAME.set(alias.toLowerCase(), BY_NAME.get(name.toLowerCase()) as Apply);
}

/**
 * Changes the cave as the lines of a `[cave]` section would. Thresholds are shares of the cave's area, so its size
 * must be set already or be among the lines. A line at fault does as much as it does in GDash.
 */
export function applySettings<Line extends Setting>(cave: Cave, lines: readonly Line[], report?: Report<Line>): void {
  const rest = [...lines];
  for (const { name, sideEffect } of LEADING) {
    const index = rest.findIndex((line) => sameName(line.name, name));
    if (index < 0) continue;
    applyLine(cave, rest.splice(index, 1)[0], report);
    Object.assign(cave.settings, sideEffect?.(cave.settings));
  }
  for (const line of rest) applyLine(cave, line, report);
}

/** As `applySettings`, for the defaults that a `[game]` section gives to its caves. */
export function applyDefaults<Line extends Setting>(cave: Cave, lines: readonly Line[], report: Report<Line>): void {
  const isShorthand = (line: Line): boolean => Object.keys(SHORTHANDS).some((name) => sameName(name, line.name));
  for (const line of lines) if (isShorthand(line)) applyLine(cave, line, report);
  for (const line of lines) if (!isShorthand(line)) applyLine(cave, line, report);
}

/** What is wrong with a line of a `@cave` block, if anything. */
export function checkSetting(setting: Setting): SettingFault | undefined {
  const faults: SettingFault[] = [];
  applyLine(newCave(), setting, (_, fault) => faults.push(fault));
  if (setting.value === '' && !isTextSetting(setting.name)) {
    faults.push({ part: 'value', message: `${setting.name} needs a value` });
  }
  return faults[0];
}

export function isTextSetting(name: string): boolean {
  return findNamed(TEXTS, name) !== undefined;
}

/** Whether a line with this setting would be read as one that is not known. */
export function isUnknownSetting({ name, value }: Setting): boolean {
  const apply = BY_NAME.get(name.toLowerCase());
  return !apply || (apply === applyEffect && unknownEffect(value) !== undefined);
}

export function hasValuePerLevel(name: string): boolean {
  const apply = BY_NAME.get(name.toLowerCase());
  return ATTRIBUTES.some((it) => BY_NAME.get(it.name.toLowerCase()) === apply && Array.isArray(it.slots[0].initial));
}

function applyLine<Line extends Setting>(cave: Cave, line: Line, report?: Report<Line>): void {
  const { name, value } = line;
  const apply = BY_NAME.get(name.toLowerCase());
  const strangeEffect = apply === applyEffect ? unknownEffect(value) : undefined;
  if (apply && !strangeEffect) {
    apply(cave, value, (message, hint) => report?.(line, { part: 'value', message, hint }));
    return;
  }
  cave.unknown.push({ name, value });
  if (strangeEffect) report?.(line, { part: 'name', ...strangeEffect });
  else if (INERT.some((inert) => sameName(inert, name)))
    report?.(line, { part: 'name', message: `${name} has no effect on play` });
  else
    report?.(line, { part: 'name', message: `unknown setting ${name}`, hint: didYouMeanCompound(name, SETTING_NAMES) });
}

function findEffect(name: string): Attribute | undefined {
  const alias = Object.keys(EFFECT_ALIASES).find((each) => sameName(each, name));
  return findNamed(EFFECTS, alias ? EFFECT_ALIASES[alias] : name);
}

function applyEffect(cave: Cave, value: string, complain: Complain): void {
  const words = splitWords(value);
  if (words.length !== 2) {
    complain('Effect takes the name of an effect and an element', 'such as Effect=EXPLOSIONEffect DIAMOND');
    return;
  }
  const effect = findEffect(words[0]);
  if (effect) fillSlots(cave.settings, effect, words[1], complain);
}

/** XDC lets any element turn into any other, which GDash does not play. */
function unknownEffect(value: string): Omit<SettingFault, 'part'> | undefined {
  const words = splitWords(value);
  if (words.length !== 2 || findEffect(words[0])) return undefined;
  if (findElement(words[0]) !== undefined) return { message: `Effect=${value} is kept, but has no effect on play` };
  const names = EFFECTS.map(({ name }) => name);
  return { message: `unknown effect ${words[0]}`, hint: didYouMean(words[0], names) };
}

function applyColors(cave: Cave, value: string, complain: Complain): void {
  const words = splitWords(value);
  if (![3, 5, 7].includes(words.length)) {
    complain(`Colors takes 3, 5 or 7 colours, not ${words.length}`);
    return;
  }
  const names: string[] = [];
  for (const word of words) {
    const name = colorName(word);
    if (name === undefined) {
      complain(`unknown colour ${word}`, didYouMean(word, C64_COLORS) ?? 'give a C64 name such as Orange, or #rrggbb');
      return;
    }
    names.push(name);
  }
  cave.colors = completeColors(names);
}
