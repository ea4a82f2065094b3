import { DEFAULT_COLORS } from '../../dist/games/boulderdash/colors.js';
import {
  ATTRIBUTE_ALIASES,
  ATTRIBUTES,
  type Attribute,
  EFFECT_ALIASES,
  EFFECTS,
  INERT,
  type NamedSlot,
  SOUNDS,
  TEXTS,
} from '../../dist/games/boulderdash/formats/attribute-table.js';
import { PRESETS } from '../../dist/games/boulderdash/formats/presets.js';
import { WORD_TYPES } from '../../dist/games/boulderdash/formats/values.js';
import { SCHEDULINGS, type Settings } from '../../dist/games/boulderdash/settings.js';
import { codes, table } from './markdown.js';

export function attributePage(): string {
  const texts = (long: boolean): string =>
    codes(TEXTS.filter((text) => (text.long ?? false) === long).map(({ name }) => name));
  return `# Cave attributes

These lines can stand in a \`[cave]\` section of a [BDCFF file](bdcff.md) and, but for \`Size\`, in a \`@cave\` block. Names and
words ignore case. \`npm run docs\` makes this page from \`src/games/boulderdash/settings.ts\`.

## Values

Words are one space apart and fill an attribute's slots from the left. Slots without a word keep their value.

${table(
  ['Type', 'Words'],
  [
    ['int', 'a whole number'],
    ['bool', '`true`, `on`, `yes`, `1`, or `false`, `off`, `no`, `0`'],
    ['prob', 'a chance from 0 to 1, kept in millionths'],
    ['ratio', "a share of the cave's area from 0 to 1, kept in cells"],
    ['element', "an element's name"],
    ['direction', codes(WORD_TYPES.direction.words ?? [])],
    ['scheduling', codes(SCHEDULINGS)],
    ['… per level', 'one word for each level; the last also serves all later levels'],
  ],
)}

## Rules of play

${table(['Attribute', 'Type', 'Default', 'Meaning'], ATTRIBUTES.flatMap(slotRows))}

## Effects

Each is a line \`Effect=NAME ELEMENT\`.

${table(
  ['Name', 'Default', 'Meaning'],
  EFFECTS.flatMap(slotRows).map(([name, , initial, meaning]) => [name, initial, meaning]),
)}

## Engines

\`Engine=NAME\` sets these attributes, and the cave's own lines override them. A blank is left as it was.

${table(['Attribute', ...Object.keys(PRESETS)], presetRows())}

## Texts, colours and sounds

- The rest of the line: ${texts(false)}.
- The same with escapes (\`\\n\`, \`\\\\\`, octal \`\\040\`): ${texts(true)}.
- \`Colors\`: border, background, dirt, steel, brick, amoeba, slime; the default is \`${DEFAULT_COLORS.join(' ')}\`. Five words
  leave out the last two, and three words also the first two. A colour is a C64 name, \`#rrggbb\`, or \`Atari\` or \`C64DTV\` with
  two hex digits.
- Sounds, all \`true\` by default: ${codes(SOUNDS)}.

## Other spellings

These are read but never written.

${table(
  ['Spelling', 'Sets'],
  [
    ...Object.entries(ATTRIBUTE_ALIASES).map(([alias, name]) => [`\`${alias}\``, `\`${name}\``]),
    ...Object.entries(EFFECT_ALIASES).map(([alias, name]) => [`\`Effect=${alias}\``, `\`${name}\``]),
    ['`SnapExplosions`', '`SnapEffect`, to EXPLOSION1 or SPACE'],
    ['`BD1Scheduling`', '`CaveScheduling`, from `plck` to `bd1`'],
    ['`AmoebaProperties`', '`AMOEBABOULDEReffect` and `AMOEBADIAMONDeffect`'],
  ],
)}

## Kept without effect

These XDC attributes, and any unknown one, draw a warning and are kept, but change nothing in play:

${INERT.map((name) => `- \`${name}\``).join('\n')}
`;
}

function valueText({ type }: NamedSlot, value: NamedSlot['initial']): string {
  if (type === 'ratio') return `${value} cells`;
  const words = [value].flat().map((each) => WORD_TYPES[type].make(each, 0));
  return (type === 'prob' ? words.map(Number) : words).join(' ');
}

function slotName({ name, slots }: Attribute, index: number): string {
  return slots.length === 1 ? `\`${name}\`` : `\`${name}\`, word ${index + 1}`;
}

function slotRows(attribute: Attribute): string[][] {
  return attribute.slots.map((slot, index) => {
    const type = Array.isArray(slot.initial) ? `${slot.type} per level` : slot.type;
    return [slotName(attribute, index), type, valueText(slot, slot.initial), slot.meaning];
  });
}

function presetRows(): string[][] {
  const presets: Partial<Settings>[] = Object.values(PRESETS);
  const rows = [...ATTRIBUTES, ...EFFECTS].flatMap((attribute) =>
    attribute.slots.flatMap((slot, index) => {
      const cells = presets
        .map((preset) => preset[slot.key])
        .map((value) => (value === undefined ? '' : valueText(slot, value)));
      return cells.some(Boolean) ? [[slotName(attribute, index), ...cells]] : [];
    }),
  );
  return [...rows, ['kind of slime', ...presets.map((preset) => (preset.slimePredictable ? 'predictable' : ''))]];
}
