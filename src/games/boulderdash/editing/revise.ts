// Brings the text of a cave up to a changed cave, line by line.
import { InputError } from '../../../diagnostics/diagnostics.js';
import { type Cave, LEVELS } from '../cave.js';
import { replayEdits } from '../formats/amend.js';
import { ATTRIBUTES, type Attribute, sameName, TEXTS } from '../formats/attribute-table.js';
import { isTextSetting } from '../formats/attributes.js';
import { partOf, splitAttribute } from '../formats/reading.js';
import { makeLongText, WORD_TYPES } from '../formats/values.js';
import { atLevel } from '../settings.js';
import { Excerpt } from './excerpt.js';
import { differences, levelsOf, withStroke } from './paint.js';

export function revise(text: string, index: number, cave: Cave): string {
  let excerpt = Excerpt.of(text, index);
  const [held, wanted] = [attributesOf(excerpt.cave), attributesOf(cave)];
  for (const [name, value] of wanted) if (held.get(name) !== value) excerpt = withAttribute(excerpt, name, value);
  // Some attributes set others.
  const [stray] = [...attributesOf(excerpt.cave)].find(([name, value]) => wanted.get(name) !== value) ?? [];
  if (stray) throw new InputError(`another line of this cave bears on ${stray}; change it in the text`);

  const drawn = levelsOf(excerpt.cave);
  const stroke = levelsOf(cave).map(
    ({ grid: { cells } }, at) => new Map(differences(cells, drawn[at].grid.cells).map((cell) => [cell, cells[cell]])),
  );
  excerpt = withStroke(excerpt, index, stroke);
  return excerpt.with(replayEdits(excerpt.bytes, excerpt.text, { ...excerpt.set, caves: [cave] })).whole;
}

/** Each value as a line would have it. */
function attributesOf(cave: Cave): Map<string, string> {
  return new Map([
    ...TEXTS.map(({ name, key, long }) => [name, long ? makeLongText(cave[key]) : cave[key]] as const),
    ...ATTRIBUTES.map((attribute) => [attribute.name, wordsOf(cave, attribute)] as const),
    ['Colors', cave.colors.join(' ')],
  ]);
}

function wordsOf({ settings }: Cave, { slots }: Attribute): string {
  const words = slots.flatMap(({ key, type }) => {
    const value = settings[key];
    const values =
      typeof value === 'object' ? [...LEVELS.map((it) => atLevel(value, it)), ...value.slice(LEVELS.length)] : [value];
    return values.map((each) => WORD_TYPES[type].make(each, settings.width * settings.height));
  });
  return words.join(' ');
}

/** The last line of a name is the one that counts. A comment after its value stays. */
function withAttribute(excerpt: Excerpt, name: string, value: string): Excerpt {
  const { attributes, tag } = excerpt.sections;
  const own = attributes
    .flatMap((line) => splitAttribute(line, isTextSetting) ?? [])
    .findLast((it) => sameName(it.name, name));
  if (own) return excerpt.with([excerpt.replacing(partOf(own.line, own.name.length + 1), value)]);
  const at = ((name === 'Name' ? undefined : attributes.at(-1)) ?? tag).number + 1;
  return excerpt.with([excerpt.splicing(at, at, [`${name}=${value}`])]);
}
