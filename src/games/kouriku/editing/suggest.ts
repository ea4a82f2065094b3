// The words that may be typed at a place in a text, which may have any mistakes.
import type { Suggestion } from '../../workbench.js';
import { KEYWORDS, PROPERTIES, SPRITES } from '../formats/properties.js';
import { LEVEL_PROPERTIES } from '../formats/read-level.js';
import { STANDARD_TILES } from '../formats/standard.js';
import { COLOUR, COLOURS } from '../formats/values.js';
import { SNOW } from '../map-codes.js';
import type { Tile } from '../tile.js';
import { scan } from './scan.js';

const SPRITE_NAMES = SPRITES.map(({ name }) => name);
const LEVEL_BLOCKS = ['Map', 'Legend', ...Object.values(KEYWORDS)];

export function suggest(text: string, offset: number): Suggestion[] {
  const lines = text.slice(0, offset).split('\n');
  const line = lines.pop() ?? '';
  const above = lines.reduce((context, earlier) => scan(earlier, context).context, '');
  const kind = scan(`${line}x`, above).tokens.at(-1)?.kind;
  if (kind === 'comment' || kind === 'string') return [];
  const block = scan(line, above).context.split(' ').at(-1);
  if (block === 'legend') return /[=+]\s*$/.test(line) ? [...tileNames(text), { label: SNOW }] : [];
  if (/\blike\s+$/i.test(line)) return tileNames(text);
  if (/tile\s+\w+\s+$/i.test(line)) return [{ label: 'like', apply: 'like ' }];
  const [, key] = /(\w+)\s*:[^:{}]*$/.exec(line) ?? [];
  if (key) return valuesOf(key.toLowerCase(), text);
  if (block === '') return openers(['World', ...LEVEL_PROPERTIES], ['Level', ...LEVEL_BLOCKS]);
  if (block === 'level') return openers(LEVEL_PROPERTIES, LEVEL_BLOCKS);
  if (block === 'playtile') return tileOpeners('play');
  return block === 'walltile' ? tileOpeners('wall') : [];
}

function tileOpeners(sort: Tile['sort']): Suggestion[] {
  return openers([...PROPERTIES[sort].map(({ name }) => name), 'Palette', 'Tint', 'Turn'], SPRITE_NAMES);
}

function openers(properties: readonly string[], blocks: readonly string[]): Suggestion[] {
  return [
    ...properties.map((label): Suggestion => ({ label, type: 'keyword', apply: `${label}: ` })),
    ...blocks.map((label): Suggestion => ({ label, type: 'keyword', detail: '{ … }' })),
  ];
}

function valuesOf(key: string, text: string): Suggestion[] {
  if (SPRITE_NAMES.some((name) => name.toLowerCase() === key)) return tileNames(text);
  const { value } = [...PROPERTIES.play, ...PROPERTIES.wall].find(({ name }) => name.toLowerCase() === key) ?? {};
  const isColour = key === 'inactive' || value === COLOUR || value === COLOURS;
  return (isColour ? colours(text) : (value?.words ?? [])).map((label) => ({ label }));
}

function colours(text: string): string[] {
  const own = [...text.matchAll(/\bcolou?r[ \t]*:[ \t]*(\w+)/gi)].map(([, colour]) => colour.toLowerCase());
  return [...new Set([...STANDARD_TILES.flatMap(({ colour }) => colour ?? []), ...own])];
}

function tileNames(text: string): Suggestion[] {
  const own = [...text.replace(/\/\/.*/g, '').matchAll(/\b(?:play|wall)tile[ \t]+(\w+)/gi)];
  const names = new Set([...STANDARD_TILES.map(({ name }) => name), ...own.map(([, name]) => name.toUpperCase())]);
  return [...names].map((label) => ({ label }));
}
