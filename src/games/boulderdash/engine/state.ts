import { C64Random } from '../../../random/c64-random.js';
import type { El } from '../element-ids.js';
import { Direction } from '../input.js';
import type { EventKind } from './event-kinds.js';
import type { AmoebaRules, Rules } from './rules.js';
import type { Tape } from './tape.js';

export const enum Status {
  Unborn,
  Alive,
  Dead,
  Exited,
  Timeout,
}

export const enum MagicWall {
  Dormant,
  Active,
  Expired,
}

export const enum Growth {
  Asleep,
  Awake,
  TooBig,
  Enclosed,
}

/** Chasing boulders make for where the player was this many frames ago. */
export const TRAIL_LENGTH = 16;

/** All cells of one kind of amoeba. */
export class Colony {
  growth: Growth = Growth.Asleep;
  slowMs: number;
  chance: number;
  /** Its cells in the frame in progress, or in the last one. */
  size = 0;
  roomSeen = false;

  constructor(readonly rules: AmoebaRules) {
    this.slowMs = rules.slowMs;
    this.chance = rules.slowChance;
  }

  copyFrom(other: Colony): void {
    this.growth = other.growth;
    this.slowMs = other.slowMs;
    this.chance = other.chance;
    this.size = other.size;
  }
}

/** Hears of every event as it is about to happen. Copies of a state share their referee. */
export interface Referee {
  /** False keeps an occurrence from happening. An act happens anyway. */
  allows(state: State, kind: EventKind, cell: number, element: El): boolean;
}

/** A game between two frames: one block of memory and some counters, so that a search can copy it cheaply. */
export class State {
  private readonly block: Int32Array;
  /** A bit per cell: the scan must visit it. */
  readonly active: Int32Array;
  /** A bit per cell: it has nothing to do until something near it changes. */
  readonly asleep: Int32Array;
  /** The player's cell at the end of frame n is `trail[n % TRAIL_LENGTH]`. */
  readonly trail: Int32Array;
  /** Per cell, the frame in which its hammered wall comes back. Empty unless walls do. */
  readonly wallDue: Int32Array;
  readonly cells: Uint16Array;
  // From the rules, a step or two nearer for the hot loops.
  readonly around: Int32Array;
  readonly onEdge: Uint8Array;
  readonly width: number;
  readonly scanStart: number;
  readonly scanEnd: number;

  readonly amoeba: Colony;
  readonly amoeba2: Colony;
  readonly slimeRandom = new C64Random(0, 0);

  /** Frames played so far. */
  frame = 0;
  /** The duration of the last frame. */
  frameMs = 0;
  /** Cave time left. */
  timeMs = 0;
  status: Status = Status.Unborn;
  /** The cell of the player whom the game follows. */
  player = 0;
  /** Frames since a player or an inbox was last seen. */
  absence = 0;
  hatched = false;
  /** In frames or in ms, as the schedule has it. */
  untilHatching = 0;
  /** Without the time bonus. */
  score = 0;
  diamonds = 0;
  diamondsNeeded = 0;
  gateOpen = false;
  pushes = 0;
  /** Flies that have exploded. */
  kills = 0;
  keys1 = 0;
  keys2 = 0;
  keys3 = 0;
  skeletons = 0;
  hasSweet = false;
  hasHammer = false;
  diamondsReleased = false;
  stirring = false;
  hammerFrames = 0;
  /** The last frame in which a hammered wall comes back. */
  lastWallDue = 0;
  dummyHurt = false;
  doomed = false;
  magicWall: MagicWall = MagicWall.Dormant;
  magicWallMs = 0;
  gravity: Direction = Direction.Down;
  nextGravity: Direction = Direction.Down;
  gravityMs = 0;
  gravitySwitchArmed = false;
  creaturesReversed = false;
  reversalMs = 0;
  wallsSwapped = false;
  replicatorsOn = false;
  replicatorWait = 0;
  beltsOn = false;
  beltsReversed = false;
  biterDelay = 0;
  biterWait = 0;
  tapePlace = 0;
  /** The C64 cost of the scanned cells, in microseconds, counting each as unmarked. */
  restingWork = 0;
  /** The C64 cost of the frame in progress, or of the next one if nothing were to change. */
  work = 0;
  /** The end of the frame must look at every cell, not only those in `unsettled`. */
  settleAll = true;
  referee: Referee | undefined = undefined;
  /** Bits that the referee keeps with each state. */
  notes = 0;

  // These mean something only during a frame.
  direction: Direction = Direction.None;
  fire = false;
  /** The cell being visited. */
  cursor = 0;
  inboxesSeen = 0;
  scanBroken = false;
  unsettledCount = 0;

  /** @param unsettled Scratch space for the cells that the end of a frame must look at. States may share it. */
  constructor(
    readonly rules: Rules,
    public tape: Tape,
    readonly unsettled: Int32Array,
  ) {
    const area = rules.start.grid.cells.length;
    // One spare word, so that a run of bits may cross the end.
    const words = (area >> 5) + 2;
    const cellsAt = 2 * words + TRAIL_LENGTH + (rules.settings.wallsReappear ? area : 0);
    this.block = new Int32Array(cellsAt + Math.ceil(area / 2));
    this.active = this.block.subarray(0, words);
    this.asleep = this.block.subarray(words, 2 * words);
    this.trail = this.block.subarray(2 * words, 2 * words + TRAIL_LENGTH);
    this.wallDue = this.block.subarray(2 * words + TRAIL_LENGTH, cellsAt);
    this.cells = new Uint16Array(this.block.buffer, cellsAt * Int32Array.BYTES_PER_ELEMENT, area);
    this.around = rules.topology.around;
    this.onEdge = rules.topology.onEdge;
    this.width = rules.topology.width;
    this.scanStart = rules.scanStart;
    this.scanEnd = rules.scanEnd;
    this.amoeba = new Colony(rules.amoeba);
    this.amoeba2 = new Colony(rules.amoeba2);
  }

  /** Allocates. In a loop, keep one copy and use `copyFrom`. */
  clone(): State {
    return new State(this.rules, this.tape, this.unsettled).copyFrom(this);
  }

  /** `other` is a state of the same level. */
  copyFrom(other: State): this {
    this.block.set(other.block);
    this.tape = other.tape;
    this.amoeba.copyFrom(other.amoeba);
    this.amoeba2.copyFrom(other.amoeba2);
    this.slimeRandom.high = other.slimeRandom.high;
    this.slimeRandom.low = other.slimeRandom.low;
    this.frame = other.frame;
    this.frameMs = other.frameMs;
    this.timeMs = other.timeMs;
    this.status = other.status;
    this.player = other.player;
    this.absence = other.absence;
    this.hatched = other.hatched;
    this.untilHatching = other.untilHatching;
    this.score = other.score;
    this.diamonds = other.diamonds;
    this.diamondsNeeded = other.diamondsNeeded;
    this.gateOpen = other.gateOpen;
    this.pushes = other.pushes;
    this.kills = other.kills;
    this.keys1 = other.keys1;
    this.keys2 = other.keys2;
    this.keys3 = other.keys3;
    this.skeletons = other.skeletons;
    this.hasSweet = other.hasSweet;
    this.hasHammer = other.hasHammer;
    this.diamondsReleased = other.diamondsReleased;
    this.stirring = other.stirring;
    this.hammerFrames = other.hammerFrames;
    this.lastWallDue = other.lastWallDue;
    this.dummyHurt = other.dummyHurt;
    this.doomed = other.doomed;
    this.magicWall = other.magicWall;
    this.magicWallMs = other.magicWallMs;
    this.gravity = other.gravity;
    this.nextGravity = other.nextGravity;
    this.gravityMs = other.gravityMs;
    this.gravitySwitchArmed = other.gravitySwitchArmed;
    this.creaturesReversed = other.creaturesReversed;
    this.reversalMs = other.reversalMs;
    this.wallsSwapped = other.wallsSwapped;
    this.replicatorsOn = other.replicatorsOn;
    this.replicatorWait = other.replicatorWait;
    this.beltsOn = other.beltsOn;
    this.beltsReversed = other.beltsReversed;
    this.biterDelay = other.biterDelay;
    this.biterWait = other.biterWait;
    this.tapePlace = other.tapePlace;
    this.restingWork = other.restingWork;
    this.work = other.work;
    this.settleAll = other.settleAll;
    this.referee = other.referee;
    this.notes = other.notes;
    return this;
  }
}

/** What an element does when the scan visits its cell. */
export type Behaviour = (state: State, at: number, element: number) => void;

/** Elements, and the behaviour that they share. */
export type BehaviourRow = readonly [elements: readonly number[], behaviour: Behaviour];
