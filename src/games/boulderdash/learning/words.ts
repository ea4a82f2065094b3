// Mixes and maps as the structure language writes them, and the words for what they hold.
import { El } from '../element-ids.js';
import { ELEMENT_TABLE } from '../element-table.js';
import { ELEMENT_NAMES } from '../elements.js';
import { familyOf } from '../vocabulary.js';
import { grouped } from './boxes.js';
import type { Mix } from './plan.js';

/** For a legend: none has a meaning of its own in a map. */
const SPARE_CHARACTERS = [...'123456789#*+=&%$@!^~<>:;'];
const FIRST_SPARE_LETTER = 0xc0;

const NOUNS: Readonly<Record<string, string>> = {
  WALL: 'brick',
  STEELWALL: 'steel',
  MAGICWALL: 'magic wall',
  BOULDER: 'boulders',
  DIAMOND: 'diamonds',
  DUMMY: 'dummies',
  INBOX: 'the entrance',
  OUTBOX: 'the exit',
  HIDDENOUTBOX: 'a hidden exit',
};

/** What a part is called after: the first of these that it holds. */
const PART_NAMES: readonly (readonly [RegExp, string])[] = [
  [/^MAGICWALL/, 'mill'],
  [/^AMOEBA/, 'pool'],
  [/^SLIME/, 'sieve'],
  [/^BUTTERFLY/, 'roost'],
  [/FLY$/, 'den'],
  [/^INBOX/, 'entrance'],
  [/OUTBOX/, 'way_out'],
  [/^DIAMOND/, 'hoard'],
  [/^BOULDER/, 'heap'],
  [/WALL/, 'wall'],
  [/^SPACE/, 'hollow'],
];

export function nounOf(element: El): string {
  const family = familyOf(element);
  return (
    NOUNS[family] ??
    family
      .toLowerCase()
      .replace(/^[hv]?expanding/, 'expanding ')
      .replace(/fly$/, 'flies')
      .replaceAll('_', ' ')
  );
}

/** `brick, space and fireflies`, the commonest first. */
export function listOf(elements: readonly El[], most = 4): string {
  const nouns = grouped(elements, nounOf).map(([noun]) => noun);
  const named = nouns.length > most ? [...nouns.slice(0, most - 1), 'more'] : nouns;
  return named.length > 1 ? `${named.slice(0, -1).join(', ')} and ${named.at(-1)}` : named[0];
}

export function partName(elements: readonly El[]): string {
  return PART_NAMES.find(([family]) => elements.some((element) => family.test(familyOf(element))))?.[1] ?? 'piece';
}

export function percentOf(mix: Mix, count: number): number {
  const percent = (100 * count) / mix.reduce((sum, it) => sum + it.count, 0);
  return Math.max(1, Math.round(percent));
}

/** `DIRT:80, BOULDER:20` */
export function mixText(mix: Mix): string {
  if (mix.length === 1) return ELEMENT_NAMES[mix[0].element];
  return mix.map(({ element, count }) => `${ELEMENT_NAMES[element]}:${percentOf(mix, count)}`).join(', ');
}

/** Gives out the characters of one structure's maps and rules. */
export class LegendMaker {
  private readonly characters = new Map<string, string>();

  characterOf(mix: Mix | El | undefined): string {
    if (mix === undefined) return '?';
    const members = typeof mix === 'number' ? [{ element: mix, count: 1 }] : mix;
    const { code } = ELEMENT_TABLE[members[0].element];
    if (members.length === 1 && code !== undefined) return code;
    const [text, { size }] = [mixText(members), this.characters];
    const character =
      this.characters.get(text) ?? SPARE_CHARACTERS[size] ?? String.fromCharCode(FIRST_SPARE_LETTER + size);
    this.characters.set(text, character);
    return character;
  }

  lines(): string[] {
    return block(
      'legend',
      [...this.characters].map(([text, character]) => `"${character}" ${text}`),
    );
  }
}

/** A legend, if one is needed, and a map. An undefined cell is left as it is. */
export function mapLines(rows: readonly (readonly (Mix | El | undefined)[])[]): string[] {
  const legend = new LegendMaker();
  const lines = rows.map((row) => `|${row.map((mix) => legend.characterOf(mix)).join('')}|`);
  return [...legend.lines(), ...block('map', lines)];
}

/** Nothing if it would be empty. */
export function block(head: string, lines: readonly string[]): string[] {
  if (lines.length === 0) return [];
  const isShort = lines.length === 1 && !head.startsWith('@cave') && head.length + lines[0].length < 100;
  return isShort ? [`${head} { ${lines[0]} }`] : [`${head} {`, ...lines.map((line) => `  ${line}`), '}'];
}

export function sentence(text: string): string {
  return `${text[0].toUpperCase()}${text.slice(1)}.`;
}

export function isOpenGround(element: number): boolean {
  return element === El.DIRT || element === El.SPACE;
}
