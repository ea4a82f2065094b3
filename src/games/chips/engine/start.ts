import { isInside } from '../../../grid/grid.js';
import { asPlayed } from '../formats/overrides.js';
import { CELLS, cellAt, type Level, type Luck, MAP_SIZE, TICKS_PER_SECOND, type Wire } from '../level.js';
import { Direction, facingOf, isActorInPlay, isChip, kindOf, TILE_COUNT, Tile } from '../tiles.js';
import { columnOf, NOWHERE, rowOf } from './compass.js';
import { Actor, type Constants, Mark, State } from './state.js';

export const PLAIN_LUCK: Luck = { seed: 0, stepping: 0, randomForce: Direction.North };

const SEED_MASK = 0x7fffffff;
/** Tile World reads only the low byte of each number of a wire. */
const COORDINATE_MASK = 0xff;

/** Why the Lynx rules cannot start this level, if they cannot. */
export function illegality({ top, bottom }: Level): string | undefined {
  for (let cell = 0; cell < CELLS; cell++) {
    const isBuried = bottom[cell] !== Tile.Floor && (isActorInPlay(bottom[cell]) || !isActorInPlay(top[cell]));
    if (isBuried) return `it has a buried tile at ${columnOf(cell)},${rowOf(cell)}`;
  }
  const chips = top.filter(isChip).length;
  if (chips === 1) return undefined;
  return chips === 0 ? 'Chip is not on the map' : `Chip is on the map ${chips} times`;
}

export function hasUnknownTile({ top, bottom }: Level): boolean {
  return [top, bottom].some((layer) => layer.some((tile) => tile >= TILE_COUNT));
}

/** The level must be legal. */
export function startPlay(stored: Level, luck: Luck): State {
  const level = asPlayed(stored);
  const terrain = level.top.map((tile, cell) => {
    const ground = isActorInPlay(tile) ? level.bottom[cell] : tile;
    return ground < TILE_COUNT ? ground : Tile.Wall;
  });
  const state = new State(layoutOf(level, terrain, luck));
  const { actors } = state;
  state.terrain.set(terrain);
  state.chipsOwed = level.chips;
  state.randomForce = luck.randomForce;
  state.blobSeed = luck.seed & SEED_MASK;
  level.top.forEach((tile, cell) => {
    if (!isActorInPlay(tile)) return;
    const actor = new Actor();
    actor.kind = kindOf(tile);
    actor.cell = cell;
    actor.facing = isChip(tile) ? Direction.South : facingOf(tile);
    actors.push(actor);
    if (!isChip(tile)) state.marks[cell] |= Mark.Claimed;
  });
  const slot = actors.findIndex(({ kind }) => kind === Tile.Chip);
  [actors[0], actors[slot]] = [actors[slot], actors[0]];
  return state;
}

function layoutOf(level: Level, terrain: Uint8Array, { stepping }: Luck): Constants {
  const cellsOf = (...tiles: Tile[]): number[] => [...terrain.keys()].filter((cell) => tiles.includes(terrain[cell]));
  const wiredTo = new Int16Array(CELLS).fill(NOWHERE);
  const connect = (wires: readonly Wire[], button: Tile, device: Tile): void => {
    for (const wire of wires) {
      const ends = [wire.from, wire.to].map(({ x, y }) => ({ x: x & COORDINATE_MASK, y: y & COORDINATE_MASK }));
      if (!ends.every(({ x, y }) => isInside(MAP_SIZE, x, y))) continue;
      const [from, to] = ends.map(cellAt);
      if (terrain[from] === button && terrain[to] === device && wiredTo[from] === NOWHERE) wiredTo[from] = to;
    }
  };
  connect(level.traps, Tile.BrownButton, Tile.Trap);
  connect(level.cloners, Tile.RedButton, Tile.CloneMachine);
  return {
    deadline: level.seconds > 0 ? level.seconds * TICKS_PER_SECOND : Infinity,
    stepping,
    toggles: cellsOf(Tile.ToggleOpen, Tile.ToggleClosed),
    teleports: cellsOf(Tile.Teleport),
    wiredTo,
  };
}
