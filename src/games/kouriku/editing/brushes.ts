// Painting a map with the tiles that its level knows.

import { Report } from '../../../diagnostics/report.js';
import { STACK_SIGN } from '../../../graph/vocabulary.js';
import { layer } from '../../../pixels/pixel-art.js';
import { edited } from '../../editing.js';
import type { Brush, Dab } from '../../workbench.js';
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

/** A tile or a stack that has no character gets one, in a legend above the map. */
export function paint(text: string, index: number, dabs: readonly Dab[]): string {
  const places = new Places(text);
  const stock = stockOf(places, index);
  const { map } = places.levels[index];
  const rows = map.rows.map((row) => [...row.text]);
  const isKnown = (brush: string): boolean =>
    brush === SNOW || brush.split(STACK_SIGN).every((part) => stock.scope.find(part));
  const legend = new Map<string, string>();
  for (const { x, y, brush } of dabs) {
    if (rows[y]?.[x] === undefined || !isKnown(brush)) continue;
    const own = stock.characters.get(brush);
    rows[y][x] = own ?? legend.get(brush) ?? freeCharacter(stock.scope, [...legend.values()]);
    if (!own) legend.set(brush, rows[y][x]);
  }
  const above = places.offsetOf(map.keyword.range.start);
  const legends = [...legend].map(
    ([brush, character]) => `Legend { ${character} = ${brush} }${places.newLineLike(map)}`,
  );
  const strokes = map.rows.map(({ range, text: old }, y) => {
    const from = places.offsetOf(range.start);
    return { from, to: from + old.length, insert: rows[y].join('') };
  });
  return edited(text, [{ from: above, to: above, insert: legends.join('') }, ...strokes]);
}

function freeCharacter(scope: Scope, taken: readonly string[]): string {
  let tried = 0;
  while (scope.meanings(spareCharacter(tried)).length > 0 || taken.includes(spareCharacter(tried))) tried++;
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
