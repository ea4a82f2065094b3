import { isInside } from '../../../grid/grid.js';
import { CELLS, cellAt, type Level, type Luck, MAP_SIZE, TICKS_PER_SECOND, type Wire } from '../level.js';
import { Direction, facingOf, isActor, isChip, kindOf, TILE_COUNT, Tile } from '../tiles.js';
import { columnOf, NOWHERE, rowOf } from './compass.js';
import { Actor, type Layout, Mark, State } from './state.js';

export const PLAIN_LUCK: Luck = { seed: 0, stepping: 0, randomForce: Direction.North };

const SEED_MASK = 0x7fffffff;

/** Why the Lynx rules cannot start this level, if they cannot. */
export function illegality({ top, bottom }: Level): string | undefined {
  for (let cell = 0; cell < CELLS; cell++) {
    const isUnknown = Math.max(top[cell], bottom[cell]) >= TILE_COUNT;
    const isBuried = bottom[cell] !== Tile.Floor && (isActor(bottom[cell]) || !isActor(top[cell]));
    if (isUnknown || isBuried)
      return `it has ${isUnknown ? 'an unknown' : 'a buried'} tile at ${columnOf(cell)},${rowOf(cell)}`;
  }
  const chips = top.filter(isChip).length;
  if (chips === 1) return undefined;
  return chips === 0 ? 'Chip is not on the map' : `Chip is on the map ${chips} times`;
}

/** The level must be legal. */
export function startPlay(level: Level, luck: Luck): State {
  const terrain = level.top.map((tile, cell) => (isActor(tile) ? level.bottom[cell] : tile));
  const state = new State(layoutOf(level, terrain, luck));
  const { actors } = state;
  state.terrain.set(terrain);
  state.chipsOwed = level.chips;
  state.randomForce = luck.randomForce;
  state.blobSeed = luck.seed & SEED_MASK;
  level.top.forEach((tile, cell) => {
    if (!isActor(tile)) return;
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

function layoutOf(level: Level, terrain: Uint8Array, { stepping }: Luck): Layout {
  const cellsOf = (...tiles: Tile[]): number[] => [...terrain.keys()].filter((cell) => tiles.includes(terrain[cell]));
  const wiredTo = new Int16Array(CELLS).fill(NOWHERE);
  const connect = (wires: readonly Wire[], button: Tile, device: Tile): void => {
    for (const wire of wires) {
      if (![wire.from, wire.to].every(({ x, y }) => isInside(MAP_SIZE, x, y))) continue;
      const [from, to] = [cellAt(wire.from), cellAt(wire.to)];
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
