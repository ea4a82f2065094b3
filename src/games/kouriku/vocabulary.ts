// The elements of a generator are the standard tiles and its own, so each generator has a vocabulary of its own.

import type { Diagnostic, Source } from '../../diagnostics/diagnostics.js';
import {
  type Ground,
  type Mechanics,
  readElement,
  type Setting,
  type SettingRules,
  STACK_SIGN,
  type StackFault,
  type Traits,
  type Vocabulary,
} from '../../graph/vocabulary.js';
import { floodDistances, reachedCells } from '../../grid/flood.js';
import type { Grid } from '../../grid/grid.js';
import { EVENTS } from './event-names.js';
import { readTiles } from './formats/read.js';
import { STANDARD_TILES } from './formats/standard.js';
import { LONGEST_SIDE } from './level.js';
import { familyName, type Mirror, mirrorTwin, unturnedName } from './making/kinship.js';
import { MEASURES } from './making/measure-table.js';
import { canMove, isCrystal, isDeadly, isExit, isHero, isSolid } from './making/roles.js';
import { SETTINGS } from './making/settings.js';
import { SNOW_CHARACTER } from './map-codes.js';
import type { Tile } from './tile.js';

const SNOW = 0;
const NONE = 1;
/** Of the elements that hold no tile. */
const BARE_NAMES = ['SNOW', 'NONE'];
const DEFAULT_SIZE = { width: 14, height: 11 };
const DEFAULT_IDS = ['SNOW', 'WALL', 'STICKY', 'WALL', 'FLAME', 'SPIKE', 'HOLE', 'MINE', 'BLOCK', 'CRYSTAL'];

/** An element is a stack of tiles, and is numbered when it is first met. */
export class TileVocabulary implements Vocabulary {
  readonly names: readonly string[];
  readonly none = NONE;
  readonly defaultIds: readonly number[];
  readonly measures = MEASURES;
  readonly traits: Traits;
  readonly settings: SettingRules;
  readonly mechanics: Mechanics;
  private readonly families = new Map<string, number>();
  /** By element, topmost first. A family's code has its members here. */
  private readonly stacks: (readonly Tile[])[] = BARE_NAMES.map(() => []);
  private readonly elements = new Map(BARE_NAMES.map((name, element) => [name, element]));
  private readonly images = new Map<string, number>();

  constructor(readonly tiles: readonly Tile[]) {
    for (const tile of tiles) this.elementOf([tile]);
    this.names = [...this.elements.keys()];
    for (const name of new Set([...tiles.map(unturnedName), ...tiles.map(familyName)])) {
      if (this.elements.has(name)) continue;
      this.families.set(name, this.stacks.length);
      this.stacks.push(tiles.filter((tile) => unturnedName(tile) === name || familyName(tile) === name));
    }
    this.defaultIds = DEFAULT_IDS.map((name) => this.find(name) ?? SNOW);
    const first = (isWanted: (tile: Tile) => boolean): number => this.elementOf(tiles.filter(isWanted).slice(0, 1));
    const materials = {
      ground: SNOW,
      barrier: this.find('WALL') ?? SNOW,
      entrance: first(isHero),
      exit: first(isExit),
    };
    this.mechanics = { events: EVENTS, typicalNeed: 'BLOCK', materials };
    this.settings = { ...SETTINGS.rules(this), levels: 1, longestSide: LONGEST_SIDE, ground: this.ground };
    const { familyOf, families, isFixture, isDoorway, mirrored, transposed, reach } = this;
    this.traits = { familyOf, families, isFixture, isDoorway, mirrored, transposed, reach };
  }

  readonly withTiles = (source: Source, warn?: (warning: Diagnostic) => void): TileVocabulary => {
    const { tiles, warnings } = readTiles(source, this.tiles);
    for (const warning of warnings) warn?.(warning);
    return new TileVocabulary([...new Map([...this.tiles, ...tiles].map((tile) => [tile.name, tile])).values()]);
  };

  elementOf(stack: readonly Tile[]): number {
    if (stack.length === 0) return SNOW;
    const name = stack.map((tile) => tile.name).join(STACK_SIGN);
    const element = this.elements.get(name) ?? this.stacks.push(stack) - 1;
    this.elements.set(name, element);
    return element;
  }

  stackOf(element: number): readonly Tile[] {
    return this.stacks[element];
  }

  /** What `needs` asks for: a family, or a tile in all its facings. */
  kinOf(element: number): { readonly name: string; readonly tiles: readonly Tile[] } {
    const stack = this.stacks[element];
    const [family] = [...this.families].find(([, code]) => code === element) ?? [];
    if (family !== undefined || stack.length === 0) return { name: family ?? this.nameOf(element), tiles: stack };
    const name = unturnedName(stack[0]);
    return { name, tiles: this.tiles.filter((tile) => unturnedName(tile) === name) };
  }

  readonly nameOf = (element: number): string =>
    BARE_NAMES[element] ?? this.stacks[element].map(({ name }) => name).join(STACK_SIGN);

  readonly find = (name: string): number | undefined =>
    name.includes(STACK_SIGN) ? undefined : this.elements.get(name.toUpperCase());

  readonly stack = (upper: number, lower: number): number | StackFault => {
    const [[top], below] = [this.stacks[upper], this.stacks[lower]];
    const message = `${this.nameOf(upper)} cannot lie on ${this.nameOf(lower)}`;
    if (!top || lower === NONE) return { message };
    if (top.sort === 'wall' && below.some(({ sort }) => sort === 'play')) {
      return { message, hint: 'the uppermost comes first, and a WallTile lies under all others' };
    }
    const isBody = (tile: Tile): boolean => tile.sort === 'play' && tile.inTheWay;
    if (isBody(top) && below.some(isBody)) return { message, hint: 'a cell holds one tile that is InTheWay' };
    return this.elementOf([top, ...below]);
  };

  private readonly familyOf = (element: number): string => {
    const [top] = this.stacks[element];
    return top ? familyName(top) : this.nameOf(element);
  };

  private readonly isFixture = (element: number): boolean =>
    this.stacks[element].some((tile) => !canMove(tile) && !isCrystal(tile));

  readonly defaultCharacter = (character: string): number | undefined => {
    if (character === SNOW_CHARACTER) return SNOW;
    const tile = this.tiles.findLast((it) => it.character === character);
    return tile && this.elementOf([tile]);
  };

  private readonly mirrored = (element: number, axis: Mirror): number => {
    if (this.stacks[element].length === 0) return element;
    const image =
      this.images.get(axis + element) ??
      this.elementOf(this.stacks[element].map((tile) => mirrorTwin(tile, axis, this.tiles)));
    this.images.set(axis + element, image);
    return image;
  };

  private readonly transposed = (element: number): number => this.mirrored(element, 'diagonal');

  private readonly isDoorway = (element: number): boolean =>
    this.stacks[element].some((tile) => isHero(tile) || isExit(tile));

  /** Where a walker could go. A slider stops in fewer places, which only the solver can tell. */
  private readonly reach = (grid: Grid, from: readonly number[]): Uint8Array => {
    const bars = (tile: Tile): boolean => !canMove(tile) && (isSolid(tile) || isDeadly(tile));
    return reachedCells(floodDistances(grid, from, (element) => !this.stacks[element].some(bars)));
  };

  private readonly ground = (settings: readonly Setting[]): Ground => {
    const [fill, border] = (['InitialFill', 'InitialBorder'] as const).map((name) => {
      const element = readElement(SETTINGS.valueIn(settings, name) ?? '', this);
      return typeof element === 'number' && element !== NONE ? element : undefined;
    });
    return { size: DEFAULT_SIZE, fill: fill ?? SNOW, border };
  };
}

export const vocabulary = new TileVocabulary(STANDARD_TILES);
