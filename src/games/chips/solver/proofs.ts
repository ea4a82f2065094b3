// Proofs that a level cannot be won. Chip is given every advantage: he steers on force floors, keeps what he
// finds, and passes monsters and blocks. If even then he cannot reach an exit, no real play can.
import { back, NOWHERE } from '../engine/compass.js';
import { illegality, PLAIN_LUCK, startPlay } from '../engine/start.js';
import type { State } from '../engine/state.js';
import { bent } from '../engine/terrain.js';
import { CELLS, type Level } from '../level.js';
import { DIRECTIONS, type Direction, isMonsterInPlay, Tile } from '../tiles.js';
import { ARROW, across, cellOf, directionOf, EDGES, edgeOf, GROUND, Ground, keyOf } from './ground.js';

/** Why the level cannot be won under the Lynx rules, if that is easy to prove. */
export function disprove(level: Level): string | undefined {
  const fault = illegality(level);
  if (fault) return `the Lynx rules do not allow this level: ${fault}`;
  const start = startPlay(level, PLAIN_LUCK);
  if (!start.terrain.includes(Tile.Exit)) return 'there is no exit';
  const reach = new Reach(start);
  do reach.flood();
  while (!reach.has(Tile.Exit) && reach.hasGrown);
  return reach.has(Tile.Exit) ? undefined : reach.excuse();
}

const OBSTACLES: readonly (readonly [tiles: readonly Tile[], excuse: string])[] = [
  [[Tile.BlueDoor, Tile.RedDoor, Tile.GreenDoor, Tile.YellowDoor], 'a door whose key is out of reach'],
  [[Tile.Water], 'water that he cannot cross'],
  [[Tile.Fire], 'fire that he has no boots for'],
  [[Tile.Bomb], 'a bomb that nothing can set off'],
  [[Tile.ToggleClosed], 'a toggle wall that nothing can open'],
  [[Tile.Trap], 'a trap that nothing can open'],
];

class Reach {
  /** Whether the last flood found something that the next can use. */
  hasGrown = false;
  private readonly terrain: Uint8Array;
  private readonly hasBlocks: boolean;
  private readonly hasOthers: boolean;
  private readonly cells = new Uint8Array(CELLS);
  private readonly tiles = new Set<Tile>();
  private readonly met = new Set<Tile>();
  private chips = 0;

  constructor(private readonly start: State) {
    this.terrain = start.terrain;
    this.hasBlocks = start.actors.some(({ kind }) => kind === Tile.Block);
    this.hasOthers = this.hasBlocks || start.actors.some(({ kind }) => isMonsterInPlay(kind));
  }

  has(tile: Tile): boolean {
    return this.tiles.has(tile);
  }

  excuse(): string {
    const { chipsOwed } = this.start;
    if (this.met.has(Tile.Socket))
      return `Chip can reach only ${this.chips} of the ${chipsOwed} chips that the socket takes`;
    const excuses = OBSTACLES.filter(([tiles]) => tiles.some((tile) => this.met.has(tile))).map(([, excuse]) => excuse);
    return `Chip cannot reach an exit${excuses.length > 0 ? `: he is stopped by ${excuses.join(', and by ')}` : ''}`;
  }

  /** Over moves, not cells, since ice sends Chip on by the way that he came. */
  flood(): void {
    const { terrain, start } = this;
    const tried = new Uint8Array(EDGES);
    const moves = DIRECTIONS.map((direction) => edgeOf(start.chip.cell, direction));
    const teleport = (direction: Direction): void => {
      for (const exit of start.layout.teleports) moves.push(edgeOf(exit, direction));
    };
    this.hasGrown = false;
    this.met.clear();
    if (terrain[start.chip.cell] === Tile.Teleport) DIRECTIONS.forEach(teleport);
    for (let move = moves.pop(); move !== undefined; move = moves.pop()) {
      if (tried[move]) continue;
      tried[move] = 1;
      const [from, direction] = [cellOf(move), directionOf(move)];
      // A slide can be turned back by a wall, a monster's splash or a block.
      if (GROUND[terrain[from]] & Ground.Ice) moves.push(edgeOf(from, bent(terrain[from], back(direction))));
      const cell = this.mayLeave(from, direction) ? across(terrain, from, direction) : NOWHERE;
      if (cell === NOWHERE || !this.mayEnter(cell)) continue;
      this.arrive(cell);
      const tile = terrain[cell];
      if (GROUND[tile] & Ground.Ice && !this.has(Tile.IceBoots)) moves.push(edgeOf(cell, bent(tile, direction)));
      else if (tile === Tile.Teleport) DIRECTIONS.forEach(teleport);
      else for (const onward of DIRECTIONS) moves.push(edgeOf(cell, onward));
    }
  }

  private arrive(cell: number): void {
    if (this.cells[cell]) return;
    this.cells[cell] = 1;
    const tile = this.terrain[cell];
    if (tile === Tile.IcChip) this.hasGrown ||= this.chips + 1 === this.start.chipsOwed;
    if (tile === Tile.IcChip) this.chips++;
    else if (!this.has(tile)) this.hasGrown ||= (GROUND[tile] & Ground.Item) !== 0 || tile === Tile.GreenButton;
    this.tiles.add(tile);
  }

  private mayLeave(cell: number, direction: Direction): boolean {
    const tile = this.terrain[cell];
    if (tile === Tile.Trap && !(this.hasOthers && this.start.layout.wiredTo.includes(cell))) {
      this.met.add(tile);
      return false;
    }
    return ARROW[tile] !== back(direction) || this.has(Tile.ForceBoots);
  }

  private mayEnter(cell: number): boolean {
    const tile = this.terrain[cell];
    const may = this.passes(tile);
    if (!may) this.met.add(tile);
    return may;
  }

  private passes(tile: Tile): boolean {
    if (GROUND[tile] & Ground.Door) return this.has(Tile.BlueKey + keyOf(tile));
    switch (tile) {
      case Tile.Socket:
        return this.chips >= this.start.chipsOwed;
      case Tile.Water:
        return this.hasBlocks || this.has(Tile.WaterBoots);
      case Tile.Fire:
        return this.has(Tile.FireBoots);
      case Tile.Bomb:
        return this.hasOthers;
      case Tile.ToggleClosed:
        return this.hasOthers ? this.terrain.includes(Tile.GreenButton) : this.has(Tile.GreenButton);
      default:
        return !(GROUND[tile] & Ground.Wall);
    }
  }
}
