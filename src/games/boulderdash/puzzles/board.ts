// The physics of a chamber for a player who lets everything come to rest after each move. A row is one integer with a
// bit for each cell, which makes a state many times cheaper than the engine's frames. The engine has the last word.
import { type Room, Tile } from './layout.js';

export const enum MoveResult {
  Dead,
  /** Nothing had to move, and nothing would if the player went away. */
  Calm,
  Stirred,
}

export class PuzzleBoard {
  /** Four layers of rows: the open cells, the boulders, the diamonds, and where the player can walk freely. */
  readonly rows: Int32Array;
  readonly height: number;
  /** Where the last three layers start. */
  readonly boulders: number;
  readonly diamonds: number;
  readonly region: number;
  readonly walls: Int32Array;
  /** The cells whose being open has mattered to something that fell, rolled or was pushed. */
  readonly used: Int32Array;
  /** Whether the player holds something up or back, so that he cannot walk freely. */
  isPinned = false;
  /** Whether things may go into the doors, and the player from one linked door to another. */
  isLenient = false;
  private readonly bricks: Int32Array;
  private readonly doors: Int32Array;
  private readonly linked: Int32Array;
  private readonly falling: Int32Array;
  private readonly spare: Int32Array;

  constructor(readonly room: Room) {
    const { height } = room;
    [this.height, this.boulders, this.diamonds, this.region] = [height, height, 2 * height, 3 * height];
    this.rows = new Int32Array(4 * height);
    [this.walls, this.used, this.bricks, this.falling] = [0, 1, 2, 3].map(() => new Int32Array(height));
    this.spare = new Int32Array(height);
    this.doors = this.rowsOf(room.doors);
    this.linked = this.rowsOf(room.linked);
  }

  rowsOf(cells: readonly number[]): Int32Array {
    const { width, height } = this.room;
    const rows = new Int32Array(height);
    for (const cell of cells) rows[Math.floor(cell / width)] |= 1 << (cell % width);
    return rows;
  }

  /** Puts the player on the entrance. False if something is not at rest, or walls cut a diamond or a goal off. */
  load(tiles: Uint8Array, goals: Int32Array): boolean {
    const { rows, height, room } = this;
    for (let y = 0, cell = 0; y < height; y++) {
      let [open, boulders, diamonds, bricks, dirt] = [0, 0, 0, 0, 0];
      for (let x = 0; x < room.width; x++) {
        const tile = tiles[cell++];
        if (tile === Tile.Space) open |= 1 << x;
        else if (tile === Tile.Brick) bricks |= 1 << x;
        else if (tile === Tile.Dirt) dirt |= 1 << x;
        else if (tile === Tile.Boulder) boulders |= 1 << x;
        else if (tile === Tile.Diamond) diamonds |= 1 << x;
      }
      rows[y] = open;
      rows[this.boulders + y] = boulders;
      rows[this.diamonds + y] = diamonds;
      this.bricks[y] = bricks;
      this.walls[y] = ~(open | boulders | diamonds | dirt);
      this.used[y] = 0;
    }
    if (!this.isAtRest()) return false;
    const [y, bit] = [Math.floor(room.entrance / room.width), 1 << (room.entrance % room.width)];
    if (!this.isLenient && !this.isJoined(y, bit, goals)) return false;
    this.spread(y, bit);
    return true;
  }

  /** Spares listing many chambers that cannot be won. A diamond that falls stays on the same side of the walls. */
  private isJoined(startY: number, bit: number, goals: Int32Array): boolean {
    const { rows, height, walls, spare } = this;
    for (let y = 0; y < height; y++) {
      spare[y] = rows[y];
      rows[y] = ~walls[y];
    }
    this.spread(startY, bit);
    let missed = 0;
    for (let y = 0; y < height; y++) {
      missed |= (rows[this.diamonds + y] | goals[y]) & ~rows[this.region + y];
      rows[y] = spare[y];
    }
    return missed === 0;
  }

  /**
   * The player, in row `y` at `bit`, clears the next cell in row `toY` at `toBit`, by pushing if it holds a boulder.
   * Unless he snaps, he goes there.
   */
  act(y: number, bit: number, toY: number, toBit: number, snaps: boolean): MoveResult {
    const { rows, boulders } = this;
    let pushed = 0;
    if (rows[boulders + toY] & toBit) {
      pushed = toBit > bit ? toBit << 1 : toBit >>> 1;
      if (!this.isLenient && this.doors[y] & pushed) return MoveResult.Dead;
      rows[boulders + y] ^= toBit | pushed;
      rows[y] ^= pushed;
      this.used[y] |= pushed;
    }
    rows[this.diamonds + toY] &= ~toBit;
    rows[toY] |= toBit;
    const atY = snaps ? y : toY;
    const at = snaps ? bit : toBit;
    if (this.isAtRest()) {
      this.spread(atY, at);
      return MoveResult.Calm;
    }
    rows[atY] ^= at;
    if (!this.settle(y, (bit - 1) | pushed, atY, at)) return MoveResult.Dead;
    rows[atY] |= at;
    if (this.isAtRest()) this.spread(atY, at);
    else {
      for (let row = 0; row < this.height; row++) rows[this.region + row] = row === atY ? at : 0;
      this.isPinned = true;
    }
    return MoveResult.Stirred;
  }

  private isAtRest(): boolean {
    for (let y = this.height - 2; y > 0; y--) if (this.looseIn(y) !== 0) return false;
    return true;
  }

  /** The things of a row that have room to fall or to roll. */
  private looseIn(y: number): number {
    const { rows, boulders, diamonds } = this;
    const shaft = rows[y] & rows[y + 1];
    const slopes = this.bricks[y + 1] | rows[boulders + y + 1] | rows[diamonds + y + 1];
    return (rows[boulders + y] | rows[diamonds + y]) & (rows[y + 1] | (slopes & ((shaft << 1) | (shaft >>> 1))));
  }

  /** Plays frames until all is at rest, from row `firstY` without the cells `passed`. False if that ends the attempt. */
  private settle(firstY: number, passed: number, playerY: number, player: number): boolean {
    const { rows, falling, used, doors, boulders, diamonds, height } = this;
    for (let y = 0; y < height; y++) falling[y] = 0;
    for (let top = firstY, isFirst = true, isBusy = true; isBusy; top = 1, isFirst = false) {
      isBusy = isFirst;
      let arrived = isFirst ? passed : 0;
      for (let y = top; y < height - 1; y++) {
        let due = (falling[y] | this.looseIn(y)) === 0 ? 0 : (rows[boulders + y] | rows[diamonds + y]) & ~arrived;
        for (arrived = 0; due !== 0; due &= due - 1) {
          const bit = due & -due;
          const wasFalling = (falling[y] & bit) !== 0;
          falling[y] &= ~bit;
          if (wasFalling && y + 1 === playerY && bit === player) return false;
          const drops = (rows[y + 1] & bit) !== 0;
          const to = drops ? bit : this.rollOf(y, bit);
          isBusy ||= wasFalling || to !== 0;
          if (to === 0) continue;
          const toY = drops ? y + 1 : y;
          if (!this.isLenient && (doors[toY] | doors[y + 1]) & to) return false;
          const layer = rows[boulders + y] & bit ? boulders : diamonds;
          rows[layer + y] ^= bit;
          rows[y] |= bit;
          rows[layer + toY] |= to;
          rows[toY] ^= to;
          falling[toY] |= to;
          used[toY] |= to;
          used[y + 1] |= to;
          if (drops) arrived |= bit;
        }
      }
    }
    return true;
  }

  /** Where a thing that cannot drop rolls to, left before right, or 0. */
  private rollOf(y: number, bit: number): number {
    const { rows } = this;
    const resting = (rows[this.boulders + y + 1] | rows[this.diamonds + y + 1]) & ~this.falling[y + 1];
    if (((this.bricks[y + 1] | resting) & bit) === 0) return 0;
    const shaft = rows[y] & rows[y + 1];
    return shaft & (bit >>> 1) || shaft & (bit << 1);
  }

  private spread(startY: number, bit: number): void {
    const { rows, region, height, linked } = this;
    for (let y = 0; y < height; y++) rows[region + y] = 0;
    this.isPinned = false;
    this.flood(startY, bit);
    if (!this.isLenient || this.room.linked.length === 0) return;
    if (!linked.some((doors, y) => doors & rows[region + y])) return;
    for (let y = 0; y < height; y++) this.flood(y, linked[y] & rows[y]);
  }

  private flood(y: number, seeds: number): void {
    const { rows, region } = this;
    const open = rows[y];
    let run = seeds;
    for (let last = 0; run !== last; run |= ((run << 1) | (run >>> 1)) & open) last = run;
    rows[region + y] |= run;
    const below = y + 1 < this.height ? run & rows[y + 1] & ~rows[region + y + 1] : 0;
    if (below !== 0) this.flood(y + 1, below);
    const above = y > 0 ? run & rows[y - 1] & ~rows[region + y - 1] : 0;
    if (above !== 0) this.flood(y - 1, above);
  }
}
