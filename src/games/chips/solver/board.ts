// A still picture of a game, without its monsters, that can tell where a move would end.

import { back, NOWHERE } from '../engine/compass.js';
import { bent } from '../engine/terrain.js';
import { CELLS } from '../level.js';
import { type Direction, Tile } from '../tiles.js';
import { ARROW, across, GROUND, Ground, ITEM_COUNT, itemOf, keyOf } from './ground.js';

export const WALK_TICKS = 4;
const SLIDE_TICKS = 2;
/** A slide of more cells is taken for an endless one. */
export const LONGEST_SLIDE = 400;

/** Stands on a board for a monster that cannot move. No route ends on a real wall of this kind. */
export const PARKED = Tile.HiddenWall;

export class StillBoard {
  readonly terrain = new Uint8Array(CELLS);
  /** 1 where a block stands, unless on a clone machine. */
  readonly blocks = new Uint8Array(CELLS);
  /** 1 at each trap that can be expected to let go. */
  readonly sprung = new Uint8Array(CELLS);
  /** How many Chip has of each item. */
  readonly held = new Uint8Array(ITEM_COUNT);
  blockCells: number[] = [];
  chip = 0;
  owed = 0;
  /** How the last `travel` or `shove` ended: in which direction, and after how long. */
  heading: Direction = 0;
  ticks = 0;
  /** Cells looked at so far, for the budget. */
  work = 0;

  /** `teleports` are in reading order. */
  constructor(readonly teleports: readonly number[]) {}

  has(item: Tile): boolean {
    return this.held[itemOf(item)] > 0;
  }

  get hasBoots(): boolean {
    return (
      this.has(Tile.WaterBoots) || this.has(Tile.FireBoots) || this.has(Tile.IceBoots) || this.has(Tile.ForceBoots)
    );
  }

  kills(cell: number): boolean {
    const tile = this.terrain[cell];
    if (tile === Tile.Water) return !this.has(Tile.WaterBoots);
    return tile === Tile.Fire ? !this.has(Tile.FireBoots) : tile === Tile.Bomb;
  }

  /** Where Chip next has a choice after a move from here, or meets a block that gives way. */
  travel(from: number, first: Direction): number {
    const { terrain } = this;
    let direction = first;
    let cell = this.chipStep(from, direction);
    let overrides = ARROW[terrain[from]] === direction;
    this.ticks = 0;
    for (let length = 0; cell !== NOWHERE && length < LONGEST_SLIDE; length++) {
      this.work++;
      const tile = terrain[cell];
      const ground = GROUND[tile];
      this.heading = direction;
      if (!(ground & Ground.Conveyor) || this.blocks[cell] || this.grips(ground)) {
        this.ticks += WALK_TICKS;
        return cell;
      }
      this.ticks += ground & (Ground.Ice | Ground.Force) ? SLIDE_TICKS : WALK_TICKS;
      if (ground & Ground.Ice) {
        direction = bent(tile, direction);
        if (this.chipStep(cell, direction) === NOWHERE) direction = bent(tile, back(direction));
      } else if (ground & Ground.Force) {
        if (overrides || tile === Tile.ForceRandom || this.chipStep(cell, ARROW[tile]) === NOWHERE) return cell;
        direction = ARROW[tile];
        overrides = true;
      } else if (tile === Tile.Trap) {
        if (!this.sprung[cell]) return NOWHERE;
        if (this.chipStep(cell, direction) === NOWHERE) return cell;
        overrides = false;
      } else {
        cell = this.teleportFrom(cell, direction, true);
        if (cell === NOWHERE) return NOWHERE;
        overrides = false;
      }
      cell = this.chipStep(cell, direction);
    }
    return NOWHERE;
  }

  /** Where a block that is pushed from here comes to rest, or is used up. */
  shove(from: number, first: Direction): number {
    const { terrain } = this;
    let direction = first;
    let cell = this.blockStep(from, direction);
    for (let length = 0; cell !== NOWHERE && length < LONGEST_SLIDE; length++) {
      this.work++;
      const tile = terrain[cell];
      const ground = GROUND[tile];
      if (!(ground & Ground.Conveyor) || tile === Tile.ForceRandom) return cell;
      if (ground & Ground.Ice) {
        direction = bent(tile, direction);
        if (this.blockStep(cell, direction) === NOWHERE) direction = bent(tile, back(direction));
      } else if (ground & Ground.Force) direction = ARROW[tile];
      else if (tile === Tile.Teleport) {
        const exit = this.teleportFrom(cell, direction, false);
        if (exit === NOWHERE) return cell;
        cell = exit;
      }
      const next = this.blockStep(cell, direction);
      if (next === NOWHERE) return cell;
      cell = next;
    }
    return NOWHERE;
  }

  /** The cell that one step of Chip's enters, alive or not. */
  chipStep(cell: number, direction: Direction): number {
    const { terrain } = this;
    const next = across(terrain, cell, direction);
    if (next === NOWHERE) return NOWHERE;
    if (ARROW[terrain[cell]] === back(direction) && !this.has(Tile.ForceBoots)) return NOWHERE;
    const tile = terrain[next];
    if (GROUND[tile] & Ground.Wall) return NOWHERE;
    if (GROUND[tile] & Ground.Door && this.held[keyOf(tile)] === 0) return NOWHERE;
    if (tile === Tile.Socket && this.owed > 0) return NOWHERE;
    return this.blocks[next] && this.blockStep(next, direction) === NOWHERE ? NOWHERE : next;
  }

  private blockStep(cell: number, direction: Direction): number {
    const { terrain } = this;
    const next = across(terrain, cell, direction);
    if (next === NOWHERE || this.blocks[next] || GROUND[terrain[next]] & (Ground.Wall | Ground.ChipOnly)) {
      return NOWHERE;
    }
    const isHeld = terrain[cell] === Tile.Trap && !this.sprung[cell];
    return isHeld || ARROW[terrain[cell]] === back(direction) ? NOWHERE : next;
  }

  private grips(ground: number): boolean {
    return ground & Ground.Ice ? this.has(Tile.IceBoots) : (ground & Ground.Force) !== 0 && this.has(Tile.ForceBoots);
  }

  private teleportFrom(entry: number, direction: Direction, isChip: boolean): number {
    const { teleports } = this;
    const start = teleports.indexOf(entry) + teleports.length;
    for (let tried = 1; tried <= teleports.length; tried++) {
      const exit = teleports[(start - tried) % teleports.length];
      const next = isChip ? this.chipStep(exit, direction) : this.blockStep(exit, direction);
      if (next !== NOWHERE && !this.blocks[exit]) return exit;
    }
    return NOWHERE;
  }
}
