// What stands between the player and a win.

import type { EventKind } from '../../engine/events.js';
import { Kind } from '../../kinds.js';
import { isMatch } from '../../referee.js';
import { Barrier, type Finds } from '../field.js';
import type { Run } from '../run.js';

export interface Needs {
  /** How many more diamonds are owed than can be walked to. */
  readonly shortfall: number;
  /** One of the cells that he has to get to and cannot walk to, most likely one with little in the way. */
  readonly wanted: number | undefined;
  /** The cells where the next subgoal could be brought about, by the kind of event. */
  readonly hinted: ReadonlyMap<EventKind, readonly number[]>;
}

/** The kinds of cell in which each event can come about. Those that are left out need no plan of their own. */
const SCENES: ReadonlyMap<EventKind, readonly Kind[]> = new Map<EventKind, Kind[]>([
  ['entered', [Kind.Ground]],
  ['dug', [Kind.Ground]],
  ['collected', [Kind.Diamond]],
  ['took', [Kind.Item]],
  ['unlocked', [Kind.Door]],
  ['operated', [Kind.Switch]],
  ['pushed', [Kind.Boulder]],
  ['dropped', [Kind.Boulder]],
  ['crushed', [Kind.Fly, Kind.Butterfly]],
  ['fed', [Kind.Fly, Kind.Butterfly]],
  ['blasted', [Kind.Wall]],
  ['milled', [Kind.Sieve]],
  ['seeped', [Kind.Sieve]],
  ['sealed', [Kind.Amoeba]],
]);
const NO_HINTS: Needs['hinted'] = new Map();

export function needsOf(run: Run): Needs {
  const shortfall = Math.max(0, run.owed - run.finds(Kind.Diamond).free);
  const hinted = hintsOf(run);
  const wants = [...wantsOf(run, shortfall), ...blockedHints(run, hinted)];
  return { shortfall, hinted, wanted: wants.length > 0 ? run.random.pick(wants) : undefined };
}

function wantsOf(run: Run, shortfall: number): number[] {
  const wants: number[] = [];
  const want = (kind: Kind): void => {
    const finds = run.finds(kind);
    if (finds.count > finds.free) wants.push(nearBlocked(run, finds));
  };
  if (run.finds(Kind.Exit).free === 0) want(Kind.Exit);
  if (shortfall > 0) {
    for (const kind of [Kind.Diamond, Kind.Diamond, Kind.Butterfly]) want(kind);
    if (run.finds(Kind.Amoeba).free === 0) want(Kind.Amoeba);
    wants.push(...shutSieveSides(run));
  }
  if (wants.length === 0) return wants;
  want(Kind.Item);
  // A wall takes a fly to open, and so may the way to that.
  if (run.finds(Kind.Fly).free + run.finds(Kind.Butterfly).free === 0) want(Kind.Fly);
  return wants;
}

function nearBlocked(run: Run, { cells, free, count }: Finds): number {
  return cells[free + Math.floor(run.random.fraction() ** 2 * (count - free))];
}

/** The cells below and above one of the sieves, if they cannot be walked to. */
function shutSieveSides(run: Run): number[] {
  const sieves = run.finds(Kind.Sieve);
  if (sieves.count === 0) return [];
  const sieve = sieves.cells[run.random.below(sieves.count)];
  return [run.down, run.up]
    .map((side) => run.next(sieve, side))
    .filter((cell) => run.isWalkable(cell) && isBlocked(run, cell));
}

function isBlocked({ field }: Run, cell: number): boolean {
  return field.barrier[cell] !== Barrier.None && field.barrier[cell] !== Barrier.Unreached;
}

function hintsOf(run: Run): Needs['hinted'] {
  const { state } = run;
  const subgoal = run.limits.nextSubgoal(state);
  if (!subgoal) return NO_HINTS;
  const hinted = new Map<EventKind, number[]>();
  for (const kind of subgoal.kinds) {
    // What goes into a sieve is not in its cell.
    const pattern = kind === 'milled' || kind === 'seeped' ? { ...subgoal, elements: undefined } : subgoal;
    const scenes = (SCENES.get(kind) ?? []).flatMap((scene) => run.finds(scene).all());
    const cells = scenes.filter((cell) => isMatch(pattern, state.width, kind, cell, state.cells[cell]));
    const [box] = kind === 'entered' && cells.length === 0 ? (subgoal.boxes ?? []) : [];
    if (box) cells.push((box.y + run.random.below(box.height)) * state.width + box.x + run.random.below(box.width));
    if (cells.length > 0) hinted.set(kind, cells);
  }
  return hinted;
}

function blockedHints(run: Run, hinted: Needs['hinted']): number[] {
  return [...hinted.values()].flatMap(([nearest]) => (isBlocked(run, nearest) ? [nearest, nearest] : []));
}

/** The cells in reach where the next subgoal could be brought about by one of these events. */
export function hintedInReach(run: Run, { hinted }: Needs, ...kinds: EventKind[]): number[] {
  if (hinted.size === 0) return [];
  return kinds.flatMap((kind) => hinted.get(kind) ?? []).filter((cell) => run.field.barrier[cell] === Barrier.None);
}
