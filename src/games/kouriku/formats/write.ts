// Writes a world that needs no other file.

import { LIMITS } from '../../../diagnostics/limits.js';
import type { Entry } from '../../format.js';
import type { Header, Level } from '../level.js';
import { codedMap } from '../map-codes.js';
import { coloursOf } from '../tile.js';
import { STANDARD_TILES } from './standard.js';
import { VERSION } from './syntax.js';
import { COLOURS, MOVES, PLACE, TEXT } from './values.js';
import { block, writeTile } from './write-tile.js';

interface Definition {
  readonly name: string;
  readonly character?: string;
  /** None for a standard tile. */
  readonly lines: readonly string[];
}

export interface PackedLevel extends Entry {
  readonly facts: readonly string[];
  readonly definitions: readonly Definition[];
  /** Each character of the map, with its stack. */
  readonly legend: readonly (readonly [string, string])[];
  /** The map and the solution. */
  readonly body: readonly string[];
  readonly solution?: string;
}

const STANDARD_LEGEND = new Map(STANDARD_TILES.map(({ character, name }) => [character, name]));

export function packLevel(level: Level): PackedLevel {
  const { name, author, remark, place, solution } = level;
  const { rows, legend } = codedMap(level);
  const tiles = [...new Set([...legend.values()].flat())];
  const colours = coloursOf(tiles);
  const inactive = level.inactive.filter((colour) => colours.includes(colour));
  const facts = [
    author && `Author: ${TEXT.write(author)}`,
    remark && `Remark: ${TEXT.write(remark)}`,
    place ? `Place: ${PLACE.write(place)}` : '',
    inactive.length > 0 ? `Inactive: ${COLOURS.write(inactive)}` : '',
  ].filter((line) => line !== '');
  const body = [...block('Map', rows), ...(solution === undefined ? [] : [`Solution: ${MOVES.write(solution)}`])];
  return {
    name,
    size: [...facts, ...body].join('\n').length,
    facts,
    definitions: tiles.map((tile) => ({ name: tile.name, character: tile.character, lines: writeTile(tile) })),
    legend: [...legend].map(([character, stack]) => [character, stack.map((tile) => tile.name).join('+')]),
    body,
    solution,
  };
}

export function* assembleWorld(
  header: Header,
  levels: Iterable<PackedLevel>,
  commentsOf: (header: Header) => readonly string[],
): Iterable<Uint8Array> {
  const encoder = new TextEncoder();
  const paragraph = (lines: readonly string[]): Uint8Array => encoder.encode(`\n${lines.join('\n')}\n`);
  const shared = sharedDefinitions(levels);
  yield encoder.encode(`kouriku ${VERSION}\nWorld: ${TEXT.write(header.name)}\n`);
  const comments = commentsOf(header);
  if (comments.length > 0) yield paragraph(comments);
  for (const { lines } of shared.values()) yield paragraph(lines);
  for (const level of levels) {
    const joined = level.formerHeader ? commentsOf(level.formerHeader as Header) : [];
    yield paragraph([...joined, ...levelLines(level, shared)]);
  }
}

/** The tiles that every level which uses them defines alike. They are written once, and the others inside their levels. */
function sharedDefinitions(levels: Iterable<PackedLevel>): Map<string, Definition> {
  const first = new Map<string, Definition>();
  const disputed = new Set<string>();
  for (const { definitions } of levels) {
    for (const definition of definitions) {
      const earlier = first.get(definition.name);
      if (!earlier && first.size < LIMITS.tiles.most) first.set(definition.name, definition);
      else if (earlier && earlier.lines.join('\n') !== definition.lines.join('\n')) disputed.add(definition.name);
    }
  }
  return new Map([...first].filter(([name, { lines }]) => lines.length > 0 && !disputed.has(name)));
}

export function levelLines(
  { name, facts, definitions, legend, body }: PackedLevel,
  shared: Map<string, Definition>,
): string[] {
  const own = definitions.filter((definition) => definition.lines.length > 0 && !shared.has(definition.name));
  const claimed = new Set(
    [...shared.values(), ...own]
      .filter((it) => STANDARD_LEGEND.get(it.character) !== it.name)
      .map((it) => it.character),
  );
  const meanings = legend
    .filter(([character, stack]) => claimed.has(character) || STANDARD_LEGEND.get(character) !== stack)
    .map(([character, stack]) => `${character} = ${stack}`);
  return block('Level', [
    `Name: ${TEXT.write(name)}`,
    ...facts,
    ...own.flatMap(({ lines }) => lines),
    ...(meanings.length > 0 ? block('Legend', meanings) : []),
    ...body,
  ]);
}
