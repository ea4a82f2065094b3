// One definition of a tile.

import { type Report, shortened } from '../../../diagnostics/report.js';
import { SNOW } from '../map-codes.js';
import { PLAIN_PLAY_TILE, PLAIN_WALL_TILE, type Tile } from '../tile.js';
import { KEYWORDS, PROPERTIES, SPRITES } from './properties.js';
import { readSprites } from './read-sprites.js';
import { type Schema, Section } from './section.js';
import type { Block, Token } from './syntax.js';
import { FLAG } from './values.js';

type Sort = Tile['sort'];

export interface KnownTiles {
  find(name: string): Tile | undefined;
  /** As `find`, but reports a name that it does not know. */
  require(name: Token): Tile | undefined;
}

const SCHEMAS = { play: schemaOf('play', 'wall'), wall: schemaOf('wall', 'play') };

function schemaOf(sort: Sort, other: Sort): Schema {
  const namesOf = (of: Sort): string[] => [
    ...PROPERTIES[of].map(({ name }) => name),
    ...(of === 'wall' ? ['Colourful'] : []),
  ];
  const sprites = SPRITES.map(({ name }) => name);
  return {
    owner: `a ${KEYWORDS[sort]}`,
    properties: [...namesOf(sort), ...sprites, 'Palette', 'Tint', 'Turn'],
    blocks: sprites,
    elsewhere: new Map([
      ...namesOf(other).map((name): [string, string] => [name.toLowerCase(), `only a ${KEYWORDS[other]} has it`]),
      ['type', `a tile's Type is its name, which follows ${KEYWORDS[sort]}`],
      ['coordx', 'a tile stands where the map puts it'],
      ['coordy', 'a tile stands where the map puts it'],
    ]),
  };
}

/** What a definition without `like` starts from: the tile of its name, if that is of its sort, or else a plain one. */
export function startOf(name: string, sort: Sort, namesake: Tile | undefined): Tile {
  return namesake?.sort === sort ? namesake : { ...(sort === 'play' ? PLAIN_PLAY_TILE : PLAIN_WALL_TILE), name };
}

/** Undefined only if it has no usable name, so that its other mistakes do not echo through the maps. */
export function readTile(block: Block, known: KnownTiles, report: Report): Tile | undefined {
  const sort = block.keyword.text.toLowerCase() === 'playtile' ? 'play' : 'wall';
  const name = nameOf(block, report);
  const own = startOf(name ?? '', sort, name ? known.find(name) : undefined);
  const parent = parentOf(block, sort, known, report);
  const start = parent ? { ...parent, name: own.name, character: own.character, description: own.description } : own;

  const section = new Section(block.entries, SCHEMAS[sort], report);
  const fields: Record<string, unknown> = { ...start };
  for (const { name, field, value } of PROPERTIES[sort]) {
    const errors = report.errorCount;
    const given = section.read(name, value);
    if (section.first(name) && report.errorCount === errors) fields[field] = given;
  }
  if (!keepsColour(section, fields.colour !== undefined)) fields.colour = undefined;
  const sprites = readSprites(section, start);
  for (const { field } of SPRITES) fields[field] = sprites[field];
  const defined = Object.entries(fields).filter(([, value]) => value !== undefined);
  return name ? { ...startOf(name, sort, undefined), ...Object.fromEntries(defined) } : undefined;
}

function nameOf({ keyword, words: [word] }: Block, report: Report): string | undefined {
  if (!word) return report.error(keyword.range, 'this tile has no name', `write ${keyword.text} NAME { … }`);
  const name = word.text.toUpperCase();
  if (name === SNOW) return report.error(word.range, `${SNOW} stands for a cell without tiles`, 'choose another name');
  if (/^[a-z]\w*$/i.test(word.text)) return name;
  const hint = 'a name is a letter from A to Z, then letters, digits and _';
  return report.error(word.range, `${shortened(word.text)} cannot be the name of a tile`, hint);
}

function parentOf({ keyword, words }: Block, sort: Sort, known: KnownTiles, report: Report): Tile | undefined {
  const [, like, name, extra] = words;
  if (!like) return undefined;
  const wrong = like.text.toLowerCase() === 'like' && name ? extra : like;
  if (wrong) {
    const hint = `write ${keyword.text} NAME { … } or ${keyword.text} NAME like OTHER { … }`;
    return report.error(wrong.range, `unexpected ${shortened(wrong.text)}`, hint);
  }
  const parent = known.require(name);
  if (!parent || parent.sort === sort) return parent;
  const wanted = KEYWORDS[parent.sort];
  return report.error(name.range, `${parent.name} is a ${wanted}`, `start this definition with ${wanted}`);
}

/** `Colourful` says no more than whether there is a `Colour`. */
function keepsColour(section: Section, hasColour: boolean): boolean {
  const isColourful = section.read('Colourful', FLAG);
  if (isColourful === undefined || isColourful === hasColour) return true;
  const { range } = section.properties('Colourful')[0].key;
  if (isColourful) section.report.error(range, 'a Colourful tile needs a Colour', 'add a line such as Colour: red');
  else if (section.first('Colour'))
    section.report.error(range, 'a tile with a Colour is Colourful', 'remove one of the two');
  return isColourful;
}
