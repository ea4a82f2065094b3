// The attributes of a cave by name, for the reader and the writer alike.
import type { Header, Notes, Replay } from '../cave.js';
import { SLOTS, type Slot, type SlotType } from '../settings.js';
import type { SlotValue } from './values.js';

type SlotKey = keyof typeof SLOTS;

export interface NamedSlot extends Slot<SlotValue | readonly number[]> {
  readonly key: SlotKey;
}

/** An attribute whose words fill slots of the settings. A slot that takes a word per level is the only one. */
export interface Attribute {
  readonly name: string;
  readonly slots: readonly NamedSlot[];
}

const ALL_SLOTS: readonly NamedSlot[] = Object.entries(SLOTS).map(([key, slot]) => ({ ...slot, key: key as SlotKey }));

function attributesOf(wanted: (type: SlotType) => boolean): Attribute[] {
  const slots = ALL_SLOTS.filter(({ type }) => wanted(type));
  const names = new Set(slots.map(({ attribute }) => attribute));
  return [...names].map((name) => ({ name, slots: slots.filter(({ attribute }) => attribute === name) }));
}

export const ATTRIBUTES: readonly Attribute[] = attributesOf((type) => type !== 'effect');

/** Written as `Effect=NAME ELEMENT`. */
export const EFFECTS: readonly Attribute[] = attributesOf((type) => type === 'effect');

/** Other names of attributes and effects, which are read but never written. */
export const ATTRIBUTE_ALIASES: Readonly<Record<string, string>> = {
  'SlimePermeabilityC64.seed': 'SlimePredictableC64.seed',
  'Scrollproperties.activeguyisfirst': 'ActiveGuyIsFirst',
};

export const EFFECT_ALIASES: Readonly<Record<string, string>> = {
  BOUNCING_BOULDER: 'BOULDERbouncingeffect',
  STARTING_FALING_DIAMOND: 'DIAMONDfallingeffect',
  DIRT: 'DIRTLOOKSLIKEeffect',
};

/** An attribute whose value is the rest of its line. Long text has escapes. */
export interface TextAttribute<Key> {
  readonly name: string;
  readonly key: Key;
  readonly long?: boolean;
}

type TextKey<Owner> = { [Key in keyof Owner]-?: Owner[Key] extends string ? Key : never }[keyof Owner];

export const TEXTS: readonly TextAttribute<TextKey<Notes>>[] = [
  { name: 'Name', key: 'name' },
  { name: 'Description', key: 'description' },
  { name: 'Author', key: 'author' },
  { name: 'Date', key: 'date' },
  { name: 'WWW', key: 'www' },
  { name: 'Difficulty', key: 'difficulty' },
  { name: 'Charset', key: 'charset' },
  { name: 'Fontset', key: 'fontset' },
  { name: 'Story', key: 'story', long: true },
  { name: 'Remark', key: 'remark', long: true },
];

export const SET_TEXTS: readonly TextAttribute<TextKey<Header>>[] = [
  ...TEXTS,
  { name: 'TitleScreen', key: 'titleScreen', long: true },
  { name: 'TitleScreenScroll', key: 'titleScreenScroll', long: true },
];

export const REPLAY_TEXTS: readonly TextAttribute<TextKey<Replay>>[] = [
  { name: 'Player', key: 'player' },
  { name: 'Date', key: 'date' },
  { name: 'Comment', key: 'comment' },
  { name: 'RecordedWith', key: 'recordedWith' },
];

export const REPLAY_VALUES = [
  { name: 'Level', key: 'level', type: 'int' },
  { name: 'RandomSeed', key: 'seed', type: 'int' },
  { name: 'Score', key: 'score', type: 'int' },
  { name: 'Duration', key: 'duration', type: 'int' },
  { name: 'Success', key: 'success', type: 'bool' },
  { name: 'CheckSum', key: 'checksum', type: 'int' },
] as const;

/** XDC's seal on a demo or a score table. It covers the text of the file, so it cannot outlast a rewriting. */
export const FINGERPRINT = 'Fingerprint';

/** Starts a comment that carries an attribute of our own, of which GDash would complain. */
export const KEPT_PREFIX = ' kept: ';

/** BDCFF has no place for these two, so they travel through it in such comments. */
export const KEPT_BREAKS = 'Amiga.AmoebaBreak';
export const KEPT_LEVELS = 'Amiga.Levels';

/** Starts a comment that holds a line which could not be read, or not all of it. */
export const UNREAD_PREFIX = ' not read: ';

/** Whether an attribute that is not known is one that its author may have meant to change play. */
export function isForeign(name: string): boolean {
  return ![KEPT_BREAKS, KEPT_LEVELS, FINGERPRINT].some((own) => sameName(own, name));
}

export const SOUNDS: readonly string[] = [
  'Diamond',
  'Stone',
  'Nut',
  'NitroPack',
  'ExpandingWall',
  'FallingWall',
  'AmoebaProperties',
  'MagicWallProperties',
  'SlimeProperties',
  'LavaProperties',
  'ReplicatorProperties',
  'AcidProperties',
  'BiterProperties',
  'BladderProperties',
  'WaterProperties',
  'PneumaticHammer',
  'BladderSpender',
  'BladderConvert',
  'GravityChange',
  'EnemyDirectionProperties',
].map((owner) => `${owner}.sound`);

/** Attributes of the XDC extension that GDash does not know. They are kept, and have no effect on play. */
export const INERT: readonly string[] = [
  'AltDirt',
  'Amoeba2Properties.immediately',
  'Amoeba2Properties.waitforhatching',
  'BorderProperties.effect',
  'BorderProperties.perfectwrap',
  'BorderProperties.wraparound',
  'Effect=ELEMENT ELEMENT',
  'InOutBoxProperties.forceflashing',
  'InOutBoxProperties.hatchpattern',
  'InOutBoxProperties.synchronous',
  'Scrollproperties.activeguyscan',
  'Scrollproperties.counteroverflow',
];

/** XDC allows this many levels. Those that GDash lacks are read, but not written. */
export const MAX_LEVELS = 7;

export function sameName(a: string, b: string): boolean {
  return a.length === b.length && a.toLowerCase() === b.toLowerCase();
}

export function findNamed<Item extends { readonly name: string }>(
  items: readonly Item[],
  name: string,
): Item | undefined {
  return items.find((item) => sameName(item.name, name));
}
