// What no way of playing can exceed. Each bound holds only if nothing in the cave could break its premise.
import { El } from '../element-ids.js';
import { elementRange, FLAGS, PLAIN } from '../elements.js';
import type { EventKind } from '../engine/events.js';
import type { Start } from '../engine/start.js';
import { topologyOf } from '../engine/topology.js';
import { Flag } from '../flags.js';
import { Kind, kindsOf } from '../kinds.js';
import { type Ban, type EventPattern, isMatch } from '../referee.js';
import { atLevel, defaultSettings, PRODUCT_SETTINGS, type Settings } from '../settings.js';

export interface Bounds {
  /** The fewest steps from an inbox to an exit, if all that could ever move or be destroyed were gone. */
  readonly stepsToExit: number;
  readonly mostDiamonds: number;
  /** Those of them that lie where the player could touch them. */
  readonly diamondsAtHand: number;
}

const DEFAULTS = defaultSettings();
const KINDS = kindsOf(DEFAULTS);
const CELLS_PER_BLAST = 9;

/** Whether one of these elements is on the map, or could be made by a setting or by a ghost's blast. */
export function mayAppear({ grid, settings }: Start, isWanted: (element: El) => boolean): boolean {
  const counts = (element: El): boolean =>
    isWanted(PLAIN[element]) ||
    PLAIN[element] === El.GHOST ||
    (element >= El.GHOSTEXPLOSION1 - 1 && element <= El.GHOSTEXPLOSION4);
  return grid.cells.some(counts) || PRODUCT_SETTINGS.some((key) => counts(settings[key] as El));
}

/** The elements whose every doing the bounds take into account. */
const TAME = new Set<El>([
  ...elementRange(El.SPACE, El.DIRTSLOPEDDOWNRIGHT),
  ...elementRange(El.DIRT2, El.BOULDERf),
  ...elementRange(El.KEY1, El.DOOR3),
  ...elementRange(El.FIREFLYl, El.FIREFLYd),
  ...elementRange(El.BUTTERFLYl, El.BUTTERFLYd),
  ...elementRange(El.HEXPANDINGWALL, El.EXPANDINGSTEELWALL),
  El.DIAMOND,
  El.DIAMONDf,
  El.INBOX,
  El.AMOEBA,
  El.SLIME,
  El.SWEET,
]);

function hasUsualEffects(settings: Settings): boolean {
  return PRODUCT_SETTINGS.every(
    (key) => settings[key] === DEFAULTS[key] || (key === 'amoebaEnclosed' && settings[key] === El.DIAMONDBIRTH1),
  );
}

/** Undefined for a cave with an element or an effect that the reasoning does not cover. */
export function boundsOf(start: Start, bans: readonly Ban[] = []): Bounds | undefined {
  const isTame = (element: El): boolean => TAME.has(element) && PLAIN[element] === element;
  if (!start.grid.cells.every(isTame) || !hasUsualEffects(start.settings)) return undefined;
  const reach = new Reach(start, bans);
  // A ban holds for good only if what would lift it is out of reach meanwhile.
  const lasting = bans.filter(({ until }) => !until || !reach.mayBring(until));
  return lasting.length === bans.length ? reach.bounds() : boundsOf(start, lasting);
}

const FIREFLIES = elementRange(El.FIREFLYl, El.FIREFLYd);
const BUTTERFLIES = elementRange(El.BUTTERFLYl, El.BUTTERFLYd);
/** Acts on things that never move, so that their cells are known. */
const ACTS_IN_PLACE: readonly EventKind[] = ['took', 'unlocked'];

/** Where the player could come, if all that could ever move or be destroyed were gone, and no ban were ever lifted. */
class Reach {
  private readonly counts = new Map<El, number>();
  private readonly keys = new Set<El>();
  private readonly hasBlasts: boolean;
  /** Steps to each cell that he could enter or snap at; -1 for the others. */
  private steps: Int32Array;

  constructor(
    private readonly start: Start,
    private readonly bans: readonly Ban[],
  ) {
    const { cells } = start.grid;
    for (const element of cells) this.counts.set(element, this.count(element) + 1);
    this.hasBlasts = this.countExplosive(FIREFLIES) + this.countExplosive(BUTTERFLIES) > 0 || this.count(El.INBOX) > 1;
    this.steps = this.walk();
    // Each key that can be reached may open the way to another.
    const isNewKey = (element: El, cell: number): boolean =>
      element >= El.KEY1 &&
      element <= El.KEY3 &&
      this.steps[cell] >= 0 &&
      !this.keys.has(element) &&
      !this.forbidsAt('took', element, cell);
    for (let key = cells.find(isNewKey); key !== undefined; key = cells.find(isNewKey)) {
      this.keys.add(key);
      this.steps = this.walk();
    }
  }

  bounds(): Bounds {
    const { start, steps } = this;
    const { cells } = start.grid;
    const isSieve = (element: El): boolean =>
      (element === El.MAGICWALL && !this.forbids('milled', El.BOULDER, El.DIAMOND)) ||
      (element === El.SLIME && !this.forbids('seeped', El.BOULDER, El.DIAMOND));
    // Things also come to him through what he cannot enter.
    const fed = stepsFromInbox(start, (element, cell) => this.mayOpen(element, cell) || isSieve(element));
    const hasMill =
      !this.forbids('milled', El.BOULDER) && cells.some((element, cell) => element === El.MAGICWALL && fed[cell] >= 0);

    let [stepsToExit, diamondsAtHand] = [Infinity, 0];
    let mostDiamonds = this.countExplosive(BUTTERFLIES) * CELLS_PER_BLAST + this.amoebaYield();
    cells.forEach((element, cell) => {
      if (KINDS[element] === Kind.Exit && steps[cell] >= 0) stepsToExit = Math.min(stepsToExit, steps[cell]);
      const isMilled = hasMill && (element === El.BOULDERf || (element === El.BOULDER && !this.isPinned(element)));
      const mayCome = steps[cell] >= 0 || (fed[cell] >= 0 && !this.liesOnSteel(cell));
      if (isMilled ? fed[cell] >= 0 : mayCome && KINDS[element] === Kind.Diamond) mostDiamonds++;
      if (steps[cell] >= 0 && KINDS[element] === Kind.Diamond) diamondsAtHand++;
    });
    return { stepsToExit, mostDiamonds: this.forbids('collected', El.DIAMOND) ? 0 : mostDiamonds, diamondsAtHand };
  }

  /** False only if no such event can happen. */
  mayBring(pattern: EventPattern): boolean {
    const { cells, width } = this.start.grid;
    return pattern.kinds.some((kind) => {
      const isInPlace = ACTS_IN_PLACE.includes(kind);
      if (!isInPlace && kind !== 'entered' && kind !== 'collected' && kind !== 'dug') return true;
      const isActedOn = (element: El, cell: number): boolean =>
        kind === 'took' ? KINDS[element] === Kind.Item : this.mayUnlock(element, cell);
      const where = isInPlace ? pattern : { ...pattern, elements: undefined };
      return cells.some(
        (element, cell) =>
          this.steps[cell] >= 0 &&
          isMatch(where, width, kind, cell, element) &&
          (!isInPlace || isActedOn(element, cell)),
      );
    });
  }

  private count(...elements: El[]): number {
    return elements.reduce((sum, element) => sum + (this.counts.get(element) ?? 0), 0);
  }

  /** A fly that touches a player explodes too, but that helps only if another player lives. */
  private countExplosive(flies: readonly El[]): number {
    const mayFeed = this.count(El.AMOEBA) > 0 && !this.forbids('fed', ...flies);
    return mayFeed || !this.forbids('crushed', ...flies) || this.count(El.INBOX) > 1 ? this.count(...flies) : 0;
  }

  private amoebaYield(): number {
    const { settings, level } = this.start;
    const hasMill = this.count(El.MAGICWALL) > 0;
    const isBarren = this.forbids('sealed', El.AMOEBA) && (!hasMill || this.forbids('overgrown', El.AMOEBA));
    if (this.count(El.AMOEBA) === 0 || isBarren) return 0;
    // An amoeba below its limit can at most double in a frame. A broken scan converts it bit by bit, without end.
    if (settings.magicBreaksScan && hasMill) return Infinity;
    return 4 * Math.max(this.count(El.AMOEBA), atLevel(settings.amoebaLimit, level));
  }

  private walk(): Int32Array {
    const { width } = this.start.grid;
    const barred = this.bans.filter(({ kinds, elements }) => kinds.includes('entered') && !elements);
    return stepsFromInbox(
      this.start,
      (element, cell) => this.mayOpen(element, cell),
      (cell) => barred.some((ban) => isMatch(ban, width, 'entered', cell, El.SPACE)),
    );
  }

  private mayOpen(element: El, cell: number): boolean {
    if (FLAGS[element] & Flag.Indestructible) return false;
    if (element === El.INBOX || (this.hasBlasts && !this.forbidsAt('blasted', element, cell))) return true;
    if (KINDS[element] === Kind.Door) return this.mayUnlock(element, cell);
    return KINDS[element] < Kind.Sieve && !this.isPinned(element);
  }

  private mayUnlock(element: El, cell: number): boolean {
    const hasKey = KINDS[element] === Kind.Door && this.keys.has(element - El.DOOR1 + El.KEY1);
    return hasKey && !this.forbidsAt('unlocked', element, cell);
  }

  /** Nothing falls through steel, or rolls off it. */
  private liesOnSteel(cell: number): boolean {
    const { grid, settings } = this.start;
    return grid.cells[topologyOf(grid, settings.lineShift).around[cell * 8 + settings.gravity]] === El.STEELWALL;
  }

  /** Slime takes a boulder that is at rest. */
  private isPinned(element: El): boolean {
    if (element !== El.BOULDER || this.count(El.SLIME) > 0) return false;
    return this.forbids('pushed', element) && this.forbids('dropped', element);
  }

  /** Whether the event is banned everywhere, for all these elements. */
  private forbids(kind: EventKind, ...elements: El[]): boolean {
    return elements.every((element) => this.bans.some((ban) => !ban.boxes && isMatch(ban, 1, kind, 0, element)));
  }

  private forbidsAt(kind: EventKind, element: El, cell: number): boolean {
    return this.bans.some((ban) => isMatch(ban, this.start.grid.width, kind, cell, element));
  }
}

/** -1 for the cells that cannot be reached. A barred cell can be snapped at, but leads no further. */
function stepsFromInbox(
  { grid, settings }: Start,
  mayPass: (element: El, cell: number) => boolean,
  isBarred?: (cell: number) => boolean,
): Int32Array {
  const { around } = topologyOf(grid, settings.lineShift);
  const steps = Int32Array.from(grid.cells, (element) => (element === El.INBOX ? 0 : -1));
  const queue: number[] = [];
  for (let cell = steps.indexOf(0); cell >= 0; cell = steps.indexOf(0, cell + 1)) queue.push(cell);
  for (const cell of queue) {
    for (let direction = 0; direction < 8; direction += settings.diagonalMovement ? 1 : 2) {
      const next = around[cell * 8 + direction];
      if (steps[next] >= 0 || !mayPass(grid.cells[next], next)) continue;
      steps[next] = steps[cell] + 1;
      if (!isBarred?.(next)) queue.push(next);
    }
  }
  return steps;
}
