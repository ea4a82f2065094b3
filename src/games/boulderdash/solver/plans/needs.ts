// What stands between the player and a win.

import type { EventKind } from '../../engine/event-kinds.js';
import { Kind } from '../../kinds.js';
import { isMatch } from '../../referee.js';
import type { Bot } from '../bot.js';
import { Barrier, type Finds } from '../field.js';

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

export function needsOf(bot: Bot): Needs {
  const shortfall = Math.max(0, bot.owed - bot.finds(Kind.Diamond).free);
  const hinted = hintsOf(bot);
  const wants = [...wantsOf(bot, shortfall), ...blockedHints(bot, hinted)];
  return { shortfall, hinted, wanted: wants.length > 0 ? bot.random.pick(wants) : undefined };
}

function wantsOf(bot: Bot, shortfall: number): number[] {
  const wants: number[] = [];
  const want = (kind: Kind): void => {
    const finds = bot.finds(kind);
    if (finds.count > finds.free) wants.push(nearBlocked(bot, finds));
  };
  if (bot.finds(Kind.Exit).free === 0) want(Kind.Exit);
  if (shortfall > 0) {
    for (const kind of [Kind.Diamond, Kind.Diamond, Kind.Butterfly]) want(kind);
    if (bot.finds(Kind.Amoeba).free === 0) want(Kind.Amoeba);
    wants.push(...shutSieveSides(bot));
  }
  if (wants.length === 0) return wants;
  want(Kind.Item);
  // Only a fly's blast opens a wall, so if no fly can be walked to, getting to one is a need too.
  if (bot.finds(Kind.Fly).free + bot.finds(Kind.Butterfly).free === 0) want(Kind.Fly);
  return wants;
}

function nearBlocked(bot: Bot, { cells, free, count }: Finds): number {
  return cells[free + Math.floor(bot.random.fraction() ** 2 * (count - free))];
}

/** The cells below and above one magic wall or slime, picked at random, if they cannot be walked to. */
function shutSieveSides(bot: Bot): number[] {
  const sieves = bot.finds(Kind.Sieve);
  if (sieves.count === 0) return [];
  const sieve = sieves.cells[bot.random.below(sieves.count)];
  return [bot.down, bot.up]
    .map((side) => bot.next(sieve, side))
    .filter((cell) => bot.isWalkable(cell) && isBlocked(bot, cell));
}

function isBlocked({ field }: Bot, cell: number): boolean {
  return field.barrier[cell] !== Barrier.None && field.barrier[cell] !== Barrier.Unreached;
}

function hintsOf(bot: Bot): Needs['hinted'] {
  const { state } = bot;
  const subgoal = bot.limits.nextSubgoal(state);
  if (!subgoal) return NO_HINTS;
  const hinted = new Map<EventKind, number[]>();
  for (const kind of subgoal.kinds) {
    // These events name the thing that falls through, not what the cell holds, so the element is not compared.
    const pattern = kind === 'milled' || kind === 'seeped' ? { ...subgoal, elements: undefined } : subgoal;
    const scenes = (SCENES.get(kind) ?? []).flatMap((scene) => bot.finds(scene).all());
    const cells = scenes.filter((cell) => isMatch(pattern, state.width, kind, cell, state.cells[cell]));
    const [box] = kind === 'entered' && cells.length === 0 ? (subgoal.boxes ?? []) : [];
    if (box) cells.push((box.y + bot.random.below(box.height)) * state.width + box.x + bot.random.below(box.width));
    if (cells.length > 0) hinted.set(kind, cells);
  }
  return hinted;
}

function blockedHints(bot: Bot, hinted: Needs['hinted']): number[] {
  return [...hinted.values()].flatMap(([nearest]) => (isBlocked(bot, nearest) ? [nearest, nearest] : []));
}

/** The cells in reach where the next subgoal could be brought about by one of these events. */
export function hintedInReach(bot: Bot, { hinted }: Needs, ...kinds: EventKind[]): number[] {
  if (hinted.size === 0) return [];
  return kinds.flatMap((kind) => hinted.get(kind) ?? []).filter((cell) => bot.field.barrier[cell] === Barrier.None);
}
