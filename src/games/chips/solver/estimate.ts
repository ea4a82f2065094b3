// How far a board is from a win, by a relaxed plan: a tree of routes from Chip to the exit, to the chips, and to the
// keys, boots, buttons and blocks that the obstacles on those routes call for.

import { NOWHERE } from '../engine/compass.js';
import { CELLS, SIDE } from '../level.js';
import { Tile } from '../tiles.js';
import { type Atlas, UNPUSHABLE } from './atlas.js';
import { PARKED, type StillBoard } from './board.js';
import { BucketQueue } from './bucket-queue.js';
import { isPocket, markFrozen } from './dead-ends.js';
import { FAR } from './field.js';
import { edgeOf, GROUND, Ground, ITEM_COUNT, itemOf, keyOf } from './ground.js';

/** What a route pays to cross an obstacle, in steps. */
const enum Toll {
  Slight = 3,
  Block = 8,
  Door = 12,
  /** A block that does not give way in the route's direction. */
  Jam = 20,
  OtherBoots = 25,
  Trap = 30,
  Pit = 40,
}

/** What each part of the plan adds to the estimate, in steps. */
const enum Weight {
  Push = 2,
  Obstacle = 12,
  Errand = 40,
  Pit = 60,
  /** Something that the plan needs and cannot find. */
  Lack = 400,
}

/** Chips open the socket as keys open doors, so they have a place after the items. */
const CHIPS = ITEM_COUNT;
const GREEN_KEY = itemOf(Tile.GreenKey);
const WATER_BOOTS = itemOf(Tile.WaterBoots);
const FIRE_BOOTS = itemOf(Tile.FireBoots);
const SLIDE_BOOTS = [itemOf(Tile.IceBoots), itemOf(Tile.ForceBoots)];
const MOST_TARGETS = 24;

export class Estimator {
  /** 1 at each cell of the plan. */
  readonly planned = new Uint8Array(CELLS);
  /** Where the plan wants blocks, nearest first. */
  targets: number[] = [];
  private readonly costs = new Int32Array(CELLS);
  private readonly parents = new Int16Array(CELLS);
  /** 1 where the way in needs other boots than Chip wears. */
  private readonly reshod = new Uint8Array(CELLS);
  private readonly frozen = new Uint8Array(CELLS);
  private readonly queue = new BucketQueue();
  /** For each item, and for chips: where the flood found them, and the moves that wait for one, as pairs of cells. */
  private found: number[][] = [];
  private waiting: number[][] = [];
  private readonly wanted = new Int32Array(CHIPS + 1);
  private exit = NOWHERE;
  private total = 0;

  constructor(
    private readonly atlas: Atlas,
    private readonly board: StillBoard,
  ) {}

  estimate(): number {
    const { board } = this;
    markFrozen(board, this.frozen);
    this.flood();
    this.planned.fill(0);
    this.wanted.fill(0);
    this.targets = [];
    this.total = 0;
    if (this.exit === NOWHERE) {
      this.total += 2 * Weight.Lack;
      for (let item = 0; item < CHIPS; item++) for (const cell of this.found[item]) this.fetch(cell);
    } else this.include(this.exit);
    if (board.terrain.includes(Tile.Socket)) {
      const chips = this.found[CHIPS].slice(0, board.owed);
      for (const cell of chips) this.fetch(cell);
      const missing = board.owed - chips.length;
      if (missing > 0) this.total += Weight.Lack + 3 * Weight.Errand * missing;
    }
    this.assignBlocks();
    return this.total;
  }

  private flood(): void {
    const { atlas, board, costs, queue } = this;
    const { terrain } = board;
    const [ice, force] = [board.has(Tile.IceBoots), board.has(Tile.ForceBoots)];
    const moves = atlas.movesWith(ice, force);
    const shod = atlas.movesWith(ice || terrain.includes(Tile.IceBoots), force || terrain.includes(Tile.ForceBoots));
    const robbed = atlas.hasThieves ? atlas.movesWith(false, false) : moves;
    this.found = Array.from(this.wanted, () => []);
    this.waiting = Array.from(this.wanted, () => []);
    this.exit = NOWHERE;
    costs.fill(FAR);
    costs[board.chip] = 0;
    queue.clear();
    queue.add(board.chip, 0);
    while (!queue.isEmpty) {
      const cell = queue.take();
      if (queue.cost > costs[cell]) continue;
      board.work += 3;
      const tile = terrain[cell];
      if (tile === Tile.Exit) {
        if (this.exit === NOWHERE) this.exit = cell;
        continue;
      }
      if (tile === Tile.IcChip) this.find(CHIPS, cell);
      else if (GROUND[tile] & Ground.Item) this.find(itemOf(tile), cell);
      for (let edge = edgeOf(cell, 0), end = edge + 4; edge < end; edge++) {
        const next = moves[edge];
        this.offer(cell, next, 0);
        if (shod[edge] !== next) this.offer(cell, shod[edge], Toll.OtherBoots);
        if (robbed[edge] !== next) this.offer(cell, robbed[edge], Toll.OtherBoots);
      }
    }
  }

  private find(item: number, cell: number): void {
    this.found[item].push(cell);
    if (!this.isOpen(item)) return;
    const moves = this.waiting[item];
    this.waiting[item] = [];
    for (let i = 0; i < moves.length; i += 2) this.offer(moves[i], moves[i + 1], 0);
  }

  private isOpen(lock: number): boolean {
    if (lock === CHIPS) return this.found[CHIPS].length >= this.board.owed;
    return this.board.held[lock] > 0 || this.found[lock].length > 0;
  }

  private offer(from: number, cell: number, reshoeing: number): void {
    if (cell === NOWHERE || this.costs[cell] <= this.queue.cost + 1) return;
    const toll = this.board.terrain[cell] === Tile.Floor ? 0 : this.tollAt(from, cell);
    const cost = this.queue.cost + 1 + reshoeing + toll + (this.board.blocks[cell] ? this.blockToll(from, cell) : 0);
    if (cost >= this.costs[cell]) return;
    this.costs[cell] = cost;
    this.parents[cell] = from;
    this.reshod[cell] = reshoeing;
    this.queue.add(cell, cost);
  }

  private blockToll(from: number, cell: number): number {
    if (this.frozen[cell]) return FAR;
    const isNext = Math.abs(cell - from) === 1 || Math.abs(cell - from) === SIDE;
    const beyond = 2 * cell - from;
    const isJammed = isNext && (GROUND[this.board.terrain[beyond]] & Ground.Wall || this.board.blocks[beyond]);
    return isJammed ? Toll.Jam : Toll.Block;
  }

  /** Shelves the move if what it needs has not been found yet. */
  private tollAt(from: number, cell: number): number {
    const { atlas, board } = this;
    const tile = board.terrain[cell];
    const lock = lockOf(tile);
    if (lock !== NOWHERE) {
      if (this.isOpen(lock)) return GROUND[tile] & Ground.Door ? Toll.Door : 0;
      this.waiting[lock].push(from, cell);
      return tile === Tile.Water && this.hasBlocks() ? Toll.Pit : FAR;
    }
    switch (tile) {
      case Tile.Wall:
        return FAR;
      case Tile.Bomb:
        return this.hasBlocks() || atlas.hasMonsters ? Toll.Pit : FAR;
      case Tile.ToggleClosed:
        return atlas.greenButtons.length > 0 ? Toll.Block : FAR;
      case PARKED:
        return Toll.Pit;
      case Tile.Thief:
        return board.hasBoots ? Toll.Trap : 0;
      case Tile.PopupWall:
        return Toll.Slight;
      default:
        return 0;
    }
  }

  private hasBlocks(): boolean {
    return this.board.blockCells.length + this.atlas.blockCloners.length > 0;
  }

  private fetch(cell: number): void {
    this.total += Weight.Errand;
    this.include(cell);
  }

  /** Adds the route to a cell to the plan, and all that it calls for. */
  private include(end: number): void {
    if (this.costs[end] >= FAR) return;
    const { board, planned, parents } = this;
    const obstacles: number[] = [];
    for (let cell = end, next = end; cell !== board.chip && !planned[cell]; next = cell, cell = parents[cell]) {
      if (board.terrain[cell] === Tile.PopupWall && isPocket(board, cell, next)) this.total += Weight.Lack;
      planned[cell] = 1;
      this.total += board.blocks[cell] ? Weight.Push * this.blockToll(parents[cell], cell) : 1;
      if (board.terrain[cell] !== Tile.Floor || this.reshod[cell]) obstacles.push(cell);
      if (this.atlas.traps.length > 0) this.springTrapsBetween(parents[cell], cell);
    }
    if (end === board.chip) planned[end] = 1;
    for (const cell of obstacles) this.overcome(cell);
  }

  /** Traps are slid through, so they lie between the cells of a route. */
  private springTrapsBetween(from: number, to: number): void {
    const { atlas, board } = this;
    const trap = (from + to) / 2;
    if (board.terrain[trap] !== Tile.Trap) return;
    const buttons = atlas.traps.filter(({ target }) => target === trap).map(({ button }) => button);
    if (buttons.length === 0 || buttons.some((button) => board.blocks[button])) return;
    if (this.hasBlocks() && !this.targets.includes(buttons[0])) this.targets.push(buttons[0]);
  }

  private overcome(cell: number): void {
    const { atlas, board, found } = this;
    const tile = board.terrain[cell];
    if (this.reshod[cell]) for (const boots of SLIDE_BOOTS) if (found[boots].length > 0) this.want(boots);
    if (GROUND[tile] & Ground.Door) {
      this.total += Weight.Obstacle;
      this.want(keyOf(tile));
    } else if (tile === Tile.Water && this.swims(cell)) this.want(WATER_BOOTS);
    else if (GROUND[tile] & Ground.Pit) this.targets.push(cell);
    else if (tile === Tile.Fire) this.want(FIRE_BOOTS);
    else if (tile === Tile.Socket) this.total += Weight.Obstacle;
    else if (tile === Tile.ToggleClosed) this.press(atlas.greenButtons);
    else if (tile === PARKED) this.press(atlas.blueButtons);
  }

  private press(buttons: readonly number[]): void {
    this.total += Weight.Obstacle;
    if (buttons.length > 0) this.include(buttons.reduce((a, b) => (this.costs[b] < this.costs[a] ? b : a)));
  }

  /** Whether Chip has water boots by the time that he comes to this cell. */
  private swims(cell: number): boolean {
    const [boots] = this.found[WATER_BOOTS];
    if (this.board.held[WATER_BOOTS]) return true;
    if (boots === undefined) return false;
    for (let on = boots; on !== this.board.chip; on = this.parents[on]) if (on === cell) return false;
    return true;
  }

  private want(item: number): void {
    const lasts = item === GREEN_KEY || item >= WATER_BOOTS;
    if (lasts && this.wanted[item] > 0) return;
    const index = this.wanted[item]++ - this.board.held[item];
    if (index < 0) return;
    if (index < this.found[item].length) this.fetch(this.found[item][index]);
    else this.total += Weight.Errand + Weight.Pit;
  }

  /** Gives each target the nearest block that is still free. One that is stuck in a corner is near to none. */
  private assignBlocks(): void {
    const { atlas, board, costs, targets } = this;
    const free = board.blockCells.filter((cell) => costs[cell] < FAR);
    targets.sort((a, b) => costs[a] - costs[b]);
    for (let index = 0; index < targets.length; index++) {
      this.total += Weight.Pit;
      if (index >= MOST_TARGETS) continue;
      const pushes = atlas.pushesTo(targets[index]);
      // A block that lies beyond a pit can hardly fill it.
      const beyond = GROUND[board.terrain[targets[index]]] & Ground.Pit ? costs[targets[index]] : FAR;
      const effort = (cell: number): number =>
        pushes[cell] +
        (board.terrain[cell] === Tile.BrownButton ? Toll.Trap : 0) +
        (costs[cell] > beyond ? Toll.Pit : 0);
      let nearest = 0;
      for (let i = 1; i < free.length; i++) if (effort(free[i]) < effort(free[nearest])) nearest = i;
      board.work += free.length;
      if (free.length > 0 && pushes[free[nearest]] !== UNPUSHABLE) {
        const [block] = free.splice(nearest, 1);
        this.total += Weight.Push * effort(block);
        this.planned[block] = 1;
        this.include(this.parents[block]);
      } else if (atlas.blockCloners.length > 0) {
        this.total += Weight.Pit;
        for (const { button } of atlas.blockCloners) this.include(button);
      } else this.total += atlas.hasMonsters && board.terrain[targets[index]] !== Tile.Water ? Weight.Pit : Weight.Lack;
    }
    targets.sort((a, b) => costs[a] - costs[b]);
  }
}

function lockOf(tile: Tile): number {
  if (GROUND[tile] & Ground.Door) return keyOf(tile);
  if (tile === Tile.Water) return WATER_BOOTS;
  if (tile === Tile.Fire) return FIRE_BOOTS;
  return tile === Tile.Socket ? CHIPS : NOWHERE;
}
