// What is worked out once for a level: where moves lead if every obstacle that can be removed is gone.

import { back, NOWHERE, neighbour } from '../engine/compass.js';
import type { State } from '../engine/state.js';
import { CELLS } from '../level.js';
import { isMonsterInPlay, Tile } from '../tiles.js';
import { StillBoard } from './board.js';
import { cellOf, cellsWith, directionOf, EDGES, GROUND, Ground, itemOf } from './ground.js';

export const UNPUSHABLE = 0xffff;
/** A pit on a block's way has to be filled by another block first. */
const PIT_PUSHES = 6;

interface Link {
  readonly button: number;
  readonly target: number;
}

function cleared(tile: Tile): Tile {
  if (tile === Tile.ToggleClosed) return Tile.ToggleOpen;
  return GROUND[tile] & Ground.ChipOnly && ![Tile.Thief, Tile.Hint, Tile.PopupWall, Tile.Exit].includes(tile)
    ? Tile.Floor
    : tile;
}

export class Atlas {
  readonly terrain: Uint8Array;
  readonly teleports: readonly number[];
  readonly traps: readonly Link[];
  /** The red buttons that make blocks, with their machines. */
  readonly blockCloners: readonly Link[];
  readonly greenButtons: readonly number[];
  readonly blueButtons: readonly number[];
  readonly hasMonsters: boolean;
  readonly hasBlocks: boolean;
  readonly hasThieves: boolean;
  readonly open: StillBoard;
  private readonly moves: Int16Array[] = [];
  private readonly pushes = new Map<number, Uint16Array>();
  private sources?: number[][];

  constructor(start: State) {
    const { terrain, layout, actors } = start;
    const linksFrom = (tile: Tile): Link[] =>
      cellsWith(terrain, tile)
        .map((button) => ({ button, target: layout.wiredTo[button] }))
        .filter(({ target }) => target !== NOWHERE);
    this.terrain = terrain;
    this.teleports = layout.teleports;
    this.greenButtons = cellsWith(terrain, Tile.GreenButton);
    this.blueButtons = cellsWith(terrain, Tile.BlueButton);
    this.traps = linksFrom(Tile.BrownButton);
    this.blockCloners = linksFrom(Tile.RedButton).filter(({ target }) => start.occupant(target)?.kind === Tile.Block);
    this.hasMonsters = actors.some(({ kind }) => isMonsterInPlay(kind));
    this.hasBlocks = actors.some(({ kind }) => kind === Tile.Block);
    this.hasThieves = terrain.includes(Tile.Thief);
    this.open = new StillBoard(this.teleports);
    this.open.terrain.set(terrain.map(cleared));
    for (const { target } of this.traps) this.open.sprung[target] = 1;
  }

  /** The cell at which each edge ends for Chip. */
  movesWith(iceBoots: boolean, forceBoots: boolean): Int16Array {
    const { open } = this;
    open.held[itemOf(Tile.IceBoots)] = Number(iceBoots);
    open.held[itemOf(Tile.ForceBoots)] = Number(forceBoots);
    const index = 2 * Number(iceBoots) + Number(forceBoots);
    this.moves[index] ??= new Int16Array(EDGES).map((_, edge) =>
      GROUND[open.terrain[cellOf(edge)]] & Ground.Wall ? NOWHERE : open.travel(cellOf(edge), directionOf(edge)),
    );
    return this.moves[index];
  }

  /** How many pushes bring a block from each cell to the target, with no other block about. */
  pushesTo(target: number): Uint16Array {
    const known = this.pushes.get(target);
    if (known) return known;
    this.sources ??= this.findSources();
    const pushes = new Uint16Array(CELLS).fill(UNPUSHABLE);
    pushes[target] = 0;
    const queue = [target];
    for (const cell of queue) {
      const after = pushes[cell] + (cell !== target && GROUND[this.terrain[cell]] & Ground.Pit ? PIT_PUSHES : 1);
      for (const source of this.sources[cell]) {
        if (after >= pushes[source]) continue;
        pushes[source] = after;
        queue.push(source);
      }
    }
    this.open.work += 2 * queue.length;
    this.pushes.set(target, pushes);
    return pushes;
  }

  /** For each cell, those from which one push brings a block there. */
  private findSources(): number[][] {
    const { open } = this;
    const sources = Array.from({ length: CELLS }, (): number[] => []);
    for (let edge = 0; edge < EDGES; edge++) {
      const [cell, direction] = [cellOf(edge), directionOf(edge)];
      const behind = neighbour(cell, back(direction));
      if (behind === NOWHERE || (GROUND[open.terrain[behind]] | GROUND[open.terrain[cell]]) & Ground.Wall) continue;
      const end = open.chipStep(behind, direction) === NOWHERE ? NOWHERE : open.shove(cell, direction);
      if (end === NOWHERE) continue;
      sources[end].push(cell);
      const next = neighbour(cell, direction);
      if (next !== end && open.terrain[next] === Tile.Trap) sources[next].push(cell);
    }
    return sources;
  }
}
