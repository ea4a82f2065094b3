import type { Ground, Setting, Terminal, Vocabulary } from '../../graph/vocabulary.js';
import { reachedCells } from '../../grid/flood.js';
import {
  ELEMENT_NAMES,
  FAMILIES,
  familyOf,
  findElement,
  mirrored,
  NONE,
  nameOf,
  PLAYER,
  stack,
  terrainOf,
} from './elements.js';
import { MAP_SIZE, SIDE } from './level.js';
import { MEASURES } from './making/measure-table.js';
import { SETTINGS } from './making/settings.js';
import { walkingDistances } from './making/walk.js';
import { tileOfCode } from './map-codes.js';
import { EVENTS } from './story.js';
import { isChip, Tile, topOf } from './tiles.js';

const TERMINALS = new Map<Tile, Terminal>([
  [Tile.BrownButton, { circuit: 'trap', isSource: true }],
  [Tile.Trap, { circuit: 'trap', isSource: false }],
  [Tile.RedButton, { circuit: 'clone', isSource: true }],
  [Tile.CloneMachine, { circuit: 'clone', isSource: false }],
]);

function ground(settings: readonly Setting[]): Ground {
  const border = findElement(SETTINGS.valueIn(settings, 'InitialBorder') ?? '') ?? Tile.Wall;
  return {
    size: MAP_SIZE,
    fill: findElement(SETTINGS.valueIn(settings, 'InitialFill') ?? '') ?? Tile.Floor,
    border: border === NONE ? undefined : border,
  };
}

export const vocabulary: Vocabulary = {
  names: ELEMENT_NAMES,
  nameOf,
  find: findElement,
  none: NONE,
  defaultIds: [
    Tile.Floor,
    Tile.Wall,
    Tile.Dirt,
    Tile.Gravel,
    Tile.Bug,
    Tile.Glider,
    Tile.Ice,
    Tile.Water,
    Tile.Block,
    Tile.IcChip,
  ],
  defaultCharacter: tileOfCode,
  stack,
  measures: MEASURES,
  traits: {
    familyOf,
    families: FAMILIES,
    isFixture: (element) => /WALL|DOOR|TOGGLE|SOCKET|EXIT|^(CHIP|WATER|FIRE|ICE|FORCE)$/.test(familyOf(element)),
    isDoorway: (element) => isChip(topOf(element)) || terrainOf(element) === Tile.Exit,
    mirrored,
    reach: (grid, from) => reachedCells(walkingDistances(grid, from)),
  },
  settings: { ...SETTINGS.rules(), levels: 1, longestSide: SIDE, ground },
  mechanics: {
    events: EVENTS,
    typicalNeed: 'BLOCK',
    materials: { ground: Tile.Floor, barrier: Tile.Wall, entrance: PLAYER, exit: Tile.Exit },
    terminalOf: (element) => TERMINALS.get(terrainOf(element)),
  },
};
