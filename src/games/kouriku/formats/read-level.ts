// One level: its map, and what it says about itself.

import { didYouMean, type SourceRange } from '../../../diagnostics/diagnostics.js';
import { LIMITS, overLimit } from '../../../diagnostics/limits.js';
import type { Report } from '../../../diagnostics/report.js';
import { type Level, LONGEST_SIDE, MOST_COLOURS } from '../level.js';
import { isMapCharacter } from '../map-codes.js';
import type { CollectRole, Tile } from '../tile.js';
import { coloursOf } from '../tile.js';
import type { Scope } from './scope.js';
import { rectangleOf, type Section } from './section.js';
import { partOf, type Rows, type Token } from './syntax.js';
import { COLOURS, MOVES, PLACE, TEXT } from './values.js';

export const LEVEL_PROPERTIES = ['Name', 'Author', 'Remark', 'Place', 'Inactive', 'Solution'];

type LevelMap = Pick<Level, 'width' | 'height' | 'tiles' | 'cells'>;

export function readLevel(section: Section, scope: Scope, head: Token, defaultName: string): Level | undefined {
  const { report } = section;
  const facts = {
    name: section.read('Name', TEXT) ?? defaultName,
    author: section.read('Author', TEXT) ?? '',
    remark: section.read('Remark', TEXT) ?? '',
  };
  const place = section.read('Place', PLACE);
  const solution = section.read('Solution', MOVES);
  const inactive = section.read('Inactive', COLOURS) ?? [];
  const map = section.rows('Map');
  if (!map && !section.first('Map')) report.error(head.range, 'this level has no map', 'add Map { … } with its rows');
  const layout = map && readMap(map, scope, inactive, report);
  if (!layout) return undefined;

  const colours = coloursOf(layout.tiles);
  checkMap(layout.tiles, colours, map.keyword.range, report);
  checkSwitches(layout.tiles, scope, map.keyword.range, report);
  for (const { text, range } of section.properties('Inactive')[0]?.values ?? []) {
    if (!inactive.includes(text.toLowerCase()) || colours.includes(text.toLowerCase())) continue;
    report.warn(range, `no tile of this level has the colour ${text}`, didYouMean(text, colours) ?? 'remove it');
  }
  return {
    ...facts,
    ...layout,
    inactive: inactive.filter((colour) => colours.includes(colour)),
    ...(solution !== undefined && { solution }),
    ...(place && { place }),
  };
}

function readMap(map: Rows, scope: Scope, inactive: readonly string[], report: Report): LevelMap | undefined {
  const grid = rectangleOf(map, LONGEST_SIDE, 'cell', report);
  if (!grid) return undefined;
  const indices = new Map<Tile, number>();
  const indexOf = (tile: Tile): number => indices.get(tile) ?? indices.set(tile, indices.size).size - 1;
  const stacks = new Map<string, readonly number[]>();
  const cells = grid.flatMap((row, y) =>
    row.map((character, x) => {
      const known = stacks.get(character);
      if (known) return known;
      const range = partOf(map.rows[y], row.slice(0, x).join('').length, character.length);
      const tiles = tilesOf(character, range, scope, report);
      checkStack(tiles, inactive, range, report);
      const stack = tiles.map(indexOf);
      stacks.set(character, stack);
      return stack;
    }),
  );
  return { width: grid[0].length, height: grid.length, tiles: [...indices.keys()], cells };
}

function tilesOf(character: string, range: SourceRange, scope: Scope, report: Report): Tile[] {
  const [names, rival] = scope.meanings(character);
  if (rival) {
    const message = `"${character}" is the Character of both ${names[0]} and ${rival[0]}`;
    report.error(range, message, `change one, or choose with Legend { ${character} = ${rival[0]} }`);
  }
  if (names) return names.flatMap((name) => scope.find(name) ?? []);
  const otherCase = character === character.toLowerCase() ? character.toUpperCase() : character.toLowerCase();
  const near = scope.meanings(otherCase)[0];
  const advice = isMapCharacter(character)
    ? `give it a meaning, as in Legend { ${character} = WALL }`
    : 'bare snow is a dot';
  const hint = near ? `did you mean ${otherCase}, which is ${near.join('+')}? If not, ${advice}` : advice;
  report.error(range, `unknown map letter "${character}"`, hint);
  return [];
}

function checkStack(stack: readonly Tile[], inactive: readonly string[], range: SourceRange, report: Report): void {
  const [first, second] = stack
    .filter((tile) => (tile.sort === 'play' ? tile.inTheWay : tile.stopType === 'wall'))
    .filter(({ colour }) => !colour || !inactive.includes(colour));
  if (!second) return;
  report.warn(range, `${first.name} and ${second.name} are both in the way in one cell`, 'give each a cell of its own');
}

/** A switch whose gates are only missing from this map is no mistake. */
function checkSwitches(tiles: readonly Tile[], scope: Scope, range: SourceRange, report: Report): void {
  const known = new Set(scope.colours());
  for (const { name, switches } of tiles) {
    for (const colour of switches.filter((it) => !known.has(it))) {
      const hint = didYouMean(colour, known) ?? `give a tile Colour: ${colour}`;
      report.warn(range, `${name} switches the colour ${colour}, which no tile has`, hint);
    }
  }
}

function checkMap(tiles: readonly Tile[], colours: readonly string[], range: SourceRange, report: Report): void {
  if (tiles.length > LIMITS.tiles.most) report.error(range, overLimit('tiles').message, 'use fewer');
  if (colours.length > MOST_COLOURS)
    report.error(range, `over the limit of ${MOST_COLOURS} colours in one level`, 'use fewer');
  const has = (role: CollectRole): boolean => tiles.some((tile) => tile.sort === 'play' && tile.collect === role);
  // Without first collectables, the second stage begins at once, and its own two roles are enough.
  if (!has('collector') && (has('collectable') || !has('collectmewait'))) {
    report.warn(
      range,
      'this level has no collector, so it cannot be won',
      'add a HERO, or a tile with Collect: collector',
    );
  }
  if (!has('collectwait')) {
    report.warn(
      range,
      'this level has no exit, so it cannot be won',
      'add an EXIT, or a tile with Collect: collectwait',
    );
  }
}
