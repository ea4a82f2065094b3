// The `@cave` block: a name, the credit, and those of the original's settings that matter to what is on its map.
import { printable } from '../../../diagnostics/diagnostics.js';
import type { Cave, Header } from '../cave.js';
import { El } from '../element-ids.js';
import { ELEMENT_NAMES } from '../elements.js';
import { makeLongText } from '../formats/values.js';
import { settingLines } from '../formats/write-settings.js';
import { atLevel, defaultSettings, PRODUCT_SETTINGS, type Settings, SLOTS } from '../settings.js';
import type { Playfield } from './field.js';
import type { Idea } from './idea.js';

const ADJECTIVES = 'Amber|Lost|Quiet|Crooked|Deep|Far|Sunken|Old|Pale|Rusty|Wild';
const LONGEST_TEXT = 80;
const FRAME_MS = { least: 60, step: 10 };

/** Settings, by the start of their keys, that matter only with one of these elements. */
const SETTINGS_OF: readonly (readonly [keys: RegExp, elements: RegExp])[] = [
  [/^amoeba2/, /^AMOEBA2/],
  [/^(magicConvertsAmoeba|magicBreaksScan|amoeba)/, /^AMOEBA/],
  [/^magic/, /^MAGICWALL/],
  [/^slime/, /^SLIME/],
  [/^(dummy|penaltyTime)/, /^DUMMY/],
  [/^acid/, /^ACID/],
  [/^biter/, /^BITER/],
  [/^bladder/, /^BLADDER/],
  [/^bonusTime/, /^(CLOCK|BLADDER)/],
  [/^replicator/, /^REPLICATOR/],
  [/^belts/, /^CONVEYOR/],
  [/^expandingWall/, /EXPANDING/],
  [/^water/, /^WATER/],
  [/^skeleton/, /^(SKELETON|POT)/],
  [/^(hammer|wallsReappear)/, /HAMMER/],
  [/^gravity(Switch|Delay)/, /^GRAVITY/],
  [/^gravityAffectsAll/, /^(BLADDER|WAITING|FALLINGWALL)/],
  [/^(shortExplosions|creatures|revers)/, /FLY[lurd]|NITRO|BOMB/],
];
/** These are fitted, drawn or chosen anew. */
const NOT_KEPT =
  /^(width|height|visible|selectable|instantLife|rewardLife|diamondsRequired|diamondValue|extraDiamond|caveTime|maxTime|timeValue|scheduling|frameTime|caveDelay|hatching|palTiming|rand|initial|objectsWrap|activeGuy|dirtLooksLike)/;
const BORDER_SETTINGS = /^(lineShift|scanBorder)$/;
/** What runs by the clock, and so needs the original's speed. */
const TIMED = /^(AMOEBA|MAGICWALL)/;

/** `"Deep end" by Ada Quarry`, on one line. A learnt cave that has no author passes on the credit that it gives. */
export function creditOf({ name, author, remark }: Cave, header?: Header): string {
  const inherited = author ? null : /^After (?:"(.*)"|a cave) by (.*)\.$/m.exec(remark);
  const texts = inherited ? [inherited[1] ?? '', inherited[2]] : [name, author || header?.author || ''];
  const [title, by] = texts.map((text) => {
    const letters = [...printable(text.replace(/\s+/g, ' ').trim())];
    return letters.length > LONGEST_TEXT ? `${letters.slice(0, LONGEST_TEXT).join('')}…` : letters.join('');
  });
  return `${title ? `"${title}"` : 'a cave'} by ${by || 'an unnamed author'}`;
}

/** A choice of those words that the original's name lacks, unless it has nearly all. */
function choiceUnlike(name: string, words: string): string {
  const taken = name.toLowerCase().split(/\W+/);
  const free = words.split('|').filter((word) => !taken.includes(word.toLowerCase()));
  return `(${free.length > 1 ? free.join('|') : words})`;
}

export function attributeLines(
  cave: Cave,
  field: Playfield,
  idea: Idea,
  credit: string,
  hasOwnBorder: boolean,
): string[] {
  const initial = defaultSettings();
  const products = PRODUCT_SETTINGS.filter((key) => cave.settings[key] !== initial[key]).map((key) =>
    Number(cave.settings[key]),
  );
  const names = [...new Set([...field.cells, ...products])].map((element) => ELEMENT_NAMES[element]);
  const has = (elements: RegExp): boolean => names.some((name) => elements.test(name));
  const matters = (key: string): boolean => {
    if (BORDER_SETTINGS.test(key)) return hasOwnBorder || field.border !== El.STEELWALL;
    return !NOT_KEPT.test(key) && has(SETTINGS_OF.find(([keys]) => keys.test(key))?.[1] ?? /./);
  };
  const kept = Object.entries(cave.settings).flatMap(([key, value]) => {
    const isList = key in SLOTS && Array.isArray(value);
    return matters(key) ? [[key, isList ? [atLevel(value, 1)] : value]] : [];
  });
  const settings: Settings = { ...initial, ...Object.fromEntries(kept), width: field.width, height: field.height };
  settings.initialBorder = hasOwnBorder ? El.NONE : field.border;
  if (idea.quota !== undefined) settings.diamondsRequired = [idea.quota];
  if (has(TIMED))
    settings.frameTime = [Math.max(FRAME_MS.least, Math.round(idea.frameMs / FRAME_MS.step) * FRAME_MS.step)];
  const isNeedless = (line: string): boolean =>
    /^(Size|CaveScheduling)=/.test(line) || (line.startsWith('Slime') && !has(/^SLIME/));
  return [
    `Name=${[ADJECTIVES, idea.nouns].map((words) => choiceUnlike(cave.name, words)).join(' ')}`,
    // A bar between brackets would be a choice, so it is written as BDCFF's escape.
    `Remark=${makeLongText(`After ${credit}.`).replaceAll('|', '\\174')}`,
    ...settingLines({ ...cave, settings, isViewUnsaid: false }, () => {}).filter((line) => !isNeedless(line)),
  ];
}
