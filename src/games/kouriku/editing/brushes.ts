// Painting a map with the tiles that its level knows.
import type { Point } from '../../../grid/geometry.js';
import { layer } from '../../../grid/pixel-art.js';
import { Report } from '../../../grid/report.js';
import { STACK_SIGN } from '../../../grid/vocabulary.js';
import type { Brush, TextEdit } from '../../editing.js';
import { isLevel, Scope } from '../formats/scope.js';
import { Section } from '../formats/section.js';
import { STANDARD_TILES } from '../formats/standard.js';
import type { Statement } from '../formats/syntax.js';
import { SNOW, SNOW_CHARACTER, spareCharacter } from '../map-codes.js';
import { pictureOf, SNOW_PICTURE } from '../sprites.js';
import { Places } from './places.js';

const DEFINITIONS = { owner: 'a level', properties: [], blocks: ['Legend', 'PlayTile', 'WallTile'] };

interface Stock {
  readonly scope: Scope;
  /** The character, if any, of snow, of each tile and of each stack that a legend has. */
  readonly characters: ReadonlyMap<string, string | undefined>;
}

export function brushes(text: string, index: number): Brush[] {
  const { scope, characters } = stockOf(new Places(text), index);
  return [...characters].map(([name, character]) => {
    const tiles = name.split(STACK_SIGN).flatMap((part) => scope.find(part) ?? []);
    const picture = tiles.reduceRight((below, tile) => layer(below, pictureOf(tile)), SNOW_PICTURE);
    return { name, character, description: tiles.length === 1 ? tiles[0].description : undefined, picture };
  });
}

/** A tile that has no character gets one, in a legend above the map. */
export function paint(text: string, index: number, { x, y }: Point, brush: string): TextEdit[] {
  const places = new Places(text);
  const { scope, characters } = stockOf(places, index);
  const { map } = places.levels[index];
  const row = [...(map.rows[y]?.text ?? '')];
  if (x >= row.length || !characters.has(brush)) return [];
  const character = characters.get(brush) ?? freeCharacter(scope);
  if (row[x] === character) return [];
  const from = places.offsetOf(map.rows[y].range.start) + row.slice(0, x).join('').length;
  const stroke = { from, to: from + row[x].length, insert: character };
  if (characters.get(brush)) return [stroke];
  const above = places.offsetOf(map.keyword.range.start);
  return [{ from: above, to: above, insert: `Legend { ${character} = ${brush} }${places.newLineLike(map)}` }, stroke];
}

function freeCharacter(scope: Scope): string {
  let tried = 0;
  while (scope.meanings(spareCharacter(tried)).length > 0) tried++;
  return spareCharacter(tried);
}

function stockOf(places: Places, index: number): Stock {
  const report = new Report();
  let scope = new Scope(report);
  for (const tile of STANDARD_TILES) scope.add(tile);
  const tiles = [...STANDARD_TILES];
  const explained: string[] = [];
  for (const entries of [places.entries, places.levels[index]?.entries ?? []]) {
    const section = new Section(entries.filter(isDefinition), DEFINITIONS, report);
    scope = scope.inner(section);
    tiles.push(...scope.tiles.values());
    for (const line of section.legends.flatMap(({ lines }) => lines)) {
      if (line.kind === 'meaning') explained.push(line.character.text);
    }
  }
  const characters = new Map<string, string | undefined>([[SNOW, SNOW_CHARACTER]]);
  for (const { name } of tiles) characters.set(name, undefined);
  for (const character of [...explained.reverse(), ...tiles.flatMap((tile) => tile.character ?? []).reverse()]) {
    const [stack, rival] = scope.meanings(character);
    const name = stack.join(STACK_SIGN);
    if (!rival && !characters.get(name)) characters.set(name, character);
  }
  return { scope, characters };
}

function isDefinition(entry: Statement): boolean {
  return entry.kind === 'legend' || (entry.kind === 'block' && !isLevel(entry));
}
