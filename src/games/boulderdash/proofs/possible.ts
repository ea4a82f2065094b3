// What could ever be in each cell. The rules of the engine are applied with no regard to time, until nothing is added:
// a cell that could once be empty counts as empty for good, and as holding all else that could come to it.
import { El } from '../element-ids.js';
import { FLAGS } from '../elements.js';
import {
  anticlockwise,
  clockwise,
  isStraight,
  isVertical,
  opposite,
  STRAIGHT,
  slopedFlag,
} from '../engine/directions.js';
import type { EventKind } from '../engine/event-kinds.js';
import { actOfTaking } from '../engine/player.js';
import type { Start } from '../engine/start.js';
import { topologyOf } from '../engine/topology.js';
import { Flag } from '../flags.js';
import type { Direction } from '../input.js';
import { Kind, kindsOf } from '../kinds.js';
import { type Ban, type EventPattern, isMatch } from '../referee.js';
import { atLevel, defaultSettings } from '../settings.js';

/** Bits. A thing that falls is also counted as at rest there. */
export const enum Thing {
  Space = 1,
  Player = 2,
  Boulder = 4,
  Diamond = 8,
  Firefly = 16,
  Butterfly = 32,
  Amoeba = 64,
  FallingBoulder = 128,
  FallingDiamond = 256,
}

/** Hears that a thing may move, or turn into another. A diamond that is collected turns into the player. */
export type Follower = (from: number, was: Thing, to: number, becomes: Thing) => void;

export const KINDS = kindsOf(defaultSettings());

interface Faller {
  readonly resting: Thing;
  readonly falling: Thing;
  readonly element: El;
}

const BOULDER: Faller = { resting: Thing.Boulder, falling: Thing.FallingBoulder, element: El.BOULDER };
const DIAMOND: Faller = { resting: Thing.Diamond, falling: Thing.FallingDiamond, element: El.DIAMOND };
const FLIES = [
  { fly: Thing.Firefly, element: El.FIREFLYl },
  { fly: Thing.Butterfly, element: El.BUTTERFLYl },
];
const ALL_DIRECTIONS = [0, 1, 2, 3, 4, 5, 6, 7] as Direction[];

export function thingsOf(element: El): number {
  if (element === El.SPACE) return Thing.Space;
  if (element === El.INBOX) return Thing.Space | Thing.Player;
  if (element === El.AMOEBA) return Thing.Amoeba;
  if (element === El.BOULDER) return Thing.Boulder;
  if (element === El.BOULDERf) return Thing.Boulder | Thing.FallingBoulder;
  if (element === El.DIAMOND) return Thing.Diamond;
  if (element === El.DIAMONDf) return Thing.Diamond | Thing.FallingDiamond;
  return KINDS[element] === Kind.Fly ? Thing.Firefly : KINDS[element] === Kind.Butterfly ? Thing.Butterfly : 0;
}

/** Whether it can be only where the map has it. */
function staysPut(element: El): boolean {
  return (
    element === El.WALL || element === El.DIRT || [Kind.Door, Kind.Item, Kind.Sieve, Kind.Exit].includes(KINDS[element])
  );
}

/** For a cave of the elements that `boundsOf` admits. It holds for as long as a player lives and keeps to the bans. */
export class Possible {
  /** By cell, the bits of `Thing`. */
  readonly things: Uint16Array;
  readonly walks: readonly Direction[];
  private readonly cells: Uint16Array;
  private readonly around: Int32Array;
  private readonly down: Direction;
  private readonly keys = new Set<El>();
  /** With several players, one may die in a blast that opens a way for another. */
  private readonly hasSparePlayers: boolean;
  /** The events that a ban forbids, or waits for. */
  private readonly watched: ReadonlySet<string>;
  /** By cell, the things that have blown up there. */
  private readonly blasts: Uint8Array;
  private waiting: number[] = [];
  private readonly isWaiting: Uint8Array;
  /** An amoeba that has never had room sleeps, and turns into nothing. */
  private isAmoebaAwake = false;
  /** One that is too large from the start turns into boulders as it wakes, unless it has been cut down first. */
  private mayAmoebaSeal: boolean;
  private follower: Follower | undefined;

  /** @param bans Each is dropped once what lifts it is possible. */
  constructor(
    private readonly start: Start,
    private bans: readonly Ban[],
  ) {
    const { grid, settings } = start;
    this.cells = grid.cells;
    this.around = topologyOf(grid, settings.lineShift).around;
    this.down = settings.gravity;
    this.walks = settings.diagonalMovement ? ALL_DIRECTIONS : STRAIGHT;
    this.things = grid.cells.map(thingsOf);
    this.hasSparePlayers = grid.cells.indexOf(El.INBOX) !== grid.cells.lastIndexOf(El.INBOX);

    const amoebas = grid.cells.reduce((count, element) => count + Number(element === El.AMOEBA), 0);
    this.mayAmoebaSeal = amoebas < atLevel(settings.amoebaLimit, start.level);
    this.isWaiting = new Uint8Array(grid.cells.length);
    this.watched = new Set(bans.flatMap(({ kinds, until }) => [...kinds, ...(until?.kinds ?? [])]));
    this.blasts = new Uint8Array(grid.cells.length);
    this.wakeAll();
    // In rounds, so that a cell is visited once for all that its neighbours have gained meanwhile.
    while (this.waiting.length > 0) {
      const round = this.waiting;
      this.waiting = [];
      for (const cell of round) {
        this.isWaiting[cell] = 0;
        this.visit(cell);
      }
    }
  }

  next(cell: number, direction: Direction): number {
    return this.around[cell * 8 + direction];
  }

  /** Tells of every move that is possible. */
  follow(follower: Follower): void {
    this.follower = follower;
    for (let cell = 0; cell < this.cells.length; cell++) this.visit(cell);
    this.follower = undefined;
  }

  private visit(cell: number): void {
    const things = this.things[cell];
    if (things & Thing.Player) this.act(cell);
    if (things & Thing.Boulder) this.fall(cell, BOULDER, DIAMOND);
    if (things & Thing.Diamond) this.fall(cell, DIAMOND, BOULDER);
    if (things & Thing.Amoeba) this.grow(cell);
    for (const { fly, element } of FLIES) if (things & fly) this.fly(cell, fly, element);
  }

  private act(cell: number): void {
    if (this.hasSparePlayers) this.blast(cell, Thing.Player);
    for (const direction of this.walks) {
      const target = this.next(cell, direction);
      if (this.mayTake(target)) this.add(target, Thing.Space);
      if (this.has(target, Thing.Diamond) && this.may('collected', target, El.DIAMOND)) this.collect(target);
      const beyond = this.next(target, direction);
      const isLevel = isStraight(direction) && isVertical(direction) !== isVertical(this.down);
      if (
        isLevel &&
        this.has(target, Thing.Boulder) &&
        this.has(beyond, Thing.Space) &&
        this.may('pushed', target, El.BOULDER)
      )
        this.move(target, Thing.Boulder, beyond, Thing.Boulder);
      if (KINDS[this.cells[target]] === Kind.Exit) this.may('entered', target, this.cells[target]);
      if (!this.has(target, Thing.Space)) continue;
      // He enters a cell as he clears it, so the event may name what the map has there.
      const entersAsItWas = this.may('entered', target, this.cells[target]);
      if (this.may('entered', target, undefined) || entersAsItWas) this.add(target, Thing.Player);
    }
  }

  private collect(cell: number): void {
    this.follower?.(cell, Thing.Diamond, cell, Thing.Player);
    this.add(cell, Thing.Space);
  }

  /** Whether the player can clear what the map has in the cell: dirt, an item or a door. */
  private mayTake(cell: number): boolean {
    const element = this.cells[cell];
    const kind = KINDS[element];
    const isEdible = kind === Kind.Ground && thingsOf(element) === 0;
    const hasKey = kind === Kind.Door && this.keys.has(element - El.DOOR1 + El.KEY1);
    if (!(isEdible || hasKey || kind === Kind.Item) || !this.may(actOfTaking(element), cell, element)) return false;
    if (kind === Kind.Item && !this.keys.has(element)) {
      this.keys.add(element);
      this.wakeAll();
    }
    return true;
  }

  private fall(cell: number, { resting, falling, element }: Faller, milled: Faller): void {
    const { down } = this;
    const { settings } = this.start;
    const below = this.next(cell, down);
    const beyond = this.next(below, down);
    const isFalling = this.has(cell, falling);
    const drop = (to: number): void => {
      if (this.has(to, Thing.Space) && (this.may('dropped', cell, element) || isFalling))
        this.move(cell, resting, to, resting, falling);
    };
    drop(below);
    if (this.has(below, Thing.Boulder | Thing.Diamond) || FLAGS[this.cells[below]] & slopedFlag(opposite(down))) {
      for (const side of [clockwise(down), anticlockwise(down)]) {
        if (this.has(this.next(below, side), Thing.Space)) drop(this.next(cell, side));
      }
    }
    if (this.cells[below] === El.SLIME && this.has(beyond, Thing.Space) && this.may('seeped', below, element))
      this.move(cell, resting, beyond, resting, falling);
    if (!isFalling) return;
    if (this.cells[below] === El.MAGICWALL) {
      this.add(cell, Thing.Space);
      if (settings.magicConvertsAmoeba || settings.magicBreaksScan) {
        this.wakeAmoeba();
        this.letAmoebaSeal();
      }
      if (this.has(beyond, Thing.Space) && this.may('milled', below, element))
        this.move(cell, resting, beyond, milled.resting, milled.falling);
    }
    if (
      this.cells[below] === El.DUMMY &&
      resting === Thing.Diamond &&
      settings.dummyCollects &&
      this.may('delivered', below, El.DUMMY)
    )
      this.collect(cell);
    for (const { fly, element: hit } of FLIES)
      if (this.has(below, fly) && this.may('crushed', below, hit)) this.blast(below, fly);
  }

  private fly(cell: number, fly: Thing, element: El): void {
    for (const direction of STRAIGHT) {
      const to = this.next(cell, direction);
      if (this.has(to, Thing.Space)) this.move(cell, fly, to, fly);
      const isFed = this.has(to, Thing.Amoeba) && this.may('fed', cell, element);
      // A fly that touches a dummy explodes too, but that kills every player, so it is left out.
      if (isFed || (this.hasSparePlayers && this.has(to, Thing.Player))) this.blast(cell, fly);
    }
  }

  private grow(cell: number): void {
    for (const direction of STRAIGHT) {
      const to = this.next(cell, direction);
      if (this.has(to, Thing.Space) || FLAGS[this.cells[to]] & Flag.AmoebaFood) {
        this.add(to, Thing.Amoeba);
        this.wakeAmoeba();
      }
    }
    if (!this.isAmoebaAwake) return;
    for (const [kind, product] of [
      ['sealed', Thing.Diamond],
      ['overgrown', Thing.Boulder],
    ] as const) {
      if ((kind === 'sealed' && !this.mayAmoebaSeal) || !this.may(kind, cell, El.AMOEBA)) continue;
      this.follower?.(cell, Thing.Amoeba, cell, product);
      this.add(cell, product);
    }
  }

  private wakeAmoeba(): void {
    if (this.isAmoebaAwake) return;
    this.isAmoebaAwake = true;
    this.wakeAll();
  }

  private letAmoebaSeal(): void {
    if (this.mayAmoebaSeal) return;
    this.mayAmoebaSeal = true;
    this.wakeAll();
  }

  private blast(centre: number, cause: Thing): void {
    // Unless a ban looks at what is hit, the same blast again adds nothing.
    if (this.blasts[centre] & cause && !this.follower && !this.watched.has('blasted')) return;
    this.blasts[centre] |= cause;
    for (const cell of [centre, ...ALL_DIRECTIONS.map((direction) => this.next(centre, direction))]) {
      const element = this.cells[cell];
      if (FLAGS[element] & Flag.Indestructible) continue;
      const takesMap = this.may('blasted', cell, element);
      if (!((this.things[cell] !== 0 && this.may('blasted', cell, undefined)) || takesMap)) continue;
      if (element === El.AMOEBA) this.letAmoebaSeal();
      if (cause === Thing.Butterfly) this.follower?.(centre, cause, cell, Thing.Diamond);
      this.add(cell, cause === Thing.Butterfly ? Thing.Diamond : Thing.Space);
    }
  }

  /** Whether no ban stands against an event. `element` is undefined for anything that may have come to the cell. */
  private may(kind: EventKind, cell: number, element: El | undefined): boolean {
    if (!this.watched.has(kind)) return true;
    const { width } = this.start.grid;
    const fits = (pattern: EventPattern, as: El | undefined): boolean =>
      isMatch(pattern, width, kind, cell, as ?? El.SPACE);
    if (this.bans.some((ban) => (element !== undefined || !ban.elements) && fits(ban, element))) return false;
    const isLifted = ({ until }: Ban): boolean =>
      until !== undefined && fits(until, element ?? until.elements?.find((each) => !staysPut(each)));
    if (this.bans.some(isLifted)) {
      this.bans = this.bans.filter((ban) => !isLifted(ban));
      this.wakeAll();
    }
    return true;
  }

  private has(cell: number, things: number): boolean {
    return (this.things[cell] & things) !== 0;
  }

  private move(from: number, was: Thing, to: number, becomes: Thing, besides = 0): void {
    this.follower?.(from, was, to, becomes);
    this.add(from, Thing.Space);
    this.add(to, becomes | besides);
  }

  /** No rule looks further than to the next cell, or straight on to the one beyond it. */
  private add(cell: number, things: number): void {
    if ((this.things[cell] & things) === things) return;
    this.things[cell] |= things;
    this.wake(cell);
    for (const direction of ALL_DIRECTIONS) {
      const near = this.next(cell, direction);
      this.wake(near);
      if (isStraight(direction)) this.wake(this.next(near, direction));
    }
  }

  private wake(cell: number): void {
    if (this.isWaiting[cell] || this.things[cell] <= Thing.Space) return;
    this.isWaiting[cell] = 1;
    this.waiting.push(cell);
  }

  private wakeAll(): void {
    for (let cell = 0; cell < this.cells.length; cell++) this.wake(cell);
  }
}
