// Deals the words of a value out to the slots of its attribute.
import { isStraight } from '../engine/directions.js';
import { Direction } from '../input.js';
import { atLevel, type Settings, type SlotType } from '../settings.js';
import { type Attribute, MAX_LEVELS } from './attribute-table.js';
import { type Complain, type SlotValue, unreadTail, WORD_TYPES, wordHint } from './values.js';

/** As in GDash, two spaces in a row make an empty word, which suits no slot. Tabs count as one space. */
export function splitWords(value: string): string[] {
  return value === ''
    ? []
    : value
        .replace(/^[ \t]*\t[ \t]*/, '')
        .replace(/[ \t]+/g, (blanks) => (blanks.includes('\t') ? ' ' : blanks))
        .split(' ');
}

/** One entry per slot, undefined where it got no word. A word that does not suit a slot is offered to the next. */
export function readWords(
  types: readonly SlotType[],
  value: string,
  complain: Complain,
  area = 0,
): (SlotValue | undefined)[] {
  const words = splitWords(value);
  let next = 0;
  let refused = -1;
  const values = types.map((type) => {
    if (next === words.length) return undefined;
    const word = words[next];
    const parsed = WORD_TYPES[type].parse(word, area);
    if (parsed === undefined) {
      if (refused !== next)
        complain(`expected ${WORD_TYPES[type].expected}, found ${word || 'a space'}`, wordHint(type, word));
      refused = next;
      return undefined;
    }
    const tail = unreadTail(type, word);
    if (tail) complain(`only ${word.slice(0, -tail.length)} is read of ${word}`, `write ${WORD_TYPES[type].expected}`);
    next++;
    return parsed;
  });
  if (next < words.length && refused !== next) {
    complain(`too many words: at most ${types.length} ${types.length === 1 ? 'is' : 'are'} read`);
  }
  return values;
}

export function fillSlots(settings: Settings, { name, slots }: Attribute, value: string, complain: Complain): void {
  const target: Record<string, unknown> = settings;
  const area = settings.width * settings.height;
  const [{ key, type, initial }] = slots;
  if (typeof initial === 'object') {
    const levels = readWords(Array(MAX_LEVELS).fill(type), value, complain, area).filter((each) => each !== undefined);
    if (levels.length > 0) target[key] = shortestLevels(levels as number[], initial);
    return;
  }
  // XDC names the falling elements that come out of slime in a way of its own.
  const text = name === 'SlimeProperties' ? value.replace(/\b(DIAMONDf|BOULDERf)d\b/gi, '$1') : value;
  const types = slots.map((slot) => slot.type);
  const values = readWords(types, text, complain, area);
  values.forEach((parsed, index) => {
    if (parsed !== undefined) target[slots[index].key] = parsed;
  });
  // GDash loads the other directions, but how it then plays is undefined, so no replay could be trusted.
  if (name === 'Gravitation' && !isStraight(settings.gravity)) {
    complain(`GDash cannot play a Gravitation of ${value}; it is taken to be down`, 'write up, down, left or right');
    settings.gravity = Direction.Down;
  }
  if (name === 'Size' && splitWords(value).length === 2) {
    const [visibleRight, visibleBottom] = [settings.width - 1, settings.height - 1];
    Object.assign(settings, { visibleLeft: 0, visibleTop: 0, visibleRight, visibleBottom });
  }
}

/** Gives lists that mean the same one form: the default's own, or else the shortest. */
export function shortestLevels(values: readonly number[], initial?: readonly number[]): readonly number[] {
  const length = values.findLastIndex((value) => value !== values.at(-1)) + 2;
  const isInitial =
    initial && length <= initial.length && initial.every((value, i) => value === atLevel(values, i + 1));
  return isInitial ? initial : values.slice(0, length);
}
