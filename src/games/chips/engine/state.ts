import { CELLS, Input } from '../level.js';
import { Direction, Tile } from '../tiles.js';
import { type Intention, NOWHERE, STAY } from './compass.js';
import { bitOfBoots } from './terrain.js';

/** The distance between two cells, in the units that a step covers. */
export const CELL_DISTANCE = 8;

export const enum Status {
  Playing,
  Won,
  Drowned,
  Burned,
  Bombed,
  Collided,
  OutOfTime,
}

export const enum Life {
  Alive,
  /** Dead, but it keeps its slot and keeps Chip out of its cell for a while. */
  Splash,
  /** The slot is free for a clone. */
  Gone,
}

/** Flags of a cell. */
export const enum Mark {
  /** By a monster or a block. */
  Claimed = 1,
  Splash = 2,
}

/** Chip, a monster or a block. */
export class Actor {
  /** The tile without its facing. */
  kind: Tile = Tile.Block;
  life: Life = Life.Alive;
  /** A moving actor is already in the cell that it moves to. */
  cell = 0;
  facing: Direction = Direction.North;
  /** What is left to cover of the move. 0 is at rest. */
  distance = 0;
  chosen: Intention = STAY;
  forced: Intention = STAY;
  /** A tank that a blue button has told to turn about. */
  reversing = false;
  teleported = false;
  splashTicks = 0;

  copyFrom(other: Actor): this {
    this.kind = other.kind;
    this.life = other.life;
    this.cell = other.cell;
    this.facing = other.facing;
    this.distance = other.distance;
    this.chosen = other.chosen;
    this.forced = other.forced;
    this.reversing = other.reversing;
    this.teleported = other.teleported;
    this.splashTicks = other.splashTicks;
    return this;
  }
}

/** What never changes in a game, shared by all its states. */
export interface Constants {
  /** The tick on which Chip runs out of time. */
  readonly deadline: number;
  readonly stepping: number;
  /** Cells, in reading order. */
  readonly toggles: readonly number[];
  readonly teleports: readonly number[];
  /** By the cell of a button: the trap or clone machine that it works, or `NOWHERE`. */
  readonly wiredTo: Int16Array;
}

const KEY_COLOURS = 4;

export class State {
  private readonly bytes = new Uint8Array(2 * CELLS + KEY_COLOURS);
  readonly terrain = this.bytes.subarray(0, CELLS);
  readonly marks = this.bytes.subarray(CELLS, 2 * CELLS);
  /** By `colourOf`. The counts wrap at 256, as the game's do. */
  readonly keys = this.bytes.subarray(2 * CELLS);
  /** By slot. Chip is the first. */
  readonly actors: Actor[] = [];

  status: Status = Status.Playing;
  /** The next tick to be played. */
  tick = 0;
  chipsOwed = 0;
  /** A mask of `bitOfBoots`. */
  boots = 0;
  /** Waits until Chip next decides. */
  input: Input = Input.None;
  /** Whether Chip may step off the force floor that carries him. */
  override = false;
  /** Chip is on a teleport that has no way out. */
  stuck = false;
  randomForce: Direction = Direction.North;
  blobSeed = 0;
  /** The walkers' two bytes. */
  walkerA = 0;
  walkerB = 0;

  // These two last for one tick, and are not copied.
  /** The cell that Chip's input points at. */
  chipTarget = NOWHERE;
  /** The monster that has left that cell, and that Chip would run into. */
  brushed: Actor | undefined = undefined;

  constructor(readonly layout: Constants) {}

  get chip(): Actor {
    return this.actors[0];
  }

  wears(boots: Tile): boolean {
    return (this.boots & bitOfBoots(boots)) !== 0;
  }

  /** The monster or block in a cell. */
  occupant(cell: number): Actor | undefined {
    // Only on a teleport can an actor have lost its claim.
    if ((this.marks[cell] & Mark.Claimed) === 0 && this.terrain[cell] !== Tile.Teleport) return undefined;
    const { actors } = this;
    for (let slot = 1; slot < actors.length; slot++) {
      if (actors[slot].cell === cell && actors[slot].life === Life.Alive) return actors[slot];
    }
    return undefined;
  }

  /** `other` must be of the same game. */
  copyFrom(other: State): this {
    this.bytes.set(other.bytes);
    const { actors } = this;
    while (actors.length < other.actors.length) actors.push(new Actor());
    if (actors.length > other.actors.length) actors.length = other.actors.length;
    for (let slot = 0; slot < actors.length; slot++) actors[slot].copyFrom(other.actors[slot]);
    this.status = other.status;
    this.tick = other.tick;
    this.chipsOwed = other.chipsOwed;
    this.boots = other.boots;
    this.input = other.input;
    this.override = other.override;
    this.stuck = other.stuck;
    this.randomForce = other.randomForce;
    this.blobSeed = other.blobSeed;
    this.walkerA = other.walkerA;
    this.walkerB = other.walkerB;
    return this;
  }

  clone(): State {
    return new State(this.layout).copyFrom(this);
  }
}
